"""Known mistakes in counting the mines around each cell."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from numbers import Real
from typing import Any

from msw.checker.mistakes import Evidence, Mistakes
from msw.course.counting.solutions import count_neighbors
from msw.course.neighbors import slips
from msw.course.neighbors.fixed_size import FIXED_SIZE
from msw.course.neighbors.slips import Neighbors
from msw.engine.cells import MINE, Cell, Grid, around
from msw.running.functions import Function
from msw.running.results import by_cell, shape_of

KNOWN = Mistakes(FIXED_SIZE)

# Three ways to count. With wrong neighbors, each goes wrong in its own way.


def _looks_in_the_set(neighbors: Neighbors, mines: set[Cell], rows: int, cols: int) -> Grid:
    counts = _zeros(rows, cols)
    for row, col in _safe_cells(mines, rows, cols):
        for cell in neighbors(row, col, rows, cols):
            if cell in mines:
                counts[row][col] += 1
    return _with_mines(counts, mines)


def _looks_in_a_grid(neighbors: Neighbors, mines: set[Cell], rows: int, cols: int) -> Grid:
    counts = _with_mines(_zeros(rows, cols), mines)
    for row, col in _safe_cells(mines, rows, cols):
        for r, c in neighbors(row, col, rows, cols):
            if counts[r][c] == MINE:
                counts[row][col] += 1
    return counts


def _each_mine_adds(neighbors: Neighbors, mines: set[Cell], rows: int, cols: int) -> Grid:
    counts = _zeros(rows, cols)
    for row, col in mines:
        for r, c in neighbors(row, col, rows, cols):
            counts[r][c] += 1
    return _with_mines(counts, mines)


def _zeros(rows: int, cols: int) -> Grid:
    return [[0] * cols for _ in range(rows)]


def _safe_cells(mines: set[Cell], rows: int, cols: int) -> list[Cell]:
    return [cell for cell in product(range(rows), range(cols)) if cell not in mines]


def _with_mines(counts: Grid, mines: set[Cell]) -> Grid:
    for cell in by_cell(counts).keys() & mines:
        counts[cell[0]][cell[1]] = MINE
    return counts


for slip in slips.SLIPS:
    for way in (_looks_in_the_set, _looks_in_a_grid, _each_mine_adds):
        KNOWN.add_lookalike(slip.mistake, partial(way, slip.neighbors))


@KNOWN.lookalike("assigns-one")
def never_above_one(mines: set[Cell], rows: int, cols: int) -> Grid:
    return [[min(count, 1) for count in row] for row in count_neighbors(mines, rows, cols)]


@KNOWN.lookalike("swapped-rows-cols")
def turned_over(mines: set[Cell], rows: int, cols: int) -> Grid:
    return [list(column) for column in zip(*count_neighbors(mines, rows, cols), strict=True)]


def _swaps_the_mines(count: Function, mines: set[Cell], rows: int, cols: int) -> Any:
    return count({(col, row) for row, col in mines}, rows, cols)


def _swaps_the_size(count: Function, mines: set[Cell], rows: int, cols: int) -> Any:
    return count(mines, cols, rows)


for right_count in (count_neighbors, partial(_looks_in_the_set, slips.NO_BOUNDS)):
    KNOWN.add_lookalike("swapped-rows-cols", partial(_swaps_the_mines, right_count))
    KNOWN.add_lookalike("swapped-rows-cols", partial(_swaps_the_size, right_count))


@KNOWN.add("aliased-rows")
def rows_are_one_list(evidence: Evidence) -> bool:
    results = [attempt.run.value for attempt in evidence.attempts if attempt.got]
    tall = [grid for grid in results if isinstance(grid, list) and len(grid) > 1]
    return bool(tall) and all(grid[0] is grid[1] for grid in tall)


@KNOWN.add("returns-in-loop")
def only_the_first_row(evidence: Evidence) -> bool:
    return all(attempt.got == attempt.expected[:1] for attempt in evidence.attempts)


# The rest compare cell by cell, so the grids must have the right shape.


def _always_the_right_shape(evidence: Evidence) -> bool:
    return all(shape_of(attempt.got or []) == attempt.case.shape for attempt in evidence.attempts)


def _rows(evidence: Evidence) -> Iterator[list[tuple[Any, int]]]:
    """Each row of each result, as (got, expected) pairs."""
    for attempt in evidence.attempts:
        for got, expected in zip(attempt.got, attempt.expected, strict=True):
            yield list(zip(got, expected, strict=True))


def _written_on_mines(evidence: Evidence) -> set[Any]:
    return {got for row in _rows(evidence) for got, expected in row if expected == MINE}


def _safe_cells_are_right(evidence: Evidence) -> bool:
    if not _always_the_right_shape(evidence):
        return False
    for row in _rows(evidence):
        for got, expected in row:
            if expected != MINE and got != expected:
                return False
    return True


@KNOWN.add("star-for-mine")
def text_on_the_mines(evidence: Evidence) -> bool:
    if not _always_the_right_shape(evidence):
        return False
    written = _written_on_mines(evidence)
    return bool(written) and all(isinstance(value, str) for value in written)


class _SetThatRemembers(set[Cell]):
    """However it is changed, `in` answers as it would have at first."""

    def __init__(self, cells: set[Cell]) -> None:
        super().__init__(cells)
        self._at_first = frozenset(cells)

    def __contains__(self, cell: object) -> bool:
        return cell in self._at_first


@KNOWN.add("mutates-input-wrongly")
def right_if_the_set_remembers_its_mines(evidence: Evidence) -> bool:
    def remembering(mines: set[Cell], rows: int, cols: int) -> Any:
        return evidence.fn(_SetThatRemembers(mines), rows, cols)

    changes_them = any(attempt.changed_input for attempt in evidence.attempts)
    return changes_them and evidence.is_cured_by(remembering)


@KNOWN.add("overwrites-mine")
def wrong_only_on_mines_that_touch(evidence: Evidence) -> bool:
    if not _safe_cells_are_right(evidence):
        return False
    for attempt in evidence.attempts:
        mines = set(attempt.case.mines)
        for row, col in mines:
            is_alone = mines.isdisjoint(around(row, col))
            if is_alone and attempt.got[row][col] != MINE:
                return False
    return True


@KNOWN.add("mines-not-marked")
def wrong_only_on_mines(evidence: Evidence) -> bool:
    return _safe_cells_are_right(evidence)


@KNOWN.add("counter-not-reset")
def numbers_add_up_along_a_row(evidence: Evidence) -> bool:
    if not _always_the_right_shape(evidence) or _written_on_mines(evidence) != {MINE}:
        return False
    for row in _rows(evidence):
        before: Any = 0
        for got, expected in row:
            if expected == MINE:
                continue
            if not isinstance(got, Real) or got < before + expected:
                return False
            before = got
    return True


@KNOWN.add("bad-bounds")
def wrong_only_at_the_edge(evidence: Evidence) -> bool:
    def middle(grid: Grid) -> Grid:
        return [row[1:-1] for row in grid[1:-1]]

    if not _always_the_right_shape(evidence):
        return False
    return all(middle(attempt.got) == middle(attempt.expected) for attempt in evidence.attempts)
