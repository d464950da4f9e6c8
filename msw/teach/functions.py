"""Facts about a function: its code, its source, and what it can reach from outside itself."""

import dis
import inspect
import re
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial, wraps
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

from msw.engine.arguments import wrong_kind

Function = Callable[..., Any]

OURS = str(Path(__file__).parents[1] / "x")[:-1]  # with the separator, whichever it is
LIBRARIES = (OURS, "<frozen", *(sysconfig.get_path(p) for p in ("stdlib", "purelib", "platlib")))
IDLE = {"RESUME", "NOP", "RETURN_VALUE", "RETURN_CONST", "LOAD_CONST"}


@cache
def is_library(filename: str) -> bool:
    return filename.startswith(LIBRARIES) or "site-packages" in filename


def valid_function(name: str, value: object) -> Function:
    if not callable(value):
        raise wrong_kind(name, value, "a_function")
    return value


def plain(fn: Function) -> FunctionType | None:
    """The Python function behind a decorator, a partial, a method or a callable object."""
    while isinstance(fn, partial):
        fn = fn.func
    fn = inspect.unwrap(fn)
    options = fn, getattr(fn, "__func__", None), type(fn).__call__
    return next((inner for inner in options if isinstance(inner, FunctionType)), None)


def in_place_of(fn: Function, call: Function) -> Function:
    """`call`, passing for `fn`: so the guard watches over the same file and the same globals."""
    return wraps(plain(fn) or fn)(lambda *args: call(*args))


def name_of(fn: Function) -> str:
    return str(getattr(fn, "__name__", None) or getattr(plain(fn), "__name__", "function"))


def namespace(fn: Function) -> dict[str, Any]:
    return getattr(plain(fn), "__globals__", {})


def is_stub(fn: Function) -> bool:
    """Whether the body is no more than a docstring, `pass`, `...` or a bare `return`."""
    inner = plain(fn)
    return inner is not None and all(
        op.opname in IDLE and (op.opname[-6:] != "_CONST" or op.argval in (None, ...))
        for op in dis.get_instructions(inner)
    )


def codes(*fns: FunctionType) -> list[CodeType]:
    """Their code objects, and all that are nested in those."""
    found = [fn.__code__ for fn in fns]
    for code in found:
        found += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return found


def family(fn: Function) -> list[FunctionType]:
    """The function, and the helpers from its own notebook or file that it can call."""
    found = [inner] if (inner := plain(fn)) else []
    for member in found:
        for value in _globals_of(member).values():
            helper = plain(value) if callable(value) and not isinstance(value, type) else None
            if helper and helper not in found and helper.__globals__ is member.__globals__:
                found.append(helper)
    return found


def used_globals(fn: Function) -> dict[str, Any]:
    return {name: value for member in family(fn) for name, value in _globals_of(member).items()}


def _globals_of(fn: FunctionType) -> dict[str, Any]:
    names = (name for code in codes(fn) for name in code.co_names)
    return {name: fn.__globals__[name] for name in names if name in fn.__globals__}


def lasting_values(fn: Function) -> list[Any]:
    """All that outlives a call: globals, default arguments, closures and function attributes."""
    values = list(used_globals(fn).values())
    values += [part for value in values if isinstance(value, type) for part in vars(value).values()]
    for member in family(fn):
        values += [*(member.__defaults__ or ()), *(member.__kwdefaults__ or {}).values()]
        values += vars(member).values()
        for cell in member.__closure__ or ():
            with suppress(ValueError):  # not assigned yet
                values.append(cell.cell_contents)
    return values


@contextmanager
def swapped(names: dict[str, Any], swaps: dict[str, Any]) -> Iterator[None]:
    """Give some names other values for a while."""
    saved = {name: names[name] for name in swaps if name in names}
    names.update(swaps)
    try:
        yield
    finally:
        names.update(saved)
        for name in swaps.keys() - saved.keys():
            del names[name]


def source_lines(code: CodeType) -> list[str]:
    """The source, or [] if there is none. Ours loses its annotations: students write none."""
    try:
        text = "".join(inspect.getsourcelines(code)[0]).rstrip()
    except (OSError, SyntaxError, TypeError):
        return []
    lines = text.splitlines()
    if code.co_filename.startswith(OURS):
        lines = [re.sub(r"^( *\w+): .+? = ", r"\1 = ", line) for line in lines]
        lines[0] = f"def {code.co_name}({', '.join(code.co_varnames[: code.co_argcount])}):"
    return lines
