"""Lesson 05: keeping mines away from the first click."""

from collections import deque
from collections.abc import Iterator
from itertools import product
from random import Random

from msw.checker.exercise import Exercise
from msw.course import boards
from msw.course.advice import advice
from msw.course.neighbors import neighbors, places
from msw.course.wrong_floods import START_UNPACKED
from msw.engine.cells import Cell, Grid, cells_of
from msw.engine.field import Field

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


def safe_around(counts: Grid, cell: Cell, opened: set[Cell], mines: set[Cell]) -> list[Cell]:
    row, col = cell
    around = neighbors(row, col, len(counts), len(counts[0]))
    found = [other for other in around if other in mines]
    if len(found) < counts[row][col]:
        return []
    return [other for other in around if other not in opened and other not in mines]


# ---- Inputs ----


def _zones() -> list[tuple[int, int, int, int]]:
    return [*places(), (3, 4, 7, 9), (6, 8, 7, 9), (11, 11, 22, 22)]


def _moves() -> Iterator[tuple[set[Cell], set[Cell], list[Cell]]]:
    """There are just as many free cells as are needed, so that any way to pick them is right."""
    top_row = [(0, col) for col in range(4)]
    for mines, area in product(boards.subsets(top_row), boards.subsets(top_row)):
        moving = len(set(mines) & set(area))
        yield set(mines), set(area), [(1, col) for col in range(moving)]
    rng = Random(0)
    cells = list(product(range(7), range(9)))
    examples = [(Field.random(7, 9, 13, seed=43).mine_cells, (3, 4))]
    seeded = [(boards.pick(cells, 5 + number % 25, rng), cells[number]) for number in range(63)]
    for some, click in [*seeded, *examples]:
        zone = set(safe_zone(*click, 7, 9))
        free = [cell for cell in cells if cell not in some and cell not in zone]
        yield set(some), zone, boards.pick(free, len(zone.intersection(some)), rng)


def _tosses() -> Iterator[tuple[list[list[float]], Cell, float]]:
    """A coin may be less than the chance, just the same, or more."""
    for rows, cols in boards.shapes(4, 3):
        for tossed in product((0.1, 0.5, 0.9), repeat=rows * cols):
            coins = [list(tossed[row * cols : (row + 1) * cols]) for row in range(rows)]
            for start in product(range(rows), range(cols)):
                yield coins, (start[0], start[1]), 0.5
    rng = Random(0)
    for board in [*boards.scattered(150, 2, 7), boards.empty(2, 12), boards.empty(12, 2)]:
        coins = [[int(rng.random() * 10) / 10 for _ in row] for row in board.mines]
        yield coins, board.start, int(rng.random() * 11) / 10
    for chance in (0.1, 0.42, 1.0):
        coins = [[round(rng.random(), 2) for _ in range(21)] for _ in range(11)]
        yield coins, (5, 10), chance


def _positions() -> Iterator[tuple[Grid, Cell, set[Cell], set[Cell]]]:
    """On a small board, any of the safe cells may be open, and any of the mines known."""
    for layout in boards.layouts(4, 3):
        field = Field(layout)
        counts, safe = field.counts.tolist(), cells_of(~layout)
        for opened, known in product(boards.subsets(safe), boards.subsets(cells_of(layout))):
            for cell in opened:
                yield counts, cell, set(opened), set(known)
    rng = Random(0)
    for board in [*boards.scattered(300, 2, 7), *boards.scattered(20, 9, 12)]:
        safe, mines = cells_of(~board.mines), cells_of(board.mines)
        some = {board.start, *boards.pick(safe, len(safe) // 2, rng)}
        for missing in (0, len(mines) // 4):
            yield (
                board.counts,
                board.start,
                some,
                set(boards.pick(mines, len(mines) - missing, rng)),
            )


# ---- The exercises ----

EXERCISES = [
    Exercise(safe_zone, _zones, returns="cells", **advice("safe_zone")),
    Exercise(move_mines, _moves, returns="cells", **advice("move_mines")),
    Exercise(grow, _tosses, returns="cells", mistakes=[START_UNPACKED], **advice("grow")),
    Exercise(safe_around, _positions, returns="cells", **advice("safe_around")),
]
