"""Lesson 05: keeping mines away from the first click."""

from collections import deque
from collections.abc import Iterator
from random import Random

from msw.checker import boards
from msw.checker.attempt import Form
from msw.checker.case import Kind
from msw.checker.judge import Judge
from msw.checker.spec import Spec
from msw.course.neighbors import CELL_AND_SIZE, neighbors, places
from msw.engine.cells import Cell, cells_of

# ---- References ----


def safe_zone(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return [(row, col), *neighbors(row, col, rows, cols)]


def move_mines(mines: set[Cell], area: set[Cell], free: list[Cell]) -> set[Cell]:
    moved = set()
    for mine in mines:
        if mine in area:
            moved.add(free.pop())
        else:
            moved.add(mine)
    return moved


def grow(coins: list[list[float]], start: Cell, chance: float) -> set[Cell]:
    rows, cols = len(coins), len(coins[0])
    area = {start}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        for r, c in neighbors(row, col, rows, cols):
            if (r, c) not in area and coins[r][c] < chance:
                area.add((r, c))
                queue.append((r, c))
    return area


# ---- Inputs ----


def _moves() -> Iterator[tuple[set[Cell], set[Cell], list[Cell]]]:
    yield {(0, 0), (0, 1)}, {(0, 0), (0, 1)}, [(1, 0), (1, 1)]
    for board in boards.scattered(60, 2, 5):
        mines = set(cells_of(board.mines))
        area = set(safe_zone(*board.start, *board.shape))
        free = [cell for cell in cells_of(~board.mines) if cell not in area]
        moving = len(mines & area)
        if len(free) >= moving:  # give exactly enough, so that any way to pick them is right
            yield mines, area, free[:moving]


def _tosses() -> Iterator[tuple[list[list[float]], Cell, float]]:
    rng = Random(0)
    for board in boards.scattered(200, 1, 6):
        coins = [[int(rng.random() * 10) / 10 for _ in row] for row in board.mines]
        chance = int(2 + rng.random() * 6) / 10
        yield coins, board.start, chance


# ---- The exercises ----

SPECS = [
    Spec(Judge(safe_zone, Form.CELLS), CELL_AND_SIZE, places),
    Spec(Judge(move_mines, Form.CELLS), (Kind.MINES, Kind.OTHER, Kind.OTHER), _moves),
    Spec(Judge(grow, Form.CELLS), (Kind.GRID, Kind.START, Kind.OTHER), _tosses),
]
