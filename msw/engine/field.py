"""Field: where the mines are."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from msw.engine import text as board_text
from msw.engine.arguments import valid_cell, valid_seed, valid_shape, whole, wrong_kind
from msw.engine.cells import Cell, Mask, Seed, Shape, cells_of, count, frozen, mask_of
from msw.engine.placement import scatter
from msw.picture import MINE, Picture


@dataclass(frozen=True)
class Field:
    """An immutable layout of mines, made from a 2-D grid of booleans."""

    mines: Mask
    shape: Shape
    mine_count: int

    def __init__(self, mines: ArrayLike) -> None:
        try:
            grid = np.asarray(mines)
        except ValueError:  # its rows are ragged
            grid = np.empty(0)
        if grid.ndim != 2 or not (grid.dtype == bool or np.isin(grid, (0, 1)).all()):
            raise wrong_kind("mines", mines, "a_grid", ValueError)
        vars(self).update(shape=valid_shape(*grid.shape), mines=frozen(grid.astype(bool)))
        vars(self).update(mine_count=int(np.count_nonzero(grid)))

    @classmethod
    def random(cls, rows: int, cols: int, mines: int, *, seed: Seed = None) -> "Field":
        """Every layout is equally likely, and a seed always gives the same one."""
        rows, cols = valid_shape(rows, cols)
        mines = whole("mines", mines, 0, rows * cols)
        return cls(scatter((rows, cols), mines, Random(valid_seed(seed))))

    @classmethod
    def from_text(cls, text: str) -> "Field":
        """Read a board with `*` for a mine and `.` for an empty cell."""
        return cls(board_text.parse(text))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Field":
        """Read a board from a text file, or from a grid that a spreadsheet saved as text."""
        return cls.from_text(board_text.read(Path(path)))

    def to_text(self) -> str:
        return "\n".join(map("".join, np.where(self.mines, "*", ".").tolist()))

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(self.to_text() + "\n", encoding="utf-8")

    @cached_property
    def counts(self) -> NDArray[np.int_]:
        """The number of mines around each cell, and -1 on a mine."""
        return frozen(count(self.mines))

    @cached_property
    def mine_cells(self) -> frozenset[Cell]:
        return frozenset(cells_of(self.mines))

    def draw(self, cells: Iterable[Cell] | Mapping[Cell, object] = ()) -> Picture:
        """A picture with these cells framed. A dict's values are written in place of the counts."""
        marked = [valid_cell(cell, self.shape) for cell in cells]
        faces = np.where(self.mines, MINE, self.counts.astype("U1")).astype(object)
        if isinstance(cells, Mapping):
            faces[~self.mines] = ""
            for cell, label in cells.items():
                faces[cell] = f" {label}"  # the space tells a label from a count
        return Picture(faces, mask_of(marked, self.shape))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Field) and np.array_equal(self.mines, other.mines)

    def __hash__(self) -> int:
        return hash((self.shape, self.mines.tobytes()))

    def __reduce__(self) -> tuple[type["Field"], tuple[Mask]]:
        return Field, (self.mines,)  # so that a copy is read-only too

    def __repr__(self) -> str:
        return f"<Field {self.shape[0]}x{self.shape[1]}, mines: {self.mine_count}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return self.draw()._repr_mimebundle_(title=repr(self))
