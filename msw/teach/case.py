"""Case: one input for a function. The names of its arguments tell which board it is about."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from msw.engine.arguments import is_whole
from msw.engine.cells import MINE, Cell, Grid, Mask, Seed, Shape, cells_of, count, mask_of

BOARD_WORDS = {"rows", "cols", "row", "col", "start", "cell", "counts", "mines", "k"}
FLOOD = ["counts", "start"]


@dataclass(frozen=True)
class Case:
    args: dict[str, Any]
    typed: tuple[str, ...] = ()  # the lines that input() gets
    seed: Seed = None  # for a function that uses chance, so that a run can be repeated

    @classmethod
    def about(cls, names: Iterable[str], mines: Mask, start: Cell, seed: Seed = None) -> "Case":
        """This board and click, in the form that a function with these parameters takes."""
        known = {"rows": len(mines), "cols": len(mines[0]), "row": start[0], "col": start[1]}
        cells = set(cells_of(mines))
        every = known | {"start": start, "cell": start, "mines": cells, "k": len(cells)}
        args = {name: every[name] if name in every else count(mines).tolist() for name in names}
        return cls(args, seed=seed if "k" in args else None)

    @cached_property
    def shape(self) -> Shape | None:
        """(rows, cols), or None if there is no board in it."""
        with suppress(TypeError, LookupError):  # a teacher's own exercise may mean something else
            grid = self.args.get("counts", self.args.get("coins", ()))
            return len(grid), len(grid[0])
        return _pair((self.args.get("rows"), self.args.get("cols")))

    @property
    def size(self) -> int:
        return self.shape[0] * self.shape[1] if self.shape else 0

    @property
    def start(self) -> Cell | None:
        apart = self.args.get("row"), self.args.get("col")
        return _pair(apart) or _pair(self.args.get("start", self.args.get("cell")))

    @property
    def counts(self) -> Grid:
        counts: Grid = self.args.get("counts", []) if self.shape else []
        if self.shape and not len(counts) and isinstance(self.args.get("mines"), set | frozenset):
            counts = count(mask_of(self.args["mines"], self.shape)).tolist()
        return counts

    @property
    def mines(self) -> list[Cell]:
        return cells_of(np.array(self.counts) == MINE)

    def call(self, name: str) -> str:
        """The call, ready to paste."""
        return f"{name}({', '.join(map(_literal, self.args.values()))})"


def _pair(value: Any) -> Cell | None:
    is_pair = isinstance(value, tuple) and len(value) == 2 and all(map(is_whole, value))
    return value if is_pair else None


def _literal(value: Any) -> str:
    is_set = isinstance(value, set) and value
    return "{" + ", ".join(sorted(map(repr, value))) + "}" if is_set else repr(value)
