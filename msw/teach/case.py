"""Case: one input for a function. The names of its arguments tell which board it is about."""

from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np

from msw.engine.arguments import is_whole
from msw.engine.cells import MINE, Cell, Grid, Mask, Shape, cells_of, count, mask_of

BOARD_WORDS = ("rows", "cols", "row", "col", "start", "cell", "counts", "mines", "k")


@dataclass(frozen=True)
class Case:
    args: dict[str, Any]
    typed: tuple[str, ...] = ()  # the lines that input() gets
    seed: int | None = None  # for a function that uses chance, so that a run can be repeated

    @classmethod
    def about(cls, parameters: Iterable[str], mines: Mask, start: Cell) -> "Case":
        """This board and click, in the form that a function with these parameters takes."""
        known: dict[str, Any] = {"rows": mines.shape[0], "cols": mines.shape[1]}
        known |= {"row": start[0], "col": start[1], "start": start, "cell": start}
        for name in parameters:
            if name == "counts":
                known[name] = count(mines).tolist()
            elif name in ("mines", "k"):
                known[name] = set(cells_of(mines)) if name == "mines" else int(mines.sum())
        return cls({name: known[name] for name in parameters})

    @property
    def shape(self) -> Shape | None:
        """(rows, cols), or None if there is no board in it."""
        sides = self.args.get("rows"), self.args.get("cols")
        with suppress(TypeError, LookupError):  # a teacher's own exercise may mean something else
            grid = self.args.get("counts", self.args.get("coins"))
            sides = sides if grid is None else (len(grid), len(grid[0]))
        return _pair(sides)

    @property
    def size(self) -> int:
        return shape[0] * shape[1] if (shape := self.shape) else 0

    @property
    def start(self) -> Cell | None:
        apart = self.args.get("row"), self.args.get("col")
        return _pair(apart) or _pair(self.args.get("start", self.args.get("cell")))

    @property
    def counts(self) -> Grid | None:
        counts: Grid | None = self.args.get("counts") if self.shape else None
        if counts is None and self.shape and isinstance(self.args.get("mines"), set | frozenset):
            counts = count(mask_of(self.args["mines"], self.shape)).tolist()
        return counts

    @property
    def mines(self) -> list[Cell]:
        return cells_of(np.array(self.counts) == MINE) if self.counts is not None else []

    @property
    def is_flood(self) -> bool:
        return "start" in self.args and bool(self.start and self.shape)

    def fresh(self) -> dict[str, Any]:
        """A copy of the arguments, for a function that may change them."""
        return {name: _copy(value) for name, value in self.args.items()}

    def call(self, name: str) -> str:
        """The call, ready to paste."""
        shown = (
            "{" + ", ".join(map(repr, sorted(value, key=repr))) + "}"
            if isinstance(value, set) and value
            else repr(value)
            for value in self.args.values()
        )
        return f"{name}({', '.join(shown)})"


def _pair(value: Any) -> Cell | None:
    is_pair = isinstance(value, tuple) and len(value) == 2 and all(map(is_whole, value))
    return value if is_pair else None


def _copy(value: Any) -> Any:
    if type(value) is int:
        return value
    return [_copy(item) for item in value] if type(value) is list else deepcopy(value)
