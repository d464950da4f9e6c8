"""Reads what a piece of code defines. It runs nothing, and copes with code that is broken."""

import ast
import re
import threading
import warnings
from collections.abc import Iterator
from dataclasses import dataclass

_IPYTHON_LINE = re.compile(r"^([ \t]*)(?:%%?|!)[A-Za-z].*", re.MULTILINE)
_DEF_LINE = re.compile(r"^def +(\w+)", re.MULTILINE)
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.comprehension)
_TOO_BROKEN = (SyntaxError, ValueError, RecursionError, MemoryError)  # the last two: deep nesting
_ONE_PARSER = threading.Lock()  # the filters of warnings are shared by all threads


@dataclass(frozen=True)
class Definition:
    """One `def`. Where the code is broken, only its name is known."""

    name: str
    fingerprint: str | None = None  # its code, in a form that ignores comments and spacing
    parameters: tuple[str, ...] | None = None


def parsed(source: str) -> ast.Module | None:
    """The syntax tree, with `pass` for IPython's own lines, or None if it is no Python."""
    for text in (source, _IPYTHON_LINE.sub(r"\1pass", source)):
        try:
            with _ONE_PARSER, warnings.catch_warnings(action="ignore"):
                return ast.parse(text)
        except _TOO_BROKEN:
            continue
    return None


def definitions_in(source: str) -> list[Definition]:
    tree = parsed(source)
    if tree is None:
        return [Definition(name) for name in _DEF_LINE.findall(source)]
    return [_definition(node) for node in outer_nodes(tree) if isinstance(node, ast.FunctionDef)]


def _definition(node: ast.FunctionDef) -> Definition:
    parameters = tuple(parameter.arg for parameter in node.args.args)
    try:
        return Definition(node.name, ast.dump(node), parameters)
    except _TOO_BROKEN:
        return Definition(node.name, None, parameters)


def outer_nodes(tree: ast.AST | None) -> Iterator[ast.AST]:
    """All that is not inside a function or a class, from the top down."""
    waiting = [tree] if tree else []
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, _SCOPES):
            waiting += reversed(list(ast.iter_child_nodes(node)))


def assigned_in(tree: ast.Module | None) -> set[str]:
    """The names that get a value in any way but by `def`."""
    names = set()
    for node in outer_nodes(tree):
        match node:
            case ast.Name(name, ast.Store()):
                names.add(name)
            case ast.alias(name, other_name):
                names.add(other_name or name)
    return names


def aliases_in(tree: ast.Module | None, functions: set[str]) -> set[str]:
    """The names that are given a lambda, one of these functions, or something of msw's."""
    names = set()
    for node in outer_nodes(tree):
        match node:
            case ast.Assign([ast.Name(name)], ast.Lambda()):
                names.add(name)
            case ast.Assign([ast.Name(name)], ast.Name(value)) if value in functions:
                names.add(name)
            case ast.ImportFrom(str(module), imported) if module.startswith("msw."):
                names |= {each.asname or each.name for each in imported}
    return names


def calls_of(tree: ast.Module | None, name: str) -> Iterator[ast.Call]:
    """The calls of `msw.name`, or of `name` alone, outside functions."""
    for node in outer_nodes(tree):
        match node:
            case ast.Call(ast.Attribute(ast.Name("msw"), called) | ast.Name(called)):
                if called == name:
                    yield node


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
