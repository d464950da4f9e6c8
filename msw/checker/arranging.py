"""Judges the puzzle by running its lines in the student's order. Many orders may be right."""

import __future__

import linecache
from dataclasses import dataclass, field

from msw.checker.attempt import Attempt
from msw.checker.judge import Quote
from msw.checker.rungs import Puzzle
from msw.checker.search import Search
from msw.checker.spec import Spec
from msw.common.language import say
from msw.running.functions import Function, plain
from msw.running.reach import closure_of
from msw.running.surroundings import seeded

_FILENAME = "<puzzle>"


@dataclass(frozen=True)
class Outcome:
    """What came of one order. `puzzle.js` shows it only while the lines stand in that order."""

    order: list[int]
    sentence: str
    quotes: list[Quote] = field(default_factory=list)
    passed: bool = False


def try_order(spec: Spec, puzzle: Puzzle, order: list[int]) -> Outcome:
    lines = puzzle.arranged(order)
    try:
        fn = _defined(lines, spec)
    except SyntaxError as error:
        stopped_at = Quote(say("check.puzzle_stops"), (error.text or "").strip())
        return Outcome(order, say("check.puzzle_invalid"), [stopped_at] if error.text else [])

    with seeded(fn, 0):
        search = Search(fn, spec)
        failure = search.smallest_failure()
    if failure:
        return _failed(order, spec, failure)
    if search.warnings:  # one of them may be that too few inputs were tried
        return Outcome(order, " ".join([say("check.puzzle_unsure"), *search.warnings]))
    return Outcome(order, say("check.puzzle_passed"), passed=True)


def _defined(lines: list[str], spec: Spec) -> Function:
    """The lines as a function. It has the reference's helpers, and nothing of the student's."""
    reference = plain(spec.reference)
    assert reference  # only a function with source has a puzzle
    names = reference.__globals__ | closure_of(reference)
    source = "".join(f"{line}\n" for line in lines)
    # A teacher's annotations may name what only a type checker knows.
    code = compile(source, _FILENAME, "exec", flags=__future__.annotations.compiler_flag)
    # The guard is many times slower on code whose source it cannot read.
    linecache.cache[_FILENAME] = (len(source), None, source.splitlines(keepends=True), _FILENAME)
    exec(code, names)
    fn: Function = names[reference.__code__.co_name]
    return fn


def _failed(order: list[int], spec: Spec, failure: Attempt) -> Outcome:
    case = failure.case
    quotes = [Quote(say("check.puzzle_call"), case.as_call(spec.name))]
    if case.typed:
        quotes.append(Quote(say("check.typed"), ", ".join(map(repr, case.typed))))
    what_happened = spec.judge.compare(failure).sentence
    return Outcome(order, f"{say('check.puzzle_failed')} {what_happened}", quotes)
