"""Finds out which of its arguments and globals a run has changed for good."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from msw.running.expressions import is_plain, own_attributes
from msw.stepper.recording.containers import items_inside
from msw.stepper.recording.frozen import attributes_of, is_students_object

_MOST_PARTS = 200_000  # a change further inside a value than this goes unnoticed


@dataclass(frozen=True)
class _Remembered:
    name: str
    value: Any
    fingerprint: list[Any]
    home: dict[str, Any] | None  # the globals or attributes in which it may be replaced


class Aftermath:
    def __init__(self, *, minds_rebinding: bool) -> None:
        self._minds_rebinding = minds_rebinding  # a script sets its globals anew on each run
        self._remembered: dict[str, _Remembered] = {}

    def remember(self, name: str, value: Any, home: dict[str, Any] | None = None) -> None:
        """An object is remembered by its attributes, so that the one that changes can be named."""
        attributes = own_attributes(value) if is_students_object(value) else {}
        for attribute, part in attributes.items():
            self._keep(f"{name}.{attribute}", part, attributes)
        if not attributes:
            self._keep(name, value, home)

    def _keep(self, name: str, value: Any, home: dict[str, Any] | None) -> None:
        if name not in self._remembered:
            self._remembered[name] = _Remembered(name, value, _fingerprint(value), home)

    def remember_globals(self, home: dict[str, Any], names: Iterable[str]) -> None:
        for name in names:
            self.remember(name, home[name], home if self._minds_rebinding else None)

    def changed_names(self) -> list[str]:
        changed = []
        for old in self._remembered.values():
            value = old.value if old.home is None else old.home.get(old.name.split(".")[-1])
            if _fingerprint(value) != old.fingerprint:
                changed.append(old.name)
        return changed


def _fingerprint(value: Any) -> list[Any]:
    """All the plain values inside it, with the size of each part that holds some."""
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


def _parts_of(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return [*value.keys(), *value.values()]
    if isinstance(value, tuple):
        return list(value)
    if (items := items_inside(value)) is not None:
        return list(items)
    return list(attributes_of(value).values()) if is_students_object(value) else []
