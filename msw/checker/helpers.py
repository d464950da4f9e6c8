"""Finds out whether a function's fault is in its helpers.

A helper is blamed if the function passes with a reference in its place: that of the exercise which
the helper is named after, or else of one that the function's own reference uses.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from msw.checker.attempt import Attempt, attempt_at
from msw.checker.exercise import Exercise
from msw.checker.search import Hunt
from msw.running.functions import Function, namespace, takes
from msw.running.reach import closure_of, helpers_by_name, helpers_of, with_helpers
from msw.running.source import compiled, source_of
from msw.running.surroundings import swapped

# The exercise that a function of this name is meant as. A course hands it in.
ExerciseNamed = Callable[[str, Function], Exercise | None]

_MOST_AT_ONCE = 3
_SECONDS = 0.3  # for a call on a small input. Its caller may have used up a whole limit already


def no_exercise(name: str, fn: Function) -> None:
    """The ExerciseNamed of a check that is not to look into helpers."""


@dataclass(frozen=True)
class Helper:
    name: str
    fn: Function
    exercise: Exercise

    def own_failure(self) -> Attempt | None:
        """On the small inputs of its own exercise."""
        return Hunt(self.exercise, self.fn, _SECONDS).first_small_failure()


def helpers_to_blame(
    exercise: Exercise, fn: Function, failure: Attempt, exercise_named: ExerciseNamed
) -> list[Helper]:
    """The fewest whose references mend the function, and the innermost of those."""
    suspects = _suspects(exercise, fn, exercise_named)
    suspects.sort(key=lambda helper: len(with_helpers(helper.fn)))
    for how_many in range(1, _MOST_AT_ONCE + 1):
        for helpers in combinations(suspects, how_many):
            with replaced(helpers, fn):
                if _passes(exercise, fn, failure):
                    return list(helpers)
    return []


def named_helpers(fn: Function, exercise_named: ExerciseNamed) -> list[Helper]:
    """Those that go by the name of an exercise, and take as many arguments."""
    found = []
    for name, helper in helpers_by_name(fn).items():
        own = exercise_named(name, helper)
        if own and own.reference and takes(helper, len(own.parameters)):
            found.append(Helper(name, helper, own))
    return found


def _suspects(exercise: Exercise, fn: Function, exercise_named: ExerciseNamed) -> list[Helper]:
    suspects = [each for each in named_helpers(fn, exercise_named) if each.exercise is not exercise]
    named = {suspect.name for suspect in suspects}
    for used in helpers_of(exercise.reference) if exercise.reference else []:
        own = exercise_named(used.__name__, used)
        for name, helper in helpers_by_name(fn).items():
            if own and name not in named and _may_be_meant_as(own, helper):
                suspects.append(Helper(name, helper, own))
    return suspects


def _may_be_meant_as(exercise: Exercise, helper: Function) -> bool:
    """Any result can stand for a yes or a no, so in place of a test it may mend by accident."""
    if not takes(helper, len(exercise.parameters)):
        return False
    attempt = attempt_at(exercise, helper, exercise.cases[0], seconds=_SECONDS)
    return isinstance(attempt.right_answer, bool) or not isinstance(attempt.answer, bool)


def _passes(exercise: Exercise, fn: Function, failure: Attempt) -> bool:
    if attempt_at(exercise, fn, failure.case, seconds=_SECONDS).fault:
        return False
    hunt = Hunt(exercise, fn, _SECONDS)
    return hunt.first_small_failure() is None and hunt.is_finished


@contextmanager
def replaced(helpers: Sequence[Helper], fn: Function) -> Iterator[None]:
    with ExitStack() as afterwards:
        for caller in with_helpers(fn):
            for helper in helpers:
                right = stand_in_for(helper.exercise)
                if caller.__globals__.get(helper.name) is helper.fn:
                    afterwards.enter_context(swapped(caller.__globals__, {helper.name: right}))
                if closure_of(caller).get(helper.name) is helper.fn and caller.__closure__:
                    cell = caller.__closure__[caller.__code__.co_freevars.index(helper.name)]
                    afterwards.callback(setattr, cell, "cell_contents", helper.fn)
                    cell.cell_contents = right
        yield


@cache
def stand_in_for(exercise: Exercise) -> Function:
    """A copy of its reference. The guard skips msw's own code, which may loop on a wrong input."""
    assert exercise.reference
    names = dict(namespace(exercise.reference))
    exec(compiled(source_of(exercise.reference), f"our {exercise.name}"), names)
    copy: Function = names[exercise.name]
    return copy
