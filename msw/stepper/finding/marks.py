"""Finds where a search marks the cells that it has seen, and any numbers that it gives them."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from msw.engine.cells import Cell, Shape
from msw.stepper.finding.history import ContainerHistory
from msw.stepper.finding.readings import AS_IT_IS, Reading, TwoNumbers, readings_for
from msw.stepper.finding.search import Order, Search, Visit
from msw.stepper.recording.containers import Container
from msw.stepper.recording.frozen import Frozen, is_same
from msw.stepper.recording.grids import FollowedGrid
from msw.stepper.recording.log import Log

_SAMPLE = 80


@dataclass(frozen=True, slots=True)
class Marking:
    step: int
    item: Frozen
    is_on: bool = True
    value: Frozen = None  # what was written there, in a dict or a grid


InTurns = list[tuple[Marking, Visit]]  # some marks, each with the turn in which it was made


@dataclass(frozen=True)
class Marks:
    name: str
    events: list[Marking]
    holder: Any  # the student's own container or grid
    are_writes: bool  # as against items that are added
    since: int  # the step at which the holder was first seen
    has_known_values: bool = False  # it is a dict, and the events tell all its values
    shape: Shape | None = None  # of the holder, if it is a grid
    reading: Reading | None = None  # None if they are shown as the items that they are
    agreement: int = 0  # with the turns

    def cell(self, item: Frozen) -> Cell | None:
        return self.reading.cell(item) if self.reading else None

    @property
    def may_repeat(self) -> bool:
        """Whether an item that is marked again is held once more, as in a list."""
        return not self.are_writes and not isinstance(self.holder, dict)

    @property
    def has_numbers(self) -> bool:
        """Such as distances, as against a 1 or a True for "seen"."""
        values = [mark.value for mark in self.events if mark.is_on]
        return all(type(value) in (int, float) for value in values) and len(set(values)) > 1


def marks_of_container(container: Container, history: ContainerHistory) -> Marks:
    if container.writes and not isinstance(container.value, dict):  # a flag for each number
        first = dict(enumerate(container.first))
        events = [
            Marking(w.step, w.key, w.value != first.get(w.key), w.value) for w in container.writes
        ]
        return Marks(
            container.name, events, container.value, are_writes=True, since=container.since
        )
    changes = history.by_container[container]
    events = [Marking(change.step, item, False) for change in changes for item in change.gone]
    if isinstance(container.value, dict):
        events += [Marking(write.step, write.key, True, write.value) for write in container.writes]
    else:
        events += [Marking(container.since, item) for item in container.first]
        events += [Marking(change.step, item) for change in changes for item in change.new]
    events.sort(key=lambda mark: mark.step)
    return Marks(
        container.name,
        events,
        container.value,
        are_writes=False,
        since=container.since,
        has_known_values=container.has_known_values(),
    )


def marks_of_grid(grid: FollowedGrid) -> Marks:
    events = [
        Marking(
            write.step, write.cell, not is_same(grid.first[write.cell], write.value), write.value
        )
        for write in grid.writes
    ]
    return Marks(grid.name, events, grid.value, are_writes=True, since=grid.since, shape=grid.shape)


@dataclass(frozen=True)
class SearchOnGrid:
    """A search, and how its items are read, for marks to be compared with."""

    search: Search
    reading: Reading | None
    shape: Shape
    grid: FollowedGrid | None

    def cells_of(self, visit: Visit) -> set[Cell | None]:
        assert self.reading
        return {self.reading.cell(item) for item in (visit.item, *(j.item for j in visit.joins))}


def agreeing_marks(log: Log, history: ContainerHistory, turns: SearchOnGrid) -> list[Marks]:
    """Each container or grid that gets, turn by turn, the cells of that turn. The best is first."""
    found = []
    for marks in _candidates(log, history, turns.search):
        in_turns = _in_turns(marks, turns.search)
        if not in_turns:
            continue
        if turns.reading is None:
            read = _as_items(marks, in_turns)
        elif _is_asked_the_other_way_round(marks.name, log):
            read = marks  # which shows its items as they are
        elif marks.shape:
            read = _as_cells_of_a_grid(marks, in_turns, turns)
        else:
            read = _as_cells(marks, in_turns, turns)
        if read:
            found.append(read)

    def merit(marks: Marks) -> tuple[bool, bool, bool, int]:
        is_never_undone = all(mark.is_on for mark in marks.events)
        return (
            is_never_undone,
            not marks.has_numbers,
            isinstance(marks.holder, set),
            marks.agreement,
        )

    return sorted(found, key=merit, reverse=True)


def named_marks(name: str, agreeing: list[Marks], log: Log) -> Marks | None:
    """Those of the variable that the user has named, under any of the names that it has."""
    holders = [each.container.value for each in log.bindings if each.name == name]
    holders += [grid.value for grid in log.grids if name in grid.names]
    return next((m for m in agreeing if any(m.holder is holder for holder in holders)), None)


def _candidates(log: Log, history: ContainerHistory, search: Search) -> list[Marks]:
    grids = [grid for grid in log.grids if grid.writes and grid.is_steady]
    is_a_grid = {id(grid.value) for grid in grids}
    keeps_all = search.order is not Order.LEVELS and search.visits[0].stays_in_source
    by_name: dict[str, list[Marks]] = defaultdict(list)
    changed = _of_changing_variables(log, history)
    for container in log.containers:
        is_worklist = container in search.containers and not (keeps_all and not container.writes)
        if is_worklist or id(container.value) in is_a_grid or container not in changed:
            continue
        is_one_of_many = "[" in container.name  # such as a grid's row
        if _outlasts_a_turn(container.since, search) and not is_one_of_many:
            by_name[container.name].append(marks_of_container(container, history))
    for grid in grids:
        by_name[grid.name].append(marks_of_grid(grid))
    return [_one_after_another(group) for group in by_name.values()]


def _of_changing_variables(log: Log, history: ContainerHistory) -> set[Container]:
    """Also one that stays as it was made, such as the `seen` of an island of one cell."""
    changed = {container for container in log.containers if history.by_container[container]}
    first_names = [each for each in log.bindings if each.name == each.container.name]
    variables = {(id(each.code), each.name) for each in first_names if each.container in changed}
    return changed | {
        each.container for each in first_names if (id(each.code), each.name) in variables
    }


def _outlasts_a_turn(since: int, search: Search) -> bool:
    visit = search.visit_at(since)
    return visit is None or (visit.parent is None and search.order is Order.RECURSION)


def _one_after_another(group: list[Marks]) -> Marks:
    """A variable may be made anew for each search. Then the old one's marks are gone."""
    of_flags = [marks for marks in group if marks.are_writes]
    events: list[Marking] = []
    earlier: list[Marking] = []
    for marks in sorted(group, key=lambda marks: marks.since):
        events += [Marking(marks.since, mark.item, False) for mark in earlier]
        is_only_filler = bool(of_flags) and not marks.are_writes
        earlier = [] if is_only_filler else marks.events
        events += earlier
    return replace(
        (of_flags or group)[-1],
        events=sorted(events, key=lambda mark: mark.step),
        has_known_values=all(marks.has_known_values for marks in group),
    )


def _in_turns(marks: Marks, search: Search) -> InTurns:
    found = []
    for mark in marks.events:
        if mark.is_on and (visit := search.visit_at(mark.step)):
            found.append((mark, visit))
            if len(found) == _SAMPLE:
                break
    return found


def _as_items(marks: Marks, in_turns: InTurns) -> Marks | None:
    def is_of_its_turn(mark: Marking, visit: Visit) -> bool:
        items = [visit.item, *(join.item for join in visit.joins)]
        parts = [part for item in items if isinstance(item, tuple) for part in item]
        return mark.item in items or mark.item in parts

    agreement = sum(is_of_its_turn(mark, visit) for mark, visit in in_turns)
    return replace(marks, agreement=agreement) if 2 * agreement > len(in_turns) else None


def _as_cells_of_a_grid(marks: Marks, in_turns: InTurns, turns: SearchOnGrid) -> Marks | None:
    """Its first index is the row. Only a grid of another shape can be shifted or turned over."""
    readings: list[Reading] = [AS_IT_IS]
    turned_over = TwoNumbers((1,), (0,))
    is_the_drawn_grid = turns.grid is not None and marks.holder is turns.grid.value
    if marks.shape != turns.shape:
        readings += [replace(AS_IT_IS, shift=-1), replace(AS_IT_IS, shift=1), turned_over]
    best = max(readings, key=lambda reading: _agreement(reading, in_turns, turns))
    agreement = _agreement(best, in_turns, turns)
    is_clear = agreement > 0 and agreement >= _agreement(turned_over, in_turns, turns)
    if not (is_clear or is_the_drawn_grid):
        return None
    return replace(marks, reading=best, agreement=agreement)


def _as_cells(marks: Marks, in_turns: InTurns, turns: SearchOnGrid) -> Marks | None:
    objects = turns.grid.cells_by_object if turns.grid else {}
    readings = readings_for([mark.item for mark, _ in in_turns], turns.shape, objects)
    if turns.reading and turns.reading in readings:
        readings.insert(0, turns.reading)  # so that it wins a tie
    if not readings:
        return None
    best = max(readings, key=lambda reading: _agreement(reading, in_turns, turns))
    agreement = _agreement(best, in_turns, turns)
    most_agree = 2 * agreement > len(in_turns)
    # A flood may mark many cells that it never queues. Then a few that agree must do.
    some_agree_plainly = best is readings[0] and agreement > 0
    if most_agree or some_agree_plainly:
        return replace(marks, reading=best, agreement=agreement)
    return None


def _is_asked_the_other_way_round(name: str, log: Log) -> bool:
    """As in `if (a, b) not in seen: seen.add((b, a))`. No reading must put such a bug right."""
    statements = {line.statement for line in set(log.steps)}
    asked = {statement.searched_for.get(name) for statement in statements}
    added = {change.touch.variables for change in log.changes if change.name == name}
    pairs = [names for names in added if len(set(names)) == 2]
    return any(pair[::-1] in asked for pair in pairs if pair not in asked)


def _agreement(reading: Reading, in_turns: InTurns, turns: SearchOnGrid) -> int:
    return sum(reading.cell(mark.item) in turns.cells_of(visit) for mark, visit in in_turns)
