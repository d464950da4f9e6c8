"""Grids of walls and floor: all the tiny ones, and then seeded ones."""

from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from msw.checker.boards import shapes
from msw.checker.picking import pick
from msw.course.mazes.solutions import Tiles
from msw.engine.cells import Cell, Shape

WALL, FLOOR = "#", "."

Trip = tuple[Tiles, Cell, Cell]  # a grid, the start and the goal


def from_text(text: str) -> Tiles:
    return [list(line) for line in text.split()]


def cells_with(tiles: Tiles, wanted: str) -> list[Cell]:
    """The cells that have any of these tiles."""
    cells = product(range(len(tiles)), range(len(tiles[0])))
    return [(row, col) for row, col in cells if tiles[row][col] in wanted]


def every_grid(shape: Shape) -> Iterator[Tiles]:
    rows, cols = shape
    for layout in product(FLOOR + WALL, repeat=rows * cols):
        yield [list(layout[row * cols : (row + 1) * cols]) for row in range(rows)]


def seeded_grids(how_many: int, shortest: int, longest: int, densest: float) -> Iterator[Tiles]:
    """`densest` is the largest chance of a wall."""
    rng = Random(0)
    sides = longest - shortest + 1
    for _ in range(how_many):
        rows = shortest + int(rng.random() * sides)
        cols = shortest + int(rng.random() * sides)
        density = rng.random() * densest
        yield [[_tile(density, rng) for _ in range(cols)] for _ in range(rows)]


def trip(tiles: Tiles, start: Cell, goal: Cell) -> Trip:
    """With S and E written on a copy of the grid, so that its picture shows them."""
    marked = [list(row) for row in tiles]
    marked[goal[0]][goal[1]] = "E"
    marked[start[0]][start[1]] = "S"
    return marked, start, goal


def every_trip(tiles: Tiles) -> Iterator[Trip]:
    for start, goal in permutations(cells_with(tiles, FLOOR), 2):
        yield trip(tiles, start, goal)


def seeded_trips(grids: Iterator[Tiles]) -> Iterator[Trip]:
    rng = Random(1)
    for tiles in grids:
        floor = cells_with(tiles, FLOOR)
        if len(floor) >= 2:
            start, goal = pick(floor, 2, rng)
            yield trip(tiles, start, goal)


def mazes() -> Iterator[Trip]:
    for shape in shapes(4, 3):
        for tiles in every_grid(shape):
            yield from every_trip(tiles)
    yield from every_trip(from_text("... ..."))
    yield trip(from_text("... ..."), (0, 1), (0, 1))
    yield from seeded_trips(seeded_grids(110, 3, 7, densest=0.45))
    yield trip(from_text("..... .###. .#.#. .#... .####"), (4, 0), (2, 2))
    yield trip(from_text(FLOOR * 30), (0, 29), (0, 0))


def cells_in_mazes() -> Iterator[tuple[Tiles, Cell]]:
    yield from_text(FLOOR), (0, 0)
    for tiles in every_grid((3, 3)):
        if tiles[1][1] == FLOOR:
            yield tiles, (1, 1)
    for tiles, start, goal in mazes():
        yield tiles, start
        yield tiles, goal


def chessboards() -> Iterator[Trip]:
    yield trip(from_text("... ..."), (0, 0), (1, 2))
    yield trip(from_text("... ..."), (0, 0), (0, 0))
    yield trip(from_text(".## ##."), (0, 0), (1, 2))
    yield from every_trip(from_text("... ... ..."))
    yield from seeded_trips(seeded_grids(70, 3, 6, densest=0.35))
    yield trip(from_text("........ " * 8), (0, 0), (7, 7))
    yield trip(from_text("............ " * 3), (0, 11), (0, 0))


def worlds() -> Iterator[tuple[Tiles]]:
    for shape in shapes(6, 4):
        for tiles in every_grid(shape):
            yield (tiles,)
    for tiles in seeded_grids(50, 3, 7, densest=0.8):
        yield (tiles,)
    yield (from_text("..... .###. .#.#. .###. ....."),)


def _tile(density: float, rng: Random) -> str:
    return WALL if rng.random() < density else FLOOR
