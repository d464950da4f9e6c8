"""The reference solutions for distances and shortest paths."""

from collections import deque

from msw.course.neighbors.solutions import neighbors
from msw.engine.cells import Cell, Grid

CameFrom = dict[Cell, Cell | None]  # the cell that found each one; None for the start


def ring(steps: dict[Cell, int], k: int) -> list[Cell]:
    return [cell for cell in steps if steps[cell] == k]


def ring_distances(counts: Grid, start: Cell) -> dict[Cell, int]:
    steps = {}
    wave = {start}
    distance = 0
    while wave:
        reached: set[Cell] = set()
        for row, col in wave:
            steps[row, col] = distance
            if counts[row][col] == 0:
                reached.update(neighbors(row, col, len(counts), len(counts[0])))
        distance += 1
        wave = reached - set(steps)
    return steps


def distances(counts: Grid, start: Cell) -> dict[Cell, int]:
    rows, cols = len(counts), len(counts[0])
    steps = {start: 0}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if counts[row][col] == 0:
            for cell in neighbors(row, col, rows, cols):
                if cell not in steps:
                    steps[cell] = steps[row, col] + 1
                    queue.append(cell)
    return steps


def breadcrumbs(counts: Grid, start: Cell) -> CameFrom:
    rows, cols = len(counts), len(counts[0])
    came_from: CameFrom = {start: None}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if counts[row][col] == 0:
            for cell in neighbors(row, col, rows, cols):
                if cell not in came_from:
                    came_from[cell] = (row, col)
                    queue.append(cell)
    return came_from


def walk_back(came_from: CameFrom, goal: Cell) -> list[Cell]:
    path = []
    cell: Cell | None = goal
    while cell is not None:
        path.append(cell)
        cell = came_from[cell]
    path.reverse()
    return path
