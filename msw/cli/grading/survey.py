"""Tells which exercises a notebook holds, and which are still untouched. It runs no code."""

import ast
import re
from dataclasses import dataclass
from functools import cache

from msw.cli.grading.hand_ins import CodeCell, read_code_cells
from msw.cli.lessons import shipped

# Each function's name, with its code in a form that ignores comments and spacing.
# The code is None where it cannot be told.
Definitions = dict[str, str | None]

_IPYTHON_LINE = re.compile(r"^[%!].*", re.MULTILINE)
_DEF_LINE = re.compile(r"^def +(\w+)", re.MULTILINE)
# `flood_fill = model_flood_fill` is how a lesson lets a stuck student go on: no work of theirs.
_OWN_ASSIGNMENT = re.compile(r"^(\w+) *= *+(?!model_)", re.MULTILINE)


@dataclass(frozen=True)
class Survey:
    present: list[str]  # the exercises that the notebook holds
    untouched: list[str]  # those of them that are as the lesson gave them


@dataclass(frozen=True)
class _LessonCode:
    """What is not the student's work."""

    given_cells: set[str]
    starters: set[str]  # each exercise's code before anyone has worked on it


def survey(cells: list[CodeCell], exercises: list[str]) -> Survey:
    definitions = _last_definitions(cells)
    present = [name for name in exercises if name in definitions]
    starters = _lesson_code().starters
    untouched = [name for name in present if definitions[name] in starters]
    return Survey(present, untouched)


def _last_definitions(cells: list[CodeCell]) -> Definitions:
    definitions: Definitions = {}
    for cell in cells:
        for name in cell.exercises:  # it is asked for, even if the student has deleted it
            definitions[name] = None
    for cell in cells:
        if cell.source in _lesson_code().given_cells:
            continue
        definitions.update(_definitions_in(cell.source))
        for name in _OWN_ASSIGNMENT.findall(cell.source):
            if name in definitions:
                definitions[name] = None
    return definitions


def _definitions_in(source: str) -> Definitions:
    try:
        statements = ast.parse(_IPYTHON_LINE.sub("", source)).body
        functions = [node for node in statements if isinstance(node, ast.FunctionDef)]
        return {function.name: ast.dump(function) for function in functions}
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # the last two: deep nesting
        return dict.fromkeys(_DEF_LINE.findall(source))


@cache
def _lesson_code() -> _LessonCode:
    given_cells: set[str] = set()
    starters: set[str] = set()
    for lesson in shipped() + shipped("hu"):
        for cell in read_code_cells(lesson):
            if cell.given:
                given_cells.add(cell.source)
            if cell.exercises:
                starters.update(code for code in _definitions_in(cell.source).values() if code)
    return _LessonCode(given_cells, starters)
