"""Finds the text that defines a name: a function's `def`, a class, or a line that imports it."""

import ast
import sys
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

from msw.running.source import (
    definition_of,
    file_text,
    first_line,
    lambda_of,
    parsed,
    source_lines,
)


class Unpackable(Exception):
    """A value cannot be written as program text."""


def function_node(fn: FunctionType) -> ast.FunctionDef | ast.Lambda:
    code = fn.__code__
    node = lambda_of(code) if code.co_name == "<lambda>" else definition_of(code)
    if node is None:
        raise Unpackable
    return node


def text_of(node: ast.FunctionDef, code: CodeType) -> str:
    """As it was typed, with its comments, but with no decorator."""
    return "\n".join(source_lines(code)[node.lineno - code.co_firstlineno :])


def class_text(cls: type, notebook: dict[str, Any]) -> str:
    """Python notes no place for a class. So look where its methods are, or in the latest cells."""
    methods = [member.__code__ for member in vars(cls).values() if isinstance(member, FunctionType)]
    for code in methods:
        source = file_text(code.co_filename)
        for node in _classes_in(source, cls.__name__):
            if node.lineno <= code.co_firstlineno <= (node.end_lineno or 0):
                return _class_as_typed(node, source)
    script = file_text(notebook.get("__file__", ""))
    for source in [*reversed(notebook.get("In", [])), script]:
        for node in _classes_in(source, cls.__name__):
            return _class_as_typed(node, source)
    raise Unpackable


def _classes_in(source: str, name: str) -> Iterator[ast.ClassDef]:
    """The last one first."""
    tree = parsed(source)
    for node in reversed(list(ast.walk(tree))) if tree else ():
        if isinstance(node, ast.ClassDef) and node.name == name:
            yield node


def _class_as_typed(node: ast.ClassDef, source: str) -> str:
    if node.col_offset:
        return ast.unparse(node)
    return "\n".join(source.split("\n")[first_line(node) - 1 : node.end_lineno])


def import_line(name: str, value: Any) -> str | None:
    """The line that gives the name this value, or None if no library offers it."""
    if isinstance(value, ModuleType):
        return _called(f"import {value.__name__}", value.__name__, name)
    if not callable(value):
        return None
    own_name = getattr(value, "__name__", name)
    owner = getattr(value, "__self__", value)  # random.random is a method of a hidden object
    for home in (getattr(value, "__module__", None), type(owner).__module__):
        for module in (str(home).lstrip("_"), str(home)):  # heapq offers what _heapq defines
            is_offered = getattr(sys.modules.get(module), str(own_name), None) == value
            if is_offered and module != "__main__":
                return _called(f"from {module} import {own_name}", own_name, name)
    return None


def submodule_lines(text: str, notebook: dict[str, Any]) -> list[str]:
    """`import urllib` is not enough for a text that uses urllib.parse."""
    attributes = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Attribute)]
    lines = []
    for dotted in map(ast.unparse, attributes):
        package = dotted.partition(".")[0]
        is_imported = package in notebook and notebook[package] is sys.modules.get(package)
        if is_imported and dotted in sys.modules and package != "msw":
            lines.append(f"import {dotted}")
    return lines


def libraries_in(text: str) -> list[str]:
    """What a program imports, anywhere in it, that does not come with Python."""
    modules = []
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.append(node.module)
    libraries = {module.partition(".")[0] for module in modules}
    return sorted(libraries - sys.stdlib_module_names)


def _called(line: str, own_name: str, name: str) -> str:
    return line if name == own_name else f"{line} as {name}"
