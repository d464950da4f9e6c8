"""Finds the text that defined a function or a class, and the global names that a text uses."""

import ast
import linecache
import symtable
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType, FunctionType
from typing import Any

from msw.running.source import file_tree


class Unpackable(Exception):
    """A value cannot be written as program text."""


@dataclass(frozen=True)
class Uses:
    """The global names of a piece of program."""

    at_once: list[str]  # they must be defined above it
    when_called: list[str]


def uses_of(text: str) -> Uses:
    with warnings.catch_warnings(action="ignore"):  # they were shown when the cell ran
        top = symtable.symtable(text, "<piece>", "exec")
    uses = Uses([], [])
    scopes = [(top, uses.at_once)]
    for scope, names in scopes:
        for symbol in scope.get_symbols():
            if symbol.is_global() and symbol.is_referenced():
                names.append(symbol.get_name())
        for inner in scope.get_children():
            runs_later = isinstance(inner, symtable.Function) and not _is_comprehension(inner)
            scopes.append((inner, uses.when_called if runs_later else names))
    return uses


def function_node(fn: FunctionType) -> ast.FunctionDef | ast.Lambda:
    code = fn.__code__
    tree = file_tree(code.co_filename)
    lambdas = []
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            if _first_line(node) == code.co_firstlineno:
                return node
        elif isinstance(node, ast.Lambda) and code.co_name == "<lambda>" and _holds(node, code):
            lambdas.append(node)
    if not lambdas:
        raise Unpackable
    return lambdas[-1]  # the innermost


def text_of(node: ast.FunctionDef, filename: str) -> str:
    """As it was typed, with its comments, but with no decorator."""
    lines = linecache.getlines(filename)[node.lineno - 1 : node.end_lineno]
    return "".join(lines).rstrip()


def class_text(cls: type, notebook: dict[str, Any]) -> str:
    """Python notes no place for a class. So look where its methods are, or in the latest cells."""
    methods = [member.__code__ for member in vars(cls).values() if isinstance(member, FunctionType)]
    for code in methods:
        source = "".join(linecache.getlines(code.co_filename))
        for node in _classes_in(source, cls.__name__):
            if node.lineno <= code.co_firstlineno <= (node.end_lineno or 0):
                return _class_as_typed(node, source)
    script = "".join(linecache.getlines(notebook.get("__file__", "")))
    for source in [*reversed(notebook.get("In", [])), script]:
        for node in _classes_in(source, cls.__name__):
            return _class_as_typed(node, source)
    raise Unpackable


def _classes_in(source: str, name: str) -> Iterator[ast.ClassDef]:
    """The last one first."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except (SyntaxError, ValueError):  # such a cell has defined nothing
        return
    for node in reversed(list(ast.walk(tree))):
        if isinstance(node, ast.ClassDef) and node.name == name:
            yield node


def _class_as_typed(node: ast.ClassDef, source: str) -> str:
    if node.col_offset:
        return ast.unparse(node)
    return "\n".join(source.split("\n")[_first_line(node) - 1 : node.end_lineno])


def _first_line(node: ast.FunctionDef | ast.ClassDef) -> int:
    return node.decorator_list[0].lineno if node.decorator_list else node.lineno


def _is_comprehension(scope: symtable.SymbolTable) -> bool:
    return scope.get_name().strip("<>") in ("listcomp", "setcomp", "dictcomp", "genexpr")


def _holds(node: ast.Lambda, code: CodeType) -> bool:
    """Whether all the code lies in this lambda's body. One line may have several lambdas."""
    if node.lineno != code.co_firstlineno:
        return False
    begins = (node.body.lineno, node.body.col_offset)
    ends = (node.body.end_lineno or 0, node.body.end_col_offset or 0)
    for line, _, col, end_col in code.co_positions():
        if line and end_col and not begins <= (line, col or 0) <= ends:
            return False
    return True
