"""The code that the lessons come with, which is no student's work."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from msw.classroom.judging.syntax import Definition, definitions_in
from msw.classroom.lessons import shipped, tagged
from msw.common.language import LANGUAGES


@dataclass(frozen=True)
class Lesson:
    starters: list[Definition]  # each exercise before anyone has worked on it
    given: list[Definition]
    examples: list[Definition] = field(default_factory=list)  # its other functions

    @property
    def exercises(self) -> set[str]:
        return {starter.name for starter in self.starters}


@cache
def starters() -> set[Definition]:
    return {starter for lesson in lessons() for starter in lesson.starters}


@cache
def given() -> set[Definition]:
    return {function for lesson in lessons() for function in lesson.given}


@cache
def examples() -> set[Definition]:
    return {example for lesson in lessons() for example in lesson.examples}


def in_lesson_order(exercises: Iterable[str]) -> list[str]:
    """As a student meets them. Those of no lesson come last."""
    names = list(exercises)
    taught = [starter.name for lesson in lessons() for starter in lesson.starters]
    order = [*taught, *names]
    return sorted(names, key=order.index)


@cache
def lessons() -> list[Lesson]:
    found = []
    for path in [path for lang in LANGUAGES for path in shipped(lang)]:
        lesson = Lesson([], [])
        for cell in json.loads(path.read_bytes())["cells"]:
            if cell["cell_type"] != "code":
                continue
            definitions = definitions_in("".join(cell["source"]))
            if tagged(cell, "exercise"):
                lesson.starters.extend(definitions)
            elif tagged(cell, "given"):
                lesson.given.extend(definitions)
            else:
                lesson.examples.extend(definitions)
        found.append(lesson)
    return found
