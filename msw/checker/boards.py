"""The boards and positions that exercises make their inputs from.

They are the same in every version of Python. A change here changes what checks report.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import TypeVar

import numpy as np

from msw.engine.cells import Cell, Grid, Mask, Shape, cells_of, count, neighbors
from msw.engine.field import Field
from msw.engine.placement import draw, scatter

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
LARGEST_SIDE = 50

_Item = TypeVar("_Item")


@dataclass(frozen=True, eq=False)
class Board:
    """A layout of mines, and a cell to click."""

    mines: Mask
    start: Cell = (0, 0)

    @property
    def shape(self) -> Shape:
        rows, cols = self.mines.shape
        return rows, cols

    @property
    def counts(self) -> Grid:
        grid: Grid = count(self.mines).tolist()
        return grid


def empty(rows: int, cols: int) -> Board:
    return Board(np.zeros((rows, cols), dtype=bool))


def shapes(most_cells: int, longest_side: int) -> list[Shape]:
    """Every shape within these limits, the fewest cells first."""
    sides = range(1, longest_side + 1)
    fitting = [(rows, cols) for rows, cols in product(sides, sides) if rows * cols <= most_cells]
    return sorted(fitting, key=lambda shape: shape[0] * shape[1])


def layouts(shape: Shape) -> Iterator[Mask]:
    """Every layout, the fewest mines first."""
    rows, cols = shape
    return _from_bits(range(2 ** (rows * cols)), shape)


def zero_patterns(shape: Shape) -> Iterator[Mask]:
    """One layout for each pattern of zeros, which is all that decides a flood."""
    rows, cols = shape
    mines_by_nonzeros = {0: 0}  # both are sets of cells, written as bits
    for cell in product(range(rows), range(cols)):
        mine = _as_bits([cell], cols)
        block = _as_bits([cell, *neighbors(cell, shape)], cols)
        for nonzeros, mines in list(mines_by_nonzeros.items()):
            mines_by_nonzeros.setdefault(nonzeros | block, mines | mine)
    return _from_bits(mines_by_nonzeros.values(), shape)


def scattered(how_many: int, shortest: int, longest: int, seed: int = 0) -> Iterator[Board]:
    """Seeded boards with sides in this range, of all densities. Most are clicked on a zero."""
    rng = Random(seed)
    sides = longest - shortest + 1
    for number in range(how_many):
        rows = shortest + int(rng.random() * sides)
        cols = shortest + int(rng.random() * sides)
        if number % 3 == 2:  # every third is square
            cols = rows
        densest = 0.9 if number % 8 == 7 else 0.22  # every eighth may be crowded
        density = rng.random() * densest
        mines = scatter((rows, cols), int(rows * cols * density), rng)
        starts = cells_of(count(mines) == 0)
        if number % 5 == 4 or not starts:  # every fifth is clicked on any safe cell
            starts = cells_of(~mines)
        yield Board(mines, starts[int(rng.random() * len(starts))])


def medium() -> list[Board]:
    """For when all the small boards pass."""
    return [
        _walled(1),
        empty(1, 40),
        *scattered(120, 2, 8, seed=3),
        *scattered(12, 9, 22, seed=4),
        empty(40, 3),
        empty(14, 14),
    ]


def up_to_largest() -> list[Board]:
    """The medium boards, and last the one with the largest flood."""
    return [*medium(), empty(LARGEST_SIDE, LARGEST_SIDE)]


def up_to_largest_with_mines() -> list[Board]:
    """The same for an exercise about mines, to which an empty board is no work."""
    *others, largest = up_to_largest()
    largest.mines.flat[::7] = True
    return [*others, largest]


def probes() -> Iterator[Board]:
    """Varied boards on which one mistake looks unlike another. The ordinary ones come first."""
    yield Board(DEMO.mines, DEMO_START)
    yield from scattered(24, 4, 7, seed=1)
    yield from scattered(16, 1, 4, seed=2)
    yield Board(Field.from_text("...*\n....\n....\n*...").mines)
    walled = _walled(5)
    yield walled
    yield Board(walled.mines[:-1, :-1], walled.start)
    yield Board(walled.mines[1:, 1:], walled.start)


def smaller(board: Board) -> Iterator[Board]:
    """The board without some rows or columns, larger cuts first, or with one mine fewer."""
    for axis, side in enumerate(board.shape):
        widths = {side // 2, side // 4, 1} - {0, side}
        for width in sorted(widths, reverse=True):
            for first in range(0, side - width + 1, width):
                yield _without_lines(board, axis, range(first, first + width))
    for mine in cells_of(board.mines):
        fewer = board.mines.copy()
        fewer[mine] = False
        yield Board(fewer, board.start)


def _without_lines(board: Board, axis: int, lines: range) -> Board:
    """Axis 0 cuts rows, and axis 1 columns. The click moves with its cell, or next to the cut."""
    mines = np.delete(board.mines, lines, axis)
    start = list(board.start)
    cut_before_it = [line for line in lines if line < start[axis]]
    start[axis] = min(start[axis] - len(cut_before_it), mines.shape[axis] - 1)
    return Board(mines, (start[0], start[1]))


def _walled(side: int) -> Board:
    """An empty square with mines all around it, clicked in the middle."""
    middle = side // 2 + 1
    return Board(np.pad(empty(side, side).mines, 1, constant_values=True), (middle, middle))


def _as_bits(cells: Iterable[Cell], cols: int) -> int:
    return sum(1 << (row * cols + col) for row, col in cells)


def _from_bits(numbers: Iterable[int], shape: Shape) -> Iterator[Mask]:
    """The layouts in which each bit of a number stands for one cell, the fewest mines first."""
    places = np.arange(shape[0] * shape[1])
    for number in sorted(numbers, key=int.bit_count):
        bits = (number >> places) & 1
        yield bits.astype(bool).reshape(shape)


@dataclass(frozen=True)
class Position:
    """A game under way."""

    counts: Grid
    cell: Cell  # any cell, perhaps a mine
    opened: set[Cell]  # safe cells only
    maybe_with_cell: set[Cell]  # the same, and in half of the positions `cell` too
    teszt: bool


def positions() -> Iterator[Position]:
    """Each board comes three times: with none, about half, and all of its safe cells open."""
    rng = Random(0)
    for board in scattered(90, 1, 5):
        rows, cols = board.shape
        for share in (0, 0.5, 1):
            cell = divmod(int(rng.random() * rows * cols), cols)
            opened = {safe for safe in cells_of(~board.mines) if rng.random() < share}
            teszt = rng.random() < 0.5
            maybe_with_cell = opened | {cell} if rng.random() < 0.5 else opened
            yield Position(board.counts, cell, opened, maybe_with_cell, teszt)


def pick(items: Iterable[_Item], how_many: int, rng: Random) -> list[_Item]:
    """That many different items, in a random order."""
    hat = list(items)
    return [hat[place] for place in draw(list(range(len(hat))), how_many, rng)]
