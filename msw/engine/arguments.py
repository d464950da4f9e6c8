"""Checks on what callers pass in. Each error is one sentence with the value and what is allowed."""

import reprlib
from collections.abc import Collection
from numbers import Integral
from typing import Any

from msw.common.language import say
from msw.engine.cells import Cell, Seed, Shape

MAX_SIDE = 1000


def is_whole(value: object) -> bool:
    """Whether it is one of Python's or numpy's integers. True and False do not count."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def whole(name: str, value: Any, low: int, high: int) -> int:
    """The argument called `name` as an int, if it is a whole number from `low` to `high`."""
    if is_whole(value) and low <= value <= high:
        return int(value)
    message = say("engine.whole", name=name, value=reprlib.repr(value), low=low, high=high)
    if is_whole(value):
        raise ValueError(message)
    raise TypeError(message)


def valid_shape(rows: object, cols: object, most: int = MAX_SIDE) -> Shape:
    return whole("rows", rows, 1, most), whole("cols", cols, 1, most)


def valid_cell(cell: Any, shape: Shape) -> Cell:
    try:
        row, col = cell
    except (TypeError, ValueError):
        raise wrong_kind("cell", cell, "a_cell") from None
    rows, cols = shape
    return whole("row", row, 0, rows - 1), whole("col", col, 0, cols - 1)


def valid_seed(seed: Any) -> Seed:
    if seed is None:
        return None
    if not is_whole(seed):
        raise wrong_kind("seed", seed, "a_seed")
    if seed < 0:
        raise wrong_kind("seed", seed, "a_seed", ValueError)
    return int(seed)


def one_of(name: str, value: object, allowed: Collection[str]) -> str:
    if isinstance(value, str) and value in allowed:
        return value
    raise ValueError(say("common.choice", name=name, value=value, allowed=", ".join(allowed)))


def wrong_kind(name: str, value: Any, kind: str, error: type[Exception] = TypeError) -> Exception:
    """An error to raise. `kind` is the key of what is wanted, in engine.toml."""
    wanted = say(f"engine.{kind}")
    return error(say("engine.kind", name=name, value=reprlib.repr(value), wanted=wanted))
