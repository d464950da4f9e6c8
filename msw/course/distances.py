"""Lesson 04: how many steps the flood takes to each cell, and by which way."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from itertools import pairwise
from numbers import Real
from typing import Any

from msw.checker import boards, diagrams
from msw.checker.attempt import Attempt, Fault, Form
from msw.checker.case import FLOOD, Case, Kind
from msw.checker.diagrams import Diagram
from msw.checker.judge import Comparison, Judge
from msw.checker.mistakes import Evidence, Mistakes
from msw.checker.spec import Spec
from msw.common.language import say
from msw.course import wrong_floods
from msw.course.flooding import clicks
from msw.course.neighbors import neighbors
from msw.engine.cells import Cell, Grid, around, cells_of
from msw.running.display import brief
from msw.running.results import Unreadable, as_cell, as_cells

# ---- References ----


CameFrom = dict[Cell, Cell | None]  # the cell that found each one; None for the start


def ring(steps: dict[Cell, int], k: int) -> list[Cell]:
    return [cell for cell in steps if steps[cell] == k]


def ring_distances(counts: Grid, start: Cell) -> dict[Cell, int]:
    steps = {}
    wave = {start}
    distance = 0
    while wave:
        reached: set[Cell] = set()
        for row, col in wave:
            steps[row, col] = distance
            if counts[row][col] == 0:
                reached.update(neighbors(row, col, len(counts), len(counts[0])))
        distance += 1
        wave = reached - set(steps)
    return steps


def distances(counts: Grid, start: Cell) -> dict[Cell, int]:
    rows, cols = len(counts), len(counts[0])
    steps = {start: 0}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if counts[row][col] == 0:
            for cell in neighbors(row, col, rows, cols):
                if cell not in steps:
                    steps[cell] = steps[row, col] + 1
                    queue.append(cell)
    return steps


def breadcrumbs(counts: Grid, start: Cell) -> CameFrom:
    rows, cols = len(counts), len(counts[0])
    came_from: CameFrom = {start: None}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if counts[row][col] == 0:
            for cell in neighbors(row, col, rows, cols):
                if cell not in came_from:
                    came_from[cell] = (row, col)
                    queue.append(cell)
    return came_from


def walk_back(came_from: CameFrom, goal: Cell) -> list[Cell]:
    path = []
    cell: Cell | None = goal
    while cell is not None:
        path.append(cell)
        cell = came_from[cell]
    path.reverse()
    return path


# ---- Inputs ----


def _rings() -> Iterator[tuple[dict[Cell, int], int]]:
    for board in boards.scattered(90, 1, 5):
        first_safe_cell = cells_of(~board.mines)[0]
        for k in (0, 1, 2):
            yield distances(board.counts, first_safe_cell), k


def _ways() -> Iterator[tuple[CameFrom, Cell]]:
    """From each cell of an empty board to each, the farthest first: a long way shows the most."""
    for shape in [(1, 3), (3, 1), (2, 3), (3, 4), (1, 12)]:
        board = boards.empty(*shape)
        for start in cells_of(~board.mines):
            came_from = breadcrumbs(board.counts, start)
            for goal in reversed(came_from):
                yield came_from, goal


# ---- Judges ----


_ARROWS = {
    (-1, -1): "↖",
    (-1, 0): "↑",
    (-1, 1): "↗",
    (0, -1): "←",
    (0, 1): "→",
    (1, -1): "↙",
    (1, 0): "↓",
    (1, 1): "↘",
}


class BreadcrumbsJudge(Judge):
    """A cell may have several shortest ways, and may come from any of them."""

    def read(self, answer: Any) -> CameFrom:
        if not isinstance(answer, Mapping):
            raise Unreadable
        came_from = {}
        for cell, before in answer.items():
            came_from[as_cell(cell)] = None if before is None else as_cell(before)
        return came_from

    def fault_in(self, attempt: Attempt) -> Enum | None:
        return Fault.DIFFERS if attempt.got != _closest_right_answer(attempt) else None

    def draw(self, attempt: Attempt) -> list[Diagram]:
        right = _closest_right_answer(attempt)
        board, *results = diagrams.of_attempt(replace(attempt, expected=right), self.form)
        drawn = [board]
        for diagram, came_from in zip(results, [right, attempt.got], strict=False):
            arrows = {cell: _arrow(cell, before) for cell, before in came_from.items()}
            drawn.append(replace(diagram, texts=diagram.texts | arrows))
        return drawn

    def compare(self, attempt: Attempt) -> Comparison:
        if attempt.fault is Fault.UNREADABLE:
            sentence = say("judges.breadcrumbs-unreadable", got=brief(attempt.run.value))
            return self.compare_saying(attempt, sentence)
        if attempt.fault is Fault.DIFFERS and attempt.got.keys() == attempt.expected.keys():
            return self.compare_saying(attempt, _about_a_wrong_value(attempt))
        return super().compare(attempt)


class WayJudge(Judge):
    """A way is a list of cells whose order matters."""

    def read(self, answer: Any) -> list[Cell]:
        return as_cells(answer)

    def compare(self, attempt: Attempt) -> Comparison:
        if attempt.fault is Fault.DIFFERS and attempt.got[::-1] == attempt.expected:
            sentence = say("judges.walk_back-backwards", got=brief(attempt.run.value))
            return self.compare_saying(attempt, sentence)
        return super().compare(attempt)


def _right_values(case: Case) -> dict[Cell, list[Cell | None]]:
    """For each cell that opens, the zeros around it that are one step nearer to the start."""
    counts, start = case.args
    steps = distances(counts, start)
    right: dict[Cell, list[Cell | None]] = {}
    for cell, distance in steps.items():
        nearer = [other for other in around(*cell) if steps.get(other) == distance - 1]
        right[cell] = [(row, col) for row, col in nearer if counts[row][col] == 0]
    right[start] = [None]
    return right


def _closest_right_answer(attempt: Attempt) -> CameFrom:
    """It keeps each of the student's values that is right, so only real faults differ."""
    got = attempt.got or {}
    closest = {}
    for cell, values in _right_values(attempt.case).items():
        closest[cell] = got.get(cell) if got.get(cell) in values else values[0]
    return closest


def _about_a_wrong_value(attempt: Attempt) -> str:
    right = _right_values(attempt.case)
    cell = next(cell for cell in right if attempt.got[cell] not in right[cell])
    if cell == attempt.case.cell:
        return say("judges.breadcrumbs-start", cell=cell, got=attempt.got[cell])
    allowed = say("judges.breadcrumbs-or").join(map(str, right[cell]))
    return say("judges.breadcrumbs-value", cell=cell, got=attempt.got[cell], allowed=allowed)


def _arrow(cell: Cell, before: Cell | None) -> str:
    """A value that is no neighbor gets a question mark."""
    if before is None:
        return "•"
    offset = (before[0] - cell[0], before[1] - cell[1])
    return _ARROWS.get(offset, "?")


# ---- Known mistakes: those of the numbers, and then all those of a flood ----


_OF_THE_NUMBERS = Mistakes()


@dataclass(frozen=True)
class Distance:
    """One cell of a result."""

    cell: Cell
    start: Cell
    got: Any
    expected: int

    @property
    def offsets(self) -> Cell:
        return abs(self.cell[0] - self.start[0]), abs(self.cell[1] - self.start[1])


def _entries(attempt: Attempt) -> list[Distance]:
    start = attempt.case.cell or (0, 0)
    return [Distance(cell, start, got, attempt.expected[cell]) for cell, got in attempt.got.items()]


def _holds_everywhere(evidence: Evidence, test: Callable[[Distance], bool]) -> bool:
    """Whether the cells are always right, and each has a number that passes the test."""
    if not wrong_floods.opens_the_right_cells(evidence):
        return False
    entries = [entry for attempt in evidence.attempts for entry in _entries(attempt)]
    return all(isinstance(entry.got, Real) and test(entry) for entry in entries)


@_OF_THE_NUMBERS.add("starts-at-one")
def one_too_large(evidence: Evidence) -> bool:
    return _holds_everywhere(evidence, lambda entry: entry.got == entry.expected + 1)


@_OF_THE_NUMBERS.add("start-overwritten")
def wrong_only_at_the_start(evidence: Evidence) -> bool:
    return _holds_everywhere(
        evidence, lambda entry: entry.got == entry.expected or entry.cell == entry.start
    )


@_OF_THE_NUMBERS.add("straight-line-distance")
def follows_from_the_coordinates(evidence: Evidence) -> bool:
    as_a_king = _holds_everywhere(evidence, lambda entry: entry.got == max(entry.offsets))
    as_a_taxi = _holds_everywhere(evidence, lambda entry: entry.got == sum(entry.offsets))
    return as_a_king or as_a_taxi


def _is_never_too_small(entry: Distance) -> bool:
    if entry.cell == entry.start:
        return bool(entry.got == 0)
    return bool(entry.got >= entry.expected)


@_OF_THE_NUMBERS.add("stack-not-queue")
def takes_detours_with_a_stack(evidence: Evidence) -> bool:
    if not _holds_everywhere(evidence, _is_never_too_small):
        return False
    return wrong_floods.demo_trace(evidence).worklist in ("stack", "recursion")


@_OF_THE_NUMBERS.add("counts-turns-not-rings")
def too_large_but_in_the_right_order(evidence: Evidence) -> bool:
    if not _holds_everywhere(evidence, _is_never_too_small):
        return False
    for attempt in evidence.attempts:
        nearest_first = sorted(_entries(attempt), key=lambda entry: (entry.expected, entry.got))
        if any(nearer.got > further.got for nearer, further in pairwise(nearest_first)):
            return False
    return any(map(_numbers_a_ring_unevenly, evidence.attempts))


def _numbers_a_ring_unevenly(attempt: Attempt) -> bool:
    rings = set(attempt.expected.values())
    rings_with_their_numbers = {(entry.expected, entry.got) for entry in _entries(attempt)}
    return len(rings_with_their_numbers) > len(rings)


KNOWN = Mistakes(*_OF_THE_NUMBERS, *wrong_floods.KNOWN)


# ---- The exercises ----


_DISTANCES = Spec(
    Judge(distances, Form.DICT),
    FLOOD,
    clicks,
    larger=boards.up_to_largest,
    mistakes=KNOWN,
)

SPECS = [
    _DISTANCES,
    replace(_DISTANCES, judge=Judge(ring_distances, Form.DICT), larger=boards.medium),
    Spec(
        BreadcrumbsJudge(breadcrumbs, Form.DICT),
        FLOOD,
        clicks,
        larger=boards.medium,
        mistakes=wrong_floods.KNOWN,
    ),
    Spec(WayJudge(walk_back, Form.VALUE), (Kind.OTHER, Kind.OTHER), _ways),
    Spec(Judge(ring, Form.CELLS), (Kind.OTHER, Kind.OTHER), _rings),
]
