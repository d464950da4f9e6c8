"""The values on the line where a run crashed."""

import ast
from functools import lru_cache
from types import FrameType

from msw.running.display import brief
from msw.running.expressions import UNKNOWN, Scope, getter, is_plain, length_of
from msw.running.source import file_tree

_MOST_VALUES = 8
_LONGEST_VALUE = 40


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
        if isinstance(node.ctx, ast.Load) and lost.isdisjoint(_names_in(node)):
            found.append(node)
    return sorted(found, key=lambda node: node.end_col_offset or 0)


def _comprehension_variables(tree: ast.Module, line: int) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(tree):
        if not isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp):
            continue
        if node.lineno <= line <= (node.end_lineno or node.lineno):
            for clause in node.generators:
                names |= _names_in(clause.target)
    return names


def _names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
