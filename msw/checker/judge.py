"""Judge: runs a student's function on a case, says whether it is right, and shows why not.

This judge compares with the reference. An exercise that needs more, such as one with random
results or typed input, brings a subclass.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from msw.checker import diagrams
from msw.checker.attempt import Attempt, Fault, Form, repeated_cells, values_by_cell
from msw.checker.case import Case
from msw.checker.diagrams import Diagram
from msw.common.language import say
from msw.engine.cells import Cell, Shape, inside
from msw.running.display import brief
from msw.running.functions import Function, name_of
from msw.running.guard import guarded
from msw.running.results import Table, Unreadable, as_value, settled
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
        return self.compare_saying(attempt, _what_is_wrong(attempt, self.form))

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


# ---- The difference between a result and the right one, in words ----


_MOST_NAMED = 4


def _what_is_wrong(attempt: Attempt, form: Form) -> str:
    if attempt.fault is Fault.CRASH:
        return attempt.run.explanation()
    if attempt.fault is Fault.NOTHING:
        return _nothing(attempt)
    if form is Form.VALUE or attempt.none_is_right:
        return _other_value(attempt)
    if attempt.fault is Fault.UNREADABLE:
        wanted = say(f"check.{form.value}")
        return say("check.unreadable", got=brief(attempt.run.value), kind=wanted)
    if form is Form.TEXT:
        return say("check.text_differs")
    if form is Form.GRID and _row_lengths(attempt.got) != _row_lengths(attempt.expected):
        return _other_shape(attempt.got, attempt.expected)
    return _other_cells(attempt, form)


def impossible_cells(cells: list[Cell], shape: Shape | None) -> str:
    """What is wrong with a list of cells, whichever ones were expected."""
    complaints = [
        _about("check.outside", _off_the_board(cells, shape)),
        _about("check.twice", repeated_cells(cells, Form.CELLS)),
    ]
    return " ".join(filter(None, complaints))


def _nothing(attempt: Attempt) -> str:
    """Students take None for False or for 0, so such an answer is named."""
    if isinstance(attempt.expected, bool | int):
        return say("check.nothing_for_a_value", expected=attempt.expected)
    return say("check.nothing")


def _other_value(attempt: Attempt) -> str:
    expected = attempt.expected
    is_cell = isinstance(expected, list) and [type(part) for part in expected] == [int, int]
    if is_cell:
        expected = tuple(expected)
    return say("check.value_differs", got=brief(attempt.run.value), expected=brief(expected))


def _row_lengths(table: Table) -> list[int]:
    return [len(row) for row in table]


def _other_shape(got: Table, expected: Table) -> str:
    lengths = _listed(set(_row_lengths(got))) or "0"
    shape = f"{len(expected)}x{max(_row_lengths(expected), default=0)}"
    return say("check.grid_shape", rows=len(got), lengths=lengths, shape=shape)


def _other_cells(attempt: Attempt, form: Form) -> str:
    got = values_by_cell(attempt.got, form)
    expected = values_by_cell(attempt.expected, form)
    outside = _off_the_board(got.keys() - expected.keys(), attempt.case.shape)
    complaints = [
        _about("check.outside", outside),
        _about("check.missing", expected.keys() - got.keys()),
        _about("check.extra", got.keys() - expected.keys() - outside),
        _about("check.twice", repeated_cells(attempt.got, form)),
    ]
    if any(complaints):
        return " ".join(filter(None, complaints))
    cell = min(cell for cell in expected if got[cell] != expected[cell])
    return say(
        "check.cell_differs", cell=cell, got=brief(got[cell]), expected=brief(expected[cell])
    )


def _off_the_board(cells: Iterable[Cell], shape: Shape | None) -> set[Cell]:
    return {cell for cell in cells if shape and not inside(cell, shape)}


def _about(key: str, cells: set[Cell]) -> str:
    return say(key, cells=_listed(cells)) if cells else ""


def _listed(things: Iterable[Any]) -> str:
    names = [str(thing) for thing in sorted(things)]
    text = ", ".join(names[:_MOST_NAMED])
    if len(names) > _MOST_NAMED:
        text += say("check.more", n=len(names) - _MOST_NAMED)
    return text
