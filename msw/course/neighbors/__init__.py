"""Lesson 02, first half: the cells around a cell."""

from collections.abc import Iterator

from msw.checker import boards
from msw.checker.attempt import Form
from msw.checker.case import Kind
from msw.checker.judge import Judge
from msw.checker.spec import Spec
from msw.course.neighbors import solutions
from msw.course.neighbors.mistakes import KNOWN

CELL_AND_SIZE = (Kind.ROW, Kind.COL, Kind.ROWS, Kind.COLS)


def places(margin: int = 0) -> Iterator[tuple[int, int, int, int]]:
    """Every cell of the boards up to 5x5, and those within `margin` outside them."""
    for rows, cols in boards.shapes(25, 5):
        for row in range(-margin, rows + margin):
            for col in range(-margin, cols + margin):
                yield row, col, rows, cols


def _on_and_off_the_board() -> list[tuple[int, int, int, int]]:
    """The nearest to the board first, as those are the easiest to picture."""
    return list(dict.fromkeys([*places(), *places(margin=1), *places(margin=2)]))


SPECS = [
    Spec(
        Judge(solutions.neighbors, Form.CELLS),
        CELL_AND_SIZE,
        places,
        larger=boards.up_to_largest,
        mistakes=KNOWN,
        is_common_helper=True,
    ),
    Spec(Judge(solutions.on_board, Form.VALUE), CELL_AND_SIZE, _on_and_off_the_board),
]
