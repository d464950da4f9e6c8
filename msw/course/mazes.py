"""Lesson 08: the same loop in a maze, on a chessboard and among islands."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, permutations, product
from random import Random
from typing import Any

from msw.checker import diagrams
from msw.checker.attempt import Attempt, Fault, Form
from msw.checker.boards import pick, shapes
from msw.checker.case import Case, Kind
from msw.checker.diagrams import Diagram
from msw.checker.judge import Comparison, Judge, Quote
from msw.checker.mistakes import Evidence, Mistakes
from msw.checker.spec import Spec
from msw.common.language import say
from msw.course.distances import walk_back
from msw.engine.arguments import is_whole
from msw.engine.cells import Cell, Shape, inside, neighbors
from msw.running.display import brief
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
TRIP = (Kind.GRID, Kind.START, Kind.OTHER)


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


# ---- The judge of a path: any shortest one is right ----


@dataclass(frozen=True)
class PathJudge(Judge):
    def read(self, answer: Any) -> Any:
        """Unlike a flood's cells, those of a path keep their order."""
        return as_cells(answer)

    def fault_in(self, attempt: Attempt) -> Fault | None:
        return Fault.DIFFERS if _complaint(attempt) else None

    def draw(self, attempt: Attempt) -> list[Diagram]:
        drawn = diagrams.of_input(attempt.case)
        if attempt.expected:
            drawn.append(_numbered(say("teacher.one_right"), attempt.expected, attempt.case))
        if attempt.got:
            drawn.append(_numbered(say("check.got"), attempt.got, attempt.case))
        return drawn

    def compare(self, attempt: Attempt) -> Comparison:
        if attempt.fault is Fault.UNREADABLE:
            sentence = say("judges.no_path", got=brief(attempt.run.value))
            return self.compare_saying(attempt, sentence)
        if attempt.fault is not Fault.DIFFERS:
            return super().compare(attempt)
        comparison = self.compare_saying(attempt, _complaint(attempt))
        returned = Quote(say("check.got"), brief(attempt.run.value))
        return replace(comparison, quotes=[returned, *comparison.quotes])


def why_it_is_no_way(path: list[Cell], case: Case) -> str:
    """Empty if these cells, one or more, lead from the start to the goal."""
    maze, start, goal = case.args
    assert case.shape
    if path[0] != start:
        return say("judges.other_start", got=path[0], start=start)
    if path[-1] != goal:
        return say("judges.other_goal", got=path[-1], goal=goal)
    for here, there in pairwise(path):
        if not inside(there, case.shape):
            return say("check.outside", cells=there)
        if maze[there[0]][there[1]] == WALL:
            return say("judges.on_a_wall", cell=there)
        if abs(here[0] - there[0]) + abs(here[1] - there[1]) != 1:
            return say("judges.no_step", here=here, there=there)
    return ""


def _complaint(attempt: Attempt) -> str:
    path, shortest = attempt.got, attempt.expected
    if not path:
        return say("judges.there_is_a_way") if shortest else ""
    if not shortest:
        return f"{say('judges.there_is_no_way')} {why_it_is_no_way(path, attempt.case)}"
    if flaw := why_it_is_no_way(path, attempt.case):
        return flaw
    if len(path) > len(shortest):
        return say("judges.too_long", got=len(path) - 1, fewest=len(shortest) - 1)
    return ""


def _numbered(title: str, path: list[Cell], case: Case) -> Diagram:
    diagram = diagrams.of_cells(title, path, case)
    numbers = {cell: str(step) for step, cell in enumerate(path) if not diagram.is_wall(cell)}
    return replace(diagram, texts=diagram.texts | numbers)


# ---- Known mistakes ----


NO_WAY = -1

OF_NEIGHBORS = Mistakes()
OF_A_PATH = Mistakes()
OF_FEWEST_STEPS = Mistakes()  # for a function that returns their number, or NO_WAY
OF_ISLANDS = Mistakes()


def _free_cells_around(maze: Tiles, cell: Cell) -> list[Cell]:
    around = neighbors(cell, (len(maze), len(maze[0])))
    return [(row, col) for row, col in around if maze[row][col] != "#"]


OF_NEIGHBORS.add_lookalike("diagonal-steps", _free_cells_around)


@OF_NEIGHBORS.lookalike("ignores-walls")
def walls_too(maze: Tiles, cell: Cell) -> list[Cell]:
    return maze_neighbors([[FLOOR] * len(row) for row in maze], cell)


@OF_NEIGHBORS.lookalike("dots-only")
def without_start_and_goal(maze: Tiles, cell: Cell) -> list[Cell]:
    return [(row, col) for row, col in maze_neighbors(maze, cell) if maze[row][col] == FLOOR]


@OF_NEIGHBORS.add("negative-index")
def has_a_place_before_the_board(evidence: Evidence) -> bool:
    return any(min(cell) < 0 for cell in evidence.failure.got or ())


@OF_A_PATH.add("never-finishes")
def runs_away(evidence: Evidence) -> bool:
    return evidence.failure.run.ran_away


def takes_the_newest(evidence: Evidence) -> bool:
    return evidence.trace(evidence.failure.case).worklist in ("stack", "recursion")


@OF_A_PATH.add("detour-by-stack")
def walks_a_longer_way(evidence: Evidence) -> bool:
    failure = evidence.failure
    is_a_way = failure.got and not why_it_is_no_way(failure.got, failure.case)
    return bool(is_a_way) and takes_the_newest(evidence)


@OF_A_PATH.add("no-way-forgotten")
def has_no_result_only_with_no_way(evidence: Evidence) -> bool:
    return all(_has_no_way(attempt) and attempt.got is None for attempt in evidence.wrong)


def _has_no_way(attempt: Attempt) -> bool:
    return bool(attempt.expected == [])


@OF_FEWEST_STEPS.add("no-way-forgotten")
def wrong_only_with_no_way(evidence: Evidence) -> bool:
    """A number of steps is no forgotten answer: that search has found a way that is not there."""
    for attempt in evidence.wrong:
        found_a_way = is_whole(attempt.got) and attempt.got > 0
        if attempt.expected != NO_WAY or found_a_way:
            return False
    return True


@OF_FEWEST_STEPS.add("starts-at-one")
def one_too_many(evidence: Evidence) -> bool:
    with_a_way = [attempt for attempt in evidence.attempts if attempt.expected != NO_WAY]
    return bool(with_a_way) and all(each.got == each.expected + 1 for each in with_a_way)


@OF_FEWEST_STEPS.add("detour-by-stack")
def too_many_steps(evidence: Evidence) -> bool:
    got, expected = evidence.failure.got, evidence.failure.expected
    return is_whole(got) and got > expected > 0 and takes_the_newest(evidence)


@OF_ISLANDS.lookalike("counts-land-cells")
def every_cell_an_island(world: Tiles) -> int:
    return len(cells_with(world, FLOOR))


@OF_ISLANDS.lookalike("diagonal-steps")
def joined_at_corners(world: Tiles) -> int:
    islands: list[set[Cell]] = []
    for cell in cells_with(world, FLOOR):
        around = _free_cells_around(world, cell)
        touched = [island for island in islands if not island.isdisjoint(around)]
        islands = [island for island in islands if island not in touched]
        islands.append({cell}.union(*touched))
    return len(islands)


# ---- The exercises ----


SPECS = [
    Spec(
        Judge(maze_neighbors, Form.CELLS),
        (Kind.GRID, Kind.CELL),
        cells_in_mazes,
        mistakes=OF_NEIGHBORS,
    ),
    Spec(
        PathJudge(maze_path, Form.CELLS),
        TRIP,
        mazes,
        mistakes=OF_A_PATH,
    ),
    Spec(
        Judge(knight_moves, Form.VALUE),
        TRIP,
        chessboards,
        mistakes=OF_FEWEST_STEPS,
    ),
    Spec(
        Judge(count_islands, Form.VALUE),
        (Kind.GRID,),
        worlds,
        mistakes=OF_ISLANDS,
    ),
]
