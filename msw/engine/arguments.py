"""Checks on what callers pass in. Each error is one sentence with the value and what is allowed."""

import reprlib
from collections.abc import Collection
from numbers import Integral
from typing import Any

from msw.engine.cells import Cell, Seed, Shape
from msw.messages import say

MAX_SIDE = 1000


def is_whole(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def whole(name: str, value: Any, low: int, high: int) -> int:
    if is_whole(value) and low <= value <= high:
        return int(value)
    error = ValueError if is_whole(value) else TypeError
    raise error(say("engine.whole", name=name, value=reprlib.repr(value), low=low, high=high))


def valid_shape(rows: object, cols: object, most: int = MAX_SIDE) -> Shape:
    return whole("rows", rows, 1, most), whole("cols", cols, 1, most)


def valid_cell(cell: Any, shape: Shape) -> Cell:
    try:
        row, col = cell
    except (TypeError, ValueError):
        raise wrong_kind("cell", cell, "a_cell") from None
    return whole("row", row, 0, shape[0] - 1), whole("col", col, 0, shape[1] - 1)


def valid_seed(seed: Any) -> Seed:
    if seed is None or (is_whole(seed) and seed >= 0):
        return None if seed is None else int(seed)
    raise wrong_kind("seed", seed, "a_seed", ValueError if is_whole(seed) else TypeError)


def one_of(name: str, value: object, allowed: Collection[str]) -> str:
    if isinstance(value, str) and value in allowed:
        return value
    raise ValueError(say("engine.choice", name=name, value=value, allowed=", ".join(allowed)))


def wrong_kind(name: str, value: Any, kind: str, error: type[Exception] = TypeError) -> Exception:
    wanted = say(f"engine.{kind}")
    return error(say("engine.kind", name=name, value=reprlib.repr(value), wanted=wanted))
