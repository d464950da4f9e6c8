"""Help for a student who is stuck, one rung at a time. All of it comes from the one reference."""

import __future__

import ast
from dataclasses import dataclass, field
from random import Random

from msw.checker.attempt import Attempt
from msw.checker.check import GAP
from msw.checker.differences import what_is_wrong
from msw.checker.exercise import Exercise, sentences
from msw.checker.explanation import Quote, typed_quotes
from msw.checker.search import Hunt
from msw.common.language import say
from msw.engine.placement import draw
from msw.running.functions import Function, is_ours, namespace, plain
from msw.running.reach import closure_of, helpers_of, used_globals
from msw.running.source import compiled, source_of
from msw.running.surroundings import seeded

_IMPORTS = {
    "deque": "from collections import deque",
    "heappop": "from heapq import heappop, heappush",
    "random": "import random",
    "sys": "import sys",
}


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


def rungs_for(exercise: Exercise, fn: Function) -> Rungs:
    if not exercise.gives_help:
        return Rungs(plan=[])
    plan = sentences(exercise.plan)
    reference = exercise.reference
    code = source_of(reference) if reference else ""
    if reference is None or not code.startswith("def "):
        return Rungs(plan)
    preamble = "".join(f"{part}\n\n" for part in _lacking(reference, fn))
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


# ---- The puzzle is judged by running its lines, as many orders may be right ----


_FILENAME = "<puzzle>"


@dataclass(frozen=True)
class Outcome:
    """What came of one order. `puzzle.js` shows it only while the lines stand in that order."""

    order: list[int]
    sentence: str
    quotes: list[Quote] = field(default_factory=list)
    passed: bool = False


def try_order(exercise: Exercise, puzzle: Puzzle, order: list[int]) -> Outcome:
    lines = puzzle.arranged(order)
    try:
        fn = _defined(lines, exercise)
    except SyntaxError as error:
        stopped_at = Quote(say("check.puzzle_stops"), (error.text or "").strip())
        return Outcome(order, say("check.puzzle_invalid"), [stopped_at] if error.text else [])

    with seeded(fn, 0):
        hunt = Hunt(exercise, fn)
        failure = hunt.smallest_failure()
    if failure:
        return _failed(order, exercise, failure)
    if hunt.warnings:  # one of them may be that too few inputs were tried
        return Outcome(order, " ".join([say("check.puzzle_unsure"), *map(str, hunt.warnings)]))
    return Outcome(order, say("check.puzzle_passed"), passed=True)


def _defined(lines: list[str], exercise: Exercise) -> Function:
    """The lines as a function. It has the reference's helpers, and nothing of the student's."""
    reference = exercise.reference and plain(exercise.reference)
    assert reference  # only a function with source has a puzzle
    names = reference.__globals__ | closure_of(reference)
    source = "".join(f"{line}\n" for line in lines)
    # A teacher's annotations may name what only a type checker knows.
    code = compiled(source, _FILENAME, __future__.annotations.compiler_flag)
    exec(code, names)
    fn: Function = names[reference.__code__.co_name]
    return fn


def _failed(order: list[int], exercise: Exercise, failure: Attempt) -> Outcome:
    call = Quote(say("check.puzzle_call"), failure.case.as_call(exercise.name))
    said = [say("check.puzzle_failed"), *map(str, what_is_wrong(exercise, failure))]
    return Outcome(order, " ".join(said), [call, *typed_quotes(failure)])
