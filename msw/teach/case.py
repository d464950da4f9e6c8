"""Case: one input for a function. The names of its arguments tell which board it is about."""

from collections.abc import Collection
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from msw.engine.arguments import is_whole
from msw.engine.cells import MINE, Cell, Grid, Mask, Seed, Shape, cells_of, count, mask_of
from msw.teach.values import Unreadable, as_grid

BOARD_WORDS = {"rows", "cols", "row", "col", "start", "cell", "counts", "mines", "k"}
FLOOD = ["counts", "start"]


@dataclass(frozen=True)
class Case:
    args: dict[str, Any]
    typed: tuple[str, ...] = ()  # the lines that input() gets
    seed: Seed = None  # for a function that uses chance, so that a run can be repeated

    @classmethod
    def about(cls, names: Collection[str], mines: Mask, start: Cell, seed: Seed = None) -> "Case":
        """This board and click, in the form that a function with these parameters takes."""
        known: dict[str, Any] = {"rows": len(mines), "cols": len(mines[0]), "k": int(mines.sum())}
        known |= {"row": start[0], "col": start[1], "start": start, "cell": start}
        if "counts" in names:
            known["counts"] = count(mines).tolist()
        if "mines" in names:
            known["mines"] = set(cells_of(mines))
        args = {name: known[name] for name in names}
        return cls(args, seed=seed if "k" in args else None)

    @cached_property
    def shape(self) -> Shape | None:
        """(rows, cols), or None if there is no board in it."""
        grid = self.grids["counts"] or self.grids["coins"]
        sides = self.args.get("rows"), self.args.get("cols")
        return (len(grid), len(grid[0])) if grid else _pair(sides)

    @cached_property
    def grids(self) -> dict[str, Grid]:
        """Those arguments, or [] for what is no grid: a teacher may mean something else by them."""
        grids: dict[str, Grid] = {"counts": [], "coins": []}
        for name in grids.keys() & self.args:
            with suppress(Unreadable):
                grids[name] = as_grid(self.args[name])
        return grids

    @property
    def size(self) -> int:
        return self.shape[0] * self.shape[1] if self.shape else 0

    @property
    def start(self) -> Cell | None:
        apart = self.args.get("row"), self.args.get("col")
        return _pair(apart) or _pair(self.args.get("start", self.args.get("cell")))

    @cached_property
    def counts(self) -> Grid:
        mines, counts = self.args.get("mines"), self.grids["counts"]
        if self.shape and not counts and isinstance(mines, set | frozenset):
            counts = count(mask_of(mines, self.shape)).tolist()
        return counts

    @property
    def mines(self) -> list[Cell]:
        return cells_of(np.array(self.counts) == MINE)

    def fresh(self) -> dict[str, Any]:
        """A copy of the arguments, for a function that may change them."""
        return {name: _copy(value) for name, value in self.args.items()}

    def call(self, name: str) -> str:
        """The call, ready to paste."""
        return f"{name}({', '.join(map(_literal, self.args.values()))})"


def _pair(value: Any) -> Cell | None:
    is_pair = isinstance(value, tuple) and len(value) == 2 and all(map(is_whole, value))
    return value if is_pair else None


def _copy(value: Any) -> Any:
    """Unlike deepcopy, it gives [[0] * 3] * 3 three rows, as the call to paste does."""
    return [_copy(item) for item in value] if type(value) is list else deepcopy(value)


def _literal(value: Any) -> str:
    is_set = isinstance(value, set) and value
    return "{" + ", ".join(sorted(map(repr, value))) + "}" if is_set else repr(value)
