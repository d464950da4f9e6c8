"""What a function needs from outside itself: names, helpers, and values that outlive a call.

It asks the compiled code, so it also works where the source is lost.
"""

import dis
import inspect
from contextlib import suppress
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

from msw.running.functions import Function, is_ours, plain

_RUN_WHERE_THEY_STAND = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "__annotate__")


def nested_code(code: CodeType) -> list[CodeType]:
    """The code, and that of every function, lambda and comprehension inside it."""
    found = [code]
    for outer in found:
        found += [constant for constant in outer.co_consts if isinstance(constant, CodeType)]
    return found


@lru_cache(maxsize=1024)
def global_names(code: CodeType, *, at_once: bool = False) -> tuple[str, ...]:
    """The globals and built-in names that the code uses, defined or not, and each once.

    `at_once` leaves out what only the functions that it defines will need, when they are called.
    """
    names = _own_global_names(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and not (at_once and _waits_to_be_called(inner)):
            names += global_names(inner, at_once=at_once)
    return tuple(dict.fromkeys(names))


def names_used(fn: Function) -> list[str]:
    """The global names of the function and of its helpers."""
    names = [name for member in with_helpers(fn) for name in global_names(member.__code__)]
    return list(dict.fromkeys(names))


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
    names = global_names(fn.__code__)
    return {name: fn.__globals__[name] for name in names if name in fn.__globals__}


def _own_global_names(code: CodeType) -> list[str]:
    """Not `co_names`, which also has attributes: `board.field` needs no global named `field`."""
    names = []
    attributes = set()  # that the body of a class defines
    for step in dis.get_instructions(code):
        if "GLOBAL" in step.opname or step.opname == "LOAD_NAME":
            names.append(step.argval)
        elif step.opname == "STORE_NAME" and code.co_name != "<module>":
            attributes.add(step.argval)
    return [name for name in names if name not in attributes]


def _waits_to_be_called(code: CodeType) -> bool:
    is_a_function = bool(code.co_flags & inspect.CO_NEWLOCALS)
    is_generic = code.co_name.startswith("<generic")  # the scope of `class Box[T]`
    return is_a_function and not is_generic and code.co_name not in _RUN_WHERE_THEY_STAND
