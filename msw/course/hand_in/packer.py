"""Writes a function, and all that it needs from its notebook, as a program that stands alone.

It starts from the values that the names have now, as a cell may have been edited or deleted. It
packs functions, classes, imports and plain data. Anything else is named, and left out.
"""

import ast
import builtins
import re
import sys
import textwrap
from contextlib import suppress
from dataclasses import dataclass, field
from types import FunctionType, ModuleType
from typing import Any

from msw.running.functions import Function, plain
from msw.running.reach import global_names
from msw.running.source import compiled, file_text, first_line, lambda_of, parsed, source_lines

_IN_ANY_PYTHON = {"__name__", "__annotations__", "__conditional_annotations__", "exit", "quit"}
_ONLY_IN_A_NOTEBOOK = {"display", "get_ipython", "msw"}


@dataclass
class Program:
    text: str = ""
    functions: dict[str, Function] = field(default_factory=dict)  # the notebook's, by name
    left_out: list[str] = field(default_factory=list)

    @property
    def libraries(self) -> list[str]:
        """What it imports that does not come with Python."""
        imported = []
        for node in ast.walk(ast.parse(self.text)):
            if isinstance(node, ast.Import):
                imported += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                imported.append(node.module)
        return sorted({name.partition(".")[0] for name in imported} - sys.stdlib_module_names)


def pack(main: FunctionType) -> Program:
    notebook, program = main.__globals__, Program()
    values = notebook | {main.__name__: main}
    pieces: list[str] = []
    waiting, known = [main.__name__], set(_IN_ANY_PYTHON)

    def add(name: str) -> None:
        """Below what it needs at once, such as a class's base."""
        is_built_in = name not in values or (name == "open" and not _is_own(values[name], notebook))
        if name in known or (is_built_in and name not in _ONLY_IN_A_NOTEBOOK):
            return
        known.add(name)
        text = _text_for(name, values[name], notebook) if name in values else None
        if text is None:
            program.left_out.append(name)
            return
        code = compiled(text, "<piece>")
        for other in global_names(code, at_once=True):
            add(other)
        pieces.append(text)
        waiting.extend(global_names(code))
        if callable(values[name]) and _is_own(values[name], notebook):
            program.functions[name] = values[name]

    for name in waiting:
        add(name)
    if main.__name__ not in program.left_out:
        imports = sorted(text for text in pieces if text.startswith(("import ", "from ")))
        others = [text for text in pieces if text not in imports]
        parts = ["\n".join(imports), *others, f"{main.__name__}()\n"]
        program.text = "\n\n\n".join(filter(None, parts))
    return program


def _is_own(value: Any, notebook: dict[str, Any]) -> bool:
    if isinstance(value, type):
        return value.__module__ == notebook.get("__name__")
    inner = plain(value) if callable(value) and hasattr(value, "__name__") else None
    return inner is not None and inner.__globals__ is notebook


def _text_for(name: str, value: Any, notebook: dict[str, Any]) -> str | None:
    own_name = getattr(value, "__name__", name)
    if not _is_own(value, notebook):
        return _import_of(name, value) or _assignment_of(name, value)
    if own_name != name and notebook.get(own_name) is value:
        return f"{name} = {own_name}"
    text = _class_text(value, notebook) if isinstance(value, type) else _function_text(name, value)
    return text and re.sub(rf"(?m)^(def|class) +{own_name}\b", rf"\1 {name}", text, count=1)


def _function_text(name: str, fn: Function) -> str | None:
    """As it was typed, with its comments and decorators."""
    inner = plain(fn)
    if inner is None or inner.__closure__:
        return None
    if node := inner.__name__ == "<lambda>" and lambda_of(inner.__code__):
        return f"{name} = {ast.unparse(node)}"
    return textwrap.dedent("\n".join(source_lines(inner.__code__))) or None


def _class_text(cls: type, notebook: dict[str, Any]) -> str | None:
    """Python notes no place for a class. So look where its methods are, or in the latest cells."""
    methods = [each for each in vars(cls).values() if isinstance(each, FunctionType)]
    files = [*(each.__code__.co_filename for each in methods), notebook.get("__file__", "")]
    for source in [*map(file_text, files), *reversed(notebook.get("In", []))]:
        tree = parsed(source)
        for node in reversed(tree.body) if tree else ():
            if isinstance(node, ast.ClassDef) and node.name == cls.__name__:
                return "\n".join(source.split("\n")[first_line(node) - 1 : node.end_lineno])
    return None


def _import_of(name: str, value: Any) -> str | None:
    own_name = str(getattr(value, "__name__", name))
    renamed = "" if own_name == name else f" as {name}"
    if isinstance(value, ModuleType):
        return None if own_name.partition(".")[0] == "msw" else f"import {own_name}{renamed}"
    if callable(value) and value == builtins.input:  # a kernel has one of its own
        return f"{name} = input"
    owner = getattr(value, "__self__", value)  # random.random is a method of a hidden object
    for home in (getattr(value, "__module__", None), type(owner).__module__):
        module = str(home).lstrip("_")  # heapq offers what _heapq defines
        is_offered = callable(value) and getattr(sys.modules.get(module), own_name, None) == value
        if is_offered and not module.startswith(("msw.", "IPython.")):
            return f"from {module} import {own_name}{renamed}"
    return None


def _assignment_of(name: str, value: Any) -> str | None:
    """For a value that plain Python can read back from how it is written."""
    with suppress(Exception):
        if type(value).__module__ in ("builtins", "types") and eval(repr(value), {}) == value:
            return f"{name} = {value!r}"
    return None
