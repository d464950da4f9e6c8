"""Setting: how to call a function that is to be traced, and what is known beforehand."""

from dataclasses import dataclass, field
from typing import Any

from msw.engine.cells import Cell, Grid, Seed, Shape


@dataclass(frozen=True)
class GivenBoard:
    """A board that msw itself gave to the function, whose cells are therefore (row, col)."""

    shape: Shape
    start: Cell | None = None
    grid: Any = None  # the argument that holds its numbers, if one does
    mines: list[Cell] = field(default_factory=list)
    mines_at: int | None = None  # which argument holds them, if one does
    result_is_mines: bool = False


@dataclass(frozen=True)
class Setting:
    calls: list[list[Any]]  # the arguments of each call. Only a chord's replay has more than one
    board: GivenBoard | None = None
    typed: tuple[str, ...] = ()
    seed: Seed = None
    keeps_changes: bool = False  # the arguments are the user's own, and not copies


@dataclass(frozen=True)
class Names:
    """The variables that the user has pointed out, where several could be meant."""

    queue: str | None = None
    opened: str | None = None
    grid: str | None = None


def flood_setting(counts: Grid, start: Cell, mines: list[Cell]) -> Setting:
    board = GivenBoard((len(counts), len(counts[0])), start, counts, mines)
    return Setting([[counts, start]], board)
