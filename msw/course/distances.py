"""Lesson 04: how many steps the flood takes to each cell, and by which way."""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from msw.checker.case import Board
from msw.checker.diagnosis import Evidence
from msw.checker.differences import other_cells
from msw.checker.exercise import Exercise
from msw.course import boards
from msw.course.advice import advice, known, refuse_for, require
from msw.course.flooding import clicks, tiny_clicks
from msw.course.neighbors import neighbors
from msw.course.wrong_floods import OF_A_FLOOD, START_UNPACKED, takes_the_newest
from msw.engine.cells import Cell, Grid, around, cells_of
from msw.running.results import as_dict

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


def _examples() -> list[Board]:
    return [boards.board_of("....... ....... ...*... ....... .......", (2, 0))]


def _open_boards() -> Iterator[Board]:
    """Every click on the small boards with no mine, where a cell has the most ways to choose."""
    for shape in boards.shapes(16, 4):
        mines = boards.empty(*shape).mines
        yield from (Board(mines, start) for start in cells_of(~mines))


def _floods() -> list[Board]:
    return [*_open_boards(), *boards.scattered(30, 3, 7), boards.empty(1, 12), *_examples()]


def _rings() -> Iterator[tuple[dict[Cell, int], int]]:
    """The dict's order tells nothing, so every other one is backwards."""
    for number, board in enumerate(_floods()):
        steps = distances(board.counts, board.start)
        if number % 2:
            steps = dict(reversed(steps.items()))
        for k in range(max(steps.values()) + 2):
            yield steps, k


def _ways() -> Iterator[tuple[CameFrom, Cell]]:
    """To each cell, the farthest first: a long way shows the most."""
    for board in [boards.empty(1, 3), *_floods()[::2], *_examples()]:
        came_from = breadcrumbs(board.counts, board.start)
        for goal in reversed(came_from):
            yield came_from, goal


def _are_breadcrumbs(got: Any, expected: CameFrom, counts: Grid, start: Cell) -> bool:
    """A cell may have several shortest ways, and may come from any of them."""
    came_from = as_dict(got)
    refuse_for(*other_cells(came_from, expected, (len(counts), len(counts[0]))))
    require(came_from[start] is None, "breadcrumbs-start", cell=start, got=came_from[start])
    steps = distances(counts, start)
    for cell in list(steps)[1:]:
        nearer = [other for other in around(*cell) if steps.get(other) == steps[cell] - 1]
        zeros = [(row, col) for row, col in nearer if counts[row][col] == 0]
        allowed = ", ".join(map(str, zeros))
        before = came_from[cell]
        require(before in zeros, "breadcrumbs-value", cell=cell, got=before, allowed=allowed)
    return True


# ---- Known mistakes: those of the numbers, and then all those of a flood ----


def counts_from_one(counts: Grid, start: Cell) -> dict[Cell, int]:
    return {cell: steps + 1 for cell, steps in distances(counts, start).items()}


def as_a_king(counts: Grid, start: Cell) -> dict[Cell, int]:
    return {(r, c): max(abs(r - start[0]), abs(c - start[1])) for r, c in distances(counts, start)}


def as_a_taxi(counts: Grid, start: Cell) -> dict[Cell, int]:
    return {(r, c): abs(r - start[0]) + abs(c - start[1]) for r, c in distances(counts, start)}


def _has_numbers_too_large(evidence: Evidence) -> bool:
    """Its cells are always right, and no number is too small."""
    for attempt in evidence.finished:
        got, expected = attempt.got, attempt.expected
        if got.keys() != expected.keys() or any(got[cell] < expected[cell] for cell in got):
            return False
    return True


def is_wrong_only_at_the_start(evidence: Evidence) -> bool:
    mended = [(each.got | {each.case.cell: 0}, each.expected) for each in evidence.finished]
    return _has_numbers_too_large(evidence) and all(got == right for got, right in mended)


def takes_detours_with_a_stack(evidence: Evidence) -> bool:
    return _has_numbers_too_large(evidence) and takes_the_newest(evidence)


def numbers_a_ring_unevenly(evidence: Evidence) -> bool:
    """The numbers grow from ring to ring, as they should, but within a ring too."""
    is_uneven = False
    for attempt in evidence.finished:
        by_ring = sorted((attempt.expected[cell], number) for cell, number in attempt.got.items())
        for (ring_before, number_before), (ring_now, number) in pairwise(by_ring):
            if number < number_before:
                return False
            is_uneven = is_uneven or (ring_now == ring_before and number > number_before)
    return is_uneven and _has_numbers_too_large(evidence)


_MISTAKES = [
    known("starts-at-one", counts_from_one),
    known("start-overwritten", when=is_wrong_only_at_the_start),
    known("straight-line-distance", as_a_king, as_a_taxi),
    known("stack-not-queue", when=takes_detours_with_a_stack),
    known("counts-turns-not-rings", when=numbers_a_ring_unevenly),
    *OF_A_FLOOD,
]


# ---- The exercises ----


EXERCISES = [
    Exercise(
        distances,
        boards.as_inputs("counts start", clicks),
        larger=boards.as_inputs("counts start", boards.medium, _examples, boards.largest_flood),
        returns="dict",
        mistakes=_MISTAKES,
        **advice("distances"),
    ),
    Exercise(
        breadcrumbs,
        boards.as_inputs("counts start", tiny_clicks, _open_boards),
        larger=boards.as_inputs("counts start", boards.medium, _examples),
        returns="dict",
        tuples=True,
        accepts=_are_breadcrumbs,
        mistakes=[START_UNPACKED],
        **advice("breadcrumbs"),
    ),
    Exercise(walk_back, _ways, returns="path", tuples=True, **advice("walk_back")),
    Exercise(ring, _rings, returns="cells", **advice("ring")),
    Exercise(
        ring_distances,
        boards.as_inputs("counts start", clicks),
        larger=boards.as_inputs("counts start", boards.medium, _examples),
        returns="dict",
        mistakes=_MISTAKES,
        **advice("ring_distances"),
    ),
]
