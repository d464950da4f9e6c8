"""Lesson 03's known mistakes, which every later flood can have too.

Most are just the wrong function, for a student's flood to be compared with.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from msw.checker.attempt import Attempt
from msw.checker.mistakes import Evidence, Mistakes
from msw.course.wrong_neighbors import CORRECT, FIXED_SIZE, FOUR_WAYS, SLIPS, Neighbors
from msw.engine.cells import MINE, Cell, Grid, around
from msw.running.results import by_cell
from msw.running.run import Reason
from msw.stepper.finding.search import Visit
from msw.stepper.recording.containers import Container
from msw.stepper.recording.grids import Access
from msw.stepper.trace import Trace

# ---- Wrong floods ----


CountTest = Callable[[int], bool]


def is_zero(count: int) -> bool:
    return count == 0


def is_safe(count: int) -> bool:
    return count != MINE


def always(count: int) -> bool:
    return True


def never(count: int) -> bool:
    return False


@dataclass(frozen=True)
class Flood:
    """A flood whose every decision can be replaced. With none replaced, it is right."""

    neighbors: Neighbors = CORRECT
    start_spreads: CountTest = is_zero
    others_spread: CountTest = is_zero
    opens: CountTest = always

    def __call__(self, counts: Grid, start: Cell) -> list[Cell]:
        opened = [start]
        for row, col in opened:
            spreads = self.start_spreads if (row, col) == start else self.others_spread
            if spreads(counts[row][col]):
                for r, c in self.neighbors(row, col, len(counts), len(counts[0])):
                    if (r, c) not in opened and self.opens(counts[r][c]):
                        opened.append((r, c))
        return opened


RIGHT_FLOOD = Flood()


def either_way(start_spreads: CountTest, others_spread: CountTest) -> list[Flood]:
    """The flood that spreads so, both as it is and with a test that keeps it off mines."""
    return [Flood(CORRECT, start_spreads, others_spread, opens) for opens in (always, is_safe)]


def spreads_straight_only(counts: Grid, start: Cell) -> set[Cell]:
    return _with_shores(counts, start, Flood(FOUR_WAYS)(counts, start))


def opens_every_zero(counts: Grid, start: Cell) -> set[Cell]:
    return _with_shores(counts, start, by_cell(counts))


def keeps_only_zeros(counts: Grid, start: Cell) -> list[Cell]:
    return [(row, col) for row, col in RIGHT_FLOOD(counts, start) if counts[row][col] == 0]


def fills_the_same_number(neighbors: Neighbors, counts: Grid, start: Cell) -> list[Cell]:
    clicked = counts[start[0]][start[1]]
    return Flood(neighbors, always, always, lambda count: count == clicked)(counts, start)


def returns_column_first(counts: Grid, start: Cell) -> list[Cell]:
    return [(col, row) for row, col in RIGHT_FLOOD(counts, start)]


def takes_column_first(counts: Grid, start: Cell) -> list[Cell]:
    return RIGHT_FLOOD(counts, (start[1], start[0]))


def thinks_column_first(counts: Grid, start: Cell) -> list[Cell]:
    return returns_column_first(counts, (start[1], start[0]))


def _with_shores(counts: Grid, start: Cell, cells: Iterable[Cell]) -> set[Cell]:
    """After a click on a zero: the zeros among these cells, with all their neighbors."""
    opened = {start}
    if counts[start[0]][start[1]] == 0:
        for row, col in cells:
            if counts[row][col] == 0:
                opened.add((row, col))
                opened.update(CORRECT(row, col, len(counts), len(counts[0])))
    return opened


# ---- The mistakes, in the order in which they are tried ----


KNOWN = Mistakes(FIXED_SIZE)

_TOO_MANY_READS = 20  # of one cell: more than all its neighbors can account for
_ONE_RING = either_way(is_zero, never)
_NO_RING = either_way(never, never)


def _trace_the_demo(evidence: Evidence) -> Trace:
    return evidence.trace(evidence.probes[0])


def demo_trace(evidence: Evidence) -> Trace:
    """The run on the first probe, which is clicked on a zero, away from the edges."""
    return evidence.found_by(_trace_the_demo)


@KNOWN.add("star-for-mine")
def right_on_a_board_with_stars(evidence: Evidence) -> bool:
    def with_stars(written_as: type, counts: Grid, start: Cell) -> Any:
        board = [["*" if n == MINE else written_as(n) for n in row] for row in counts]
        return evidence.fn(board, start)

    return any(evidence.is_cured_by(partial(with_stars, kind)) for kind in (int, str))


for mistake, slip in SLIPS:
    KNOWN.add_lookalike(mistake, Flood(slip))


def _stops_early(evidence: Evidence) -> bool:
    return any(evidence.is_like(flood) for flood in _ONE_RING + _NO_RING)


def _visits(evidence: Evidence) -> list[Visit]:
    searches = demo_trace(evidence).findings.searches
    return [visit for search in searches for visit in search.visits]


@KNOWN.add("result-dropped")
def recurses_but_stops_early(evidence: Evidence) -> bool:
    """Its calls go on from the start's neighbors, but what they find is not in the result."""
    if not _stops_early(evidence) or demo_trace(evidence).worklist != "recursion":
        return False
    return any(visit.ring > 1 for visit in _visits(evidence))


@KNOWN.add("returns-in-loop")
def ends_with_cells_waiting(evidence: Evidence) -> bool:
    if not _stops_early(evidence):
        return False
    visits = _visits(evidence)
    return len(visits) == 1 and bool(visits[0].joins)


_LOOKALIKES: dict[str, list[Any]] = {
    "one-ring-only": _ONE_RING,
    "never-spreads": _NO_RING,
    "flood-from-number": either_way(always, is_zero),
    "floods-through-numbers": [
        *either_way(always, always),
        *either_way(is_safe, is_safe),
        *either_way(lambda count: count <= 1, lambda count: count <= 1),
        *either_way(is_zero, always),
    ],
    "diagonals-not-expanded": [spreads_straight_only],
    "ignores-connectivity": [opens_every_zero],
    "zeros-only": [Flood(opens=is_zero), keeps_only_zeros],
    "empty-result": [lambda counts, start: []],
    "paint-bucket": [
        partial(fills_the_same_number, CORRECT),
        partial(fills_the_same_number, FOUR_WAYS),
    ],
    "swapped-rows-cols": [
        returns_column_first,
        thinks_column_first,
        takes_column_first,
    ],
}
for name, floods in _LOOKALIKES.items():
    for flood in floods:
        KNOWN.add_lookalike(name, flood)


def opens_the_right_cells(evidence: Evidence) -> bool:
    """As a dict of distances may, whose numbers alone are wrong."""
    if not evidence.always_readable:
        return False
    return all(set(attempt.got) == set(attempt.expected) for attempt in evidence.attempts)


def _looks_at_the_board(trace: Trace) -> list[Access]:
    board = trace.findings.grid
    return board.accesses if board else []


def _is_a_click_on_a_number(attempt: Attempt) -> bool:
    return len(attempt.expected) == 1 and attempt.case.size > 1


@KNOWN.add("start-unpacked")
def begins_with_two_numbers(evidence: Evidence) -> bool:
    start = evidence.probes[0].cell or ()
    trace = demo_trace(evidence)
    for container in trace.log.containers:
        if Counter(container.first) == Counter(start) and _is_meant_for_cells(container, trace):
            return True
    return False


def _is_meant_for_cells(container: Container, trace: Trace) -> bool:
    """As against a list that only stands for one cell, as [row, col] does."""
    if not isinstance(container.value, list):
        return True
    is_changed = any(change.container is container for change in trace.log.changes)
    is_looped_over = any(lap.source is container for lap in trace.log.laps)
    return is_changed or is_looped_over


@KNOWN.add("aliased-rows")
def rows_are_one_list(evidence: Evidence) -> bool:
    return any(grid.has_one_row_many_times for grid in demo_trace(evidence).log.grids)


@KNOWN.add("no-visited")
def comes_back_to_the_same_cells(evidence: Evidence) -> bool:
    if not any(map(_is_a_click_on_a_number, evidence.attempts)):
        return False
    for attempt in evidence.wrong:
        if not attempt.run.ran_away or _is_a_click_on_a_number(attempt):
            return False
    reads = Counter(access.cell for access in _looks_at_the_board(demo_trace(evidence)))
    revisited = [cell for cell, times in reads.items() if times > _TOO_MANY_READS]
    if evidence.failure.run.stopped is Reason.DEPTH:
        return len(revisited) > 0
    return len(revisited) > 1  # a loop that is stuck on one cell is another mistake


@KNOWN.add("start-missing")
def wrong_only_about_the_start(evidence: Evidence) -> bool:
    if not evidence.always_readable:
        return False
    for attempt in evidence.wrong:
        if set(attempt.got) ^ set(attempt.expected) != {attempt.case.cell}:
            return False
    return True


@KNOWN.add("duplicates-in-result")
def right_cells_but_repeated(evidence: Evidence) -> bool:
    """Repeated cells bring more repeats, so on a larger board the run may have been stopped."""
    finished = [attempt for attempt in evidence.wrong if not attempt.run.ran_away]
    return evidence.failure in finished and all(map(_only_repeats_cells, finished))


def _only_repeats_cells(attempt: Attempt) -> bool:
    if attempt.got is None or set(attempt.got) != set(attempt.expected):
        return False
    return len(attempt.got) > len(attempt.expected)


@KNOWN.add("diagonals-not-expanded")
def opens_diagonals_but_never_queues_them(evidence: Evidence) -> bool:
    """All 8 cells around the start open, but only the 4 beside it join in its turn."""
    demo, turns = evidence.probed[0], demo_trace(evidence).turns
    if not (evidence.always_readable and turns):
        return False
    row, col = turns[0].cell
    touching = set(around(row, col))
    straight = {(r, c) for r, c in touching if r == row or c == col}
    return touching <= set(demo.got) <= set(demo.expected) and set(turns[0].joined) == straight


@KNOWN.add("negative-wrap")
def fails_only_after_a_negative_index(evidence: Evidence) -> bool:
    on_numbers = list(filter(_is_a_click_on_a_number, evidence.attempts))
    some_floods_are_right = len(evidence.wrong) + len(on_numbers) < len(evidence.attempts)
    if not some_floods_are_right:
        return False
    for attempt in evidence.wrong:
        looks = _looks_at_the_board(evidence.trace(attempt.case))
        if not any(look.is_sure and min(look.cell) < 0 for look in looks):
            return False
    return True
