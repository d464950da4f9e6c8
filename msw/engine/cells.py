"""Cells, their neighbors, and the numbers on a board."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Cell = tuple[int, int]  # (row, col), from 0
Shape = tuple[int, int]  # (rows, cols)
Grid = list[list[int]]
Mask = NDArray[np.bool_]
Seed = int | None

MINE = -1


def around(row: int, col: int) -> tuple[Cell, ...]:
    """The 8 places that touch a cell, whether or not they are on the board."""
    up, down, left, right = row - 1, row + 1, col - 1, col + 1
    return (
        (up, left),   (up, col),   (up, right),
        (row, left),               (row, right),
        (down, left), (down, col), (down, right),
    )  # fmt: skip


def inside(cell: Cell, shape: Shape) -> bool:
    return 0 <= cell[0] < shape[0] and 0 <= cell[1] < shape[1]


def neighbors(cell: Cell, shape: Shape) -> list[Cell]:
    return [other for other in around(*cell) if inside(other, shape)]


def fence(shape: Shape) -> set[Cell]:
    """The places just outside the board."""
    rows, cols = shape
    sides = {(row, col) for row in range(rows) for col in (-1, cols)}
    return sides | {(row, col) for row in (-1, rows) for col in range(-1, cols + 1)}


def count(mines: Mask) -> NDArray[np.int_]:
    """How many mines touch each cell; MINE on a mine."""
    padded = np.pad(mines, 1).astype(np.int8)
    threes = padded[:-2] + padded[1:-1] + padded[2:]
    nines = threes[:, :-2] + threes[:, 1:-1] + threes[:, 2:]
    return np.asarray(nines * ~mines + np.int8(MINE) * mines, dtype=int)


def frozen(array: NDArray[Any]) -> NDArray[Any]:
    """A read-only view, which unlike the array itself cannot be made writeable again."""
    array.flags.writeable = False
    return array.view()


def mask_of(cells: Iterable[Cell], shape: Shape) -> Mask:
    """A read-only grid that is True on these cells."""
    mask = np.zeros(shape, dtype=bool)
    mask.flat[[row * shape[1] + col for row, col in cells]] = True
    return frozen(mask)


def cells_of(mask: Mask) -> list[Cell]:
    return [(row, col) for row, col in np.argwhere(mask).tolist()]
