"""Lesson 08: the same loop in a maze, on a chessboard and among islands."""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise, permutations, product
from random import Random
from typing import Any

from msw.checker.diagnosis import Evidence
from msw.checker.exercise import Exercise
from msw.common.language import Phrase
from msw.course.advice import advice, known, refuse_for, require
from msw.course.boards import pick, shapes
from msw.course.distances import walk_back
from msw.course.wrong_floods import START_UNPACKED, takes_the_newest
from msw.engine.arguments import is_whole
from msw.engine.cells import Cell, Shape, inside, neighbors
from msw.running.results import as_cells

# ---- References ----


Tiles = list[list[str]]  # "#" is a wall, and anything else is free


def maze_neighbors(maze: Tiles, cell: Cell) -> list[Cell]:
    rows, cols = len(maze), len(maze[0])
    row, col = cell
    cells = []
    for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        r, c = row + dr, col + dc
        if 0 <= r < rows and 0 <= c < cols and maze[r][c] != "#":
            cells.append((r, c))
    return cells


def maze_path(maze: Tiles, start: Cell, goal: Cell) -> list[Cell]:
    came_from: dict[Cell, Cell | None] = {start: None}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if cell == goal:
            return walk_back(came_from, goal)
        for near in maze_neighbors(maze, cell):
            if near not in came_from:
                came_from[near] = cell
                queue.append(near)
    return []


def knight_moves(board: Tiles, start: Cell, goal: Cell) -> int:
    moves = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
    rows, cols = len(board), len(board[0])
    steps = {start: 0}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if (row, col) == goal:
            return steps[goal]
        for dr, dc in moves:
            r, c = row + dr, col + dc
            inside = 0 <= r < rows and 0 <= c < cols
            if inside and board[r][c] != "#" and (r, c) not in steps:
                steps[r, c] = steps[row, col] + 1
                queue.append((r, c))
    return -1


def mark_island(world: Tiles, start: Cell, seen: set[Cell]) -> None:
    seen.add(start)
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for near in maze_neighbors(world, cell):
            if near not in seen:
                seen.add(near)
                queue.append(near)


def count_islands(world: Tiles) -> int:
    seen: set[Cell] = set()
    islands = 0
    for row in range(len(world)):
        for col in range(len(world[0])):
            if world[row][col] != "#" and (row, col) not in seen:
                islands += 1
                mark_island(world, (row, col), seen)
    return islands


# ---- Inputs: all the tiny grids of walls and floor, and then seeded ones ----


WALL, FLOOR = "#", "."

Trip = tuple[Tiles, Cell, Cell]  # a grid, the start and the goal

_MAZE = "S..#..... .#.#.###. .#.....#. .###.#.#. .....#..E"
_WORLD = "..##...# .###.#.# ##.#...# #.###### #..#..#."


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


def seeded_grids(
    how_many: int, shortest: int, longest: int, densest: float, thinnest: float = 0
) -> Iterator[Tiles]:
    """The chance of a wall is from `thinnest` to `densest`."""
    rng = Random(0)
    sides = longest - shortest + 1
    for _ in range(how_many):
        rows = shortest + int(rng.random() * sides)
        cols = shortest + int(rng.random() * sides)
        density = thinnest + rng.random() * (densest - thinnest)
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


def _mazes() -> Iterator[Trip]:
    for shape in shapes(4, 3):
        for tiles in every_grid(shape):
            yield from every_trip(tiles)
    yield from every_trip(from_text("... ..."))
    yield trip(from_text("... ..."), (0, 1), (0, 1))
    yield from seeded_trips(seeded_grids(150, 3, 7, densest=0.45))
    yield trip(from_text("..... .###. .#.#. .#... .####"), (4, 0), (2, 2))
    for text in (_MAZE, FLOOR * 30):
        for maze in (from_text(text), turned(from_text(text))):
            first, *_, last = cells_with(maze, FLOOR + "SE")
            plain = [[WALL if tile == WALL else FLOOR for tile in row] for row in maze]
            yield from (trip(plain, first, last), trip(plain, last, first))


def _larger_mazes() -> Iterator[Trip]:
    """A search that heads for the goal needs room to go astray."""
    return seeded_trips(seeded_grids(90, 7, 12, densest=0.4, thinnest=0.25))


def _cells_in_mazes() -> Iterator[tuple[Tiles, Cell]]:
    yield from_text(FLOOR), (0, 0)
    for tiles in every_grid((3, 3)):
        if tiles[1][1] == FLOOR:
            yield tiles, (1, 1)
    for tiles, start, goal in _mazes():
        yield from ((tiles, start), (tiles, goal))
    for letter in "KDo ":  # whatever is no wall is free
        yield [[FLOOR, letter]], (0, 0)
        yield [[letter] * 3 for _ in range(3)], (1, 1)


def _chessboards() -> Iterator[Trip]:
    """Every trip on the small empty boards, with those that end where they begin."""
    for rows, cols in shapes(12, 4):
        board = [[FLOOR] * cols for _ in range(rows)]
        for start, goal in product(cells_with(board, FLOOR), repeat=2):
            yield trip(board, start, goal)
    yield trip(from_text(".## ##."), (0, 0), (1, 2))
    yield from seeded_trips(seeded_grids(90, 3, 7, densest=0.35))
    for goal in ((1, 1), (7, 7)):
        yield trip(from_text("........ " * 8), (0, 0), goal)
    yield trip(from_text("............ " * 3), (0, 11), (0, 0))
    yield trip(from_text("... " * 12), (11, 0), (0, 0))


def worlds() -> Iterator[tuple[Tiles]]:
    for shape in [*shapes(6, 6), (3, 3)]:
        for tiles in every_grid(shape):
            yield (tiles,)
    for tiles in seeded_grids(60, 3, 7, densest=0.8):
        yield (tiles,)
    for text in ("..... .###. .#.#. .###. .....", _WORLD, ".#" * 12):
        yield from ((from_text(text),), (turned(from_text(text)),))


def turned(tiles: Tiles) -> Tiles:
    return [list(column) for column in zip(*tiles, strict=True)]


def _tile(density: float, rng: Random) -> str:
    return WALL if rng.random() < density else FLOOR


# ---- What is right: any shortest path ----


def _is_a_shortest_path(got: Any, shortest: list[Cell], *trip: Any) -> bool:
    path = as_cells(got)
    require(path or not shortest, "there_is_a_way")
    require(shortest or not path, "there_is_no_way")
    if path:
        _require_a_way(path, *trip)
    require(len(path) == len(shortest), "too_long", got=len(path) - 1, fewest=len(shortest) - 1)
    return True


def _require_a_way(path: list[Cell], maze: Tiles, start: Cell, goal: Cell) -> None:
    require(path[0] == start, "other_start", got=path[0], start=start)
    require(path[-1] == goal, "other_goal", got=path[-1], goal=goal)
    for here, there in pairwise(path):
        if not inside(there, (len(maze), len(maze[0]))):
            refuse_for(Phrase("check.outside", cells=there))
        require(maze[there[0]][there[1]] != WALL, "on_a_wall", cell=there)
        is_a_step = abs(here[0] - there[0]) + abs(here[1] - there[1]) == 1
        require(is_a_step, "no_step", here=here, there=there)


# ---- Known mistakes ----


NO_WAY = -1


def with_diagonals(maze: Tiles, cell: Cell) -> list[Cell]:
    around = neighbors(cell, (len(maze), len(maze[0])))
    return [(row, col) for row, col in around if maze[row][col] != WALL]


def walls_too(maze: Tiles, cell: Cell) -> list[Cell]:
    return maze_neighbors([[FLOOR] * len(row) for row in maze], cell)


def only_onto(tiles: str) -> Any:
    return lambda maze, cell: [(r, c) for r, c in maze_neighbors(maze, cell) if maze[r][c] in tiles]


def every_cell_an_island(world: Tiles) -> int:
    return len(cells_with(world, FLOOR))


def joined_at_corners(world: Tiles) -> int:
    islands: list[set[Cell]] = []
    for cell in cells_with(world, FLOOR):
        around = with_diagonals(world, cell)
        touched = [island for island in islands if not island.isdisjoint(around)]
        islands = [island for island in islands if island not in touched]
        islands.append({cell}.union(*touched))
    return len(islands)


def has_a_place_before_the_board(evidence: Evidence) -> bool:
    return any(min(cell) < 0 for cell in evidence.failure.got)


def runs_away(evidence: Evidence) -> bool:
    return evidence.failure.run.ran_away


def walks_a_longer_way(evidence: Evidence) -> bool:
    failure = evidence.failure
    _require_a_way(failure.got, *failure.case.args)
    return takes_the_newest(evidence)


def takes_too_many_steps(evidence: Evidence) -> bool:
    failure = evidence.failure
    return failure.got > failure.expected > 0 and takes_the_newest(evidence)


def is_wrong_only_with_no_way(evidence: Evidence) -> bool:
    """A path, or a number of steps, is no forgotten answer: it is a way that is not there."""
    for attempt in evidence.wrong:
        found_a_way = attempt.got > 0 if is_whole(attempt.got) else bool(attempt.got)
        if attempt.expected not in (NO_WAY, []) or found_a_way:
            return False
    return True


def is_one_too_many(evidence: Evidence) -> bool:
    with_a_way = [attempt for attempt in evidence.finished if attempt.expected != NO_WAY]
    return bool(with_a_way) and all(each.got == each.expected + 1 for each in with_a_way)


_OF_NEIGHBORS = [
    known("diagonal-steps", with_diagonals),
    known("ignores-walls", walls_too),
    known("dots-only", only_onto(FLOOR), only_onto(FLOOR + "SE"), only_onto(FLOOR + "E")),
    known("negative-index", when=has_a_place_before_the_board),
]
_OF_A_PATH = [
    known("never-finishes", when=runs_away),
    known("detour-by-stack", when=walks_a_longer_way),
    known("no-way-forgotten", when=is_wrong_only_with_no_way),
    START_UNPACKED,
]
OF_FEWEST_STEPS = [  # for a function that returns their number, or NO_WAY
    known("no-way-forgotten", when=is_wrong_only_with_no_way),
    known("starts-at-one", when=is_one_too_many),
    known("detour-by-stack", when=takes_too_many_steps),
]
_OF_ISLANDS = [
    known("counts-land-cells", every_cell_an_island),
    known("diagonal-steps", joined_at_corners),
]


# ---- The exercises ----


EXERCISES = [
    Exercise(
        maze_neighbors,
        _cells_in_mazes,
        returns="cells",
        tuples=True,
        mistakes=_OF_NEIGHBORS,
        **advice("maze_neighbors"),
    ),
    Exercise(
        maze_path,
        _mazes,
        larger=_larger_mazes,
        returns="path",
        accepts=_is_a_shortest_path,
        mistakes=_OF_A_PATH,
        **advice("maze_path"),
    ),
    Exercise(knight_moves, _chessboards, mistakes=OF_FEWEST_STEPS, **advice("knight_moves")),
    Exercise(count_islands, worlds, mistakes=_OF_ISLANDS, **advice("count_islands")),
]
