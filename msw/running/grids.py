"""Which values are grids: a list or a dict of rows, a 2-D array, or a dict with a key a cell."""

from typing import Any

import numpy as np

from msw.engine.cells import Cell, Shape, inside
from msw.running.expressions import WHOLE
from msw.running.results import Table, shape_of

_MOST_CELLS = 1_000_000


def shape_if_grid(value: Any) -> Shape | None:
    """(rows, cols), or None if it is no grid, or has no cell. No code of the student's runs."""
    shape = None
    if isinstance(value, np.ndarray) and value.ndim in (2, 3):  # the third is a pixel's colors
        shape = value.shape[0], value.shape[1]
    elif has_pairs_as_keys(value):
        shape = _shape_of_keys(value)
    elif not isinstance(value, str) and _is_a_line(value) and _is_a_line(value[0]):
        rows = rows_of(value)
        shape = shape_of(rows) if all(map(_is_a_line, rows)) else None
    return shape if shape and 0 < shape[0] * shape[1] <= _MOST_CELLS else None


def tiles_of(value: Any) -> Table:
    """The rows as lists, if it is a grid of tiles that is made with no dict. Otherwise []."""
    rows = _listed(value)
    if not isinstance(rows, list):
        return []
    rows = [_listed(row) for row in rows]
    if shape_if_grid(rows) is None or any(isinstance(row, dict) for row in rows):
        return []
    holds_tiles = all(is_tile(tile) for row in rows for tile in row)
    return [list(row) for row in rows] if holds_tiles else []


def is_tile(value: Any) -> bool:
    """Whether it is a number, a text or None."""
    return value is None or isinstance(value, str | int | float) or np.isscalar(value)


def as_pair(value: Any) -> Cell | None:
    if isinstance(value, tuple) and len(value) == 2:
        first, second = value
        if type(first) is int and type(second) is int:
            return first, second
        if isinstance(first, WHOLE) and isinstance(second, WHOLE):
            return int(first), int(second)
    return None


def has_pairs_as_keys(value: Any) -> bool:
    return isinstance(value, dict) and as_pair(next(iter(value), None)) is not None


def rows_of(grid: Any) -> list[Any]:
    return [grid[row] for row in range(len(grid))]


def _is_a_line(value: Any) -> bool:
    """Whether it is not empty, and is indexed by 0, 1, 2 and so on."""
    if type(value) is dict:
        indexes = range(len(value))
        return len(value) > 1 and all(type(key) is int and key in indexes for key in value)
    return type(value) in (list, tuple, str) and len(value) > 0


def _shape_of_keys(cells: dict[Any, Any]) -> Shape | None:
    if len(cells) < 2 or not all(map(as_pair, cells)):
        return None
    rows, cols = max(cells)
    shape = int(rows) + 1, int(cols) + 1
    if len(cells) != shape[0] * shape[1]:
        return None
    return shape if all(inside(key, shape) for key in cells) else None


def _listed(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return value.tolist()
    return list(value) if isinstance(value, list | tuple) else value
