"""The reference solutions for the flood fill."""

from collections import deque

from msw.course.neighbors.solutions import neighbors
from msw.engine.cells import Cell, Grid


def spreads(counts: Grid, cell: Cell) -> bool:
    return counts[cell[0]][cell[1]] == 0


def new_neighbors(counts: Grid, cell: Cell, opened: set[Cell]) -> list[Cell]:
    row, col = cell
    new = []
    for other in neighbors(row, col, len(counts), len(counts[0])):
        if other not in opened:
            new.append(other)
    return new


def flood_fill(counts: Grid, start: Cell) -> set[Cell]:
    rows, cols = len(counts), len(counts[0])
    opened = {start}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if counts[row][col] == 0:
            for cell in neighbors(row, col, rows, cols):
                if cell not in opened:
                    opened.add(cell)
                    queue.append(cell)
    return opened


def stack_fill(counts: Grid, start: Cell) -> set[Cell]:
    rows, cols = len(counts), len(counts[0])
    opened = {start}
    stack = [start]
    while stack:
        row, col = stack.pop()
        if counts[row][col] == 0:
            for cell in neighbors(row, col, rows, cols):
                if cell not in opened:
                    opened.add(cell)
                    stack.append(cell)
    return opened


def list_flood(counts: Grid, start: Cell) -> list[Cell]:
    opened = [start]
    for row, col in opened:
        if counts[row][col] == 0:
            for cell in neighbors(row, col, len(counts), len(counts[0])):
                if cell not in opened:
                    opened.append(cell)
    return opened
