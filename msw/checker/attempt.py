"""Attempt: a student's function on one case, and what was wrong with its answer."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Any

from msw.checker.case import Case
from msw.checker.exercise import Exercise, changed_places
from msw.checker.forms import Outlet, is_equal
from msw.common.language import Phrase, say
from msw.running.budget import SECONDS
from msw.running.display import brief
from msw.running.functions import Function, in_place_of
from msw.running.guard import guarded
from msw.running.run import Run
from msw.running.surroundings import seeded

_STEPS = 100_000  # for any case
_STEPS_A_CELL = 5_000  # more, for each cell of its board, or each character of its text
_TIMES_THE_REFERENCE = 20
MOST_STEPS = 3_000_000


class Fault(Enum):
    CRASH = auto()  # it raised an error, or was stopped
    NOTHING = auto()  # it returned None
    UNREADABLE = auto()  # it returned something of another form
    DIFFERS = auto()
    UNFAIR = auto()  # each answer was right, but some come up too often


@dataclass(eq=False)
class Attempt:
    case: Case
    run: Run
    right_answer: Any  # as the reference gave it
    expected: Any  # the same, in the form that is compared
    answer: Any = None  # the student's, even where it is printed or left in an argument
    got: Any = None  # the same in that form, or None if it cannot be read so
    fault: Fault | None = None
    reasons: list[Phrase | str] = field(default_factory=list)  # where the fault alone says little
    changed_input: bool = False  # where the reference leaves it as it was
    shares: list[tuple[Any, float]] = field(default_factory=list)  # of each answer, if UNFAIR


def attempt_at(
    exercise: Exercise, fn: Function, case: Case, steps: int = 0, seconds: float = SECONDS
) -> Attempt:
    """With no `steps`, it gets as many as the case calls for."""
    right = exercise.right_answer(case)
    steps = steps or _steps_for(exercise, case)
    called = in_place_of(fn, partial(exercise.trial, fn)) if exercise.trial else fn
    args = case.fresh_args()
    with seeded(fn, case.seed):
        run = guarded(called, args, steps, case.typed, seconds=seconds)
    attempt = assessed(exercise, case, run, args)
    may_change = exercise.changing_places if exercise.outlet is Outlet.CHANGED else right.changed
    attempt.changed_input = bool(set(changed_places(case, args)).difference(may_change))
    return attempt


def assessed(exercise: Exercise, case: Case, run: Run, args: list[Any]) -> Attempt:
    """What a run comes to, which has left its arguments like this."""
    right = exercise.right_answer(case)
    attempt = Attempt(case, run, right.answer, right.read)
    if not run.returned:
        attempt.fault = Fault.CRASH
        return attempt
    attempt.answer = exercise.answer_in(run, case, args)
    attempt.fault = _compared(exercise, attempt)
    if (
        exercise.tuples
        and attempt.got is not None
        and (cell := _first_non_tuple(exercise, attempt))
    ):
        attempt.fault = Fault.UNREADABLE
        attempt.reasons = [Phrase("check.no_tuple", cell=cell)]
    elif exercise.accepts:
        _let_accepts_decide(exercise, attempt)
    return attempt


def _steps_for(exercise: Exercise, case: Case) -> int:
    if exercise.reference is None:  # nothing tells how much work it is
        return MOST_STEPS
    size = case.size + (len(case.typed) if isinstance(case.typed, str) else 0)
    by_size = min(_STEPS + _STEPS_A_CELL * size, MOST_STEPS)
    return max(by_size, _TIMES_THE_REFERENCE * exercise.right_answer(case).steps)


def _compared(exercise: Exercise, attempt: Attempt) -> Fault | None:
    if attempt.answer is None and attempt.right_answer is not None:
        return Fault.NOTHING
    try:
        got = exercise.read(attempt.answer)
        is_right = is_equal(got, attempt.expected)
    except Exception:  # Unreadable, or an object of the student's that fails when it is looked at
        return Fault.UNREADABLE
    attempt.got = got
    return None if is_right else Fault.DIFFERS


def _first_non_tuple(exercise: Exercise, attempt: Attempt) -> str | None:
    cells = exercise.form.cells_as_written(attempt.answer)
    return next((brief(cell) for cell in cells if not isinstance(cell, tuple)), None)


def _let_accepts_decide(exercise: Exercise, attempt: Attempt) -> None:
    """The message of an `assert` that fails in it is the reason that the student is given."""
    decision = _ask(exercise, attempt.answer, attempt)
    if decision.value:
        attempt.fault = None
        return
    if isinstance(decision.error, NameError):  # no answer causes that
        raise ValueError(say("teacher.accepts_typo", why=decision.error_in_brief()))
    _require_that_it_accepts_the_reference(exercise, attempt)
    if isinstance(decision.error, AssertionError):
        attempt.reasons = [each for each in decision.error.args if isinstance(each, Phrase | str)]
    attempt.fault = attempt.fault or Fault.DIFFERS


def _ask(exercise: Exercise, answer: Any, attempt: Attempt) -> Run:
    """Under the guard, as an odd answer may crash `accepts`, or send it round for ever."""
    assert exercise.accepts
    with suppress(Exception):  # what cannot be copied is handed over as it is
        answer = deepcopy(answer)
    args = [answer, deepcopy(attempt.right_answer), *attempt.case.fresh_args()]
    if isinstance(attempt.case.typed, str):  # a program's input
        args.append(attempt.case.typed)
    accepts = exercise.accepts
    return guarded(lambda: bool(accepts(*args)), (), MOST_STEPS)


def _require_that_it_accepts_the_reference(exercise: Exercise, attempt: Attempt) -> None:
    """If even the reference's answer will not do, the fault is not the student's."""
    decision = _ask(exercise, attempt.right_answer, attempt)
    if decision.value:
        return
    details = {"call": exercise.call_in_brief(attempt.case), "answer": brief(attempt.right_answer)}
    if decision.returned:
        raise ValueError(say("teacher.rejects", **details))
    why = decision.error_in_brief() if decision.error else say("teacher.was_stopped")
    raise ValueError(say("teacher.accepts_fails", why=why, **details))
