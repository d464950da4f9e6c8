"""The judges of the two exercises that find a shortest way."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from typing import Any

from msw.checker import diagrams
from msw.checker.attempt import Attempt, Fault
from msw.checker.case import Case
from msw.checker.diagrams import Diagram
from msw.checker.judge import Comparison, Judge
from msw.common.language import say
from msw.course.distances.solutions import CameFrom, distances
from msw.engine.cells import Cell, around
from msw.running.display import brief
from msw.running.results import Unreadable, as_cell, as_cells

_ARROWS = {
    (-1, -1): "↖",
    (-1, 0): "↑",
    (-1, 1): "↗",
    (0, -1): "←",
    (0, 1): "→",
    (1, -1): "↙",
    (1, 0): "↓",
    (1, 1): "↘",
}


class BreadcrumbsJudge(Judge):
    """A cell may have several shortest ways, and may come from any of them."""

    def read(self, answer: Any) -> CameFrom:
        if not isinstance(answer, Mapping):
            raise Unreadable
        came_from = {}
        for cell, before in answer.items():
            came_from[as_cell(cell)] = None if before is None else as_cell(before)
        return came_from

    def fault_in(self, attempt: Attempt) -> Enum | None:
        return Fault.DIFFERS if attempt.got != _closest_right_answer(attempt) else None

    def draw(self, attempt: Attempt) -> list[Diagram]:
        right = _closest_right_answer(attempt)
        board, *results = diagrams.of_attempt(replace(attempt, expected=right), self.form)
        drawn = [board]
        for diagram, came_from in zip(results, [right, attempt.got], strict=False):
            arrows = {cell: _arrow(cell, before) for cell, before in came_from.items()}
            drawn.append(replace(diagram, texts=diagram.texts | arrows))
        return drawn

    def compare(self, attempt: Attempt) -> Comparison:
        if attempt.fault is Fault.UNREADABLE:
            sentence = say("advice.breadcrumbs-unreadable", got=brief(attempt.run.value))
            return self.compare_saying(attempt, sentence)
        if attempt.fault is Fault.DIFFERS and attempt.got.keys() == attempt.expected.keys():
            return self.compare_saying(attempt, _about_a_wrong_value(attempt))
        return super().compare(attempt)


class WayJudge(Judge):
    """A way is a list of cells whose order matters."""

    def read(self, answer: Any) -> list[Cell]:
        return as_cells(answer)

    def compare(self, attempt: Attempt) -> Comparison:
        if attempt.fault is Fault.DIFFERS and attempt.got[::-1] == attempt.expected:
            sentence = say("advice.walk_back-backwards", got=brief(attempt.run.value))
            return self.compare_saying(attempt, sentence)
        return super().compare(attempt)


def _right_values(case: Case) -> dict[Cell, list[Cell | None]]:
    """For each cell that opens, the zeros around it that are one step nearer to the start."""
    counts, start = case.args
    steps = distances(counts, start)
    right: dict[Cell, list[Cell | None]] = {}
    for cell, distance in steps.items():
        nearer = [other for other in around(*cell) if steps.get(other) == distance - 1]
        right[cell] = [(row, col) for row, col in nearer if counts[row][col] == 0]
    right[start] = [None]
    return right


def _closest_right_answer(attempt: Attempt) -> CameFrom:
    """It keeps each of the student's values that is right, so only real faults differ."""
    got = attempt.got or {}
    closest = {}
    for cell, values in _right_values(attempt.case).items():
        closest[cell] = got.get(cell) if got.get(cell) in values else values[0]
    return closest


def _about_a_wrong_value(attempt: Attempt) -> str:
    right = _right_values(attempt.case)
    cell = next(cell for cell in right if attempt.got[cell] not in right[cell])
    if cell == attempt.case.cell:
        return say("advice.breadcrumbs-start", cell=cell, got=attempt.got[cell])
    allowed = say("advice.breadcrumbs-or").join(map(str, right[cell]))
    return say("advice.breadcrumbs-value", cell=cell, got=attempt.got[cell], allowed=allowed)


def _arrow(cell: Cell, before: Cell | None) -> str:
    """A value that is no neighbor gets a question mark."""
    if before is None:
        return "•"
    offset = (before[0] - cell[0], before[1] - cell[1])
    return _ARROWS.get(offset, "?")
