"""The judges of a reference that does not just return the one right answer.

It may print its answer, or leave it in its arguments, or there may be many right ones.
"""

import math
from collections import deque
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from enum import Enum
from typing import Any

import numpy as np

from msw.checker import diagrams
from msw.checker.attempt import Attempt, Fault, Form
from msw.checker.case import Case, are_grids, is_list_of_pairs
from msw.checker.diagrams import Diagram
from msw.checker.judge import STEPS, Comparison, Judge, Quote, beginning
from msw.common.language import say
from msw.running.display import brief
from msw.running.functions import Function, in_place_of, name_of
from msw.running.grids import tiles_of
from msw.running.guard import guarded
from msw.running.results import Unreadable, as_cells, as_text, as_value, by_cell, shape_of
from msw.running.run import Run

# ---- What is printed is the answer ----


@dataclass(frozen=True)
class PrintingJudge(Judge):
    def answer_in(self, run: Run, args: list[Any]) -> str:
        return run.printed

    def read(self, answer: str) -> list[str]:
        """Its lines. Spaces at the end of one cannot be seen, so they never count."""
        text = as_text(answer) if self.form is Form.TEXT else answer
        return [line.rstrip() for line in text.rstrip().splitlines()]

    def draw(self, attempt: Attempt) -> list[Diagram]:
        return diagrams.of_input(attempt.case)

    def compare(self, attempt: Attempt) -> Comparison:
        assert attempt.reference_run
        quotes = [
            Quote(say("check.expected"), beginning(attempt.reference_run.printed)),
            Quote(say("check.printed"), beginning(attempt.run.printed)),
        ]
        return Comparison(self._what_is_wrong(attempt), self.draw(attempt), quotes)

    def _what_is_wrong(self, attempt: Attempt) -> str:
        if attempt.fault is Fault.CRASH:
            return attempt.run.explanation()
        if not attempt.got:
            return say("teacher.printed_nothing")
        if not attempt.expected:
            return say("teacher.print_nothing")
        if self.form is Form.TEXT:  # its lines are spaced anew, so they are no longer as printed
            return say("check.text_differs")
        return _first_difference(attempt.got, attempt.expected)


def _first_difference(got: list[str], expected: list[str]) -> str:
    for number, (line, right_line) in enumerate(zip(got, expected, strict=False), start=1):
        if line != right_line:
            return say(
                "teacher.line_differs", number=number, got=brief(line), expected=brief(right_line)
            )
    return say("teacher.line_count", got=len(got), expected=len(expected))


# ---- The changed arguments are the answer ----


@dataclass(frozen=True)
class _Argument:
    """One that is to be changed."""

    name: str
    before: Any
    expected: Any
    got: Any

    @property
    def is_right(self) -> bool:
        return comparable(self.got) == comparable(self.expected)


@dataclass(frozen=True)
class InPlaceJudge(Judge):
    places: Sequence[int]  # of the arguments that the reference changes, on any of the inputs

    def is_unwritten(self, fn: Function) -> bool:
        """`lambda grid: None` returns just what it should here, so it is an answer."""
        return super().is_unwritten(fn) and name_of(fn) != "<lambda>"

    def answer_in(self, run: Run, args: list[Any]) -> Any:
        """The changed argument, or a tuple of them. What the function returns does not matter."""
        changed = tuple(args[place] for place in self._places_in(args))
        return changed[0] if len(changed) == 1 else changed

    def read(self, answer: Any) -> Any:
        return comparable(answer)

    def to_be_kept(self, args: Sequence[Any]) -> list[Any]:
        return [value for place, value in enumerate(args) if place not in self.places]

    def draw(self, attempt: Attempt) -> list[Diagram]:
        drawn = diagrams.of_input(attempt.case)
        for argument in self._arguments(attempt):
            if are_grids([argument.expected]) or are_grids([argument.before]):
                drawn += _after_the_call(argument)
        return drawn

    def compare(self, attempt: Attempt) -> Comparison:
        return self.compare_saying(attempt, self._what_is_wrong(attempt))

    def _what_is_wrong(self, attempt: Attempt) -> str:
        if attempt.fault is Fault.CRASH:
            return attempt.run.explanation()
        if attempt.fault is Fault.DIFFERS:
            for argument in self._arguments(attempt):
                if not argument.is_right:
                    return _difference(argument)
        return say("teacher.changed_otherwise")

    def _places_in(self, args: Sequence[Any]) -> list[int]:
        """An input may leave out an argument that has a default."""
        return [place for place in self.places if place < len(args)]

    def _arguments(self, attempt: Attempt) -> list[_Argument]:
        assert attempt.reference_run
        case = attempt.case
        places = self._places_in(case.args)
        arguments = []
        for number, place in enumerate(places):
            expected, got = attempt.reference_run.value, attempt.run.value
            if len(places) > 1:
                expected = expected[number]
                got = got[number] if attempt.run.returned else None
            arguments.append(_Argument(case.names[place], case.args[place], expected, got))
        return arguments


def _after_the_call(argument: _Argument) -> list[Diagram]:
    expected, got = tiles_of(argument.expected), tiles_of(argument.got)
    if not expected:
        return []
    drawn = [diagrams.of_tiles(say("teacher.expected_after", name=argument.name), expected)]
    if got:
        title = say("teacher.got_after", name=argument.name)
        drawn.append(diagrams.of_compared_tiles(title, got, expected))
    return drawn


def _difference(argument: _Argument) -> str:
    if comparable(argument.got) == comparable(argument.before):
        expected = brief(_contents(argument.expected))
        return say("teacher.unchanged", name=argument.name, expected=expected)
    got_tiles, right_tiles = tiles_of(argument.got), tiles_of(argument.expected)
    if are_grids([argument.expected]) and shape_of(got_tiles) == shape_of(right_tiles):
        for (row, col), tile in by_cell(got_tiles).items():
            if comparable(tile) != comparable(right_tiles[row][col]):
                return _should_be(f"{argument.name}[{row}][{col}]", tile, right_tiles[row][col])
    return _should_be(argument.name, argument.got, argument.expected)


def _should_be(name: str, got: Any, expected: Any) -> str:
    got, expected = _contents(got), _contents(expected)
    return say("teacher.differs_after", name=name, got=brief(got), expected=brief(expected))


def _contents(value: Any) -> Any:
    """The value with a dict of its fields for each object. Raises Unreadable."""
    try:
        return _opened_up(value, [])
    except RecursionError:  # a list was put into itself
        raise Unreadable from None


def comparable(value: Any) -> list[Any]:
    """Two of these are equal if the values hold the same. Raises Unreadable."""
    return [as_value(_contents(value))]  # in a list, even nan is equal to itself


def _opened_up(value: Any, objects_met: list[Any]) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, float) and math.isnan(value):
        return math.nan
    if isinstance(value, list | deque):
        return [_opened_up(item, objects_met) for item in value]
    if isinstance(value, tuple):
        return tuple(_opened_up(item, objects_met) for item in value)
    if isinstance(value, dict):
        return {key: _opened_up(item, objects_met) for key, item in value.items()}
    if not _is_unlike_its_own_copy(value):
        return value
    for number, earlier in enumerate(objects_met, start=1):
        if earlier is value:  # objects may point at each other
            return f"<{type(value).__name__} {number}>"
    objects_met.append(value)
    return _opened_up(vars(value), objects_met)


def _is_unlike_its_own_copy(value: Any) -> bool:
    """An object of a class that does not say what `==` means."""
    if not hasattr(value, "__dict__") or callable(value) or isinstance(value, Enum):
        return False
    kind: Any = type(value)
    return kind.__eq__ is object.__eq__


# ---- Many answers are right, and the teacher's `accepts` decides ----


_STEPS_TO_DECIDE = 5 * STEPS


@dataclass(frozen=True)
class AcceptingJudge(Judge):
    usual: Judge  # the one that the exercise would have if only one answer were right
    accepts: Function

    def attempt(self, fn: Function, case: Case, steps: int = STEPS) -> Attempt:
        attempt = self.usual.attempt(fn, case, steps)
        expected = _right_answer(attempt)
        if attempt.run.returned:
            is_accepted = self._ask(attempt.run.value, expected, case).value
            attempt.fault = None if is_accepted else Fault.DIFFERS
        if attempt.fault:
            self._require_accepted(expected, case)
        return attempt

    def is_unwritten(self, fn: Function) -> bool:
        return self.usual.is_unwritten(fn)

    def draw(self, attempt: Attempt) -> list[Diagram]:
        """With no marks of difference, as an answer may differ from this one and be right."""
        case, expected = attempt.case, _right_answer(attempt)
        answers = {say("teacher.one_right"): expected}
        if attempt.run.returned:
            answers[say("check.got")] = attempt.run.value
        if self._is_a_grid(expected, case):
            return diagrams.of_input(case) + _as_grids(answers)
        if self._may_be_cells(expected, case):
            return diagrams.of_input(case) + _as_cells_on_the_board(answers, case)
        return diagrams.of_input(case)

    def compare(self, attempt: Attempt) -> Comparison:
        run = attempt.run
        quotes = [Quote(say("teacher.one_right"), _written(_right_answer(attempt)))]
        if run.returned:
            quotes.append(Quote(say("check.got"), _written(run.value)))
        if run.value is not run.printed:
            quotes.append(Quote(say("check.printed"), beginning(run.printed)))
        sentence = say("teacher.not_accepted") if run.returned else run.explanation()
        return Comparison(sentence, self.draw(attempt), quotes)

    def _ask(self, got: Any, expected: Any, case: Case) -> Run:
        """Under the guard, as an odd answer may crash `accepts`, or send it round for ever."""
        args = case.fresh_args()

        def on_copies() -> bool:
            return bool(self.accepts(deepcopy(got), deepcopy(expected), *args))

        return guarded(in_place_of(self.accepts, on_copies), (), _STEPS_TO_DECIDE)

    def _require_accepted(self, expected: Any, case: Case) -> None:
        """If even the reference's answer will not do, the fault is not the student's."""
        run = self._ask(expected, expected, case)
        if run.value:
            return
        details = {"call": self.reference_call(case), "answer": brief(expected)}
        if run.returned:
            raise ValueError(say("teacher.rejects", **details))
        why = run.error_in_brief() if run.error else say("teacher.was_stopped")
        raise ValueError(say("teacher.accepts_fails", why=why, **details))

    def _is_a_grid(self, expected: Any, case: Case) -> bool:
        if self.form is Form.GRID:
            return True
        if self.form is Form.CELLS or is_list_of_pairs(expected):
            return False
        return case.shape is not None and shape_of(tiles_of(expected)) == case.shape

    def _may_be_cells(self, expected: Any, case: Case) -> bool:
        if case.shape is None:
            return False
        return self.form is Form.CELLS or expected is None or is_list_of_pairs(expected)


def _right_answer(attempt: Attempt) -> Any:
    assert attempt.reference_run
    return attempt.reference_run.value


def _as_grids(answers: dict[str, Any]) -> list[Diagram]:
    drawn = []
    for title, answer in answers.items():
        if tiles := tiles_of(answer):
            drawn.append(diagrams.of_tiles(title, tiles))
    return drawn


def _as_cells_on_the_board(answers: dict[str, Any], case: Case) -> list[Diagram]:
    drawn = []
    for title, answer in answers.items():
        try:
            cells = as_cells(answer)
        except Unreadable:
            continue
        if cells:
            drawn.append(diagrams.of_cells(title, cells, case))
    return drawn


def _written(answer: Any) -> str:
    has_lines = isinstance(answer, str) and "\n" in answer and answer.strip()
    return beginning(answer) if has_lines else brief(answer)
