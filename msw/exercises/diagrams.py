"""The boards that a report sets side by side: the input, the right result and the student's."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from msw.engine.cells import MINE, Cell, Shape, inside
from msw.exercises.attempt import Attempt, Form
from msw.exercises.case import Case, Kind
from msw.exercises.sentences import repeated_cells, values_by_cell
from msw.messages import say
from msw.running.display import brief
from msw.running.results import by_cell

STAR = "*"  # the text on a mine
_MARGIN = 2  # cells further off the board than this are named, but not drawn


class Look(Enum):
    """How a cell stands out. The legend's words for it are `is_VALUE` in messages/check.toml."""

    IN_RESULT = "in_result"
    MISSING = "missing"
    EXTRA = "extra"
    WRONG = "wrong"
    OPENED = "opened"


@dataclass(frozen=True)
class Diagram:
    title: str
    shape: Shape
    texts: dict[Cell, str]
    looks: dict[Cell, Look] = field(default_factory=dict)
    start: Cell | None = None

    @property
    def rows(self) -> range:
        return self._axis(0)

    @property
    def cols(self) -> range:
        return self._axis(1)

    def is_on_board(self, cell: Cell) -> bool:
        return inside(cell, self.shape)

    def _axis(self, axis: int) -> range:
        """The board's rows or columns, and those just outside it that have something to show."""
        side = self.shape[axis]
        marked = [cell[axis] for cell in (*self.looks, self.start) if cell]
        first = max(min([0, *marked]), -_MARGIN)
        last = min(max([side - 1, *marked]), side - 1 + _MARGIN)
        return range(first, last + 1)


def of_input(case: Case) -> list[Diagram]:
    """The board that the function was given, if there is one."""
    if case.shape is None:
        return []
    looks = dict.fromkeys(case.given(Kind.OPENED) or (), Look.OPENED)
    return [Diagram(say("check.board"), case.shape, _board_texts(case), looks, case.cell)]


def of_attempt(attempt: Attempt, form: Form) -> list[Diagram]:
    """The right result and the student's, as far as they can be drawn."""
    case = attempt.case
    if case.shape is None or form in (Form.VALUE, Form.TEXT) or attempt.none_is_right:
        return of_input(case)
    expected = values_by_cell(attempt.expected, form)
    looks = dict.fromkeys(expected, Look.IN_RESULT)
    texts = _result_texts(case, expected, form)
    results = [Diagram(say("check.expected"), case.shape, texts, looks, case.cell)]
    if attempt.got is not None:
        got = values_by_cell(attempt.got, form)
        looks = _differences(got, expected, repeated_cells(attempt.got, form))
        texts = _result_texts(case, got, form)
        results.append(Diagram(say("check.got"), case.shape, texts, looks, case.cell))
    if form is Form.CELLS:  # they show the board's own numbers already
        return results
    return of_input(case) + results


def _board_texts(case: Case) -> dict[Cell, str]:
    numbers_are_the_answer = Kind.MINES in case.kinds
    texts = {}
    for cell, value in by_cell(case.counts or case.grid).items():
        if value == MINE:
            texts[cell] = STAR
        elif not numbers_are_the_answer:
            texts[cell] = str(value)
    return texts


def _result_texts(case: Case, result: dict[Cell, Any], form: Form) -> dict[Cell, str]:
    texts = _board_texts(case)
    if form is not Form.CELLS:
        mines = {cell: text for cell, text in texts.items() if text == STAR}
        return mines | {cell: brief(value) for cell, value in result.items()}
    return texts


def _differences(
    got: dict[Cell, Any], expected: dict[Cell, Any], repeated: set[Cell]
) -> dict[Cell, Look]:
    looks = dict.fromkeys(expected, Look.MISSING)
    for cell, value in got.items():
        if cell not in expected:
            looks[cell] = Look.EXTRA
        elif value != expected[cell] or cell in repeated:
            looks[cell] = Look.WRONG
        else:
            looks[cell] = Look.IN_RESULT
    return looks
