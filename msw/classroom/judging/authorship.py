"""Tells whose each `def` of a hand-in is: the student's, or the lesson's.

It goes by the cells' tags, the notebook's fingerprint, and the code of the lessons that msw ships.
"""

import ast
import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from msw.classroom.judging.pieces import Definition, Piece, calls_of, definitions_in
from msw.classroom.lessons import shipped, tagged
from msw.common.language import LANGUAGES

MODEL_PREFIX = "model_"
# How a given cell begins. It outlasts the cell's tags.
_GIVEN_HEADINGS = ("# ready to use", "# készen kapod")


class Origin(StrEnum):
    OWN = "own"
    STARTER = "starter"  # an exercise as the lesson gave it
    GIVEN = "given"
    MODEL = "model"


@dataclass(frozen=True)
class Authored:
    definition: Definition
    piece: Piece
    origin: Origin

    @property
    def name(self) -> str:
        return self.definition.name


@dataclass(frozen=True)
class LessonCode:
    """The functions that one lesson comes with."""

    starters: list[Definition]  # each exercise before anyone has worked on it
    given: list[Definition]
    examples: list[Definition]  # its other functions

    @property
    def exercises(self) -> set[str]:
        return {starter.name for starter in self.starters}


def authored(pieces: list[Piece]) -> list[Authored]:
    """Every `def`, from the top down."""
    asked = {name for piece in pieces for name in piece.cell.exercises}
    packed = given_in_a_program(pieces)
    references = _references(pieces)
    found = []
    for piece in pieces:
        for definition in piece.definitions:
            if _is_a_model(definition, piece) or (piece, definition.name) in references:
                origin = Origin.MODEL
            elif definition in packed or _is_given(definition, piece, asked):
                origin = Origin.GIVEN
            elif piece.cell.is_a_starter or definition in _lessons_starters():
                origin = Origin.STARTER
            else:
                origin = Origin.OWN
            found.append(Authored(definition, piece, origin))
    return found


def given_in_a_program(pieces: list[Piece]) -> set[Definition]:
    """A program has no tags. It is of a lesson if it has half of its exercises, or more."""
    names = set()
    for piece in pieces:
        if piece.is_of_a_program:
            names |= {each.name for each in piece.definitions} | piece.assigned
    given = set()
    for lesson in _lessons():
        if len(lesson.exercises & names) >= len(lesson.exercises) / 2:
            given.update(lesson.given)
    return given


def _is_a_model(definition: Definition, piece: Piece) -> bool:
    """In the model's own cell, it stays one when `model_` is taken off its name."""
    if definition.name.startswith(MODEL_PREFIX):
        return True
    names_there = [each.name for each in piece.definitions]
    has_its_model = MODEL_PREFIX + definition.name in names_there
    return definition.name in piece.cell.models and not has_its_model


def _is_given(definition: Definition, piece: Piece, asked: set[str]) -> bool:
    """A teacher may have rewritten a given cell, and added helpers to it."""
    cell = piece.cell
    if definition.name in cell.given:
        return definition.name not in cell.exercises
    is_the_lessons = cell.given or cell.models or cell.source.startswith(_GIVEN_HEADINGS)
    return bool(is_the_lessons) and definition.name not in asked


def _references(pieces: list[Piece]) -> set[tuple[Piece, str]]:
    """A teacher's notebook may hold a reference itself, and hand it to `msw.Exercise`."""
    defined_in: dict[str, Piece] = {}
    found = set()
    for piece in pieces:
        defined_in |= {each.name: piece for each in piece.definitions}
        for call in calls_of(piece.tree, "Exercise"):
            match call.args:
                case [ast.Name(name), *_] if name in defined_in:
                    found.add((defined_in[name], name))
    return found


@cache
def _lessons_starters() -> set[Definition]:
    return {starter for lesson in _lessons() for starter in lesson.starters}


@cache
def lessons_given() -> set[Definition]:
    return {function for lesson in _lessons() for function in lesson.given}


@cache
def lessons_examples() -> set[Definition]:
    return {example for lesson in _lessons() for example in lesson.examples}


def in_lesson_order(exercises: Iterable[str]) -> list[str]:
    """As a student meets them. Those of no lesson come last."""
    names = list(exercises)
    taught = [starter.name for lesson in _lessons() for starter in lesson.starters]
    order = [*taught, *names]
    return sorted(names, key=order.index)


@cache
def _lessons() -> list[LessonCode]:
    found = []
    for path in [path for lang in LANGUAGES for path in shipped(lang)]:
        lesson = LessonCode([], [], [])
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
