"""Follows a grid: which cells the code looks at, and what it writes on them."""

from itertools import product
from typing import Any, NamedTuple

import numpy as np

from msw.engine.cells import Cell, Shape
from msw.running.grids import has_pairs_as_keys, rows_of, shape_if_grid
from msw.stepper.recording.frozen import Frozen, Thing, freeze, is_same


class CellWrite(NamedTuple):
    step: int
    cell: Cell
    value: Frozen


class Access(NamedTuple):
    """A line has `grid[a][b]` in it, and these were a and b: perhaps negative, or off the grid."""

    step: int
    cell: Cell
    is_sure: bool  # that the line got as far as to look there


class FollowedGrid:
    def __init__(self, name: str, value: Any, shape: Shape, step: int, is_given: bool) -> None:
        self.name = name
        self.names = {name}
        self.value = value
        self.shape = shape
        self.since = step
        self.is_given = is_given  # it was there before the run
        self.is_steady = True  # its shape has not changed
        self.accesses: list[Access] = []
        self.writes: list[CellWrite] = []
        self._has_pairs_as_keys = has_pairs_as_keys(value)
        self.takes_negative_indexes = not isinstance(value, dict)
        self.first = {cell: freeze(self._at(cell)) for cell in self._cells()}
        self.cells_by_object = self._objects()
        self._now = dict(self.first)
        self._rows_by_id: dict[int, list[int]] = {}  # `[[0] * cols] * rows` has one row many times
        if not (self._has_pairs_as_keys or isinstance(value, np.ndarray)):
            for row, line in enumerate(rows_of(value)):
                self._rows_by_id.setdefault(id(line), []).append(row)

    @property
    def has_one_row_many_times(self) -> bool:
        is_changed = bool(self.writes)  # equal rows of text are often one object
        return is_changed and any(len(rows) > 1 for rows in self._rows_by_id.values())

    def has_row(self, value: Any) -> bool:
        return self.is_steady and id(value) in self._rows_by_id

    def look_at_part(self, step: int, part: Any, written: Cell | None = None) -> None:
        """Something has changed `part`, which may be this grid, a row or a cell of it, or neither.

        `written` is the cell, if the line names it.
        """
        if id(part) in self.cells_by_object:
            self._look_at(step, [self.cells_by_object[id(part)]])
        elif rows := self._rows_by_id.get(id(part)):
            cols = [written[1] % self.shape[1]] if written else range(self.shape[1])
            self.is_steady = self.is_steady and len(part) == self.shape[1]
            self._look_at(step, list(product(rows, cols)))
        elif written and self._is_or_is_a_view(part):
            self._look_at(step, [(written[0] % self.shape[0], written[1] % self.shape[1])])
        elif self._is_or_is_a_view(part):
            self.look_at_all(step)

    def look_at_all(self, step: int) -> None:
        self.is_steady = self.is_steady and shape_if_grid(self.value) == self.shape
        self._look_at(step, self._cells())

    def _is_or_is_a_view(self, part: Any) -> bool:
        if isinstance(part, np.ndarray) and isinstance(self.value, np.ndarray):
            return bool(np.may_share_memory(part, self.value))
        return part is self.value

    def _look_at(self, step: int, cells: list[Cell]) -> None:
        for cell in cells if self.is_steady else ():
            try:
                value = freeze(self._at(cell))
            except LookupError:
                self.is_steady = False
                return
            if not is_same(self._now[cell], value):
                self._now[cell] = value
                self.writes.append(CellWrite(step, cell, value))

    def _cells(self) -> list[Cell]:
        return list(product(range(self.shape[0]), range(self.shape[1])))

    def _at(self, cell: Cell) -> Any:
        if self._has_pairs_as_keys:
            return dict.get(self.value, cell)  # a defaultdict must not grow
        return self.value[cell[0]][cell[1]]

    def _objects(self) -> dict[int, Cell]:
        """The cell of each object, dict or list that stands on exactly one."""
        places: dict[int, list[Cell]] = {}
        for cell, value in self.first.items():
            if isinstance(value, Thing | tuple) and not isinstance(self.value, np.ndarray):
                places.setdefault(id(self._at(cell)), []).append(cell)
        return {identity: cells[0] for identity, cells in places.items() if len(cells) == 1}
