"""A function's source. msw asks the source, as bytecode changes with every Python."""

import ast
import inspect
import linecache
import re
import textwrap
import warnings
from functools import lru_cache
from types import CodeType

from msw.running.functions import Function, is_ours, plain

_ANNOTATED_ASSIGNMENT = re.compile(r"^( *\w+): .+? = ")
_EMPTY_BODIES = ("pass", "...", "return", "'Doc.'", "'Doc.'\n ...", "'Doc.'\n pass")


def source_lines(code: CodeType) -> list[str]:
    """The source, or [] if there is none. Each line keeps its place, so that a run can point to it.

    A `def` of ours that took several lines is therefore followed by empty ones.
    """
    lines = _as_students_see_it(code)
    lost = len(_as_written(code)) - len(lines)
    return lines[:1] + [""] * lost + lines[1:]


def source_of(fn: Function) -> str:
    inner = plain(fn)
    if inner is None:
        return ""
    return textwrap.dedent("\n".join(_as_students_see_it(inner.__code__)))


def file_tree(filename: str) -> ast.Module | None:
    """The syntax tree of a whole file or notebook cell, or None if its text is not to be had."""
    return _parsed("".join(linecache.getlines(filename)))


def is_stub(fn: Function) -> bool:
    """Whether the body is no more than a docstring, `pass`, `...` or a bare `return`."""
    inner = plain(fn)
    if inner is None:
        return False
    definition = _definition(inner.__code__)
    if definition is None:
        return _compiles_like_a_stub(inner.__code__)
    return all(_does_nothing(statement) for statement in definition.body)


def _as_written(code: CodeType) -> list[str]:
    try:
        lines, _ = inspect.getsourcelines(code)
    except (OSError, SyntaxError, TypeError):
        return []
    return "".join(lines).rstrip().splitlines()


def _as_students_see_it(code: CodeType) -> list[str]:
    """Our source loses its annotations, as students write none."""
    lines = _as_written(code)
    definition = _definition(code) if is_ours(code) else None
    if definition is None:
        return lines
    parameters = ", ".join(parameter.arg for parameter in definition.args.args)
    body_begins = definition.body[0].lineno - code.co_firstlineno
    body = [_ANNOTATED_ASSIGNMENT.sub(r"\1 = ", line) for line in lines[body_begins:]]
    return [f"def {definition.name}({parameters}):", *body]


@lru_cache(maxsize=64)
def _parsed(text: str) -> ast.Module | None:
    if not text:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):  # they were shown when the cell ran
            return ast.parse(text)
    except (SyntaxError, ValueError):
        return None


def _definition(code: CodeType) -> ast.FunctionDef | None:
    tree = file_tree(code.co_filename)
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            first = node.decorator_list[0] if node.decorator_list else node
            if first.lineno == code.co_firstlineno:
                return node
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
