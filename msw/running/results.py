"""Reads what a student's function returned, in any of the forms that the contract allows."""

import math
from collections import deque
from collections.abc import Iterable, Mapping
from enum import Enum
from itertools import islice
from typing import Any

import numpy as np

from msw.engine.arguments import is_whole
from msw.engine.cells import Cell

MOST_ITEMS = 2_000_000  # a container with more has run away
_FARTHEST = 2**53  # a browser knows no larger whole number
_DEEPEST = 200  # lists within lists
_NAN = "<nan>"  # unlike the number, this is equal to itself
_CONTAINERS = (list, tuple, set, frozenset, Mapping, deque, str, np.ndarray)

Table = list[list[Any]]  # like a Grid, but it may hold anything, and may be ragged


class Unreadable(ValueError):
    """The value is not of the kind that was asked for."""


def settled(value: Any) -> Any:
    """A generator is run to its end, as its work is part of the call that returned it."""
    if isinstance(value, Iterable) and not isinstance(value, _CONTAINERS):
        return list(islice(value, MOST_ITEMS))
    return value


def as_cell(value: Any) -> Cell:
    if type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        row, col = value  # by far the commonest, so it is spared the slower tests below
    else:
        pair = as_items(value, most=2)
        if len(pair) != 2 or isinstance(value, set) or not all(map(is_whole, pair)):
            raise Unreadable
        row, col = map(int, pair)
    if abs(row) + abs(col) > _FARTHEST:
        raise Unreadable
    return row, col


def as_cells(value: Any) -> list[Cell]:
    return [as_cell(item) for item in as_items(value)]


def as_table(value: Any) -> Table:
    if isinstance(value, Mapping | set):
        raise Unreadable
    table = [as_items(row) for row in as_items(value)]
    for row in table:
        if not all(item is None or np.isscalar(item) for item in row):
            raise Unreadable
    return table


def as_dict(value: Any) -> dict[Cell, Any]:
    """Its keys are cells. Each value is a number, a text, a cell or None."""
    if not isinstance(value, Mapping):
        raise Unreadable
    found = {}
    for cell, item in value.items():
        found[as_cell(cell)] = item if item is None or np.isscalar(item) else as_cell(item)
    return found


def as_text(value: Any) -> str:
    """The text with one space between its characters, and no empty line around it."""
    if not isinstance(value, str):
        raise Unreadable
    lines = []
    for line in value.strip().splitlines():
        characters = "".join(line.split())
        lines.append(" ".join(characters))
    return "\n".join(lines)


def as_value(value: Any) -> Any:
    """The value in a form that `==` can compare by what it holds.

    A tuple, an array or a deque becomes a list, and an object with no `==` of its own a dict.
    """
    return _opened_up(value, [], depth=0)


def _opened_up(value: Any, objects_met: list[Any], depth: int) -> Any:
    if type(value) is int:
        return value  # by far the commonest
    if depth > _DEEPEST:  # a list was put into itself
        raise Unreadable
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple | deque):
        return [_opened_up(item, objects_met, depth + 1) for item in value]
    if isinstance(value, dict):
        return {key: _opened_up(item, objects_met, depth + 1) for key, item in value.items()}
    if isinstance(value, float) and math.isnan(value):
        return _NAN
    if not _is_unlike_its_own_copy(value):
        return value
    for number, earlier in enumerate(objects_met, start=1):
        if earlier is value:  # objects may point at each other
            return f"<{type(value).__name__} {number}>"
    objects_met.append(value)
    return _opened_up(vars(value), objects_met, depth + 1)


def _is_unlike_its_own_copy(value: Any) -> bool:
    if not hasattr(value, "__dict__") or callable(value) or isinstance(value, Enum):
        return False
    kind: Any = type(value)
    return kind.__eq__ is object.__eq__


def by_cell(table: Table) -> dict[Cell, Any]:
    return {(row, col): item for row, line in enumerate(table) for col, item in enumerate(line)}


def shape_of(table: Table) -> tuple[int, int] | None:
    """(rows, cols), or None if there is no row, or the rows differ in length."""
    lengths = {len(row) for row in table}
    return (len(table), lengths.pop()) if len(lengths) == 1 else None


def as_items(value: Any, most: int = MOST_ITEMS) -> list[Any]:
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise Unreadable
    try:
        items = list(islice(value, most + 1))
    except Exception:  # a generator within the result runs only now
        raise Unreadable from None
    if len(items) > most:
        raise Unreadable
    return items
