"""Lesson 02's known mistakes: wrong ways to find a cell's neighbors, and to count.

A flood goes wrong by the same slips, so lesson 03 uses them too.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from math import inf
from typing import Any

from msw.checker.diagnosis import Evidence
from msw.course.advice import known
from msw.engine.cells import MINE, Cell, Grid, around

Neighbors = Callable[[int, int, int, int], list[Cell]]  # of (row, col, rows, cols)

EIGHT_WAYS = around(0, 0)


@dataclass(frozen=True)
class Near:
    """Finds neighbors by these steps, as if each edge had moved down or right by so much."""

    steps: Sequence[Cell] = EIGHT_WAYS
    top: float = 0
    left: float = 0
    bottom: float = 0
    right: float = 0

    def __call__(self, row: int, col: int, rows: int, cols: int) -> list[Cell]:
        cells = []
        for down, across in self.steps:
            r, c = row + down, col + across
            if self.top <= r < rows + self.bottom and self.left <= c < cols + self.right:
                cells.append((r, c))
        return cells


CORRECT = Near()
FOUR_WAYS = Near([step for step in EIGHT_WAYS if 0 in step])
NO_BOUNDS = Near(top=-inf, left=-inf, bottom=inf, right=inf)
NO_LOWER_BOUNDS = Near(top=-inf, left=-inf)


def without(*lost: Cell) -> Near:
    return Near([step for step in EIGHT_WAYS if step not in lost])


def catches_index_errors(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    """Python takes an index down to minus the length."""
    return Near(top=-rows, left=-cols)(row, col, rows, cols)


def wraps_around(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return [(r % rows, c % cols) for r, c in around(row, col)]


def for_the_size(rows: int, cols: int) -> Neighbors:
    return lambda row, col, *_: CORRECT(row, col, rows, cols)


_FIXED_SIZES = [(4, 5), (5, 7), *((side, side) for side in (4, 5, 6, 8, 9, 10, 16))]

SLIPS: dict[str, list[Neighbors]] = {
    "four-directions": [FOUR_WAYS],
    "skips-row-and-column": [Near([step for step in EIGHT_WAYS if 0 not in step])],
    "range-minus1-1": [Near([step for step in EIGHT_WAYS if 1 not in step])],
    "missing-direction": [
        *(without(step) for step in EIGHT_WAYS),
        without((-1, -1), (1, 1)),
        without((-1, 1), (1, -1)),
    ],
    "no-bounds": [NO_BOUNDS],
    "negative-wrap": [NO_LOWER_BOUNDS, catches_index_errors, wraps_around],
    "swapped-rows-cols": [lambda row, col, rows, cols: CORRECT(row, col, cols, rows)],
    "square-only": [
        lambda row, col, rows, cols: CORRECT(row, col, rows, rows),
        lambda row, col, rows, cols: CORRECT(row, col, cols, cols),
    ],
    "edge-off-by-one": [
        Near(top=1, left=1),
        Near(bottom=1, right=1),
        Near(bottom=-1, right=-1),
        Near(top=1, left=1, bottom=-1, right=-1),
        *(Near(top=1), Near(left=1), Near(bottom=1), Near(right=1)),
        *(Near(bottom=-1), Near(right=-1)),
    ],
    "fixed-board-size": [for_the_size(*size) for size in _FIXED_SIZES],
}


# ---- Of `neighbors` itself ----


def whole_block(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return [(row, col), *CORRECT(row, col, rows, cols)]


def steps_alone(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return [(r - row, c - col) for r, c in CORRECT(row, col, rows, cols)]


def column_first(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return [(c, r) for r, c in CORRECT(row, col, rows, cols)]


def takes_column_first(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return CORRECT(col, row, cols, rows)


def only_the_first(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return CORRECT(row, col, rows, cols)[:1]


def repeats_right_cells(evidence: Evidence) -> bool:
    """Repeated cells bring more repeats, so on a larger board the run may have been stopped."""
    if not evidence.is_always_readable or evidence.failure.got == evidence.failure.expected:
        return False
    are_right = all(set(each.got) == set(each.expected) for each in evidence.finished)
    return are_right and len(evidence.failure.got) > len(evidence.failure.expected)


OF_NEIGHBORS = [
    known("negative-index", NO_LOWER_BOUNDS, catches_index_errors),
    *(known(name, *slips) for name, slips in SLIPS.items()),
    known("includes-self", whole_block),
    known("returns-offsets", steps_alone),
    known("swapped-rows-cols", column_first, takes_column_first),
    known("returns-in-loop", only_the_first, Near(EIGHT_WAYS[:3]), Near(EIGHT_WAYS[:1])),
    known("duplicates-in-result", when=repeats_right_cells),
]


# ---- Of counting. There are three ways to count, and each goes wrong by a slip in its own way ----


def looks_in_the_set(neighbors: Neighbors, mines: set[Cell], rows: int, cols: int) -> Grid:
    counts = _zeros(rows, cols)
    for row, col in product(range(rows), range(cols)):
        counts[row][col] = sum(cell in mines for cell in neighbors(row, col, rows, cols))
    return _with_mines(counts, mines)


def looks_in_a_grid(neighbors: Neighbors, mines: set[Cell], rows: int, cols: int) -> Grid:
    counts = _with_mines(_zeros(rows, cols), mines)
    for row, col in product(range(rows), range(cols)):
        if (row, col) not in mines:
            counts[row][col] = sum(counts[r][c] == MINE for r, c in neighbors(row, col, rows, cols))
    return counts


def each_mine_adds(neighbors: Neighbors, mines: set[Cell], rows: int, cols: int) -> Grid:
    counts = _zeros(rows, cols)
    for row, col in mines:
        for r, c in neighbors(row, col, rows, cols):
            counts[r][c] += 1
    return _with_mines(counts, mines)


_WAYS_TO_COUNT = (looks_in_the_set, looks_in_a_grid, each_mine_adds)
right_counts = partial(each_mine_adds, CORRECT)


def never_above_one(mines: set[Cell], rows: int, cols: int) -> Grid:
    return [[min(count, 1) for count in row] for row in right_counts(mines, rows, cols)]


def turned_over(mines: set[Cell], rows: int, cols: int) -> Grid:
    return [list(column) for column in zip(*right_counts(mines, rows, cols), strict=True)]


def swaps_the_mines(mines: set[Cell], rows: int, cols: int) -> Grid:
    return looks_in_the_set(NO_BOUNDS, {(col, row) for row, col in mines}, rows, cols)


def swaps_the_size(mines: set[Cell], rows: int, cols: int) -> Grid:
    return right_counts(mines, cols, rows)


def only_the_first_row(mines: set[Cell], rows: int, cols: int) -> Grid:
    return right_counts(mines, rows, cols)[:1]


def has_one_row_many_times(evidence: Evidence) -> bool:
    grids = [attempt.answer for attempt in evidence.finished if attempt.got]
    tall = [grid for grid in grids if isinstance(grid, list) and len(grid) > 1]
    return bool(tall) and all(grid[0] is grid[1] for grid in tall)


def has_text_on_the_mines(evidence: Evidence) -> bool:
    written = [got for got, expected in _cell_by_cell(evidence) if expected == MINE]
    return bool(written) and all(isinstance(value, str) for value in written)


def is_wrong_only_on_mines(evidence: Evidence) -> bool:
    return all(got == expected or expected == MINE for got, expected in _cell_by_cell(evidence))


def is_wrong_only_on_some_mines(evidence: Evidence) -> bool:
    has_a_right_one = (MINE, MINE) in _cell_by_cell(evidence)
    return has_a_right_one and is_wrong_only_on_mines(evidence)


def _cell_by_cell(evidence: Evidence) -> Iterator[tuple[Any, int]]:
    """(got, expected) of each cell. It raises an error unless each grid has the right shape."""
    for attempt in evidence.finished:
        for got, expected in zip(attempt.got, attempt.expected, strict=True):
            yield from zip(got, expected, strict=True)


def _zeros(rows: int, cols: int) -> Grid:
    return [[0] * cols for _ in range(rows)]


def _with_mines(counts: Grid, mines: set[Cell]) -> Grid:
    for row, col in product(range(len(counts)), range(len(counts[0]))):
        if (row, col) in mines:
            counts[row][col] = MINE
    return counts


OF_COUNTS = [
    *(
        known(name, *(partial(way, slip) for slip in slips for way in _WAYS_TO_COUNT))
        for name, slips in SLIPS.items()
    ),
    known("assigns-one", never_above_one),
    known("swapped-rows-cols", turned_over, swaps_the_mines, swaps_the_size),
    known("aliased-rows", when=has_one_row_many_times),
    known("returns-in-loop", only_the_first_row),
    known("star-for-mine", when=has_text_on_the_mines),
    known("overwrites-mine", when=is_wrong_only_on_some_mines),
    known("mines-not-marked", when=is_wrong_only_on_mines),
]
