"""Setting: a call to trace, and the board that it is about."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from msw.engine.cells import Cell, Grid, Seed, Shape


class Story(Enum):
    FLOODING = auto()
    COUNTING = auto()
    PLACING = auto()
    COLLECTING = auto()


@dataclass(frozen=True)
class Setting:
    args: list[Any]
    story: Story
    shape: Shape | None
    start: Cell | None
    counts: Grid  # [] if the board's numbers are not known
    counts_at: int | None  # which argument holds them, if one does
    typed: tuple[str, ...] = ()
    seed: Seed = None
