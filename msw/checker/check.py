"""One check, from the function to the verdict, which is plain data: explanation.py words it."""

from collections import deque
from dataclasses import dataclass, field, replace
from enum import Enum

from msw.checker.attempt import Attempt, attempt_at
from msw.checker.case import Case
from msw.checker.diagnosis import WRONG_PARAMETERS, Evidence, mistake_in
from msw.checker.exercise import MOST_INPUTS, Exercise, Mistake
from msw.checker.helpers import ExerciseNamed, Helper, helpers_to_blame, named_helpers
from msw.checker.search import Hunt
from msw.common.language import Phrase
from msw.running.functions import Function, parameter_names, plain
from msw.running.programs import is_program
from msw.running.reach import global_names, used_globals, with_helpers
from msw.running.source import is_stub
from msw.running.surroundings import seeded

GAP = "____"  # in a starter. Four, as IPython gives `___` a value
BROKEN_HELPER = "broken-helper"

_ORDINARY_CELLS = 16  # a board with fewer may be too bare to make the point
_DATA = (int, tuple, list, set, dict, deque)


class Status(Enum):
    PASSED = "passed"
    FAILED = "failed"
    TODO = "todo"
    UNFINISHED = "unfinished"  # too little was tried to tell


@dataclass(frozen=True)
class Blame:
    """A helper that has a part in a failure."""

    helper: Helper
    own: "Verdict"  # of its own check, on the small inputs
    sample: Attempt  # one of its calls, to show how it differs if it passes that check


@dataclass(frozen=True)
class Verdict:
    fn: Function  # the function that was checked, or else its helper that is still unwritten
    exercise: Exercise
    status: Status
    warnings: list[Phrase] = field(default_factory=list)
    is_fragile: bool = False  # it passed, but did not finish some larger input
    failure: Attempt | None = None  # the smallest. Under TODO, the run that met a gap
    ordinary_failure: Attempt | None = None  # the same fault on a board that is less bare
    mistake: Mistake | None = None
    strays: list[str] = field(default_factory=list)  # the data that it takes from outside
    to_blame: list[Blame] = field(default_factory=list)  # it passes with those replaced
    also_wrong: Blame | None = None  # it fails, though replacing it is not enough
    waiting: Function | None = None  # the function that was checked, if `fn` is its helper

    @property
    def case(self) -> Case | None:
        """The smallest that fails."""
        return self.failure.case if self.failure and self.status is Status.FAILED else None

    @property
    def case_to_watch(self) -> Case | None:
        can_be_called = self.mistake is not WRONG_PARAMETERS and self.exercise.trial is None
        return self.case if can_be_called else None

    @property
    def mistake_name(self) -> str | None:
        if self.to_blame:
            return self.to_blame[0].own.mistake_name or BROKEN_HELPER
        return self.mistake.name if self.mistake else None


def verdict_on(fn: Function, exercise: Exercise, exercise_named: ExerciseNamed) -> Verdict:
    with seeded(fn, 0):
        exercise.right_answer(exercise.cases[0])  # a teacher hears of their own mistake first
        verdict = _judged(fn, exercise, exercise_named)
    if exercise.has_untried_inputs:
        verdict.warnings.append(Phrase("teacher.untried", most=MOST_INPUTS))
    return verdict


def _judged(fn: Function, exercise: Exercise, exercise_named: ExerciseNamed) -> Verdict:
    if is_stub(fn):
        return Verdict(fn, exercise, Status.TODO)
    hunt = Hunt(exercise, fn)
    failure = hunt.smallest_failure()
    if failure is None:
        status = Status.PASSED if hunt.is_finished else Status.UNFINISHED
        return Verdict(fn, exercise, status, hunt.warnings, is_fragile=bool(hunt.fragility))
    exercise.require_a_steady_reference()
    if is_program(fn):  # its helpers are defined anew in each run, so none can be replaced
        return _if_unwritten(fn, exercise, failure, []) or _diagnosed(fn, exercise, failure)

    helpers = named_helpers(fn, exercise_named)
    if unwritten := _if_unwritten(fn, exercise, failure, helpers):
        return unwritten
    if culprits := helpers_to_blame(exercise, fn, failure, exercise_named):
        to_blame = [_blame_on(helper) for helper in culprits]
        return Verdict(fn, exercise, Status.FAILED, failure=failure, to_blame=to_blame)
    verdict = _diagnosed(fn, exercise, failure)
    return replace(verdict, also_wrong=_innermost_wrong(helpers, exercise))


def _if_unwritten(
    fn: Function, exercise: Exercise, failure: Attempt, helpers: list[Helper]
) -> Verdict | None:
    """Code that is not all there yet is not wrong."""
    for helper in helpers:
        if is_stub(helper.fn):
            return Verdict(helper.fn, helper.exercise, Status.TODO, waiting=fn)
    error = failure.run.error
    if isinstance(error, NotImplementedError):
        return Verdict(fn, exercise, Status.TODO, failure=failure)
    if isinstance(error, NameError) and error.name == GAP:
        return Verdict(_with_the_gap(fn), exercise, Status.TODO, failure=failure)
    return None


def _with_the_gap(fn: Function) -> Function:
    """A function that is all written may have come to a gap in its helper."""
    for function in with_helpers(fn):
        if GAP in global_names(function.__code__):
            return fn if function is plain(fn) else function
    return fn


def _diagnosed(fn: Function, exercise: Exercise, failure: Attempt) -> Verdict:
    evidence = Evidence(exercise, fn, failure)
    return Verdict(
        fn,
        exercise,
        Status.FAILED,
        failure=failure,
        ordinary_failure=_ordinary_failure(evidence),
        mistake=mistake_in(evidence),
        strays=[] if is_program(fn) else _strays(fn),
    )


def _ordinary_failure(evidence: Evidence) -> Attempt | None:
    failure = evidence.failure
    for attempt in evidence.finished:
        is_less_bare = attempt.case.size >= _ORDINARY_CELLS > failure.case.size
        if is_less_bare and attempt.fault is failure.fault:
            return attempt
    return None


def _strays(fn: Function) -> list[str]:
    """The data that it or its helpers take from outside: a lesson's `row`, but no CONSTANT."""
    used = used_globals(fn)
    return [name for name in used if isinstance(used[name], _DATA) and not name.isupper()]


def _blame_on(helper: Helper) -> Blame:
    fn, exercise = helper.fn, helper.exercise
    failure = helper.own_failure()
    if failure:
        return Blame(helper, _diagnosed(fn, exercise, failure), failure)
    probes = [case for case in exercise.probes if exercise.right_answer(case).read]
    sample = attempt_at(exercise, fn, (probes or exercise.probes)[0])
    return Blame(helper, Verdict(fn, exercise, Status.PASSED), sample)


def _innermost_wrong(helpers: list[Helper], exercise: Exercise) -> Blame | None:
    """Only one with its exercise's own parameters is surely meant as that exercise."""
    for helper in reversed(helpers):
        own = helper.exercise
        if own is exercise or parameter_names(helper.fn) != own.parameters:
            continue
        if failure := helper.own_failure():
            return Blame(helper, Verdict(helper.fn, own, Status.FAILED, failure=failure), failure)
    return None
