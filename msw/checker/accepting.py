"""The judge of an exercise with many right answers: the teacher's `accepts` decides."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from msw.checker import diagrams
from msw.checker.attempt import Attempt, Fault, Form
from msw.checker.case import Case
from msw.checker.diagrams import Diagram
from msw.checker.judge import STEPS, Comparison, Judge, Quote, beginning
from msw.checker.tiles import is_list_of_pairs, tiles_of
from msw.common.language import say
from msw.running.display import brief
from msw.running.functions import Function, in_place_of
from msw.running.guard import guarded
from msw.running.results import Unreadable, as_cells, shape_of
from msw.running.run import Run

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
