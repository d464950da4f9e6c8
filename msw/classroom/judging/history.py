"""What each of the student's names meant after each piece of the hand-in, and whose code it is.

A notebook's cells share their names. So `max = 8`, or a second `DIRECTIONS` further down, breaks a
function that was right when its student checked it. Such a rebinding is undone for the check.
"""

import ast
import builtins
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from types import CodeType, FunctionType
from typing import Any

from msw.classroom.judging.authorship import MODEL_PREFIX, Origin
from msw.classroom.judging.wording import Bilingual
from msw.running.functions import Function, is_ours, plain
from msw.running.reach import names_used, with_helpers
from msw.running.source import parsed, source_of
from msw.running.surroundings import swapped

_MOST_ITEMS = 100  # of a constant
_MOST_TRIALS = 12


@dataclass(frozen=True, eq=False)
class Meaning:
    """A name has got a new value."""

    value: Any
    place: Bilingual
    time: int  # how many pieces had run before


class NameHistory:
    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names  # the student's namespace itself
        self._before = dict(names)
        self._meanings: dict[str, list[Meaning]] = {}
        self._origins: dict[FunctionType, Origin] = {}
        self._copies: dict[str, Any] = {}
        self._time = 0

    def remember(self, place: Bilingual, origins: dict[str, Origin]) -> None:
        """A piece has run. `origins` tells whose each of its `def`s is."""
        now = dict(self.names)
        for name in self._before.keys() - now.keys():  # it was deleted
            self._meanings.setdefault(name, []).append(Meaning(None, place, self._time))
        for name, value in now.items():
            meanings = self._meanings.setdefault(name, [])
            if name in self._before and self._before[name] is value:
                if not meanings or not self._has_changed_inside(name, value):
                    continue
                meanings[-1] = replace(meanings[-1], value=self._copies[name])
            meanings.append(Meaning(value, place, self._time))
            if function := _function_in(value):
                origin = origins.get(function.__code__.co_name, Origin.OWN)
                self._origins.setdefault(function, origin)
        self._before = now
        self._copies = {name: value.copy() for name, value in now.items() if _is_small(value)}
        self._time += 1

    def meanings_of(self, name: str) -> list[Meaning]:
        return self._meanings.get(name, [])

    def origin_of(self, value: Any) -> Origin:
        function = _function_in(value)
        if function is None:
            return Origin.OWN
        if _is_a_model(function.__code__):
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


def _is_a_model(code: CodeType) -> bool:
    return is_ours(code) or code.co_name.startswith(MODEL_PREFIX)


def _function_in(value: Any) -> FunctionType | None:
    if not callable(value) or isinstance(value, type):
        return None
    try:
        return plain(value)
    except Exception:  # a student's object may answer anything when asked for an attribute
        return None


@dataclass(frozen=True, eq=False)
class Rebinding:
    name: str
    earlier: Any  # what it meant before
    place: Bilingual  # where it lost that meaning


@contextmanager
def undone(rebindings: list[Rebinding], history: NameHistory) -> Iterator[None]:
    with swapped(history.names, {each.name: each.earlier for each in rebindings}):
        yield


def accidents(function: Meaning, history: NameHistory) -> list[Rebinding]:
    """Those that cannot be meant: what it calls cannot be called any more."""
    found: list[Rebinding] = []
    while True:  # a helper that comes back may need names of its own
        with undone(found, history):
            more = _plain_accidents(function.value, history)
        more = [each for each in more if each.name not in [known.name for known in found]]
        if not more:
            return found
        found += more


def trials(function: Meaning, history: NameHistory) -> list[list[Rebinding]]:
    """What to undo, to see whether the function then passes: each alone, and then all."""
    alone = []
    as_when_defined = []
    for name in names_used(function.value):
        meanings = _earlier_meanings(name, history, since=function.time)
        alone += [[meaning] for meaning in meanings]
        as_when_defined += meanings[-1:]
    together = [as_when_defined] if len(as_when_defined) > 1 else []
    return alone[:_MOST_TRIALS] + together


def _plain_accidents(fn: Function, history: NameHistory) -> list[Rebinding]:
    found = []
    for name, fits in _needs_of(fn).items():
        is_global = name in names_used(fn)
        if is_global and not fits(history.names.get(name)):
            meanings = _earlier_meanings(name, history, since=0)
            found += [each for each in meanings if fits(each.earlier)][:1]
    return found


def _earlier_meanings(name: str, history: NameHistory, since: int) -> list[Rebinding]:
    """Those that it has had from that time on, the latest first. Python's own comes last."""
    meanings = history.meanings_of(name)
    lost: list[Rebinding] = []
    for earlier, later in pairwise(meanings):
        if later.time > since:
            lost.insert(0, Rebinding(name, earlier.value, later.place))
    if meanings and name in history.names and hasattr(builtins, name):
        lost.append(Rebinding(name, getattr(builtins, name), meanings[0].place))
    return [each for each in lost if each.earlier is not history.names.get(name)]


def _needs_of(fn: Function) -> dict[str, Callable[[Any], bool]]:
    """`max(a, b)` needs a `max` that can be called, and `random.choice(cells)` a fit `random`."""
    needs: dict[str, Callable[[Any], bool]] = {}
    for member in with_helpers(fn):
        tree = parsed(source_of(member))
        for node in ast.walk(tree) if tree else ():
            match node:
                case ast.Call(ast.Name(name)):
                    needs[name] = callable
                case ast.Call(ast.Attribute(ast.Name(name), attribute)):
                    needs[name] = partial(_has, attribute)
    return needs


def _has(attribute: str, value: Any) -> bool:
    return hasattr(value, attribute)
