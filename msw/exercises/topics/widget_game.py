"""Lesson 06: the rules behind a grid of buttons."""

from msw.engine.cells import Cell, Grid
from msw.exercises.attempt import Form
from msw.exercises.case import Kind
from msw.exercises.judge import Judge
from msw.exercises.positions import positions
from msw.exercises.spec import Spec
from msw.exercises.topics.flooding.solutions import flood_fill


def has_won(counts: Grid, opened: set[Cell]) -> bool:
    safe = set()
    for row in range(len(counts)):
        for col in range(len(counts[0])):
            if counts[row][col] != -1:
                safe.add((row, col))
    return opened == safe


def after_click(counts: Grid, cell: Cell, opened: set[Cell]) -> set[Cell]:
    if counts[cell[0]][cell[1]] == -1:
        return opened | {cell}
    return opened | flood_fill(counts, cell)


def button_text(counts: Grid, cell: Cell, opened: set[Cell], teszt: bool) -> str:
    count = counts[cell[0]][cell[1]]
    if count == -1 and (teszt or cell in opened):
        return "*"
    if count > 0 and cell in opened:
        return str(count)
    return ""


def _endings() -> list[tuple[Grid, set[Cell]]]:
    lost = [([[-1, 1]], {(0, 0)}), ([[-1, 1]], {(0, 0), (0, 1)})]
    return lost + [(game.counts, game.opened) for game in positions()]


def _clicks() -> list[tuple[Grid, Cell, set[Cell]]]:
    return [(game.counts, game.cell, game.opened) for game in positions()]


def _buttons() -> list[tuple[Grid, Cell, set[Cell], bool]]:
    return [(game.counts, game.cell, game.maybe_with_cell, game.teszt) for game in positions()]


SPECS = [
    Spec(Judge(has_won, Form.VALUE), (Kind.COUNTS, Kind.OPENED), _endings),
    Spec(Judge(after_click, Form.CELLS), (Kind.COUNTS, Kind.CELL, Kind.OPENED), _clicks),
    Spec(
        Judge(button_text, Form.VALUE), (Kind.COUNTS, Kind.CELL, Kind.OPENED, Kind.OTHER), _buttons
    ),
]
