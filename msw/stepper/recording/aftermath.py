"""Finds out which of its arguments and globals a run has changed for good."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from msw.running.copies import is_students_object, snapshot
from msw.running.expressions import own_attributes


@dataclass(frozen=True)
class _Remembered:
    name: str
    value: Any
    before: list[Any]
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
            self._remembered[name] = _Remembered(name, value, snapshot(value), home)

    def remember_globals(self, home: dict[str, Any], names: Iterable[str]) -> None:
        for name in names:
            self.remember(name, home[name], home if self._minds_rebinding else None)

    def changed_names(self) -> list[str]:
        changed = []
        for old in self._remembered.values():
            value = old.value if old.home is None else old.home.get(old.name.split(".")[-1])
            if snapshot(value) != old.before:
                changed.append(old.name)
        return changed
