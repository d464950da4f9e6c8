"""Lesson 04: how many steps the flood takes to each cell, and by which way."""

from collections.abc import Iterator
from dataclasses import replace

from msw.checker import boards
from msw.checker.attempt import Form
from msw.checker.case import FLOOD, Kind
from msw.checker.judge import Judge
from msw.checker.spec import Spec
from msw.course.distances import solutions
from msw.course.distances.judges import BreadcrumbsJudge, WayJudge
from msw.course.distances.mistakes import KNOWN
from msw.course.flooding import clicks
from msw.course.flooding.mistakes import KNOWN as OF_ANY_FLOOD
from msw.engine.cells import Cell, cells_of


def _rings() -> Iterator[tuple[dict[Cell, int], int]]:
    for board in boards.scattered(90, 1, 5):
        first_safe_cell = cells_of(~board.mines)[0]
        for k in (0, 1, 2):
            yield solutions.distances(board.counts, first_safe_cell), k


def _ways() -> Iterator[tuple[solutions.CameFrom, Cell]]:
    """From each cell of an empty board to each, the farthest first: a long way shows the most."""
    for shape in [(1, 3), (3, 1), (2, 3), (3, 4), (1, 12)]:
        board = boards.empty(*shape)
        for start in cells_of(~board.mines):
            came_from = solutions.breadcrumbs(board.counts, start)
            for goal in reversed(came_from):
                yield came_from, goal


_DISTANCES = Spec(
    Judge(solutions.distances, Form.DICT),
    FLOOD,
    clicks,
    larger=boards.up_to_largest,
    mistakes=KNOWN,
)

SPECS = [
    _DISTANCES,
    replace(_DISTANCES, judge=Judge(solutions.ring_distances, Form.DICT), larger=boards.medium),
    Spec(
        BreadcrumbsJudge(solutions.breadcrumbs, Form.DICT),
        FLOOD,
        clicks,
        larger=boards.medium,
        mistakes=OF_ANY_FLOOD,
    ),
    Spec(WayJudge(solutions.walk_back, Form.VALUE), (Kind.OTHER, Kind.OTHER), _ways),
    Spec(Judge(solutions.ring, Form.CELLS), (Kind.OTHER, Kind.OTHER), _rings),
]
