"""Lesson 01: placing mines."""

from collections.abc import Iterator
from dataclasses import replace

from msw.checker import boards
from msw.checker.attempt import Form
from msw.checker.case import Case, Kind
from msw.checker.judge import Judge
from msw.checker.spec import Spec
from msw.course.placing.fairness import DRAWS
from msw.course.placing.judge import FairnessCase, PlacementJudge
from msw.course.placing.mistakes import KNOWN
from msw.course.placing.solutions import all_cells, place_mines, retry_mines, to_cell

_PLACEMENT = (Kind.ROWS, Kind.COLS, Kind.MINE_COUNT)
_SEEDS = range(11, 0, -1)


def _placements() -> Iterator[Case]:
    for rows, cols in boards.shapes(9, 4):
        for k in range(1, rows * cols + 1):
            yield from _tries(rows, cols, k)
    for rows, cols in boards.shapes(9, 4):  # no mine at all is the least telling, so it is last
        yield from _tries(rows, cols, 0)


def _tries(rows: int, cols: int, k: int) -> Iterator[Case]:
    """One size with several seeds. Fairness is slow to test, so it waits for the last of them."""
    args = (rows, cols, k)
    for seed in _SEEDS:
        yield Case(args, _PLACEMENT, seed=seed)
    if args in DRAWS:
        yield FairnessCase(args, _PLACEMENT, seed=0)
    else:
        yield Case(args, _PLACEMENT, seed=0)


def _numbers() -> list[tuple[int, int]]:
    return [(number, cols) for cols in (3, 4, 1, 10) for number in range(4 * cols)]


_PLACE_MINES = Spec(
    PlacementJudge(place_mines, Form.CELLS),
    _PLACEMENT,
    _placements,
    larger=boards.up_to_largest_with_mines,
    small_cells=6,
    mistakes=KNOWN,
)

SPECS = [
    _PLACE_MINES,
    replace(_PLACE_MINES, judge=PlacementJudge(retry_mines, Form.CELLS), larger=boards.medium),
    Spec(Judge(to_cell, Form.VALUE), (Kind.OTHER, Kind.COLS), _numbers),
    Spec(Judge(all_cells, Form.CELLS), (Kind.ROWS, Kind.COLS), lambda: boards.shapes(25, 5)),
]
