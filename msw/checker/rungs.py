"""Help for a student who is stuck, one rung at a time. All of it comes from the one reference."""

import ast
from dataclasses import dataclass
from random import Random

from msw.checker.spec import Spec
from msw.engine.placement import draw
from msw.running.functions import Function, is_ours, namespace, plain
from msw.running.reach import helpers_of, used_globals
from msw.running.source import source_of

GAP = "____"  # four, as IPython gives `___` a value
_IMPORTS = {"deque": "from collections import deque", "random": "import random"}


@dataclass(frozen=True)
class Puzzle:
    lines: list[str]  # in the reference's order; the first, the `def`, stays where it is
    order: list[int]  # in which the others are shown at first

    def arranged(self, order: list[int]) -> list[str]:
        return [self.lines[0], *(self.lines[index] for index in order)]


@dataclass(frozen=True)
class Solution:
    preamble: str  # the imports and helpers that it needs
    lines: list[str]


@dataclass(frozen=True)
class Rungs:
    """In the order in which they are offered. A reference with no source has only a plan."""

    plan: list[str]
    puzzle: Puzzle | None = None
    skeleton: str | None = None
    solution: Solution | None = None


def rungs_for(spec: Spec, fn: Function) -> Rungs:
    if not spec.gives_help:
        return Rungs(plan=[])
    plan = list(spec.advice.plan)
    code = source_of(spec.reference)
    if not code.startswith("def "):
        return Rungs(plan)
    preamble = "".join(f"{part}\n\n" for part in _lacking(spec.reference, fn))
    return Rungs(
        plan, _puzzle(code), preamble + _with_gaps(code), Solution(preamble, code.splitlines())
    )


def _lacking(reference: Function, fn: Function) -> list[str]:
    """The imports and helpers that the reference uses, and the student's notebook lacks."""
    inner = plain(fn)
    notebook = {} if inner and is_ours(inner.__code__) else namespace(fn)
    parts = [line for name, line in _IMPORTS.items() if name in used_globals(reference)]
    for helper in reversed(helpers_of(reference)):
        if helper.__name__ not in notebook:
            parts.append(source_of(helper))
    return parts


def _puzzle(code: str) -> Puzzle | None:
    lines = [line for line in code.splitlines() if line.strip()]
    movable = list(range(1, len(lines)))
    if len(movable) < 2:
        return None
    order = draw(list(movable), len(movable), Random(len(lines)))
    if order == movable:
        order.reverse()
    return Puzzle(lines, order)


def _with_gaps(code: str) -> str:
    gaps = [gap for node in ast.walk(ast.parse(code)) if (gap := _gap_in(node))]
    lines = code.encode().splitlines()  # as ast counts columns in bytes
    for gap in sorted(gaps, key=lambda gap: gap.col_offset, reverse=True):
        if gap.lineno == gap.end_lineno:
            line = lines[gap.lineno - 1]
            before, after = line[: gap.col_offset], line[gap.end_col_offset :]
            lines[gap.lineno - 1] = before + GAP.encode() + after
    return b"\n".join(lines).decode()


def _gap_in(node: ast.AST) -> ast.expr | None:
    """What a student must think about: a test, or a value that is added, stored or worked out."""
    match node:
        case ast.If(test) | ast.While(test) if not isinstance(test, ast.Constant):
            return test
        case ast.Expr(ast.Call(args=[added, *_])) | ast.AugAssign(value=added):
            return added
        case ast.Assign([ast.Subscript()], stored):
            return stored
        case ast.Return(result) if not isinstance(result, ast.Name):
            return result
    return None
