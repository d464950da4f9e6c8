"""Looks for the smallest input that breaks a function."""

import math
from collections import Counter
from collections.abc import Callable

from msw.checker import boards
from msw.checker.attempt import Attempt
from msw.checker.case import Case, Kind
from msw.checker.judge import STEPS
from msw.checker.spec import Spec
from msw.common.language import say
from msw.running.budget import Deadline
from msw.running.functions import Function
from msw.running.run import Reason, Run
from msw.stepper.trace import record

SMALL_SECONDS, LARGER_SECONDS = 12, 5  # of the processor
_TRIED_TWICE = 40  # the first cases: some mistakes show only on a second call
_STEPS_ON_LARGER, _STEPS_ON_LARGEST = 4 * STEPS, 30 * STEPS
_USUAL_DEPTH = 1000  # Python's own limit, which a notebook's libraries may have raised
_MOST_TURNS = 9  # a cell can be queued once by each neighbor and by itself; more is a snowball


class Hunt:
    """For one function's failure. It remembers what it saw on the way, for the warnings."""

    def __init__(self, fn: Function, spec: Spec) -> None:
        self._fn = fn
        self._spec = spec
        self._deadline = Deadline(SMALL_SECONDS)
        self._small_passed = 0
        self._changes_input = False
        self._too_large = math.inf  # the fewest cells on which it has run away
        self.fragility: str | None = None  # why it cannot be trusted with large inputs

    @property
    def is_finished(self) -> bool:
        """Whether it has passed all the small inputs. Less than that tells too little."""
        return self._small_passed == len(self._spec.small_cases)

    @property
    def warnings(self) -> list[str]:
        found = [say("check.changed_input")] if self._changes_input else []
        if not self.is_finished:
            total = len(self._spec.small_cases)
            found.append(say("check.too_slow", tried=self._small_passed, total=total))
        elif self.fragility:
            found.append(self.fragility)
        return found

    def smallest_failure(self) -> Attempt | None:
        """Small inputs in order of size. Then larger ones, and what fails there is shrunk."""
        failure = self.first_small_failure()
        if failure or not self.is_finished:
            return failure
        self._deadline = Deadline(LARGER_SECONDS)
        for case in self._spec.larger_cases():
            if self._deadline.has_passed():
                self.fragility = self.fragility or say("check.late")
                break
            if case.size < self._too_large and (failure := self._failure_on(case)):
                return shrunk(failure, self._failure_on, self._deadline)
        return None

    def first_small_failure(self) -> Attempt | None:
        is_late = self._deadline.has_passed
        for number, case in enumerate(self._spec.small_cases):
            failure = self._failure_on(case)
            if failure is None and number < _TRIED_TWICE:
                failure = self._failure_on(case)
            if failure is None:
                failure = self._spec.judge.over_many_runs(self._fn, case, is_late)
            if failure or is_late():
                return failure
            self._small_passed += 1
        return None

    def _failure_on(self, case: Case) -> Attempt | None:
        attempt = self._spec.judge.attempt(self._fn, case, self._steps_for(case))
        if attempt.changed_input:
            self._changes_input = True
        is_excused = attempt.run.ran_away and not self._is_small(case)
        if is_excused or _went_deep(attempt.run):
            self._too_large = min(self._too_large, case.size)
            self.fragility = self.fragility or _why_fragile(self._fn, attempt)
        return attempt if attempt.fault and not is_excused else None

    def _is_small(self, case: Case) -> bool:
        return self._spec.larger is None or case.size <= self._spec.small_cells

    def _steps_for(self, case: Case) -> int:
        if case.size >= boards.LARGEST_SIDE**2:
            return _STEPS_ON_LARGEST
        return STEPS if self._is_small(case) else _STEPS_ON_LARGER


def shrunk(
    failure: Attempt, failure_on: Callable[[Case], Attempt | None], deadline: Deadline
) -> Attempt:
    """The failure on ever smaller boards, for as long as one of them fails too."""
    for case in failure.case.smaller():
        if deadline.has_passed():
            break
        if smaller := failure_on(case):
            return shrunk(smaller, failure_on, deadline)
    return failure


def _went_deep(run: Run) -> bool:
    return run.deepest > _USUAL_DEPTH


def _why_fragile(fn: Function, attempt: Attempt) -> str:
    rows, cols = attempt.case.shape or (0, 0)
    if attempt.run.stopped is Reason.DEPTH or _went_deep(attempt.run):
        return say("check.deep", rows=rows, cols=cols)
    if Kind.START in attempt.case.kinds:
        open_board = Case.on(boards.empty(5, 5), attempt.case.kinds)
        turns = Counter(turn.cell for turn in record(fn, open_board.setting()).turns)
        if max(turns.values(), default=0) > _MOST_TURNS:
            [(cell, times)] = turns.most_common(1)
            return say("check.repeats", cell=cell, times=times, rows=rows, cols=cols)
    return say("check.slow", rows=rows, cols=cols)
