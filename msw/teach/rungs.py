"""Help for a student who is stuck, one rung at a time. All of it comes from the one solution."""

import ast
import inspect
import textwrap
from random import Random
from typing import Any

from msw.engine.placement import draw
from msw.messages import topic
from msw.teach import solutions
from msw.teach.exercise import Exercise
from msw.teach.functions import Function, family, namespace, plain, source_lines, used_globals

GAP = "____"  # four, as IPython gives `___` a value
IMPORTS = {"deque": "from collections import deque", "random": "import random"}


def source(fn: Function) -> str:
    inner = plain(fn)
    return textwrap.dedent("\n".join(source_lines(inner.__code__))) if inner else ""


def skeleton(code: str) -> str:
    """The code with a gap for each test, and for each value that it adds, stores or works out."""
    lines = code.splitlines()
    gaps: list[ast.expr] = []
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.If(test) | ast.While(test) if not isinstance(test, ast.Constant):
                gaps.append(test)
            case ast.Expr(ast.Call(args=[gap, *_])) | ast.AugAssign(value=gap):
                gaps.append(gap)
            case ast.Assign([ast.Subscript()], gap):
                gaps.append(gap)
            case ast.Return(ast.expr() as gap) if not isinstance(gap, ast.Name):
                gaps.append(gap)
    for gap in sorted(gaps, key=lambda gap: -gap.col_offset):
        if gap.lineno == gap.end_lineno:
            line = lines[gap.lineno - 1].encode()  # ast counts bytes
            line = line[: gap.col_offset] + GAP.encode() + line[gap.end_col_offset :]
            lines[gap.lineno - 1] = line.decode()
    return "\n".join(lines)


def needs(reference: Function, fn: Function) -> list[str]:
    """The imports and helpers that the solution uses, and the student's notebook lacks."""
    has = namespace(fn) if namespace(fn) is not vars(solutions) else {}
    imports = [IMPORTS[name] for name in IMPORTS if name in used_globals(reference)]
    helpers = [source(helper) for helper in family(reference)[:0:-1] if helper.__name__ not in has]
    return imports + helpers


def rungs(exercise: Exercise, fn: Function) -> dict[str, Any]:
    """The plan, the lines to put in order, the skeleton and the solution: those that exist."""
    reference = exercise._reference
    plan = topic("plans")[exercise.name] if exercise._is_ours else exercise._plan
    code = source(reference)
    found: dict[str, Any] = {"plan": plan or (inspect.getdoc(reference) or "").splitlines()}
    if code.startswith("def "):
        lines = [line for line in code.splitlines() if line.strip()]
        order = draw(list(range(1, len(lines))), len(lines) - 1, Random(len(lines)))
        order = order[::-1] if order == sorted(order) else order
        found["puzzle"] = len(lines) > 2 and {"lines": lines, "order": order}
        before = "".join(f"{part}\n\n" for part in needs(reference, fn))
        found["skeleton"] = before + skeleton(code)
        found["solution"] = {"given": before, "lines": code.splitlines()}
    return {name: rung for name, rung in found.items() if rung}
