"""The reference solutions for mazes, the knight and the islands."""

from collections import deque

from msw.course.distances.solutions import walk_back
from msw.engine.cells import Cell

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
