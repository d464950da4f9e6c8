"""Judge: runs a student's function on a case, says whether it is right, and shows why not.

This judge compares with the reference. An exercise that needs more, such as one with random
results or typed input, brings a subclass.
"""

from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from msw.checker import diagrams
from msw.checker.attempt import Attempt, Fault, Form
from msw.checker.case import Case
from msw.checker.diagrams import Diagram
from msw.checker.sentences import what_is_wrong
from msw.common.language import say
from msw.running.display import brief
from msw.running.functions import Function, name_of
from msw.running.guard import guarded
from msw.running.results import Unreadable, as_value, settled
from msw.running.run import Run
from msw.running.source import is_stub
from msw.running.surroundings import Paper, seeded

STEPS = 100_000  # for one small case

_MOST_LINES, _LONGEST_LINE = 12, 100  # of what is quoted from a student's prints


@dataclass(frozen=True)
class Quote:
    """Code or output under a heading."""

    heading: str
    text: str


@dataclass(frozen=True)
class Comparison:
    """A failed attempt, as a report shows it."""

    sentence: str
    diagrams: list[Diagram]
    quotes: list[Quote] = field(default_factory=list)


@dataclass(frozen=True)
class Judge:
    reference: Function
    form: Form

    def attempt(self, fn: Function, case: Case, steps: int = STEPS) -> Attempt:
        students_args = case.fresh_args()
        with seeded(fn, case.seed):
            run = guarded(fn, students_args, steps, case.typed)
        if run.returned:
            run.value = self.answer_in(run, students_args)
        references_args = case.fresh_args()
        attempt = self.assess(case, run, self.run_reference(case, references_args))
        if not self._is_unchanged(students_args, case):
            attempt.changed_input = self._is_unchanged(references_args, case)
        return attempt

    def assess(self, case: Case, run: Run, reference_run: Run | None) -> Attempt:
        attempt = Attempt(case, run, reference_run=reference_run)
        if reference_run:
            attempt.expected = self._expected(case, reference_run.value)
        if not run.returned:
            attempt.fault = Fault.CRASH
        elif run.value is None and not attempt.none_is_right:
            attempt.fault = Fault.NOTHING
        else:
            try:
                attempt.got = self.read(run.value)
            except Unreadable:
                attempt.fault = Fault.UNREADABLE
            else:
                attempt.fault = self.fault_in(attempt)
        return attempt

    def reference_call(self, case: Case) -> str:
        """In short, for an error that is meant for the teacher."""
        arguments = ", ".join(brief(value) for value in case.args)
        return f"{name_of(self.reference)}({arguments})"

    def _expected(self, case: Case, result: Any) -> Any:
        """A reference's result of another form is the teacher's mistake, not the student's."""
        try:
            return self.read(result)
        except Unreadable:
            call = self.reference_call(case)
            problem = say("check.bad_result", call=call, got=brief(result), returns=self.form.value)
            raise ValueError(problem) from None

    def _is_unchanged(self, args: list[Any], case: Case) -> bool:
        try:
            return bool(as_value(self.to_be_kept(args)) == as_value(self.to_be_kept(case.args)))
        except Unreadable:  # a list was put into itself
            return False

    # A special judge replaces some of the methods below.

    def is_unwritten(self, fn: Function) -> bool:
        return is_stub(fn)

    def answer_in(self, run: Run, args: list[Any]) -> Any:
        """What counts as the answer of a call that returned, and left its arguments like this."""
        return run.value

    def read(self, answer: Any) -> Any:
        """The answer in a form that `==` can compare. Raises Unreadable."""
        return None if answer is None else self.form.read(answer)

    def to_be_kept(self, args: Sequence[Any]) -> list[Any]:
        """The arguments that a function is not meant to change."""
        return list(args)

    def run_reference(self, case: Case, args: list[Any]) -> Run | None:
        """The reference's run, or None if there is nothing to compare with."""
        run = run_quietly(self.reference, args)
        run.value = self.answer_in(run, args)
        return run

    def fault_in(self, attempt: Attempt) -> Enum | None:
        """What is wrong with a result that has the right form."""
        return Fault.DIFFERS if attempt.got != attempt.expected else None

    def over_many_runs(
        self, fn: Function, case: Case, is_late: Callable[[], bool]
    ) -> Attempt | None:
        """A failure that no single run shows. It is asked after each small case that passed."""
        return None

    def draw(self, attempt: Attempt) -> list[Diagram]:
        return diagrams.of_attempt(attempt, self.form)

    def compare(self, attempt: Attempt) -> Comparison:
        return self.compare_saying(attempt, what_is_wrong(attempt, self.form))

    def compare_saying(self, attempt: Attempt, sentence: str) -> Comparison:
        """The usual diagrams and quotes, under this sentence."""
        quotes = []
        if self.form is Form.TEXT and attempt.got and not attempt.none_is_right:
            quotes.append(Quote(say("check.expected"), attempt.expected))
            quotes.append(Quote(say("check.got"), attempt.run.value))
        quotes.append(Quote(say("check.printed"), beginning(attempt.run.printed)))
        return Comparison(sentence, self.draw(attempt), quotes)


def run_quietly(reference: Function, args: list[Any]) -> Run:
    """A reference needs no guard, but what it prints must not flood the notebook."""
    with redirect_stdout(Paper()) as paper:
        value = settled(reference(*args))
    return Run(value, printed=paper.getvalue())


def beginning(printed: str) -> str:
    """As much of a text as a report quotes."""
    lines = [line[:_LONGEST_LINE] for line in printed.rstrip().splitlines()]
    if len(lines) > _MOST_LINES:
        lines = [*lines[:_MOST_LINES], "..."]
    return "\n".join(lines)
