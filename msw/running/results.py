"""Reads what a student's function returned, in any of the forms that the contract allows."""

from collections import deque
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

import numpy as np

from msw.engine.arguments import is_whole
from msw.engine.cells import Cell

MOST_ITEMS = 2_000_000  # a container with more has run away
_DEEPEST = 200  # lists within lists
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
        return value  # by far the commonest, so it is spared the slower tests below
    pair = _items(value, most=3)
    if len(pair) != 2 or isinstance(value, set) or not all(map(is_whole, pair)):
        raise Unreadable
    return int(pair[0]), int(pair[1])


def as_cells(value: Any) -> list[Cell]:
    return [as_cell(item) for item in _items(value)]


def as_table(value: Any) -> Table:
    if isinstance(value, Mapping | set):
        raise Unreadable
    table = [_items(row) for row in _items(value)]
    for row in table:
        if not all(item is None or np.isscalar(item) for item in row):
            raise Unreadable
    return table


def as_dict(value: Any) -> dict[Cell, Any]:
    if not isinstance(value, Mapping) or not all(map(np.isscalar, value.values())):
        raise Unreadable
    return {as_cell(cell): item for cell, item in value.items()}


def as_text(value: Any) -> str:
    """The text with one space between its characters, and no empty line around it."""
    if not isinstance(value, str):
        raise Unreadable
    lines = []
    for line in value.strip().splitlines():
        characters = "".join(line.split())
        lines.append(" ".join(characters))
    return "\n".join(lines)


def as_value(value: Any, inside: tuple[int, ...] = ()) -> Any:
    """The value with a list for each tuple or array, so that `==` ignores which it was.

    `inside` has the ids of the containers around it: a list may have been put into itself.
    """
    if type(value) is int:
        return value  # by far the commonest
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if not isinstance(value, dict | list | tuple):
        return value
    if id(value) in inside or len(inside) > _DEEPEST:
        raise Unreadable
    inside += (id(value),)
    if isinstance(value, dict):
        return {key: as_value(item, inside) for key, item in value.items()}
    return [as_value(item, inside) for item in value]


def by_cell(table: Table) -> dict[Cell, Any]:
    return {(row, col): item for row, line in enumerate(table) for col, item in enumerate(line)}


def shape_of(table: Table) -> tuple[int, int] | None:
    """(rows, cols), or None if there is no row, or the rows differ in length."""
    lengths = {len(row) for row in table}
    return (len(table), lengths.pop()) if len(lengths) == 1 else None


def _items(value: Any, most: int | None = None) -> list[Any]:
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise Unreadable
    return list(islice(value, most))
