"""Follows a grid: a list or a dict of rows, a 2-D array, or a dict with a key for each cell."""

from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from msw.engine.cells import Cell, Shape, inside
from msw.running.expressions import WHOLE
from msw.stepper.recording.frozen import Frozen, Thing, freeze, is_same

_MOST_CELLS = 1_000_000


@dataclass(frozen=True, slots=True)
class CellWrite:
    step: int
    cell: Cell
    value: Frozen


@dataclass(frozen=True, slots=True)
class Access:
    """A line has `grid[a][b]` in it, and these were a and b: perhaps negative, or off the grid."""

    step: int
    cell: Cell
    is_sure: bool  # that the line got as far as to look there


def as_pair(value: Any) -> Cell | None:
    if isinstance(value, tuple) and len(value) == 2:
        first, second = value
        if type(first) is int and type(second) is int:
            return first, second
        if isinstance(first, WHOLE) and isinstance(second, WHOLE):
            return int(first), int(second)
    return None


def shape_if_grid(value: Any) -> Shape | None:
    shape = None
    if isinstance(value, np.ndarray) and value.ndim in (2, 3):  # the third is a pixel's colors
        shape = value.shape[0], value.shape[1]
    elif _has_pairs_as_keys(value):
        shape = _shape_of_keys(value)
    elif not isinstance(value, str) and _is_a_line(value) and _is_a_line(value[0]):
        rows = _rows_of(value)
        is_even = all(_is_a_line(row) and len(row) == len(rows[0]) for row in rows)
        shape = (len(rows), len(rows[0])) if is_even else None
    return shape if shape and 0 < shape[0] * shape[1] <= _MOST_CELLS else None


def _has_pairs_as_keys(value: Any) -> bool:
    return isinstance(value, dict) and as_pair(next(iter(value), None)) is not None


def _is_a_line(value: Any) -> bool:
    """Whether it is not empty, and is indexed by 0, 1, 2 and so on."""
    if type(value) is dict:
        indexes = range(len(value))
        return len(value) > 1 and all(type(key) is int and key in indexes for key in value)
    return type(value) in (list, tuple, str) and len(value) > 0


def _rows_of(grid: Any) -> list[Any]:
    return [grid[row] for row in range(len(grid))]


def _shape_of_keys(cells: dict[Any, Any]) -> Shape | None:
    if len(cells) < 2 or not all(map(as_pair, cells)):
        return None
    rows, cols = max(cells)
    shape = int(rows) + 1, int(cols) + 1
    if len(cells) != shape[0] * shape[1]:
        return None
    return shape if all(inside(key, shape) for key in cells) else None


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
        self._has_pairs_as_keys = _has_pairs_as_keys(value)
        self.takes_negative_indexes = not isinstance(value, dict)
        self.first = {cell: freeze(self._at(cell)) for cell in self._cells()}
        self.cells_by_object = self._objects()
        self._now = dict(self.first)
        self._rows_by_id: dict[int, list[int]] = {}  # `[[0] * cols] * rows` has one row many times
        if not (self._has_pairs_as_keys or isinstance(value, np.ndarray)):
            for row, line in enumerate(_rows_of(value)):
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
