"""Copies of a student's values: one to work on, and one to tell later whether it has changed."""

from collections import deque
from copy import deepcopy
from queue import Queue
from typing import Any

import numpy as np

from msw.running.expressions import UNKNOWN, attribute_of, is_plain, own_attributes
from msw.running.functions import is_library

_MOST_PARTS = 200_000  # a change further inside a value than this goes unnoticed
_HOLDERS = (list, deque, set, frozenset, dict, bytearray)


def copy_of(value: Any) -> Any:
    """For code that may change it. [[0] * 3] * 3 gets three rows, as it has when written out.

    Where the rows must stay one list, use `deepcopy`.
    """
    if type(value) is list:
        return [copy_of(item) for item in value]
    if type(value) is set and all(map(is_plain, value)):
        return set(value)
    return value if is_plain(value) else deepcopy(value)


def snapshot(value: Any) -> list[Any]:
    """All the plain values inside it, with the size of each part that holds some.

    Two snapshots of a value differ if it has changed between them. No code of the student's runs.
    """
    found: list[Any] = []
    waiting, seen = deque([value]), set()
    while waiting and len(found) < _MOST_PARTS:
        part = waiting.popleft()
        if is_plain(part):
            found.append(part)
        elif isinstance(part, np.ndarray):
            found.append(part.tobytes())
        elif id(part) not in seen:
            seen.add(id(part))
            inner = _parts_of(part)
            found.append(len(inner))
            waiting.extend(inner)
    return found


def items_inside(value: Any) -> Any:
    """The container that holds a value's items, or None if it has none."""
    if isinstance(value, _HOLDERS):
        return value
    return value.queue if isinstance(value, Queue) else None


def is_students_object(value: Any) -> bool:
    """Whether it is an instance of a class that is no part of Python or of a library."""
    if callable(value):
        return False
    for cls in type(value).__mro__:
        maker = getattr(vars(cls).get("__init__"), "__code__", None)
        if maker:
            return not is_library(maker.co_filename)
    return type(value).__module__ in ("__main__", "types") and bool(own_attributes(value))


def attributes_of(value: Any) -> dict[str, Any]:
    names = [*own_attributes(value), *getattr(type(value), "__slots__", ())]
    found = {name: attribute_of(value, name) for name in names}
    return {name: part for name, part in found.items() if part is not UNKNOWN}


def _parts_of(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return [*value.keys(), *value.values()]
    if isinstance(value, tuple):
        return list(value)
    if (items := items_inside(value)) is not None:
        return list(items)
    return list(attributes_of(value).values()) if is_students_object(value) else []
