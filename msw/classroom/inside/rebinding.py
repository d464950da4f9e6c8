"""Finds the names that a function needs, and that other code has given another meaning.

A notebook's cells share their names. So `max = 8`, or a second `DIRECTIONS` further down, breaks a
function that was right when its student checked it.
"""

import ast
import builtins
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

from msw.classroom.inside.history import Binding, History
from msw.classroom.judging.syntax import parsed
from msw.classroom.judging.wording import Wording
from msw.running.functions import Function
from msw.running.reach import nested_code, with_helpers
from msw.running.source import source_of
from msw.running.surroundings import swapped

_MOST_TRIALS = 12


@dataclass(frozen=True, eq=False)
class Rebinding:
    name: str
    earlier: Any  # what it meant before
    place: Wording  # where it lost that meaning


@contextmanager
def undone(rebindings: list[Rebinding], history: History) -> Iterator[None]:
    with swapped(history.names, {each.name: each.earlier for each in rebindings}):
        yield


def accidents(function: Binding, history: History) -> list[Rebinding]:
    """Those that cannot be meant: what it calls cannot be called any more."""
    found: list[Rebinding] = []
    while True:  # a helper that comes back may need names of its own
        with undone(found, history):
            more = _plain_accidents(function.value, history)
        more = [each for each in more if each.name not in [known.name for known in found]]
        if not more:
            return found
        found += more


def trials(function: Binding, history: History) -> list[list[Rebinding]]:
    """What to undo, to see whether the function then passes: each alone, and then all."""
    alone = []
    as_when_defined = []
    for name in _names_used(function.value):
        meanings = _earlier_meanings(name, history, since=function.time)
        alone += [[meaning] for meaning in meanings]
        as_when_defined += meanings[-1:]
    together = [as_when_defined] if len(as_when_defined) > 1 else []
    return alone[:_MOST_TRIALS] + together


def _plain_accidents(fn: Function, history: History) -> list[Rebinding]:
    found = []
    for name, fits in _needs_of(fn).items():
        is_global = name in _names_used(fn)
        if is_global and not fits(history.names.get(name)):
            meanings = _earlier_meanings(name, history, since=0)
            found += [each for each in meanings if fits(each.earlier)][:1]
    return found


def _earlier_meanings(name: str, history: History, since: int) -> list[Rebinding]:
    """Those that it has had from that time on, the latest first. Python's own comes last."""
    bindings = history.bindings_of(name)
    meanings: list[Rebinding] = []
    for earlier, later in pairwise(bindings):
        if later.time > since:
            meanings.insert(0, Rebinding(name, earlier.value, later.place))
    if bindings and name in history.names and hasattr(builtins, name):
        meanings.append(Rebinding(name, getattr(builtins, name), bindings[0].place))
    return [each for each in meanings if each.earlier is not history.names.get(name)]


def _names_used(fn: Function) -> list[str]:
    codes = [code for member in with_helpers(fn) for code in nested_code(member.__code__)]
    return list(dict.fromkeys(name for code in codes for name in code.co_names))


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
