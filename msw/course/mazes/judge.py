"""The judge of a path through a maze. Any shortest one is right."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from msw.checker import diagrams
from msw.checker.attempt import Attempt, Fault
from msw.checker.case import Case
from msw.checker.diagrams import Diagram
from msw.checker.judge import Comparison, Judge, Quote
from msw.common.language import say
from msw.course.mazes.inputs import WALL
from msw.engine.cells import Cell, inside
from msw.running.display import brief
from msw.running.results import as_cells


@dataclass(frozen=True)
class PathJudge(Judge):
    def read(self, answer: Any) -> Any:
        """Unlike a flood's cells, those of a path keep their order."""
        return as_cells(answer)

    def fault_in(self, attempt: Attempt) -> Fault | None:
        return Fault.DIFFERS if _complaint(attempt) else None

    def draw(self, attempt: Attempt) -> list[Diagram]:
        drawn = diagrams.of_input(attempt.case)
        if attempt.expected:
            drawn.append(_numbered(say("teacher.one_right"), attempt.expected, attempt.case))
        if attempt.got:
            drawn.append(_numbered(say("check.got"), attempt.got, attempt.case))
        return drawn

    def compare(self, attempt: Attempt) -> Comparison:
        if attempt.fault is Fault.UNREADABLE:
            sentence = say("searches.no_path", got=brief(attempt.run.value))
            return self.compare_saying(attempt, sentence)
        if attempt.fault is not Fault.DIFFERS:
            return super().compare(attempt)
        comparison = self.compare_saying(attempt, _complaint(attempt))
        returned = Quote(say("check.got"), brief(attempt.run.value))
        return replace(comparison, quotes=[returned, *comparison.quotes])


def why_it_is_no_way(path: list[Cell], case: Case) -> str:
    """Empty if these cells, one or more, lead from the start to the goal."""
    maze, start, goal = case.args
    assert case.shape
    if path[0] != start:
        return say("searches.other_start", got=path[0], start=start)
    if path[-1] != goal:
        return say("searches.other_goal", got=path[-1], goal=goal)
    for here, there in pairwise(path):
        if not inside(there, case.shape):
            return say("check.outside", cells=there)
        if maze[there[0]][there[1]] == WALL:
            return say("searches.on_a_wall", cell=there)
        if abs(here[0] - there[0]) + abs(here[1] - there[1]) != 1:
            return say("searches.no_step", here=here, there=there)
    return ""


def _complaint(attempt: Attempt) -> str:
    path, shortest = attempt.got, attempt.expected
    if not path:
        return say("searches.there_is_a_way") if shortest else ""
    if not shortest:
        return f"{say('searches.there_is_no_way')} {why_it_is_no_way(path, attempt.case)}"
    if flaw := why_it_is_no_way(path, attempt.case):
        return flaw
    if len(path) > len(shortest):
        return say("searches.too_long", got=len(path) - 1, fewest=len(shortest) - 1)
    return ""


def _numbered(title: str, path: list[Cell], case: Case) -> Diagram:
    diagram = diagrams.of_cells(title, path, case)
    numbers = {cell: str(step) for step, cell in enumerate(path) if not diagram.is_wall(cell)}
    return replace(diagram, texts=diagram.texts | numbers)
