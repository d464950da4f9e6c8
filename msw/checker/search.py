"""Looks for the smallest input that breaks a function."""

import math
from collections import Counter

import numpy as np

from msw.checker.attempt import Attempt, Fault, attempt_at
from msw.checker.case import Board, Case
from msw.checker.exercise import Exercise
from msw.checker.fairness import unfair_attempt
from msw.common.language import Phrase
from msw.running.budget import SECONDS, Deadline
from msw.running.functions import Function
from msw.running.run import Reason, Run
from msw.stepper.trace import record

SMALL_SECONDS, LARGER_SECONDS = 12, 4  # of the processor
_TRIED_TWICE = 40  # the first cases: some mistakes show only on a second call
_USUAL_DEPTH = 1000  # Python's own limit, which a notebook's libraries may have raised
_MOST_TURNS = 9  # a cell can be queued once by each neighbor and by itself; more is a snowball


class Hunt:
    """For one function's failure. It remembers what it saw on the way, for the warnings."""

    def __init__(self, exercise: Exercise, fn: Function, seconds: float = SECONDS) -> None:
        """`seconds` are for each call."""
        self._seconds = seconds
        self._exercise = exercise
        self._fn = fn
        self._cases_passed = 0
        self._changes_input = False
        self._too_large = math.inf  # the fewest cells on which it has run away
        self.fragility: Phrase | None = None  # why it cannot be trusted with large inputs

    @property
    def is_finished(self) -> bool:
        """Whether it has passed all the small inputs. Less than that tells too little."""
        return self._cases_passed == len(self._exercise.cases)

    @property
    def warnings(self) -> list[Phrase]:
        found = [Phrase("check.changed_input")] if self._changes_input else []
        if not self.is_finished:
            total = len(self._exercise.cases)
            found.append(Phrase("check.too_slow", tried=self._cases_passed, total=total))
        elif self.fragility:
            found.append(self.fragility)
        return found

    def smallest_failure(self) -> Attempt | None:
        """Small inputs in order of size. Then larger ones, and what fails there is shrunk."""
        failure = self.first_small_failure()
        if failure or not self.is_finished:
            return failure
        deadline = Deadline(LARGER_SECONDS)
        for case in self._exercise.larger_cases:
            if deadline.has_passed():
                self.fragility = self.fragility or Phrase("check.late")
                break
            if case.size < self._too_large and (failure := self._failure_on_larger(case)):
                return self._shrunk(failure, deadline)
        return None

    def first_small_failure(self) -> Attempt | None:
        cases = self._exercise.cases
        deadline = Deadline(SMALL_SECONDS)
        for number, case in enumerate(cases):
            failure = self._failure_on(case)
            if failure is None and number < _TRIED_TWICE:
                failure = self._failure_on(case)
            if failure is None and case.draws:
                failure = unfair_attempt(self._exercise, self._fn, case, deadline.has_passed)
            if failure or deadline.has_passed():
                return failure
            self._cases_passed += 1
        if self._exercise.watched and (failure := self._seen_to_fail(self._exercise.probes[0])):
            return next(filter(None, map(self._seen_to_fail, cases)), failure)
        return None

    def _failure_on(self, case: Case) -> Attempt | None:
        attempt = attempt_at(self._exercise, self._fn, case, seconds=self._seconds)
        self._changes_input = self._changes_input or attempt.changed_input
        if _went_deep(attempt.run):
            self._note_fragility(attempt)
        return attempt if attempt.fault else None

    def _seen_to_fail(self, case: Case) -> Attempt | None:
        """Its answer is right, but the exercise also asks how it is reached."""
        assert self._exercise.watched
        try:
            self._exercise.watched(record(self._fn, case.setting()))
        except AssertionError as refusal:
            attempt = attempt_at(self._exercise, self._fn, case)
            attempt.fault, attempt.reasons = Fault.DIFFERS, list(refusal.args)
            return attempt
        return None

    def _failure_on_larger(self, case: Case) -> Attempt | None:
        """To run away there is only a warning."""
        failure = self._failure_on(case)
        if failure and failure.run.ran_away:
            self._note_fragility(failure)
            return None
        return failure

    def _shrunk(self, failure: Attempt, deadline: Deadline) -> Attempt:
        """The failure on ever smaller boards, for as long as one of them fails too."""
        for case in failure.case.smaller():
            if deadline.has_passed():
                break
            if smaller := self._failure_on_larger(case):
                return self._shrunk(smaller, deadline)
        return failure

    def _note_fragility(self, attempt: Attempt) -> None:
        if attempt.case.shape:
            self._too_large = min(self._too_large, attempt.case.size)
        self.fragility = self.fragility or self._why_fragile(attempt)

    def _why_fragile(self, attempt: Attempt) -> Phrase:
        case = attempt.case
        where = Phrase("check.on_a_larger_input")
        if case.shape:
            where = Phrase("check.on_a_board", rows=case.shape[0], cols=case.shape[1])
        is_a_search = case.given("start") is not None
        if attempt.run.stopped is Reason.DEPTH or _went_deep(attempt.run):
            cure = "draw_again" if self._exercise.fair else "queue" if is_a_search else "loop"
            return Phrase("check.deep", where=where, cure=Phrase(f"check.cure_{cure}"))
        if is_a_search and case.is_only_a_board:
            empty = Case(Board(np.zeros((5, 5), dtype=bool)).arguments(case.names), case.names)
            turns = Counter(turn.cell for turn in record(self._fn, empty.setting()).turns)
            if max(turns.values(), default=0) > _MOST_TURNS:
                [(cell, times)] = turns.most_common(1)
                return Phrase("check.repeats", where=where, cell=cell, times=times)
        return Phrase("check.slow", where=where)


def _went_deep(run: Run) -> bool:
    return run.deepest > _USUAL_DEPTH
