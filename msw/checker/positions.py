"""Games under way, from which several topics take their inputs."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from msw.checker import boards
from msw.engine.cells import Cell, Grid, cells_of


@dataclass(frozen=True)
class Position:
    counts: Grid
    cell: Cell  # any cell, perhaps a mine
    opened: set[Cell]  # safe cells only
    maybe_with_cell: set[Cell]  # the same, and in half of the positions `cell` too
    teszt: bool


def positions() -> Iterator[Position]:
    """Each board comes three times: with none, about half, and all of its safe cells open."""
    rng = Random(0)
    for board in boards.scattered(90, 1, 5):
        rows, cols = board.shape
        for share in (0, 0.5, 1):
            cell = divmod(int(rng.random() * rows * cols), cols)
            opened = {safe for safe in cells_of(~board.mines) if rng.random() < share}
            teszt = rng.random() < 0.5
            maybe_with_cell = opened | {cell} if rng.random() < 0.5 else opened
            yield Position(board.counts, cell, opened, maybe_with_cell, teszt)
