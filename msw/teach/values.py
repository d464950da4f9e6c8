"""Reads what a student's function returned, in any of the forms that the contract allows."""

import re
import reprlib
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

import numpy as np

from msw.engine.arguments import is_whole
from msw.engine.cells import Cell

MAX_ITEMS = 2_000_000
CONTAINERS = (list, tuple, set, frozenset, Mapping, deque, str, np.ndarray)


class Unreadable(ValueError):
    """The value is not of the kind that was asked for."""


def settled(value: Any) -> Any:
    """A generator's work is part of the call that returned it."""
    lazy = isinstance(value, Iterable) and not isinstance(value, CONTAINERS)
    return list(islice(value, MAX_ITEMS)) if lazy else value


def items(value: Any, most: int | None = None) -> list[Any]:
    value = value.tolist() if isinstance(value, np.ndarray) else value
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise Unreadable
    return list(islice(value, most))


def as_cell(value: Any) -> Cell:
    if type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value
    pair = items(value, 3)
    if len(pair) != 2 or isinstance(value, set) or not all(map(is_whole, pair)):
        raise Unreadable
    return int(pair[0]), int(pair[1])


def as_cells(value: Any) -> list[Cell]:
    return [as_cell(item) for item in items(value)]


def as_grid(value: Any) -> list[list[Any]]:
    grid = [items(row) for row in items(value)]
    plain = all(np.isscalar(item) or item is None for row in grid for item in row)
    if isinstance(value, Mapping | set) or not plain:
        raise Unreadable
    return grid


def as_dict(value: Any) -> dict[Cell, Any]:
    if not isinstance(value, Mapping) or not all(map(np.isscalar, value.values())):
        raise Unreadable
    return {as_cell(cell): item for cell, item in value.items()}


def as_text(value: Any) -> str:
    """Text, but for the spaces in its lines and the empty lines around it."""
    if not isinstance(value, str):
        raise Unreadable
    return "\n".join(" ".join("".join(line.split())) for line in value.strip().splitlines())


def as_value(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, dict):
        return {key: as_value(item) for key, item in value.items()}
    return [as_value(item) for item in value] if isinstance(value, list | tuple) else value


READERS: dict[str, Callable[[Any], Any]] = {"value": as_value, "grid": as_grid, "dict": as_dict}
READERS |= {"cells": lambda value: sorted(as_cells(value)), "text": as_text}


def by_cell(grid: list[list[Any]]) -> dict[Cell, Any]:
    return {(row, col): item for row, line in enumerate(grid) for col, item in enumerate(line)}


def brief(value: Any) -> str:
    """A short repr that is the same on every run."""
    shorten = reprlib.Repr()
    shorten.maxlist = shorten.maxset = shorten.maxtuple = shorten.maxdict = 12
    shorten.maxstring = shorten.maxother = 120
    try:
        return tidy(shorten.repr(value))
    except ValueError:  # Python refuses to write out a huge number
        return "..."


def tidy(text: str) -> str:
    return re.sub(r"np\.\w+\(([^()]*)\)| at 0x\w+", r"\1", text)
