"""Whether a function that uses chance gives each right answer equally often."""

import math
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msw.checker.attempt import MOST_STEPS, Attempt, Fault, assessed
from msw.checker.case import Case
from msw.checker.exercise import Exercise
from msw.running.functions import Function, in_place_of
from msw.running.guard import guarded
from msw.running.results import settled
from msw.running.run import Run
from msw.running.surroundings import seeded

_BATCH = 500
_ENOUGH_TO_SEE_ALL = 1000
_FALSE_ALARMS = 1e-7  # the chance that a fair function is called unfair, in one whole check


def unfair_attempt(
    exercise: Exercise, fn: Function, case: Case, is_late: Callable[[], bool]
) -> Attempt | None:
    """Draw many answers. Each must be right, and all must come up about equally often."""
    tally: Counter[str] = Counter()
    answers: dict[str, Any] = {}  # one for each key of the tally
    while tally.total() < case.draws and not is_late():
        batch = repeated(fn, case, _BATCH)
        if not batch.returned:
            return assessed(exercise, case, batch, [])
        for answer in batch.value:
            key = _key_of(exercise, answer)
            if key not in answers:
                attempt = assessed(exercise, case, Run(answer), [])
                if attempt.fault:
                    return attempt
                answers[key] = attempt.got
            tally[key] += 1

    with seeded(fn, 0):  # apart, so that a cached answer does not change the student's next draws
        answers |= _answers_of_the_reference(exercise, case)
    if not tally or not _is_uneven(tally, len(answers), _FALSE_ALARMS / len(exercise.fair)):
        return None
    right = exercise.right_answer(case)
    commonest_first = sorted(answers, key=lambda key: -tally[key])
    shares = [(answers[key], tally[key] / tally.total()) for key in commonest_first]
    return Attempt(case, Run(), right.answer, right.read, fault=Fault.UNFAIR, shares=shares)


def repeated(fn: Function, case: Case, times: int) -> Run:
    """Many calls under one guard, on arguments that cannot change, being keys of `fair`.

    The run's value is a list of their results.
    """

    def calls() -> list[Any]:
        return [settled(fn(*case.args)) for _ in range(times)]

    return guarded(in_place_of(fn, calls), (), MOST_STEPS // 3)


def _key_of(exercise: Exercise, answer: Any) -> str:
    try:
        return repr(exercise.read(answer))
    except Exception:  # it is a fault, which is then found
        return ""


@lru_cache(maxsize=64)
def _answers_of_the_reference(exercise: Exercise, case: Case) -> dict[str, Any]:
    """All the right answers, since a student's function may never give some."""
    assert exercise.reference
    answers = [exercise.reference(*case.args) for _ in range(min(case.draws, _ENOUGH_TO_SEE_ALL))]
    return {repr(read): read for read in map(exercise.read, answers)}


def _is_uneven(tally: Counter[str], answers: int, false_alarms: float) -> bool:
    """A chi-square test. The threshold is Laurent and Massart's tail bound."""
    draws = tally.total()
    fair_share = draws / answers
    chi_square = sum(times**2 for times in tally.values()) / fair_share - draws
    freedom = answers - 1
    rarity = -math.log(false_alarms)
    return chi_square > freedom + 2 * math.sqrt(freedom * rarity) + 2 * rarity
