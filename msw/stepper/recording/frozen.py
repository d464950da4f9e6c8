"""Copies of a student's values that never change, and that run none of the student's code."""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

import numpy as np

from msw.running.copies import attributes_of, is_students_object
from msw.running.display import brief

Frozen = Any  # a number, a text, None, a tuple of Frozen values, a Bundle or a Thing

_SCALARS = {int, float, bool, str, bytes, complex, type(None)}
_BRACKETS: dict[type, str] = {list: "[]", deque: "[]", set: "{}", frozenset: "{}"}
_MOST_PARTS = 5_000  # of a longer sequence, only the end is kept
_FEW_PARTS = 16
_DEEPEST = 8


class _LeftOut:
    def __repr__(self) -> str:
        return "..."


LEFT_OUT = _LeftOut()


class Bundle(tuple[Frozen, ...]):
    """What a list, a set or a named tuple held."""

    kind: type

    def __repr__(self) -> str:
        if self.kind not in _BRACKETS:
            return repr(tuple(self))
        if not self and self.kind in (set, frozenset):
            return "set()"
        brackets = _BRACKETS[self.kind]
        return brackets[0] + ", ".join(map(repr, self)) + brackets[1]


@dataclass(frozen=True, repr=False)
class Thing:
    """An object or a dict. It equals each other copy of the same one."""

    identity: int
    original: Any = field(compare=False)  # kept alive, so that no other object gets its id
    fields: dict[Any, Frozen] = field(compare=False)

    def __repr__(self) -> str:
        if isinstance(self.original, dict):
            return repr(self.fields)
        if isinstance(self.original, Enum):
            return self.original.name
        if not self.fields and not is_students_object(self.original):
            return brief(self.original)
        listed = [f"{name}={part!r}" for name, part in self.fields.items() if self._tells(part)]
        listed += ["..."] if len(listed) < len(self.fields) else []
        return f"{type(self.original).__name__}({', '.join(listed)})"

    def _tells(self, part: Frozen) -> bool:
        """Its parent and its neighbors are other items."""
        if isinstance(part, Thing):
            return type(part.original) is not type(self.original)
        return LEFT_OUT not in flattened(part)


def freeze(value: Any, depth: int = _DEEPEST) -> Frozen:
    kind = type(value)
    if kind in _SCALARS:
        return value
    if kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value  # by far the commonest
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, Enum):
        return Thing(id(value), value, {})
    if depth <= 0:
        return LEFT_OUT
    if isinstance(value, np.ndarray):
        return freeze(value.tolist(), depth) if value.size <= _MOST_PARTS else LEFT_OUT
    if isinstance(value, tuple) or kind in _BRACKETS:
        return _bundle(value, depth)
    return _thing(value, depth)


def thaw(frozen: Frozen) -> Any:
    """The value as it was. An object that has not changed since is itself."""
    if isinstance(frozen, tuple):
        parts = map(thaw, frozen)
        kind: Any = getattr(frozen, "kind", tuple)
        return kind(parts) if kind in _BRACKETS else tuple.__new__(kind, parts)
    if not isinstance(frozen, Thing):
        return frozen
    original = frozen.original
    now = _thing(original, _DEEPEST).fields
    old = frozen.fields.items()
    changed = {name: thaw(part) for name, part in old if part not in (LEFT_OUT, now.get(name, ()))}
    if not changed:
        return original
    if isinstance(original, dict):
        return {name: changed.get(name, original.get(name)) for name in frozen.fields}
    copy = object.__new__(type(original))
    for name, part in (attributes_of(original) | changed).items():
        object.__setattr__(copy, name, part)
    return copy


def is_same(old: Frozen, new: Frozen) -> bool:
    """Unlike `==`, it notices that a Thing has changed."""
    if isinstance(old, Thing) and isinstance(new, Thing):
        return old.fields == new.fields and (bool(old.fields) or old == new)
    return old is new or bool(old == new)


def may_change(value: Frozen) -> bool:
    """Whether the original can change while this copy stays as it is."""
    if isinstance(value, Thing):
        return not isinstance(value.original, Enum)
    if not isinstance(value, tuple):
        return value is LEFT_OUT
    return getattr(value, "kind", None) in (list, deque, set) or any(map(may_change, value))


def is_bulky(value: Any) -> bool:
    """As a grid is, or the set of all seen cells."""
    if isinstance(value, np.ndarray):
        return value.size > _FEW_PARTS
    if type(value) not in _BRACKETS and not isinstance(value, dict):
        return False
    first = value[0] if type(value) is list and value else None
    return len(value) * (len(first) if type(first) is list else 1) > _FEW_PARTS


def flattened(item: Frozen) -> tuple[Frozen, ...]:
    """((1, 2), 3) and [1, 2, 3] both give (1, 2, 3), as the variables of a `for` loop do."""
    if not isinstance(item, tuple):
        return (item,)
    parts: list[Frozen] = []
    for part in item:
        parts += flattened(part) if isinstance(part, tuple) else (part,)
    return tuple(parts)


def _bundle(value: Any, depth: int) -> Frozen:
    if len(value) > _MOST_PARTS:
        parts = [LEFT_OUT, *(freeze(part, depth - 1) for part in list(value)[-_FEW_PARTS:])]
    else:
        parts = [freeze(part, depth - 1) for part in value]
    if type(value) is tuple:
        return tuple(parts)
    bundle = Bundle(sorted(parts, key=brief) if isinstance(value, set | frozenset) else parts)
    bundle.kind = type(value)
    return bundle


def _thing(value: Any, depth: int) -> Thing:
    """An object may lead to all the others, so little is kept of what it holds."""
    fields = {}
    if isinstance(value, dict):
        parts = {} if is_bulky(value) else {freeze(key): part for key, part in value.items()}
    else:
        parts = attributes_of(value) if is_students_object(value) else {}
    for name, part in parts.items():
        if is_bulky(part) or _holds_objects(part):
            fields[name] = LEFT_OUT
        else:
            fields[name] = freeze(part, min(depth - 1, 1 if is_students_object(part) else 2))
    return Thing(id(value), value, fields)


def _holds_objects(value: Any) -> bool:
    return type(value) in _BRACKETS and is_students_object(next(iter(value), None))
