"""Lesson 03: the flood fill. Its known mistakes are in `wrong_floods.py`."""

from collections import deque
from dataclasses import replace
from functools import cache

from msw.checker import boards
from msw.checker.attempt import Form
from msw.checker.boards import Board, positions
from msw.checker.case import FLOOD, Case, Kind
from msw.checker.judge import Judge
from msw.checker.spec import Spec
from msw.course.neighbors import neighbors
from msw.course.wrong_floods import KNOWN
from msw.engine.cells import Cell, Grid, cells_of, count

# ---- References ----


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
    opened = {start}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if spreads(counts, cell):
            for other in new_neighbors(counts, cell, opened):
                opened.add(other)
                queue.append(other)
    return opened


def flood_turns(counts: Grid, start: Cell) -> list[Cell]:
    turns = []
    opened = {start}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        turns.append(cell)
        if spreads(counts, cell):
            for other in new_neighbors(counts, cell, opened):
                opened.add(other)
                queue.append(other)
    return turns


def list_flood(counts: Grid, start: Cell) -> list[Cell]:
    opened = [start]
    for row, col in opened:
        if counts[row][col] == 0:
            for cell in neighbors(row, col, len(counts), len(counts[0])):
                if cell not in opened:
                    opened.append(cell)
    return opened


# ---- Inputs ----


@cache
def clicks() -> list[Case]:
    """Every click on up to 6 cells. Then every click on a zero, on up to 10 cells, 3x4 and 4x4."""
    found = []
    for shape in boards.shapes(16, 7):
        size = shape[0] * shape[1]
        if size <= 6:
            for mines in boards.layouts(shape):
                found += [Board(mines, safe) for safe in cells_of(~mines)]
        elif size <= 10 or max(shape) <= 4:
            for mines in boards.zero_patterns(shape):
                found += [Board(mines, zero) for zero in cells_of(count(mines) == 0)]
    return [Case.on(board, FLOOD) for board in found]


def _cells() -> list[tuple[Grid, Cell]]:
    return [(game.counts, game.cell) for game in positions()]


def _cells_in_a_game() -> list[tuple[Grid, Cell, set[Cell]]]:
    return [(game.counts, game.cell, game.maybe_with_cell) for game in positions()]


# ---- The exercises ----


_FLOOD_FILL = Spec(
    Judge(flood_fill, Form.CELLS), FLOOD, clicks, larger=boards.up_to_largest, mistakes=KNOWN
)

SPECS = [
    _FLOOD_FILL,
    replace(_FLOOD_FILL, judge=Judge(list_flood, Form.CELLS), larger=boards.medium),
    replace(_FLOOD_FILL, judge=Judge(flood_turns, Form.CELLS), larger=boards.medium),
    Spec(Judge(spreads, Form.VALUE), (Kind.COUNTS, Kind.CELL), _cells),
    Spec(Judge(new_neighbors, Form.CELLS), (Kind.COUNTS, Kind.CELL, Kind.OPENED), _cells_in_a_game),
]
