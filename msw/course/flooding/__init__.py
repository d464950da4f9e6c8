"""Lesson 03: the flood fill."""

from dataclasses import replace
from functools import cache

from msw.checker import boards
from msw.checker.attempt import Form
from msw.checker.boards import Board
from msw.checker.case import FLOOD, Case, Kind
from msw.checker.judge import Judge
from msw.checker.positions import positions
from msw.checker.spec import Spec
from msw.course.flooding.from_parts import flood_fill, flood_turns
from msw.course.flooding.mistakes import KNOWN
from msw.course.flooding.solutions import list_flood, new_neighbors, spreads
from msw.engine.cells import Cell, Grid, cells_of, count


@cache
def clicks() -> list[Case]:
    """Every click on up to 6 cells. Then every click on a zero, on up to 10 cells, 3x4 and 4x4."""
    found = []
    for shape in boards.shapes(16, 7):
        size = shape[0] * shape[1]
        if size <= 6:
            for mines in boards.layouts(shape):
                found += [Board(mines, safe) for safe in cells_of(~mines)]
        elif size <= 10 or max(shape) <= 4:
            for mines in boards.zero_patterns(shape):
                found += [Board(mines, zero) for zero in cells_of(count(mines) == 0)]
    return [Case.on(board, FLOOD) for board in found]


def _cells() -> list[tuple[Grid, Cell]]:
    return [(game.counts, game.cell) for game in positions()]


def _cells_in_a_game() -> list[tuple[Grid, Cell, set[Cell]]]:
    return [(game.counts, game.cell, game.maybe_with_cell) for game in positions()]


_FLOOD_FILL = Spec(
    Judge(flood_fill, Form.CELLS), FLOOD, clicks, larger=boards.up_to_largest, mistakes=KNOWN
)

SPECS = [
    _FLOOD_FILL,
    replace(_FLOOD_FILL, judge=Judge(list_flood, Form.CELLS), larger=boards.medium),
    replace(_FLOOD_FILL, judge=Judge(flood_turns, Form.CELLS), larger=boards.medium),
    Spec(Judge(spreads, Form.VALUE), (Kind.COUNTS, Kind.CELL), _cells),
    Spec(Judge(new_neighbors, Form.CELLS), (Kind.COUNTS, Kind.CELL, Kind.OPENED), _cells_in_a_game),
]
