"""The boards that the lessons' exercises make their inputs from.

Each exercise tries every small input, then seeded larger ones, then the examples of its lesson.
They are the same in every version of Python.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, product
from random import Random
from typing import Any, TypeVar

import numpy as np

from msw.checker.case import Board
from msw.engine.cells import Cell, Mask, Shape, cells_of, count, neighbors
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


def board_of(text: str, start: Cell = (0, 0)) -> Board:
    """Its rows may stand on one line, with spaces between them."""
    return Board(np.array([[mark == "*" for mark in row] for row in text.split()]), start)


def empty(rows: int, cols: int) -> Board:
    return Board(np.zeros((rows, cols), dtype=bool))


def as_inputs(names: str, *makers: Callable[[], Iterable[Board]]) -> Callable[[], list[Any]]:
    """The boards of these functions, as the arguments with these names."""
    return lambda: [board.arguments(names.split()) for make in makers for board in make()]


def shapes(most_cells: int, longest_side: int) -> list[Shape]:
    """Every shape within these limits, the fewest cells first."""
    sides = range(1, longest_side + 1)
    fitting = [(rows, cols) for rows, cols in product(sides, sides) if rows * cols <= most_cells]
    return sorted(fitting, key=lambda shape: shape[0] * shape[1])


def layouts(most_cells: int, longest_side: int) -> Iterator[Mask]:
    """Every layout of every such shape, the fewest mines first."""
    for rows, cols in shapes(most_cells, longest_side):
        yield from _from_bits(range(2 ** (rows * cols)), (rows, cols))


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


def every_count() -> Iterator[Board]:
    """3x3 boards, clicked in the middle, which has 0 to 8 mines around it."""
    ring = neighbors((1, 1), (3, 3))
    for how_many in range(len(ring) + 1):
        board = Board(empty(3, 3).mines, (1, 1))
        for mine in ring[:how_many]:
            board.mines[mine] = True
        yield board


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


def medium() -> Iterator[Board]:
    """The first 45 are the probes: varied boards, on which one mistake looks unlike another."""
    yield Board(DEMO.mines, DEMO_START)
    yield from scattered(23, 4, 7, seed=1)
    yield from scattered(16, 1, 4, seed=2)
    yield board_of("...* .... .... *...")
    walled = _walled(5)
    yield walled
    yield Board(walled.mines[:-1, :-1], walled.start)
    yield Board(walled.mines[1:, 1:], walled.start)
    yield _beyond_any_fixed_size()

    yield from (_walled(1), empty(1, 40), *every_count())
    yield from scattered(80, 2, 8, seed=3)
    yield from scattered(12, 9, 22, seed=4)
    yield from (empty(40, 3), empty(14, 14))


def largest_flood() -> list[Board]:
    return [empty(LARGEST_SIDE, LARGEST_SIDE)]


def largest_with_mines() -> list[Board]:
    """For an exercise about mines, to which an empty board is no work."""
    board = empty(LARGEST_SIDE, LARGEST_SIDE)
    board.mines.flat[::7] = True
    return [board]


def subsets(items: Iterable[_Item]) -> Iterator[tuple[_Item, ...]]:
    """The smallest first."""
    pool = list(items)
    for how_many in range(len(pool) + 1):
        yield from combinations(pool, how_many)


def pick(items: Iterable[_Item], how_many: int, rng: Random) -> list[_Item]:
    """That many different items, in a random order."""
    hat = list(items)
    return [hat[place] for place in draw(list(range(len(hat))), how_many, rng)]


def with_cells_open(example: Board) -> Iterator[tuple[Board, set[Cell]]]:
    """A board whose start is any cell, and any of its cells as open, be they mines or not."""
    for mines in layouts(3, 3):
        cells = cells_of(mines | ~mines)
        for cell, opened in product(cells, subsets(cells)):
            yield Board(mines, cell), set(opened)
    for board in every_count():
        yield from ((board, set()), (board, {board.start}))
    rng = Random(0)
    for board in [*scattered(90, 2, 7), empty(3, 12), empty(12, 3)]:
        cells = cells_of(board.mines | ~board.mines)
        for share in (0.2, 0.5, 0.9):
            [cell] = pick(cells, 1, rng)
            yield Board(board.mines, cell), {each for each in cells if rng.random() < share}
    for cell in cells_of(example.mines | ~example.mines):
        yield from ((Board(example.mines, cell), opened) for opened in (set(), {cell}))


def _walled(side: int) -> Board:
    """An empty square with mines all around it, clicked in the middle."""
    middle = side // 2 + 1
    return Board(np.pad(empty(side, side).mines, 1, constant_values=True), (middle, middle))


def _beyond_any_fixed_size() -> Board:
    """On smaller boards, code for a fixed size passes for code with a wrong edge.

    It is clicked in its far corner, where mines keep the flood small.
    """
    mines = empty(18, 19).mines
    mines[-4, -4:] = mines[-4:, -4] = True
    return Board(mines, (17, 18))


def _as_bits(cells: Iterable[Cell], cols: int) -> int:
    return sum(1 << (row * cols + col) for row, col in cells)


def _from_bits(numbers: Iterable[int], shape: Shape) -> Iterator[Mask]:
    """The layouts in which each bit of a number stands for one cell, the fewest mines first."""
    places = np.arange(shape[0] * shape[1])
    for number in sorted(numbers, key=int.bit_count):
        bits = (number >> places) & 1
        yield bits.astype(bool).reshape(shape)
