"""Names a failure's mistake, by what the code does. Where nothing fits, it names none.

What code does can have several causes. So a hint states only what was seen, and offers the usual
cause as a question.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any

from msw.checker.attempt import Attempt, Fault, attempt_at
from msw.checker.case import Case
from msw.checker.exercise import Exercise, Mistake
from msw.checker.fairness import repeated
from msw.checker.forms import Form
from msw.common.language import in_each_language
from msw.running.budget import Deadline
from msw.running.functions import Function, parameter_names, takes
from msw.running.programs import is_program
from msw.running.reach import lasting_values
from msw.running.results import as_table, shape_of
from msw.running.run import Reason
from msw.running.surroundings import seeded
from msw.stepper.trace import Trace, record

_PROBE_STEPS = 30_000
_PROBE_SECONDS = 0.3  # each
_ALL_PROBES_SECONDS = 1
_DRAWS = 300


class Evidence:
    """What a function that failed does on some more inputs. A `Mistake`'s `when` gets it."""

    def __init__(self, exercise: Exercise, fn: Function, failure: Attempt) -> None:
        self.exercise = exercise
        self.fn = fn
        self.failure = failure
        self.attempts = [failure]  # and those on the probes, as far as there was time
        deadline = Deadline(_ALL_PROBES_SECONDS)
        for case in exercise.probes:
            if deadline.has_passed() or self.attempts[-1].run.stopped is Reason.MEMORY:
                break
            self.attempts.append(self.attempt_at(case))

    @property
    def wrong(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.fault]

    @property
    def finished(self) -> list[Attempt]:
        """To be slow on a probe tells nothing."""
        failure, *probed = self.attempts
        return [failure, *(attempt for attempt in probed if not attempt.run.ran_away)]

    @property
    def is_always_readable(self) -> bool:
        return all(attempt.got is not None for attempt in self.finished)

    @cached_property
    def trace(self) -> Trace:
        """Of the run that failed."""
        return record(self.fn, self.failure.case.setting())

    def attempt_at(self, case: Case) -> Attempt:
        return attempt_at(self.exercise, self.fn, case, _PROBE_STEPS, _PROBE_SECONDS)

    def is_like(self, wrong: Function) -> bool:
        """Whether the function always does what this wrong one does."""
        if self.exercise.fair:
            seen = self._habits
            return bool(seen) and all(seen[case] == self._habits_of(wrong, case) for case in seen)
        if all(attempt.got is None for attempt in self.finished):  # any typo crashes every time
            return False
        for attempt in self.finished:
            twin = attempt_at(self.exercise, wrong, attempt.case)
            if not self._did_the_same(attempt, twin) or (
                attempt is self.failure and not twin.fault
            ):
                return False
        return True

    def _did_the_same(self, one: Attempt, other: Attempt) -> bool:
        if one.got is None or other.got is None:
            ends = [(each.fault, type(each.run.error), each.run.stopped) for each in (one, other)]
            return ends[0] == ends[1] and one.fault is not Fault.UNREADABLE
        if self.exercise.form is Form.CELLS:  # a repeated cell is a mistake of its own
            return set(one.got) == set(other.got)
        return bool(one.got == other.got)

    @cached_property
    def _habits(self) -> dict[Case, object]:
        """On two probes, as on one a fixed number can pass for a parameter. Empty on a crash."""
        seen = {}
        for case in self.exercise.probes[:2]:
            seen[case] = self._habits_of(self.fn, case)
            if seen[case] is None:
                return {}
        return seen

    def _habits_of(self, fn: Function, case: Case) -> object:
        """What many random answers have in common: their items, their lengths, and any repeats."""
        with seeded(fn, 0):
            run = repeated(fn, case, _DRAWS)
        if not run.returned:
            return None
        answers = [self.exercise.read(answer) for answer in run.value]
        items = {repr(item) for answer in answers for item in answer}
        has_repeats = any(len(set(map(repr, answer))) < len(answer) for answer in answers)
        lengths = {len(answer) for answer in answers}
        if len(lengths) == 1:
            return items, has_repeats, lengths
        right_length = len(self.exercise.right_answer(case).read)
        return items, has_repeats, min(lengths) < right_length, max(lengths) > right_length


def mistake_in(evidence: Evidence) -> Mistake | None:
    """The first that shows, of the general ones and then of the exercise's own."""
    if evidence.failure.run.stopped is Reason.MEMORY:  # each experiment would fill it again
        return None
    general = [] if is_program(evidence.fn) else _GENERAL
    for mistake in [*general, *evidence.exercise.mistakes, _ENDLESS_LOOP]:
        try:
            if any(map(evidence.is_like, mistake.wrong)) or (
                mistake.when and mistake.when(evidence)
            ):
                return mistake
        except NameError:  # a slip in the test itself
            raise
        except Exception:  # the answers are too odd for this test
            continue
    return None


# ---- Mistakes that any exercise can have ----


def _has_other_parameters(evidence: Evidence) -> bool:
    """Another number of them, or the task's names in another order."""
    own, wanted = parameter_names(evidence.fn), evidence.exercise.parameters
    is_shuffled = own != wanted and sorted(own) == sorted(wanted)
    return is_shuffled or not takes(evidence.fn, len(evidence.failure.case.args))


def _keeps_state(evidence: Evidence) -> bool:
    """It fills a container that outlives the call, and answers otherwise once that is emptied."""
    if evidence.exercise.fair:
        return False
    case = evidence.failure.case
    if evidence.exercise.reference:  # examples have answers only for their own cases
        case = replace(case, seed=0)
    kept = [each for each in lasting_values(evidence.fn) if type(each) in (list, set, dict, deque)]
    for container in filter(None, kept):
        with_leftovers = evidence.attempt_at(case)
        with _emptied(container):
            afresh = evidence.attempt_at(case)
            if container and afresh.got is not None and afresh.got != with_leftovers.got:
                return True
    return False


@contextmanager
def _emptied(container: Any) -> Iterator[None]:
    contents = copy(container)
    container.clear()
    try:
        yield
    finally:
        container.clear()
        refill = container.update if isinstance(container, set | dict) else container.extend
        refill(contents)


def _returns_nothing(evidence: Evidence) -> bool:
    return evidence.failure.fault is Fault.NOTHING


def _returns_something_elsewhere(evidence: Evidence) -> bool:
    has_answers = any(attempt.answer is not None for attempt in evidence.attempts)
    return _returns_nothing(evidence) and has_answers


def _changes_its_input_instead(evidence: Evidence) -> bool:
    changes_it = any(attempt.changed_input for attempt in evidence.attempts)
    return _returns_nothing(evidence) and changes_it


def _returns_the_board_for_its_cells(evidence: Evidence) -> bool:
    if not evidence.exercise.form.has_cells or evidence.is_always_readable:
        return False
    return all(shape_of(as_table(each.answer)) == each.case.shape for each in evidence.finished)


def _ran_out_of_steps(evidence: Evidence) -> bool:
    return evidence.failure.run.stopped is Reason.STEPS


def _general(name: str, when: Function) -> Mistake:
    return Mistake(name, when=when, hints=in_each_language(f"general_mistakes.{name}"))


WRONG_PARAMETERS = _general("wrong-parameters", _has_other_parameters)
_GENERAL = [
    WRONG_PARAMETERS,
    _general("state-kept-between-calls", _keeps_state),
    _general("returns-none-sometimes", _returns_something_elsewhere),
    _general("marks-board-returns-nothing", _changes_its_input_instead),
    _general("returns-none", _returns_nothing),
    _general("returns-grid", _returns_the_board_for_its_cells),
]
_ENDLESS_LOOP = _general("endless-loop", _ran_out_of_steps)


def mistakes_of(exercise: Exercise) -> list[Mistake]:
    """All that a function can be found to have."""
    return [*_GENERAL, *exercise.mistakes, _ENDLESS_LOOP]
