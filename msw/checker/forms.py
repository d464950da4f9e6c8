"""Where a function leaves its answer, and the forms in which answers are compared."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from msw.engine.cells import Cell
from msw.running import results
from msw.running.results import Unreadable


class Outlet(Enum):
    """Where the answer is."""

    RETURNED = auto()
    CHANGED = auto()  # in the arguments
    PRINTED = auto()


@dataclass(frozen=True)
class Dialogue:
    """The answer of a function that asks a player."""

    value: Any  # what it returned
    typed: list[str]  # the lines that it read
    screens: list[str]  # what it printed before each of them, and after the last


class Form(Enum):
    """An exercise's `returns`. What each must be is worded in check.toml, under its value."""

    VALUE = "value"
    ITEMS = "items"  # in any order
    TEXT = "text"  # ignoring spaces
    GRID = "grid"
    CELL = "cell"
    CELLS = "cells"  # in any order
    SET = "set"  # of cells
    PATH = "path"  # cells in their order
    DICT = "dict"  # of cells
    DIALOGUE = "dialogue"

    @property
    def has_cells(self) -> bool:
        return self in (Form.CELLS, Form.SET, Form.PATH, Form.DICT)

    def read(self, answer: Any) -> Any:
        """The answer in the one way of writing it that `==` can compare. Raises Unreadable."""
        match self:
            case Form.VALUE:
                return results.as_value(answer)
            case Form.ITEMS:
                return sorted(results.as_value(results.as_items(answer)), key=repr)
            case Form.TEXT:
                return results.as_text(answer)
            case Form.GRID:
                return results.as_table(answer)
            case Form.CELL:
                return results.as_cell(answer)
            case Form.SET if not isinstance(answer, set):
                raise Unreadable
            case Form.CELLS | Form.SET:
                return sorted(results.as_cells(answer))
            case Form.PATH:
                return results.as_cells(answer)
            case Form.DICT:
                return results.as_dict(answer)
            case Form.DIALOGUE:
                return results.as_value(answer.value), len(answer.typed)

    def cells_as_written(self, answer: Any) -> list[Any]:
        """The cells of an answer that can be read, before they are made tuples."""
        if self is Form.CELL:
            return [answer]
        if self is Form.DICT and isinstance(answer, Mapping):
            return [item for item in answer.values() if isinstance(item, list)]
        return list(answer) if self.has_cells else []

    def by_cell(self, read: Any) -> dict[Cell, Any]:
        """A grid, a dict or a list of cells as a dict. The cells of a list have no value."""
        if self is Form.GRID:
            return results.by_cell(read)
        return dict(read) if self is Form.DICT else dict.fromkeys(read)


def printed_lines(text: str) -> list[str]:
    """As in contests, spaces at a line's end and empty lines at the end do not count."""
    return [line.rstrip() for line in text.rstrip().splitlines()]


def is_equal(got: Any, expected: Any) -> bool:
    """Floats may differ by rounding, as the order of a sum is the student's own."""
    if got == expected:
        return True
    if isinstance(expected, float) and isinstance(got, int | float):
        return math.isclose(got, expected, abs_tol=1e-12)
    if isinstance(expected, dict) and isinstance(got, dict):
        return got.keys() == expected.keys() and all(is_equal(got[k], expected[k]) for k in got)
    if isinstance(expected, list | tuple) and type(got) is type(expected):
        return len(got) == len(expected) and all(map(is_equal, got, expected))
    return False
