"""Finds the text that defined a function or a class."""

import ast
from collections.abc import Iterator
from types import CodeType, FunctionType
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
