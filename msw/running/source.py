"""Reads source: a function's, a cell's or a file's, as text or as a syntax tree.

The trees are shared between callers, so copy one before you change it.
"""

import ast
import inspect
import linecache
import re
import textwrap
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType

from msw.running.functions import Function, is_ours, plain

_ANNOTATED_ASSIGNMENT = re.compile(r"^( *\w+): .+? = ")
_WARNING_FILTERS = threading.Lock()  # all threads share them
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


def file_text(filename: str) -> str:
    """A whole file or notebook cell, or "" if Python has not kept it."""
    return "".join(linecache.getlines(filename))


def file_tree(filename: str) -> ast.Module | None:
    """Its syntax tree, or None if its text is not to be had."""
    text = file_text(filename)
    return parsed(text) if text else None


@lru_cache(maxsize=64)
def parsed(text: str) -> ast.Module | None:
    """The syntax tree, or None if the text is no Python."""
    try:
        with _quietly():
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # the last two: deep nesting
        return None


def compiled(text: str, filename: str, flags: int = 0) -> CodeType:
    """The code of a text that is in no file. Its lines can then be read under that filename.

    An error can quote them, and the guard is many times faster on code whose source it can read.
    """
    linecache.cache[filename] = (len(text), None, text.splitlines(keepends=True), filename)
    with _quietly():
        code: CodeType = compile(text, filename, "exec", flags)
    return code


def names_in(node: ast.AST) -> tuple[str, ...]:
    """Each name that is written in it, from left to right, whether it is local or not."""
    names = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
    names.sort(key=lambda name: (name.lineno, name.col_offset))
    return tuple(name.id for name in names)


def definition_of(code: CodeType) -> ast.FunctionDef | None:
    """The `def` that made this code, or None if it has none that can be read."""
    tree = file_tree(code.co_filename)
    for node in ast.walk(tree) if tree else ():
        if not isinstance(node, ast.FunctionDef):
            continue
        if node.name == code.co_name and first_line(node) == code.co_firstlineno:
            return node
    return None


def lambda_of(code: CodeType) -> ast.Lambda | None:
    """The same for a lambda."""
    tree = file_tree(code.co_filename)
    innermost = None
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.Lambda) and _holds(node, code):
            innermost = node
    return innermost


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
    code = inner.__code__
    definition = file_tree(code.co_filename) if code.co_name == "<module>" else definition_of(code)
    if definition is None:
        return _compiles_like_a_stub(code)
    return all(_does_nothing(statement) for statement in definition.body)


def _as_written(code: CodeType) -> list[str]:
    if code.co_name == "<module>":
        return file_text(code.co_filename).rstrip().splitlines()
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


@contextmanager
def _quietly() -> Iterator[None]:
    """Python's warnings about a text were shown when its cell ran."""
    with _WARNING_FILTERS, warnings.catch_warnings(action="ignore"):
        yield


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
