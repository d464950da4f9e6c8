"""Finds the text that defined a function or a class, and the global names that a text uses."""

import ast
import linecache
import symtable
import warnings
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType, FunctionType
from typing import Any

from msw.running.source import definition_of, file_tree, first_line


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
        updated = _updated_names(ast.parse(text))
    uses = Uses([], [])
    scopes = deque([(top, uses.at_once)])
    while scopes:
        scope, names = scopes.popleft()
        for symbol in scope.get_symbols():
            is_updated = symbol.is_assigned() and symbol.get_name() in updated
            if symbol.is_global() and (symbol.is_referenced() or is_updated):
                names.append(symbol.get_name())
        for inner in scope.get_children():
            runs_later = isinstance(inner, symtable.Function) and not _is_comprehension(inner)
            scopes.append((inner, uses.when_called if runs_later else names))
    return uses


def function_node(fn: FunctionType) -> ast.FunctionDef | ast.Lambda:
    code = fn.__code__
    node = _lambda_of(code) if code.co_name == "<lambda>" else definition_of(code)
    if node is None:
        raise Unpackable
    return node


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
    return "\n".join(source.split("\n")[first_line(node) - 1 : node.end_lineno])


def _is_comprehension(scope: symtable.SymbolTable) -> bool:
    return scope.get_name().strip("<>") in ("listcomp", "setcomp", "dictcomp", "genexpr")


def _updated_names(tree: ast.Module) -> set[str]:
    """`games += 1` reads the name too, but `symtable` only notes that it is assigned."""
    targets = [node.target for node in ast.walk(tree) if isinstance(node, ast.AugAssign)]
    return {target.id for target in targets if isinstance(target, ast.Name)}


def _lambda_of(code: CodeType) -> ast.Lambda | None:
    tree = file_tree(code.co_filename)
    innermost = None
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.Lambda) and _holds(node, code):
            innermost = node
    return innermost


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
