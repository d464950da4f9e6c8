"""What an argument holds, as plain data, so that it can be compared before and after a call."""

import math
from collections import deque
from enum import Enum
from typing import Any

import numpy as np

from msw.running.results import Unreadable, as_value


def contents(value: Any) -> Any:
    """The value with a dict of its fields for each object. Raises Unreadable."""
    try:
        return _opened_up(value, [])
    except RecursionError:  # a list was put into itself
        raise Unreadable from None


def comparable(value: Any) -> list[Any]:
    """Two of these are equal if the values hold the same. Raises Unreadable."""
    return [as_value(contents(value))]  # in a list, even nan is equal to itself


def _opened_up(value: Any, objects_met: list[Any]) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, float) and math.isnan(value):
        return math.nan
    if isinstance(value, list | deque):
        return [_opened_up(item, objects_met) for item in value]
    if isinstance(value, tuple):
        return tuple(_opened_up(item, objects_met) for item in value)
    if isinstance(value, dict):
        return {key: _opened_up(item, objects_met) for key, item in value.items()}
    if not _is_unlike_its_own_copy(value):
        return value
    for number, earlier in enumerate(objects_met, start=1):
        if earlier is value:  # objects may point at each other
            return f"<{type(value).__name__} {number}>"
    objects_met.append(value)
    return _opened_up(vars(value), objects_met)


def _is_unlike_its_own_copy(value: Any) -> bool:
    """An object of a class that does not say what `==` means."""
    if not hasattr(value, "__dict__") or callable(value) or isinstance(value, Enum):
        return False
    kind: Any = type(value)
    return kind.__eq__ is object.__eq__
