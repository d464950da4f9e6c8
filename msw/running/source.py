"""A function's source. msw asks the source, as bytecode changes with every Python."""

import ast
import inspect
import linecache
import re
import textwrap
import warnings
from collections.abc import Sequence
from functools import lru_cache
from types import CodeType

from msw.running.functions import Function, is_ours, plain

_ANNOTATED_ASSIGNMENT = re.compile(r"^( *\w+): .+? = ")
_EMPTY_BODIES = ("pass", "...", "return", "'Doc.'", "'Doc.'\n ...", "'Doc.'\n pass")


def source_lines(code: CodeType) -> list[str]:
    """The source, or [] if there is none. Each line keeps its place, so that a run can point to it.

    A `def` of ours that took several lines is therefore followed by empty ones.
    """
    return [line or "" for line in _as_students_see_it(code)]


def source_of(fn: Function) -> str:
    inner = plain(fn)
    if inner is None:
        return ""
    lines = [line for line in _as_students_see_it(inner.__code__) if line is not None]
    return textwrap.dedent("\n".join(lines))


def file_tree(filename: str) -> ast.Module | None:
    """The syntax tree of a whole file or notebook cell, or None if its text is not to be had."""
    return _parsed("".join(linecache.getlines(filename)))


def definition_of(code: CodeType) -> ast.FunctionDef | None:
    """The `def` that made this code, or None if it has none that can be read."""
    tree = file_tree(code.co_filename)
    for node in ast.walk(tree) if tree else ():
        if not isinstance(node, ast.FunctionDef):
            continue
        if node.name == code.co_name and first_line(node) == code.co_firstlineno:
            return node
    return None


def first_line(statement: ast.stmt) -> int:
    """A `def` or a `class` begins with its decorators."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef) and statement.decorator_list:
        return statement.decorator_list[0].lineno
    return statement.lineno


def is_stub(fn: Function) -> bool:
    """Whether the body is no more than a docstring, `pass`, `...` or a bare `return`."""
    inner = plain(fn)
    if inner is None:
        return False
    definition = definition_of(inner.__code__)
    if definition is None:
        return _compiles_like_a_stub(inner.__code__)
    return all(_does_nothing(statement) for statement in definition.body)


def _as_written(code: CodeType) -> list[str]:
    try:
        lines, _ = inspect.getsourcelines(code)
    except (OSError, SyntaxError, TypeError):
        return []
    return "".join(lines).rstrip().splitlines()


def _as_students_see_it(code: CodeType) -> Sequence[str | None]:
    """Our source loses its annotations, as students write none. None stands for a lost line."""
    written = _as_written(code)
    definition = definition_of(code) if is_ours(code) else None
    if definition is None:
        return written
    lines: list[str | None] = [_ANNOTATED_ASSIGNMENT.sub(r"\1 = ", line) for line in written]
    for node in ast.walk(definition):
        if isinstance(node, ast.FunctionDef):
            begins = first_line(node) - code.co_firstlineno
            body_begins = first_line(node.body[0]) - code.co_firstlineno
            lost = [None] * (body_begins - begins - 1)
            lines[begins:body_begins] = [_plain_def_line(node), *lost]
    return lines


def _plain_def_line(node: ast.FunctionDef) -> str:
    indent = " " * node.col_offset
    parameters = ", ".join(parameter.arg for parameter in node.args.args)
    return f"{indent}def {node.name}({parameters}):"


@lru_cache(maxsize=64)
def _parsed(text: str) -> ast.Module | None:
    if not text:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):  # they were shown when the cell ran
            return ast.parse(text)
    except (SyntaxError, ValueError):
        return None


def _does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None):
            return True
        case ast.Return(ast.Constant(value)):
            return value is None or value is ...
    return False


def _compiles_like_a_stub(code: CodeType) -> bool:
    """For code with no source, such as that from `exec`: compare it with real stubs."""
    for body in _EMPTY_BODIES:
        module = compile(f"def stub():\n {body}", "<stub>", "exec")
        stub = module.co_consts[0]
        same_kinds = list(map(type, stub.co_consts)) == list(map(type, code.co_consts))
        if same_kinds and stub.co_code == code.co_code:
            return True
    return False
