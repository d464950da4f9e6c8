"""What each of the student's names meant after each piece of the hand-in, and whose code it is."""

from dataclasses import dataclass, replace
from types import CodeType, FunctionType
from typing import Any

from msw.classroom.judging.authorship import MODEL_PREFIX, Origin
from msw.classroom.judging.wording import Wording
from msw.running.functions import is_ours, plain

_MOST_ITEMS = 100  # of a constant


@dataclass(frozen=True, eq=False)
class Binding:
    """A name has got a new value."""

    value: Any
    place: Wording
    time: int  # how many pieces had run before


class History:
    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names  # the student's namespace itself
        self._before = dict(names)
        self._bindings: dict[str, list[Binding]] = {}
        self._origins: dict[FunctionType, Origin] = {}
        self._copies: dict[str, Any] = {}
        self._time = 0

    def remember(self, place: Wording, origins: dict[str, Origin]) -> None:
        """A piece has run. `origins` tells whose each of its `def`s is."""
        now = dict(self.names)
        for name in self._before.keys() - now.keys():  # it was deleted
            self._bindings.setdefault(name, []).append(Binding(None, place, self._time))
        for name, value in now.items():
            bindings = self._bindings.setdefault(name, [])
            if name in self._before and self._before[name] is value:
                if not bindings or not self._has_changed_inside(name, value):
                    continue
                bindings[-1] = replace(bindings[-1], value=self._copies[name])
            bindings.append(Binding(value, place, self._time))
            if function := function_in(value):
                origin = origins.get(function.__code__.co_name, Origin.OWN)
                self._origins.setdefault(function, origin)
        self._before = now
        self._copies = {name: value.copy() for name, value in now.items() if _is_small(value)}
        self._time += 1

    def bindings_of(self, name: str) -> list[Binding]:
        return self._bindings.get(name, [])

    def origin_of(self, value: Any) -> Origin:
        function = function_in(value)
        if function is None:
            return Origin.OWN
        if is_a_model(function.__code__):
            return Origin.MODEL
        return self._origins.get(function, Origin.OWN)

    def lessons_functions(self) -> list[FunctionType]:
        """The models and the given ones."""
        lessons = (Origin.MODEL, Origin.GIVEN)
        return [function for function in self._origins if self.origin_of(function) in lessons]

    def _has_changed_inside(self, name: str, value: Any) -> bool:
        """As after `DIRECTIONS += [(0, 0)]`."""
        return name in self._copies and _identities(self._copies[name]) != _identities(value)


def _is_small(value: Any) -> bool:
    return type(value) in (list, set, dict) and len(value) <= _MOST_ITEMS


def _identities(items: Any) -> list[int]:
    """Not their values, since `==` may run a student's code."""
    if isinstance(items, dict):
        return [id(part) for item in items.items() for part in item]
    return sorted(map(id, items)) if isinstance(items, set) else list(map(id, items))


def is_a_model(code: CodeType) -> bool:
    return is_ours(code) or code.co_name.startswith(MODEL_PREFIX)


def function_in(value: Any) -> FunctionType | None:
    if not callable(value) or isinstance(value, type):
        return None
    try:
        return plain(value)
    except Exception:  # a student's object may answer anything when asked for an attribute
        return None
