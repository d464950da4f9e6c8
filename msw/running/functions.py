"""What a callable really is, and whose code it is."""

import inspect
import os
import sys
import sysconfig
from collections.abc import Callable
from functools import cache, partial, wraps
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

from msw.engine.arguments import wrong_kind

Function = Callable[..., Any]

_MSW_FOLDER = f"{Path(__file__).parents[1]}{os.sep}"
_PYTHON_FOLDERS = [sysconfig.get_path(part) for part in ("stdlib", "purelib", "platlib")]
_STANDARD_FOLDER = f"{Path(inspect.__file__).parent}{os.sep}"  # under Pyodide, it is a zip file
_LIBRARY_PREFIXES = (_MSW_FOLDER, "<frozen", _STANDARD_FOLDER, *_PYTHON_FOLDERS)


def is_ours(code: CodeType) -> bool:
    """Whether the code is part of msw, as a lesson's reference is."""
    return code.co_filename.startswith(_MSW_FOLDER)


@cache
def is_library(filename: str) -> bool:
    return filename.startswith(_LIBRARY_PREFIXES) or "site-packages" in filename


def valid_function(name: str, value: object) -> Function:
    if not callable(value):
        raise wrong_kind(name, value, "a_function")
    return value


def plain(fn: Function) -> FunctionType | None:
    """The Python function behind a decorator, a partial, a method or a callable object."""
    while isinstance(fn, partial):
        fn = fn.func
    fn = inspect.unwrap(fn)
    for inner in (fn, getattr(fn, "__func__", None), type(fn).__call__):
        if isinstance(inner, FunctionType):
            return inner
    return None


def in_place_of(fn: Function, experiment: Function) -> Function:
    """An experiment that passes for `fn`, so the guard watches the same file and globals."""

    @wraps(plain(fn) or fn)
    def disguised(*args: Any) -> Any:
        return experiment(*args)

    return disguised


def name_of(fn: Function) -> str:
    name = getattr(fn, "__name__", None) or getattr(plain(fn), "__name__", None)
    return str(name or "function")


def namespace(fn: Function) -> dict[str, Any]:
    """The globals of the notebook or the file that defines the function."""
    inner = plain(fn)
    return inner.__globals__ if inner else {}


def signature_of(fn: Function) -> inspect.Signature:
    """From Python 3.14, a type hint may name what does not exist, so it must not be evaluated."""
    if sys.version_info >= (3, 14):
        from annotationlib import Format

        return inspect.signature(fn, annotation_format=Format.STRING)
    return inspect.signature(fn)


def parameter_names(fn: Function) -> list[str]:
    """Empty for a built-in function, which may not tell."""
    return list(signature_of(fn).parameters) if plain(fn) else []


def takes(fn: Function, how_many: int) -> bool:
    """Whether it can be called with so many arguments. A built-in function may not tell."""
    if plain(fn) is None:
        return True
    try:
        signature_of(fn).bind(*range(how_many))
    except TypeError:
        return False
    return True
