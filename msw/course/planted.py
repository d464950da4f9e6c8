"""A wrong solution for each common mistake, to show a class in place of a student's own code.

It is the reference with a bug planted in it, by an edit from planted.toml. The checker must then
find just that mistake in it.
"""

import random
import tomllib
from collections import deque
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any

from msw.checker.case import Case
from msw.checker.check import verdict_on
from msw.checker.exercise import Exercise
from msw.checker.helpers import no_exercise
from msw.running.functions import Function, is_ours, namespace, plain
from msw.running.reach import with_helpers
from msw.running.source import compiled, source_of


def wrong_solution(exercise: Exercise, mistake: str) -> tuple[Function, Case] | None:
    """A function that makes this mistake, and an input on which that shows well."""
    for fn in _candidates(exercise, mistake):
        verdict = verdict_on(fn, exercise, no_exercise)
        if verdict.mistake_name == mistake and verdict.case_to_watch:
            failure = verdict.ordinary_failure
            return fn, failure.case if failure else verdict.case_to_watch
    return None


def _candidates(exercise: Exercise, mistake: str) -> Iterator[Function]:
    """A teacher's own wrong functions are written to be read."""
    for known in exercise.mistakes:
        if known.name == mistake:
            own = [fn for fn in known.wrong if isinstance(fn, FunctionType)]
            yield from (fn for fn in own if not is_ours(fn.__code__))
    reference = exercise.reference and plain(exercise.reference)
    if reference is None or not is_ours(reference.__code__):
        return
    code = "\n\n\n".join(source_of(fn) for fn in with_helpers(reference))
    for number, edit in enumerate(_edits().get(mistake, [])):
        edited = code
        for right, wrong in zip(edit[::2], edit[1::2], strict=True):
            edited = edited.replace(right, wrong, 1)
        if all(right in code for right in edit[::2]):
            names: dict[str, Any] = {"deque": deque, "random": random, **namespace(reference)}
            exec(compiled(edited, f"{exercise.name} with {mistake} {number}"), names)
            yield names[exercise.name]


@cache
def _edits() -> dict[str, list[list[str]]]:
    return tomllib.loads(Path(__file__).with_name("planted.toml").read_text(encoding="utf-8"))
