"""Finds what a search keeps beside its worklist, and which of that can be drawn on its grid."""

from dataclasses import dataclass, replace
from typing import Any

from msw.engine.cells import Cell, around
from msw.stepper.finding.readings import AS_IT_IS, Reading, bare
from msw.stepper.finding.search import Order, Search
from msw.stepper.finding.variables import Stay, Variable, changing_variables
from msw.stepper.recording.frozen import Frozen, is_same
from msw.stepper.recording.grids import FollowedGrid
from msw.stepper.recording.log import Log

_SAMPLE = 80


@dataclass(frozen=True)
class Marks:
    name: str
    holders: list[Any]  # the student's own containers or grids
    stays: list[Stay]
    variable: Variable | None = None  # or else they are written into a grid
    reading: Reading = AS_IT_IS

    @property
    def has_numbers(self) -> bool:
        """Such as distances, as against a 1 or a True for "seen"."""
        values = [stay.value for stay in self.stays]
        return all(type(value) in (int, float) for value in values) and len(set(values)) > 1

    def is_in(self, value: Any) -> bool:
        return any(holder is value for holder in self.holders)


def kept_by(search: Search, log: Log) -> list[Variable]:
    """The variables that outlast a turn, and change in one. A list that is only read is one."""
    first = search.turns[0]
    keeps_all = search.order is not Order.LEVELS and first.stays_in_source
    changes = (change for change in log.changes if search.begin <= change.step <= search.end)
    kept = set()
    for container in {change.container for change in changes}:
        turn = search.turn_at(container.since)
        is_older = turn is None or (turn.parent is None and search.order is Order.RECURSION)
        if is_older and (keeps_all or container not in search.containers):
            kept.add(container)
    return changing_variables(log, sorted(kept, key=lambda container: container.since))


def marks_in(variable: Variable) -> Marks:
    holders = [container.value for container in variable.containers]
    return Marks(variable.name, holders, variable.stays, variable)


def marks_on(drawn: FollowedGrid | None, search: Search, reading: Reading, log: Log) -> list[Marks]:
    """Those that lie on and around the cells of their turns. The likeliest "seen" is first."""
    own = [reading, bare(reading), AS_IT_IS]
    found = [_read(marks_in(variable), own, search, reading) for variable in kept_by(search, log)]
    steady = [grid for grid in log.grids if grid.writes and grid.is_steady]
    written = [grid for grid in steady if grid.writes[-1].step >= search.begin]
    for name in dict.fromkeys(grid.name for grid in written):
        grids = [grid for grid in written if grid.name == name]
        marks = Marks(name, [grid.value for grid in grids], _stays_in(grids))
        has_a_border = drawn and grids[0].shape != drawn.shape
        readings: list[Reading] = [AS_IT_IS, *[replace(AS_IT_IS, shift=-1)] * bool(has_a_border)]
        is_aliased = grids[0].has_one_row_many_times and not has_a_border  # a bug worth seeing
        needs_no_proof = drawn in grids or is_aliased
        found.append(marks if needs_no_proof else _read(marks, readings, search, reading))

    def merit(marks: Marks) -> tuple[bool, bool, bool]:
        is_kept = all(stay.end is None for stay in marks.stays[-_SAMPLE:])
        return is_kept, not marks.has_numbers, isinstance(marks.holders[0], set)

    return sorted(filter(None, found), key=merit, reverse=True)


def _read(marks: Marks, readings: list[Reading], search: Search, of_turns: Reading) -> Marks | None:
    """With the one reading that puts each mark on a cell of its turn, or else beside it."""
    in_turns: list[tuple[Frozen, list[Cell | None]]] = []
    for stay in marks.stays:
        if len(in_turns) < _SAMPLE and (turn := search.turn_at(stay.begin)):
            items = [turn.item, *(join.item for join in turn.joins)]
            in_turns.append((stay.item, [of_turns.cell(item) for item in items]))
    for fits in (_is_among, _is_beside):
        fitting: dict[object, Reading] = {}
        for reading in readings:
            cells = tuple(reading.cell(item) for item, _ in in_turns)
            if in_turns and all(map(fits, cells, (own for _, own in in_turns))):
                fitting.setdefault(cells, reading)
        if fitting:
            return replace(marks, reading=fitting.popitem()[1]) if len(fitting) == 1 else None
    return None


def _is_among(cell: Cell | None, cells: list[Cell | None]) -> bool:
    return cell in cells


def _is_beside(cell: Cell | None, cells: list[Cell | None]) -> bool:
    """A flood may mark cells that it never queues."""
    if cell is None or cells[0] is None:
        return False
    return cell in cells or cell in around(*cells[0])


def _stays_in(grids: list[FollowedGrid]) -> list[Stay]:
    """Of the cells that differ from what they were. Each grid takes the place of the one before."""
    stays = []
    for grid, end in zip(grids, [*(grid.since for grid in grids[1:]), None], strict=True):
        ends: dict[Cell, int] = {}
        for write in reversed(grid.writes):
            if not is_same(grid.first[write.cell], write.value):
                stays.append(Stay(write.cell, write.step, ends.get(write.cell, end), write.value))
            ends[write.cell] = write.step
    return sorted(stays, key=lambda stay: stay.begin)
