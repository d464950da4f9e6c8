"""The reference solutions for placing mines."""

import random

from msw.engine.cells import Cell


def to_cell(number: int, cols: int) -> Cell:
    return (number // cols, number % cols)


def all_cells(rows: int, cols: int) -> list[Cell]:
    cells = []
    for row in range(rows):
        for col in range(cols):
            cells.append((row, col))
    return cells


def retry_mines(rows: int, cols: int, k: int) -> set[Cell]:
    mines: set[Cell] = set()
    while len(mines) < k:
        row = random.randint(0, rows - 1)
        col = random.randint(0, cols - 1)
        mines.add((row, col))
    return mines


def place_mines(rows: int, cols: int, k: int) -> list[Cell]:
    hat = list(range(rows * cols))
    mines = []
    for _ in range(k):
        number = hat.pop(random.randrange(len(hat)))
        cell = (number // cols, number % cols)
        mines.append(cell)
    return mines
