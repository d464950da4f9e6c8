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

from msw.common.files import write_whole
from msw.engine import text as board_text
from msw.engine.arguments import valid_cell, valid_seed, valid_shape, whole, wrong_kind
from msw.engine.cells import Cell, Mask, Seed, Shape, cells_of, count, frozen, mask_of
from msw.engine.picture.picture import Picture
from msw.engine.picture.plan import MINE_FACE
from msw.engine.placement import scatter


@dataclass(frozen=True)
class Field:
    """An immutable layout of mines, made from a 2-D grid of booleans."""

    mines: Mask

    def __init__(self, mines: ArrayLike) -> None:
        # A frozen dataclass refuses `self.mines = ...`, even here.
        object.__setattr__(self, "mines", _valid_mines(mines))

    @classmethod
    def random(cls, rows: int, cols: int, mines: int, *, seed: Seed = None) -> "Field":
        """Every layout is equally likely, and a seed always gives the same one."""
        rows, cols = valid_shape(rows, cols)
        mines = whole("mines", mines, 0, rows * cols)
        rng = Random(valid_seed(seed))
        return cls(scatter((rows, cols), mines, rng))

    @classmethod
    def from_text(cls, text: str) -> "Field":
        """Read a board with `*` for a mine and `.` for an empty cell."""
        return cls(board_text.parse(text))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Field":
        """Read a board from a text file, or from a grid that a spreadsheet saved as text."""
        return cls.from_text(board_text.read(Path(path)))

    def to_text(self) -> str:
        marks = np.where(self.mines, "*", ".").tolist()
        return "\n".join("".join(row) for row in marks)

    def save(self, path: str | PathLike[str]) -> None:
        write_whole(path, self.to_text() + "\n")

    @property
    def shape(self) -> Shape:
        rows, cols = self.mines.shape
        return rows, cols

    @cached_property
    def mine_count(self) -> int:
        return int(np.count_nonzero(self.mines))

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
        digits = self.counts.astype("U1")
        faces = np.where(self.mines, MINE_FACE, digits).astype(object)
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
        rows, cols = self.shape
        return f"<Field {rows}x{cols}, mines: {self.mine_count}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return self.draw().bundle(title=repr(self))


def _valid_mines(mines: ArrayLike) -> Mask:
    """A read-only copy of a grid that holds only True and False, or 1 and 0."""
    try:
        grid = np.asarray(mines)
    except ValueError:  # its rows are ragged
        raise wrong_kind("mines", mines, "a_grid", ValueError) from None
    is_boolean = grid.dtype == bool or np.isin(grid, (0, 1)).all()
    if grid.ndim != 2 or not is_boolean:
        raise wrong_kind("mines", mines, "a_grid", ValueError)
    valid_shape(*grid.shape)
    return frozen(grid.astype(bool))
