"""A whole program as a function, which the guard runs as `__main__`, afresh each time."""

import builtins
from os import PathLike
from pathlib import Path
from types import FunctionType
from typing import Any, TypeGuard
from weakref import WeakKeyDictionary

from msw.common.files import decoded
from msw.running.functions import Function, valid_function
from msw.running.source import compiled

_FIRST_VARIABLES: WeakKeyDictionary[Function, dict[str, Any]] = WeakKeyDictionary()


def function_or_program(given: Function | str | PathLike[str]) -> Function:
    return program_in(given) if is_a_file(given) else valid_function("fn", given)


def is_a_file(given: object) -> TypeGuard[str | PathLike[str]]:
    return isinstance(given, PathLike) or (isinstance(given, str) and given.endswith(".py"))


def program_in(path: str | PathLike[str]) -> Function:
    return program_of(decoded(Path(path).read_bytes()), str(path))


def program_of(text: str, filename: str) -> Function:
    """A text that is no Python gives a program that raises its SyntaxError, on that line."""
    variables: dict[str, Any] = {"__name__": "__main__", "__file__": filename}
    try:
        code = compiled(text, filename)
    except (SyntaxError, ValueError) as error:
        lines_before = (getattr(error, "lineno", None) or 1) - 1
        code = compile("\n" * lines_before + "raise __error__", filename, "exec")
        variables["__error__"] = error
    # A function made of a module's code runs in its globals, just as `exec` would run it.
    program = FunctionType(code, dict(variables), Path(filename).name)
    _FIRST_VARIABLES[program] = variables | {"__builtins__": builtins}
    return program


def is_program(fn: Function) -> bool:
    return isinstance(fn, FunctionType) and fn in _FIRST_VARIABLES


def reset_variables(program: Function) -> None:
    program.__globals__.clear()
    program.__globals__.update(_FIRST_VARIABLES[program])
