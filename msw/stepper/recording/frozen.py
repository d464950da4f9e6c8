"""Copies of a student's values that never change, and that run none of the student's code."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

import numpy as np

from msw.running.copies import attributes_of, is_students_object

Frozen = Any  # a number, a text, None, a tuple of Frozen values, or a Thing

_SCALARS = {int, float, bool, str, complex, type(None)}
_MOST_PARTS = 8
_MOST_FIELDS = 16
_KEPT_AT_EACH_END = 3  # of a longer sequence


class Word(str):
    """A text that is shown with no quotes."""

    def __repr__(self) -> str:
        return str(self)


LEFT_OUT = Word("...")


class FrozenList(tuple[Frozen, ...]):
    def __repr__(self) -> str:
        return repr(list(self))


@dataclass(frozen=True, repr=False)
class Thing:
    """An object or a small dict. It equals each other copy of the same one."""

    identity: int
    original: Any = field(compare=False)  # kept alive, so that no other object gets its id
    fields: dict[str, Frozen] = field(compare=False)

    def __repr__(self) -> str:
        simple = {
            name: value for name, value in self.fields.items() if not isinstance(value, Thing)
        }
        if isinstance(self.original, dict):
            return repr(simple)
        listed = ", ".join(f"{name}={value!r}" for name, value in simple.items())
        return f"{type(self.original).__name__}({listed})"


def freeze(value: Any, depth: int = 3) -> Frozen:
    kind = type(value)
    if kind in _SCALARS:
        return value
    if kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value  # by far the commonest
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, Enum):
        return Word(value.name)
    if isinstance(value, np.ndarray) and value.ndim == 1:
        return freeze(value.tolist(), depth)
    if depth <= 0:
        return LEFT_OUT
    if isinstance(value, tuple | list):
        return _sequence(value, depth)
    fields = _fields_of(value)
    if fields is None:
        return LEFT_OUT
    return Thing(id(value), value, {name: freeze(part, depth - 2) for name, part in fields.items()})


def is_same(old: Frozen, new: Frozen) -> bool:
    """Unlike `==`, it notices that a Thing has changed."""
    if isinstance(old, Thing) and isinstance(new, Thing):
        return old.fields == new.fields
    return old is new or bool(old == new)


def may_change(value: Frozen) -> bool:
    """Whether the original can change while this copy stays as it is."""
    return isinstance(value, FrozenList | Thing)


def flattened(item: Frozen) -> tuple[Frozen, ...]:
    """((1, 2), 3) and [1, 2, 3] both give (1, 2, 3), as the variables of a `for` loop do."""
    if not isinstance(item, tuple):
        return (item,)
    parts: tuple[Frozen, ...] = ()
    for part in item:
        parts += flattened(part) if isinstance(part, tuple) else (part,)
    return parts


def _sequence(value: tuple[Any, ...] | list[Any], depth: int) -> Frozen:
    is_a_grid = len(value) > 0 and type(value[0]) is list and len(value[0]) > _KEPT_AT_EACH_END
    if is_a_grid and isinstance(value, list):
        return LEFT_OUT
    if len(value) > _MOST_PARTS:
        ends = [*value[:_KEPT_AT_EACH_END], LEFT_OUT, *value[-_KEPT_AT_EACH_END:]]
    else:
        ends = list(value)
    parts = [part if part is LEFT_OUT else freeze(part, depth - 1) for part in ends]
    return FrozenList(parts) if isinstance(value, list) else tuple(parts)


def _fields_of(value: Any) -> dict[str, Any] | None:
    if isinstance(value, dict):
        is_a_record = len(value) <= _MOST_FIELDS and all(type(key) is str for key in value)
        return value if is_a_record else None
    return attributes_of(value) if is_students_object(value) else None
