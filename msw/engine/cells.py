"""Cells, their neighbors, and the numbers on a board."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Cell = tuple[int, int]  # (row, col), from 0
Shape = tuple[int, int]  # (rows, cols)
Grid = list[list[int]]  # grid[row][col]
Mask = NDArray[np.bool_]  # True or False for each cell
Seed = int | None

MINE = -1  # a mine's own count


def around(row: int, col: int) -> tuple[Cell, ...]:
    """The 8 places that touch a cell, whether or not they are on the board."""
    up, down = row - 1, row + 1
    left, right = col - 1, col + 1
    return (
        (up, left),   (up, col),   (up, right),
        (row, left),               (row, right),
        (down, left), (down, col), (down, right),
    )  # fmt: skip


def inside(cell: Cell, shape: Shape) -> bool:
    row, col = cell
    rows, cols = shape
    return 0 <= row < rows and 0 <= col < cols


def neighbors(cell: Cell, shape: Shape) -> list[Cell]:
    """The cells of the board that touch this one."""
    return [other for other in around(*cell) if inside(other, shape)]


def count(mines: Mask) -> NDArray[np.int_]:
    """How many mines touch each cell; MINE on a mine."""
    return np.where(mines, MINE, in_each_block(mines)).astype(int)


def in_each_block(mask: Mask) -> NDArray[np.int8]:
    """For each cell, how many cells of its 3x3 are True."""
    # An empty border gives every cell 8 neighbors. Small integers add up fastest.
    rows, cols = mask.shape
    padded = np.zeros((rows + 2, cols + 2), dtype=np.int8)
    padded[1:-1, 1:-1] = mask
    # Add up each block in two steps: above + here + below, then left + here + right.
    columns = padded[:-2] + padded[1:-1] + padded[2:]
    blocks: NDArray[np.int8] = columns[:, :-2] + columns[:, 1:-1] + columns[:, 2:]
    return blocks


def frozen(array: NDArray[Any]) -> NDArray[Any]:
    """A read-only view, which unlike the array itself cannot be made writeable again."""
    array.flags.writeable = False
    return array.view()


def mask_of(cells: Iterable[Cell], shape: Shape) -> Mask:
    """A read-only grid that is True on these cells."""
    _, cols = shape
    places = [row * cols + col for row, col in cells]
    mask = np.zeros(shape, dtype=bool)
    mask.flat[places] = True
    return frozen(mask)


def cells_of(mask: Mask) -> list[Cell]:
    """The cells where a grid is True, row by row."""
    return [(row, col) for row, col in np.argwhere(mask).tolist()]
