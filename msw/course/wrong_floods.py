"""The known mistakes of a flood, for lessons 03 and 04, and those of any search.

Most are just the wrong function, for a student's flood to be compared with.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msw.checker.attempt import Fault
from msw.checker.diagnosis import Evidence
from msw.course.advice import known
from msw.course.wrong_neighbors import CORRECT, FOUR_WAYS, SLIPS, Neighbors, repeats_right_cells
from msw.engine.cells import MINE, Cell, Grid
from msw.running.functions import parameter_names
from msw.running.results import by_cell
from msw.running.source import source_of

CountTest = Callable[[int], bool]
Steps = dict[Cell, int]

_MOST_TURNS = 9  # a cell can be queued once by each neighbor and by itself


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
    """A flood whose every decision can be replaced. With none replaced, it is right.

    It gives each cell's distance, so it also stands for a wrong `distances`.
    """

    neighbors: Neighbors = CORRECT
    start_spreads: CountTest = is_zero
    others_spread: CountTest = is_zero
    opens: CountTest = always

    def __call__(self, counts: Grid, start: Cell) -> Steps:
        steps = {start: 0}
        queue = [start]
        for row, col in queue:
            spreads = self.start_spreads if (row, col) == start else self.others_spread
            if spreads(counts[row][col]):
                for r, c in self.neighbors(row, col, len(counts), len(counts[0])):
                    if (r, c) not in steps and self.opens(counts[r][c]):
                        steps[r, c] = steps[row, col] + 1
                        queue.append((r, c))
        return steps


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


def returns_column_first(counts: Grid, start: Cell) -> Steps:
    return {(col, row): steps for (row, col), steps in RIGHT_FLOOD(counts, start).items()}


def takes_column_first(counts: Grid, start: Cell) -> Steps:
    return RIGHT_FLOOD(counts, (start[1], start[0]))


def thinks_column_first(counts: Grid, start: Cell) -> Steps:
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


# ---- Mistakes that no one wrong function shows ----


def takes_the_start_apart(evidence: Evidence) -> bool:
    """It crashes, or gives no cells, and has `deque(start)` where `deque([start])` is meant."""
    failure = evidence.failure
    start = parameter_names(evidence.fn)[failure.case.names.index("start")]
    is_written = re.search(rf"\b(deque|set|list)\(\s*{start}\s*\)", source_of(evidence.fn))
    return bool(is_written) and (failure.run.error is not None or failure.fault is Fault.UNREADABLE)


def comes_back_to_the_same_cells(evidence: Evidence) -> bool:
    """A loop that is stuck on one cell is another mistake."""
    if not evidence.failure.run.ran_away:
        return False
    turns = Counter(turn.cell for turn in evidence.trace.turns)
    return sum(times > _MOST_TURNS for times in turns.values()) > 1


def is_wrong_only_about_the_start(evidence: Evidence) -> bool:
    wrong = [attempt for attempt in evidence.finished if attempt.fault]
    return all(set(each.got) ^ set(each.expected) == {each.case.cell} for each in wrong)


def takes_the_newest(evidence: Evidence) -> bool:
    return evidence.trace.worklist in ("stack", "recursion")


def ends_in_the_first_turn(evidence: Evidence) -> bool:
    """The start's neighbors join the worklist, and are still waiting there at the end."""
    turns = evidence.trace.turns
    return evidence.failure.run.returned and len(turns) == 1 and bool(turns[0].joined)


START_UNPACKED = known("start-unpacked", when=takes_the_start_apart)

OF_A_FLOOD = [
    START_UNPACKED,
    *(known(name, *map(Flood, slips)) for name, slips in SLIPS.items()),
    known("returns-in-loop", when=ends_in_the_first_turn),
    known("one-ring-only", *either_way(is_zero, never)),
    known("never-spreads", *either_way(never, never)),
    known("flood-from-number", *either_way(always, is_zero)),
    known(
        "floods-through-numbers",
        *either_way(always, always),
        *either_way(is_safe, is_safe),
        *either_way(is_zero, always),
    ),
    known("diagonals-not-expanded", spreads_straight_only),
    known("ignores-connectivity", opens_every_zero),
    known("zeros-only", Flood(opens=is_zero), keeps_only_zeros),
    known("empty-result", lambda counts, start: {}),
    known("swapped-rows-cols", returns_column_first, thinks_column_first, takes_column_first),
    known("no-visited", when=comes_back_to_the_same_cells),
    known("start-missing", when=is_wrong_only_about_the_start),
    known("duplicates-in-result", when=repeats_right_cells),
]
