"""Holders: variables that may hold cells. Each keeps a log of how its contents changed."""

from collections import deque
from itertools import compress, count
from operator import ne
from queue import Queue
from typing import Any, NamedTuple

import numpy as np

from msw.engine.cells import Cell, Shape
from msw.running.run import Reason, Stop

MOST_FOLLOWED = 30_000  # three for each cell of the largest board that a widget shows
CONTAINERS = (list, deque, set, frozenset, dict, bytearray)


class Change(NamedTuple):
    """At `step`, the items `gone` left from position `at`, and `new` came in their place."""

    step: int
    at: int  # -1 where there is no order, as in a set
    gone: list[Any]
    new: list[Any]


def contents(value: Any) -> Any:
    """The container inside a value, or None if it is not one."""
    if isinstance(value, CONTAINERS) or (isinstance(value, np.ndarray) and value.ndim in (1, 2)):
        return value
    if isinstance(value, tuple):
        return value if not value or isinstance(value[0], tuple) else None
    return value.queue if isinstance(value, Queue) else None


def splice(old: list[Any], now: list[Any]) -> tuple[int, list[Any], list[Any]]:
    """One edit that turns `old` into `now`: where, what went and what came."""
    more = len(now) - len(old)
    if more > 0 and now[: len(old)] == old:
        return len(old), [], now[len(old) :]
    if more < 0 and old[-more:] == now:
        return 0, old[:-more], []
    first = next(compress(count(), map(ne, old, now)), min(len(old), len(now)))
    old, now = old[first:], now[first:]
    same = next(compress(count(), map(ne, old[::-1], now[::-1])), min(len(old), len(now)))
    return first, old[: len(old) - same], now[: len(now) - same]


class Holder:
    def __init__(self, name: str, board: Shape, rows_are_cells: bool) -> None:
        self.name, self.board, self.rows_are_cells = name, board, rows_are_cells
        self.value: Any = None
        self.items: Any = []  # a copy of the contents as last seen
        self.changes: list[Change] = []
        self.is_grid = False
        self.writes: list[tuple[int, Cell, Any, bool]] = []  # step, cell, value, was it there?

    def look(self, step: int, closely: bool) -> None:
        """Log what has changed. Unless `closely`, the same size and end mean no change."""
        value, old = self.value, self.items
        if len(value) > max(MOST_FOLLOWED, 3 * self.board[0] * self.board[1]):
            raise Stop(Reason.MEMORY)
        ordered = type(value) in (list, deque) and type(old) is list and len(value) == len(old) > 0
        try:
            self.is_grid = self._is_grid(value) if len(value) and not old else self.is_grid
            if self.is_grid:
                self._look_at_grid(step)
            elif closely or len(value) != len(old) or (ordered and value[-1] is not old[-1]):
                is_set = isinstance(value, (set, frozenset))
                (self._look_at_set if is_set else self._look_at_list)(step)
        except Exception:  # contents that cannot be compared must not disturb the student's run
            self.items, self.is_grid = [], False

    def _look_at_set(self, step: int) -> None:
        old = self.items = self.items if isinstance(self.items, set) else set(self.items)
        new = self.value - old
        gone = old - self.value if len(old) + len(new) != len(self.value) else set()
        if new or gone:
            old -= gone
            old |= new
            self.changes.append(Change(step, -1, list(gone), list(new)))

    def _look_at_list(self, step: int) -> None:
        now = self.value.tolist() if isinstance(self.value, np.ndarray) else list(self.value)
        if now and isinstance(now[-1], np.ndarray):
            now = [item.tolist() if isinstance(item, np.ndarray) else item for item in now]
        old, self.items = list(self.items) if isinstance(self.items, set) else self.items, now
        if now != old:
            self.changes.append(Change(step, *splice(old, now)))

    def _is_grid(self, value: Any) -> bool:
        """Rows of the board, perhaps with a border, as against cells written as [row, col]."""
        if isinstance(value, np.ndarray):
            return value.shape in (self.board, (self.board[0] + 2, self.board[1] + 2))
        if not isinstance(value, list) or not isinstance(row := value[0], list):
            return False
        like_cell = len(row) in (2, 3) and all(type(item) is int for item in row)
        if self.rows_are_cells and like_cell:
            return len(value) > 1 and (len(value), len(row)) == self.board
        return not row or not isinstance(row[0], tuple | list)

    def _look_at_grid(self, step: int) -> None:
        now = self.value.tolist() if isinstance(self.value, np.ndarray) else self.value
        old = self.items
        old += [[] for _ in range(len(now) - len(old))]
        for row in compress(count(), map(ne, old, now)):
            for col, item in enumerate(now[row]):
                if col >= len(old[row]) or item != old[row][col]:
                    self.writes.append((step, (row, col), item, col < len(old[row])))
            old[row] = list(now[row])
