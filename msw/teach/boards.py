"""The boards that the checker tries. Each is a layout of mines and a cell to click."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

import numpy as np

from msw.engine.cells import Cell, Mask, Shape, cells_of, count, neighbors
from msw.engine.field import Field
from msw.engine.placement import scatter

Board = tuple[Mask, Cell]

# Its flood turns a corner, slips through a diagonal gap, and leaves part of the board shut.
DEMO = Field.from_text("""
    ......*.
    ........
    .......*
    ....*...
    *.......
    .......*
""")
DEMO_START = (1, 2)
BIG = 50


def shapes(most_cells: int, longest: int) -> list[Shape]:
    sides = range(1, longest + 1)
    fitting = [(rows, cols) for rows, cols in product(sides, sides) if rows * cols <= most_cells]
    return sorted(fitting, key=lambda shape: shape[0] * shape[1])


def layouts(shape: Shape, only: Iterable[int] = ()) -> Iterator[Mask]:
    """Every layout, or only some that are given as bits. The fewest mines come first."""
    size = shape[0] * shape[1]
    for bits in sorted(only or range(2**size), key=int.bit_count):
        yield (bits >> np.arange(size) & 1).astype(bool).reshape(shape)


def zero_patterns(shape: Shape) -> Iterator[Mask]:
    """One layout for each pattern of zeros, which is all that decides a flood."""
    patterns = {0: 0}  # the cells that are not zeros -> the mines; both as bits
    for index, cell in enumerate(product(range(shape[0]), range(shape[1]))):
        block = sum(1 << row * shape[1] + col for row, col in [cell, *neighbors(cell, shape)])
        for covered, mines in list(patterns.items()):
            patterns.setdefault(covered | block, mines | 1 << index)
    return layouts(shape, patterns.values())


def clicks() -> Iterator[Board]:
    """Every click on up to 6 cells. Then, up to 16 cells, every click on a zero."""
    for shape in shapes(16, 7):
        if shape[0] * shape[1] <= 6:
            yield from ((mines, cell) for mines in layouts(shape) for cell in cells_of(~mines))
        elif max(shape) <= 4 or shape[0] * shape[1] <= 10:
            yield from ((m, cell) for m in zero_patterns(shape) for cell in cells_of(count(m) == 0))


def scattered(number: int, shortest: int, longest: int, seed: int = 0) -> Iterator[Board]:
    """Seeded boards of all shapes and densities. Most are clicked on a zero."""
    rng = Random(seed)
    for index in range(number):
        rows, cols = (shortest + int(rng.random() * (longest - shortest + 1)) for _ in "rc")
        shape = (rows, rows) if index % 3 == 2 else (rows, cols)
        density = rng.random() * (0.9 if index % 8 == 7 else 0.22)
        mines = scatter(shape, int(shape[0] * shape[1] * density), rng)
        starts = (index % 5 < 4 and cells_of(count(mines) == 0)) or cells_of(~mines)
        yield mines, starts[int(rng.random() * len(starts))]


def larger(*, mined: bool) -> list[Board]:
    """For when all the small boards pass. The last is the biggest, and empty unless `mined`."""
    shapes = (1, 40), (40, 3), (14, 14), (BIG, BIG)
    long, *empty = ((np.zeros(shape, dtype=bool), (0, 0)) for shape in shapes)
    empty[-1][0].flat[::7] = mined
    ringed = np.pad([[False]], 1, constant_values=True), (1, 1)
    return [ringed, long, *scattered(120, 2, 8, seed=3), *scattered(12, 9, 22, seed=4), *empty]


def probes() -> Iterator[Board]:
    """Varied boards on which one mistake looks unlike another. The ordinary ones come first."""
    yield DEMO.mines, DEMO_START
    yield from scattered(24, 4, 7, seed=1)
    yield from scattered(16, 1, 4, seed=2)
    yield Field.from_text("...*\n....\n....\n*...").mines, (0, 0)
    walled = np.pad(np.zeros((5, 5), dtype=bool), 1, constant_values=True)
    yield from ((mines, (3, 3)) for mines in (walled, walled[:-1, :-1], walled[1:, 1:]))


def smaller(mines: Mask, start: Cell) -> Iterator[Board]:
    """The board without some rows or columns, larger cuts first, or with one mine fewer."""
    for axis, side in enumerate(mines.shape):
        for width in sorted({side // 2, side // 4, 1} - {0, side}, reverse=True):
            for first in range(0, side - width + 1, width):
                cell = list(start)
                cell[axis] -= min(max(start[axis] - first, 0), width)
                cell[axis] = min(cell[axis], side - width - 1)
                yield np.delete(mines, range(first, first + width), axis), (cell[0], cell[1])
    for mine in cells_of(mines):
        fewer = mines.copy()
        fewer[mine] = False
        yield fewer, start
