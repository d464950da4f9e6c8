"""Decides which reading of a search's items is true, by where the code itself looked.

If the code asks `grid[y][x]` in the turn of the item (x, y), or just before that item joins, then
the item's second number is the row.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from msw.engine.cells import Cell, Shape, inside
from msw.stepper.finding.marks import kept_by
from msw.stepper.finding.readings import (
    OneNumber,
    OwnObject,
    Reading,
    TwoNumbers,
    part_of,
    readings_for,
)
from msw.stepper.finding.search import Search, Turn
from msw.stepper.recording.frozen import Frozen
from msw.stepper.recording.grids import Access, FollowedGrid
from msw.stepper.recording.log import Log
from msw.stepper.setting import GivenBoard

_SAMPLE = 120  # turns on which all readings are tried. The winner must hold on the rest too
_ENOUGH_TURNS = 4  # in fewer, a shifted reading may come out best by chance
_NEAR = 2  # a search may try cells this far off the grid, and never look at them


@dataclass(frozen=True, order=True)
class _Support:
    """How well a reading explains the looks into a grid. The fields come in order of weight."""

    stays_around: bool  # each look is at the turn's cell, or at one that touches it
    is_exact: bool  # each look is at the turn's own cell, or each join comes right after its look
    explains_joins: bool  # the code looked at each cell in the turn in which it joined
    is_unshifted: bool
    explains_turns: bool  # the code looked at each cell in its own turn
    looks_first_in_turns: bool
    cells: int

    def is_enough(self, how_many: int) -> bool:
        if self.explains_joins or self.is_exact:
            return True
        # A turn that looks at many cells looks at some by chance: at its cell's shifted twin, or,
        # in a puzzle such as eight queens, at a cell that its number only seems to spell.
        if not (self.explains_turns and self.is_unshifted):
            return False
        return self.looks_first_in_turns or (self.stays_around and how_many > 1)


class _Looks:
    """The looks into one grid, turn by turn."""

    def __init__(self, search: Search, grid: FollowedGrid) -> None:
        self.shape = grid.shape
        self.last_turn = search.turns[-1]
        self.accesses: dict[Turn | None, list[Access]] = defaultdict(list)
        for access in grid.accesses:
            self.accesses[search.turn_at(access.step)].append(access)
        self.cells: dict[Turn | None, set[Cell]] = defaultdict(set)
        for turn, accesses in self.accesses.items():
            self.cells[turn] = {access.cell for access in accesses}

    def support(self, reading: Reading, turns: list[Turn]) -> _Support | None:
        """None if the reading is refuted, or if it might fit by chance."""
        cells = cells_under(reading, turns)
        if cells is None or (reading.shift != 0 and self._spreads_from_outside(reading, turns)):
            return None
        explains_joins = self.explains_joins(reading, turns)
        explains_turns = self.explains_turns(reading, turns)
        exact_at_joins = explains_joins and self._looks_just_before_joins(reading, turns)
        exact_in_turns = explains_turns and self._looks_at_one_cell(turns)
        with_looks = [turn for turn in turns if self.accesses[turn]]
        support = _Support(
            stays_around=self.stay_around(reading, turns),
            is_exact=exact_at_joins or exact_in_turns,
            explains_joins=explains_joins,
            is_unshifted=reading.shift == 0,
            explains_turns=explains_turns,
            looks_first_in_turns=all(self._looks_first_at(reading, each) for each in with_looks),
            cells=len(cells),
        )
        return support if support.is_enough(len(turns)) else None

    def stay_around(self, reading: Reading, turns: list[Turn]) -> bool:
        """Whether each turn looks only at its own cell and those that touch it."""
        for turn in turns:
            row, col = reading.cell(turn.item) or (0, 0)
            for seen_row, seen_col in self.cells[turn]:
                if abs(seen_row - row) > 1 or abs(seen_col - col) > 1:
                    return False
        return True

    def explains_joins(self, reading: Reading, turns: list[Turn]) -> bool:
        for turn in turns:
            if any(reading.cell(join.item) not in self.cells[turn] for join in turn.joins):
                return False
        return any(turn.joins for turn in turns)

    def explains_turns(self, reading: Reading, turns: list[Turn]) -> bool:
        hit, missed = set(), set()
        for turn in turns:
            cell = reading.cell(turn.item)
            may_be_the_goal = turn is self.last_turn and len(turns) > 2
            if cell in self.cells[turn]:
                hit.add(cell)
            elif turn.joins or not (self._is_just_outside(cell) or may_be_the_goal):
                missed.add(cell)
        return bool(hit) and missed <= hit

    def reads_whole_rows(self, turns: list[Turn]) -> bool:
        """As the code does with a graph's adjacency matrix, whose cells are not its nodes."""
        rows, cols = self.shape
        looks = [self.cells[turn] for turn in turns if turn.joins]
        in_one_row = all(len({row for row, _ in cells}) == 1 for cells in looks)
        return rows == cols and in_one_row and all(len(cells) == cols > 1 for cells in looks)

    def _spreads_from_outside(self, reading: Reading, turns: list[Turn]) -> bool:
        cells = [reading.cell(turn.item) for turn in turns if turn.joins]
        return not all(cell and inside(cell, self.shape) for cell in cells)

    def _looks_at_one_cell(self, turns: list[Turn]) -> bool:
        return all(len(self.cells[turn]) <= 1 for turn in turns)

    def _looks_first_at(self, reading: Reading, turn: Turn) -> bool:
        accesses = self.accesses[turn]
        return bool(accesses) and accesses[0].cell == reading.cell(turn.item)

    def _looks_just_before_joins(self, reading: Reading, turns: list[Turn]) -> bool:
        for turn in turns:
            for join in turn.joins:
                earlier = [each for each in self.accesses[turn] if each.step <= join.step]
                on_the_last_line = [each.cell for each in earlier if each.step == earlier[-1].step]
                if reading.cell(join.item) not in on_the_last_line:
                    return False
        return True

    def _is_just_outside(self, cell: Cell | None) -> bool:
        if cell is None or inside(cell, self.shape):
            return False
        rows, cols = self.shape
        return -_NEAR <= cell[0] < rows + _NEAR and -_NEAR <= cell[1] < cols + _NEAR


def reading_on(grid: FollowedGrid, search: Search) -> Reading | None:
    """The one reading that the run confirms for this grid, if there is one."""
    readings = _candidates(search, grid.shape, grid.cells_by_object)
    own_objects = [each for each in readings if isinstance(each, OwnObject)]
    return _by_own_object(own_objects, search) or _by_looks(readings, search, _Looks(search, grid))


def _by_own_object(readings: list[OwnObject], search: Search) -> Reading | None:
    """Such an item needs no confirming. If it holds two cells, the one that moves most counts."""
    cells = {each: len(cells_under(each, search.turns) or ()) for each in readings}
    most = max(cells.values(), default=0)
    return _sole([each for each in cells if cells[each] == most > 0], search)


def _by_looks(readings: list[Reading], search: Search, looks: _Looks) -> Reading | None:
    sample = search.turns[:_SAMPLE]
    if len(sample) > 1 and looks.reads_whole_rows(sample):
        return None
    supports = {each: found for each in readings if (found := looks.support(each, sample))}
    best = max(supports.values(), default=None)
    winner = _sole([each for each in supports if supports[each] == best], search)
    if best is None or winner is None or _is_taken_the_other_way_round(winner, looks, sample):
        return None
    has_rivals = len(supports) > 1
    if winner.shift != 0 and has_rivals and len(sample) < _ENOUGH_TURNS:
        return None
    holds = looks.explains_joins if best.explains_joins else looks.explains_turns
    return winner if holds(winner, search.turns) else None


def _is_taken_the_other_way_round(reading: Reading, looks: _Looks, turns: list[Turn]) -> bool:
    """A bug may add (y, x) and take it as (x, y). Then no one reading is true of both."""
    if not isinstance(reading, TwoNumbers) or looks.stay_around(reading, turns):
        return False
    return looks.stay_around(TwoNumbers(reading.col, reading.row, reading.shift), turns)


def reading_from_start(
    search: Search, shape: Shape, start: Cell, result: list[Cell] | None
) -> Reading | None:
    """For code whose looks tell nothing: msw knows where it was told to begin."""
    first = search.turns[0].item
    readings = [each for each in _candidates(search, shape, {}) if each.cell(first) == start]
    readings = [each for each in readings if cells_under(each, search.turns)]
    for reading in readings:
        if _reads_the_argument_itself(reading, first, start):
            return reading
    returned = set(result or ())
    return _sole([each for each in readings if _stays_in(each, search, returned)], search)


def speaks_against(reading: Reading, search: Search, log: Log, board: GivenBoard | None) -> bool:
    """Whether the run shows that its items are more than cells, or are not these."""
    first = search.turns[0].item
    is_the_click = board and search.own(first) == board.start
    if board and is_the_click and reading.cell(first) != board.start:
        return True  # it was handed (row, col), and looks at [col][row]
    for turn in search.turns:
        cell = reading.cell(turn.item)
        if any(reading.cell(each.item) == cell and each.item != turn.item for each in turn.joins):
            return True  # it moves in a third dimension, or turns on the spot
    items = set(_items_of(search.turns))
    if len({reading.cell(item) for item in items}) == len(items):
        return False
    for variable in kept_by(search, log):
        if any(each.is_set or each.is_dict for each in variable.containers):
            seen = {stay.item for stay in variable.stays} & items
            if len({reading.cell(item) for item in seen}) < len(seen):
                return True  # it keeps two states of one cell apart, as with a key and without
    return False


def cells_under(reading: Reading, turns: list[Turn]) -> set[Cell] | None:
    """The cells of these turns and their joins. None if an item has none, or all have the same."""
    cells = {reading.cell(item) for item in _items_of(turns)}
    never_moves = len(cells) == 1 and len(set(_items_of(turns))) > 1
    if None in cells or never_moves:
        return None
    return {cell for cell in cells if cell}


def _candidates(search: Search, shape: Shape, cells_by_object: dict[int, Cell]) -> list[Reading]:
    samples = list(_items_of(search.turns[:_SAMPLE]))
    readings = readings_for(samples, shape, cells_by_object)
    return [each for each in readings if not _stays_in_one_line(each, search, shape)]


def _stays_in_one_line(reading: Reading, search: Search, shape: Shape) -> bool:
    """Any small number would pass for a cell of the first line."""
    if not isinstance(reading, OneNumber) or min(shape) == 1:
        return False
    numbers = [part_of(turn.item, reading.route) for turn in search.turns[:_SAMPLE]]
    return all(number <= reading.width for number in numbers)


def _items_of(turns: list[Turn]) -> Iterable[Frozen]:
    for turn in turns:
        yield turn.item
        for join in turn.joins:
            yield join.item


def _sole(readings: list[Reading], search: Search) -> Reading | None:
    """The first of them, if they all give the same cells."""
    items = list(_items_of(search.turns))
    outcomes = {tuple(map(reading.cell, items)): reading for reading in reversed(readings)}
    complete = [reading for cells, reading in outcomes.items() if None not in cells]
    return complete[0] if len(complete) == 1 else None


def _reads_the_argument_itself(reading: Reading, item: Frozen, start: Cell) -> bool:
    """The very tuple that msw passed is (row, col), even if it is (0, 0)."""
    if not isinstance(reading, TwoNumbers) or (reading.row[-1], reading.col[-1]) != (0, 1):
        return False
    return part_of(item, reading.row[:-1]) is start


def _stays_in(reading: Reading, search: Search, cells: set[Cell]) -> bool:
    """Whether each turn that brought something new was that of one of these cells."""
    return all(reading.cell(turn.item) in cells for turn in search.turns if turn.joins)
