"""What a function can reach outside itself: its helpers, and values that outlive a call."""

from contextlib import suppress
from types import CodeType, FunctionType
from typing import Any

from msw.running.functions import Function, is_ours, plain


def nested_code(code: CodeType) -> list[CodeType]:
    """The code, and that of every function, lambda and comprehension inside it."""
    found = [code]
    for outer in found:
        found += [constant for constant in outer.co_consts if isinstance(constant, CodeType)]
    return found


def with_helpers(fn: Function) -> list[FunctionType]:
    """The function first, then the helpers by the same author that it can call."""
    inner = plain(fn)
    found = [inner] if inner else []
    for caller in found:
        for value in (_named_globals(caller) | closure_of(caller)).values():
            if not callable(value) or isinstance(value, type):
                continue
            helper = plain(value)
            if helper and helper not in found and _same_author(caller, helper):
                found.append(helper)
    return found


def helpers_of(fn: Function) -> list[FunctionType]:
    return with_helpers(fn)[1:]


def helpers_by_name(fn: Function) -> dict[str, Function]:
    """Under the names by which they are called, the outermost first."""
    helpers = helpers_of(fn)
    found = {}
    for caller in with_helpers(fn):
        for name, value in (_named_globals(caller) | closure_of(caller)).items():
            if callable(value) and not isinstance(value, type) and plain(value) in helpers:
                found[name] = value
    return found


def used_globals(fn: Function) -> dict[str, Any]:
    """The globals that the function or one of its helpers names."""
    found: dict[str, Any] = {}
    for member in with_helpers(fn):
        found |= _named_globals(member)
    return found


def lasting_values(fn: Function) -> list[Any]:
    """All that outlives a call: globals, class attributes, default arguments and closures."""
    values = list(used_globals(fn).values())
    classes = [value for value in values if isinstance(value, type)]
    for cls in classes:
        values += vars(cls).values()
    for member in with_helpers(fn):
        values += member.__defaults__ or ()
        values += (member.__kwdefaults__ or {}).values()
        values += vars(member).values()
        values += closure_of(member).values()
    return values


def closure_of(fn: FunctionType) -> dict[str, Any]:
    """The variables of an enclosing function that this one uses."""
    found = {}
    for name, cell in zip(fn.__code__.co_freevars, fn.__closure__ or (), strict=True):
        with suppress(ValueError):  # it has not been given a value yet
            found[name] = cell.cell_contents
    return found


def _same_author(caller: FunctionType, helper: FunctionType) -> bool:
    """A student's code is in one notebook, but the lessons' references are in several modules."""
    both_ours = is_ours(caller.__code__) and is_ours(helper.__code__)
    return both_ours or helper.__globals__ is caller.__globals__


def _named_globals(fn: FunctionType) -> dict[str, Any]:
    names = [name for code in nested_code(fn.__code__) for name in code.co_names]
    return {name: fn.__globals__[name] for name in names if name in fn.__globals__}
