"""Which of a teacher's values are grids, and what stands on their cells."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from msw.running.results import Table, shape_of


def is_tile(value: Any) -> bool:
    return value is None or isinstance(value, str | int | float) or np.isscalar(value)


def tiles_of(value: Any) -> Table:
    """The rows of a grid as lists, or [] if the value is no grid.

    A grid is a 2-D array, or a list of equally long lists or strings.
    """
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if not isinstance(value, list | tuple):
        return []
    table = [_tiles_in_a_row(row) for row in value]
    return table if all(table) and shape_of(table) else []


def are_grids(values: Sequence[Any]) -> bool:
    """Whether an argument that takes these values is a grid. Some of them may be empty."""
    filled = [value for value in values if not _is_empty(value)]
    if all(map(is_list_of_pairs, filled)) or all(map(_is_list_of_letters, filled)):
        return False
    return all(map(tiles_of, filled))


def is_list_of_pairs(value: Any) -> bool:
    """Such as a path. It has the shape of a grid with two columns, but is not meant as one."""
    if not isinstance(value, list | tuple):
        return False
    return all(isinstance(item, tuple) and len(item) == 2 for item in value)


def _is_list_of_letters(value: Any) -> bool:
    if not isinstance(value, list | tuple):
        return False
    return all(isinstance(item, str) and len(item) == 1 for item in value)


def _is_empty(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.size == 0
    if not isinstance(value, list | tuple):
        return False
    return all(isinstance(row, list | tuple | str) and len(row) == 0 for row in value)


def _tiles_in_a_row(row: Any) -> list[Any]:
    if isinstance(row, np.ndarray):
        row = row.tolist()
    if isinstance(row, list | tuple | str) and all(map(is_tile, row)):
        return list(row)
    return []
