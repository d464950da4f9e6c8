"""Decides which reading of a search's items is true, by where the code itself looked.

If the code asks `grid[y][x]` in the turn of the item (x, y), or just before that item joins, then
the item's second number is the row.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from msw.engine.cells import Cell, Shape, inside
from msw.stepper.finding.readings import (
    OneNumber,
    OwnObject,
    Reading,
    TwoNumbers,
    part_of,
    readings_for,
)
from msw.stepper.finding.search import Search, Visit
from msw.stepper.recording.frozen import Frozen
from msw.stepper.recording.grids import Access, FollowedGrid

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

    def is_enough(self, turns: int) -> bool:
        if self.explains_joins or self.is_exact:
            return True
        # A turn that looks at many cells looks at some by chance: at its cell's shifted twin, or,
        # in a puzzle such as eight queens, at a cell that its number only seems to spell.
        if not (self.explains_turns and self.is_unshifted):
            return False
        return self.looks_first_in_turns or (self.stays_around and turns > 1)


class _Looks:
    """The looks into one grid, turn by turn."""

    def __init__(self, search: Search, grid: FollowedGrid) -> None:
        self.shape = grid.shape
        self.last_visit = search.visits[-1]
        self.accesses: dict[Visit | None, list[Access]] = defaultdict(list)
        for access in grid.accesses:
            self.accesses[search.visit_at(access.step)].append(access)
        self.cells: dict[Visit | None, set[Cell]] = defaultdict(set)
        for visit, accesses in self.accesses.items():
            self.cells[visit] = {access.cell for access in accesses}

    def support(self, reading: Reading, visits: list[Visit]) -> _Support | None:
        """None if the reading is refuted, or if it might fit by chance."""
        cells = cells_under(reading, visits)
        if cells is None or (reading.shift != 0 and self._spreads_from_outside(reading, visits)):
            return None
        explains_joins = self.explains_joins(reading, visits)
        explains_turns = self.explains_turns(reading, visits)
        exact_at_joins = explains_joins and self._looks_just_before_joins(reading, visits)
        exact_in_turns = explains_turns and self._looks_at_one_cell(visits)
        with_looks = [visit for visit in visits if self.accesses[visit]]
        support = _Support(
            stays_around=self.stay_around(reading, visits),
            is_exact=exact_at_joins or exact_in_turns,
            explains_joins=explains_joins,
            is_unshifted=reading.shift == 0,
            explains_turns=explains_turns,
            looks_first_in_turns=all(self._looks_first_at(reading, each) for each in with_looks),
            cells=len(cells),
        )
        return support if support.is_enough(len(visits)) else None

    def stay_around(self, reading: Reading, visits: list[Visit]) -> bool:
        """Whether each turn looks only at its own cell and those that touch it."""
        for visit in visits:
            row, col = reading.cell(visit.item) or (0, 0)
            for seen_row, seen_col in self.cells[visit]:
                if abs(seen_row - row) > 1 or abs(seen_col - col) > 1:
                    return False
        return True

    def explains_joins(self, reading: Reading, visits: list[Visit]) -> bool:
        for visit in visits:
            if any(reading.cell(join.item) not in self.cells[visit] for join in visit.joins):
                return False
        return any(visit.joins for visit in visits)

    def explains_turns(self, reading: Reading, visits: list[Visit]) -> bool:
        hit, missed = set(), set()
        for visit in visits:
            cell = reading.cell(visit.item)
            may_be_the_goal = visit is self.last_visit and len(visits) > 2
            if cell in self.cells[visit]:
                hit.add(cell)
            elif visit.joins or not (self._is_just_outside(cell) or may_be_the_goal):
                missed.add(cell)
        return bool(hit) and missed <= hit

    def reads_whole_rows(self, visits: list[Visit]) -> bool:
        """As the code does with a graph's adjacency matrix, whose cells are not its nodes."""
        rows, cols = self.shape
        looks = [self.cells[visit] for visit in visits if visit.joins]
        in_one_row = all(len({row for row, _ in cells}) == 1 for cells in looks)
        return rows == cols and in_one_row and all(len(cells) == cols > 1 for cells in looks)

    def _spreads_from_outside(self, reading: Reading, visits: list[Visit]) -> bool:
        cells = [reading.cell(visit.item) for visit in visits if visit.joins]
        return not all(cell and inside(cell, self.shape) for cell in cells)

    def _looks_at_one_cell(self, visits: list[Visit]) -> bool:
        return all(len(self.cells[visit]) <= 1 for visit in visits)

    def _looks_first_at(self, reading: Reading, visit: Visit) -> bool:
        accesses = self.accesses[visit]
        return bool(accesses) and accesses[0].cell == reading.cell(visit.item)

    def _looks_just_before_joins(self, reading: Reading, visits: list[Visit]) -> bool:
        for visit in visits:
            for join in visit.joins:
                earlier = [each for each in self.accesses[visit] if each.step <= join.step]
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
    cells = {each: len(cells_under(each, search.visits) or ()) for each in readings}
    most = max(cells.values(), default=0)
    return _sole([each for each in cells if cells[each] == most > 0], search)


def _by_looks(readings: list[Reading], search: Search, looks: _Looks) -> Reading | None:
    sample = search.visits[:_SAMPLE]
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
    return winner if holds(winner, search.visits) else None


def _is_taken_the_other_way_round(reading: Reading, looks: _Looks, visits: list[Visit]) -> bool:
    """A bug may add (y, x) and take it as (x, y). Then no one reading is true of both."""
    if not isinstance(reading, TwoNumbers) or looks.stay_around(reading, visits):
        return False
    return looks.stay_around(TwoNumbers(reading.col, reading.row, reading.shift), visits)


def reading_from_start(
    search: Search, shape: Shape, start: Cell, grids: list[FollowedGrid], result: list[Cell] | None
) -> Reading | None:
    """For code that never looks into the board itself: msw knows where it was told to begin."""
    first = search.visits[0].item
    readings = [each for each in _candidates(search, shape, {}) if each.cell(first) == start]
    readings = [each for each in readings if cells_under(each, search.visits)]
    for reading in readings:
        if _reads_the_argument_itself(reading, first, start):
            return reading
    copies = [reading_on(grid, search) for grid in grids if grid.accesses]
    if confirmed := [each for each in readings if any(_same_but_shift(each, c) for c in copies)]:
        return _sole(confirmed, search)
    if result:
        returned = set(result)
        return _sole([each for each in readings if _stays_in(each, search, returned)], search)
    return None


def cells_under(reading: Reading, visits: list[Visit]) -> set[Cell] | None:
    """The cells of these turns and their joins. None if an item has none, or all have the same."""
    cells = {reading.cell(item) for item in _items_of(visits)}
    never_moves = len(cells) == 1 and len(set(_items_of(visits))) > 1
    if None in cells or never_moves:
        return None
    return {cell for cell in cells if cell}


def _candidates(search: Search, shape: Shape, cells_by_object: dict[int, Cell]) -> list[Reading]:
    samples = list(_items_of(search.visits[:_SAMPLE]))
    readings = readings_for(samples, shape, cells_by_object)
    return [each for each in readings if not _stays_in_one_line(each, search, shape)]


def _stays_in_one_line(reading: Reading, search: Search, shape: Shape) -> bool:
    """Any small number would pass for a cell of the first line."""
    if not isinstance(reading, OneNumber) or min(shape) == 1:
        return False
    numbers = [part_of(visit.item, reading.route) for visit in search.visits[:_SAMPLE]]
    return all(number <= reading.width for number in numbers)


def _items_of(visits: list[Visit]) -> Iterable[Frozen]:
    for visit in visits:
        yield visit.item
        for join in visit.joins:
            yield join.item


def _sole(readings: list[Reading], search: Search) -> Reading | None:
    """The first of them, if they all give the same cells."""
    items = list(_items_of(search.visits))
    outcomes = {tuple(map(reading.cell, items)): reading for reading in reversed(readings)}
    complete = [reading for cells, reading in outcomes.items() if None not in cells]
    return complete[0] if len(complete) == 1 else None


def _reads_the_argument_itself(reading: Reading, item: Frozen, start: Cell) -> bool:
    """The very tuple that msw passed is (row, col), even if it is (0, 0)."""
    if not isinstance(reading, TwoNumbers) or (reading.row[-1], reading.col[-1]) != (0, 1):
        return False
    return part_of(item, reading.row[:-1]) is start


def _same_but_shift(reading: Reading, other: Reading | None) -> bool:
    if isinstance(reading, TwoNumbers) and isinstance(other, TwoNumbers):
        return (reading.row, reading.col) == (other.row, other.col)
    return reading == other


def _stays_in(reading: Reading, search: Search, cells: set[Cell]) -> bool:
    """Whether each turn that brought something new was that of one of these cells."""
    return all(reading.cell(visit.item) in cells for visit in search.visits if visit.joins)
