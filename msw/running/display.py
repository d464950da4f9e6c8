"""A student's values as short texts, which are the same on every run: one, or all on a line."""

import ast
import re
import reprlib
from functools import lru_cache
from types import FrameType
from typing import Any

from msw.running.expressions import UNKNOWN, Scope, getter, is_plain, length_of
from msw.running.source import file_tree, names_in

_MOST_VALUES = 8
_LONGEST_VALUE = 40
_NUMPY_NUMBER = re.compile(r"np\.\w+\(([^()]*)\)")
_ADDRESS = re.compile(r" at 0x\w+")

_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxset = _SHORT.maxtuple = _SHORT.maxdict = 12
_SHORT.maxstring = _SHORT.maxother = 120


def brief(value: Any) -> str:
    try:
        return tidy(_SHORT.repr(value))
    except Exception:  # Python refuses to write out a huge number, and a student's class may fail
        return "..."


def text_of(error: object) -> str:
    try:
        return str(error)
    except Exception:
        return "..."


def tidy(text: str) -> str:
    """The text with 3 for np.int64(3), with no memory address, and fit to be sent as UTF-8."""
    text = text.encode(errors="replace").decode()
    return _ADDRESS.sub("", _NUMPY_NUMBER.sub(r"\1", text))


def values_on(frame: FrameType, line: int) -> tuple[str, ...]:
    """Such as ("len(counts) = 1", "r = 1"), for each variable that the line uses."""
    tree = file_tree(frame.f_code.co_filename)
    if tree is None:
        return ()
    scope = Scope(frame)
    is_comprehension = frame.f_code.co_name.endswith(("comp>", "genexpr>"))
    facts = []
    for node in _variables_on(tree, line, is_comprehension):
        value = getter(node)(scope)
        if is_plain(value):
            facts.append(f"{ast.unparse(node)} = {brief(value)[:_LONGEST_VALUE]}")
        elif length_of(value) is not UNKNOWN:
            facts.append(f"len({ast.unparse(node)}) = {length_of(value)}")
    each_once = tuple(dict.fromkeys(facts))
    return each_once[:_MOST_VALUES]


@lru_cache(maxsize=64)
def _variables_on(tree: ast.Module, line: int, in_comprehension: bool) -> list[ast.expr]:
    """The names, attributes and items that the line reads, from left to right."""
    # From Python 3.12, a comprehension has no frame of its own, and its variables are lost.
    lost = set() if in_comprehension else _comprehension_variables(tree, line)
    found: list[ast.expr] = []
    for node in ast.walk(tree):
        if not isinstance(node, ast.Name | ast.Attribute | ast.Subscript) or node.lineno != line:
            continue
        if isinstance(node.ctx, ast.Load) and lost.isdisjoint(names_in(node)):
            found.append(node)
    return sorted(found, key=lambda node: node.end_col_offset or 0)


def _comprehension_variables(tree: ast.Module, line: int) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(tree):
        if not isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp):
            continue
        if node.lineno <= line <= (node.end_lineno or node.lineno):
            for clause in node.generators:
                names.update(names_in(clause.target))
    return names
