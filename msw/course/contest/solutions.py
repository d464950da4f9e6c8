"""The reference solutions for the contest problems. Each only says what its graph is."""

from msw.course.graphs.solutions import bfs
from msw.course.mazes.solutions import Tiles, maze_neighbors
from msw.engine.cells import Cell

Jugs = tuple[int, int]  # how much is in each
CellAndKey = tuple[Cell, bool]  # where the walker is, and whether they have the key


def largest_island(world: Tiles) -> int:
    def neighbors(cell: Cell) -> list[Cell]:
        return maze_neighbors(world, cell)

    largest = 0
    seen: set[Cell] = set()
    for row in range(len(world)):
        for col in range(len(world[0])):
            if world[row][col] != "#" and (row, col) not in seen:
                island = bfs((row, col), neighbors)
                seen.update(island)
                largest = max(largest, len(island))
    return largest


def lift_presses(top: int, up: int, down: int, goal: int) -> int:
    def neighbors(floor: int) -> list[int]:
        return [near for near in (floor + up, floor - down) if 0 <= near <= top]

    steps = bfs(0, neighbors)
    return steps.get(goal, -1)


def word_ladder(words: list[str], start: str, goal: str) -> int:
    def neighbors(word: str) -> list[str]:
        found = []
        for other in words:
            changes = [i for i in range(len(word)) if word[i] != other[i]]
            if len(changes) == 1:
                found.append(other)
        return found

    steps = bfs(start, neighbors)
    return steps.get(goal, -1)


def fewest_pours(size_a: int, size_b: int, goal: int) -> int:
    def neighbors(jugs: Jugs) -> list[Jugs]:
        a, b = jugs
        into_a = min(b, size_a - a)
        into_b = min(a, size_b - b)
        filled = [(size_a, b), (a, size_b)]
        emptied = [(0, b), (a, 0)]
        poured = [(a + into_a, b - into_a), (a - into_b, b + into_b)]
        return filled + emptied + poured

    steps = bfs((0, 0), neighbors)
    return min([steps[jugs] for jugs in steps if goal in jugs], default=-1)


def locked_maze(maze: Tiles, start: Cell, goal: Cell) -> int:
    def neighbors(node: CellAndKey) -> list[CellAndKey]:
        cell, has_key = node
        found = []
        for r, c in maze_neighbors(maze, cell):
            if has_key or maze[r][c] != "D":
                found.append(((r, c), has_key or maze[r][c] == "K"))
        return found

    steps = bfs((start, False), neighbors)
    return min([steps[node] for node in steps if node[0] == goal], default=-1)
