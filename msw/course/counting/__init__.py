"""Lesson 02, second half: the numbers on a board."""

from collections.abc import Iterator
from dataclasses import replace

from msw.checker import boards
from msw.checker.attempt import Form
from msw.checker.case import Case, Kind
from msw.checker.judge import Judge
from msw.checker.spec import Spec
from msw.course.counting.mistakes import KNOWN
from msw.course.counting.solutions import count_by_mine, count_neighbors

_MINEFIELD = (Kind.MINES, Kind.ROWS, Kind.COLS)


def _minefields() -> Iterator[Case]:
    for shape in boards.shapes(9, 6):
        for mines in boards.layouts(shape):
            yield Case.on(boards.Board(mines), _MINEFIELD)


_COUNT_NEIGHBORS = Spec(
    Judge(count_neighbors, Form.GRID),
    _MINEFIELD,
    _minefields,
    larger=boards.up_to_largest_with_mines,
    mistakes=KNOWN,
)

SPECS = [
    _COUNT_NEIGHBORS,
    replace(_COUNT_NEIGHBORS, judge=Judge(count_by_mine, Form.GRID), larger=boards.medium),
]
