"""Finds a student's functions that may be an exercise under another name."""

import ast
from difflib import SequenceMatcher

from msw.classroom.judging.authorship import Authored
from msw.classroom.judging.pieces import Piece
from msw.classroom.judging.syntax import calls_of

_LEAST_LIKENESS = 0.82  # "neighbours" and "flod_fill" have more, "read_line" and "read_number" less


def is_near(name: str, exercise: str) -> bool:
    """As `floodFill`, `flod_fill`, `flood_fill2` and `my_flood_fill` are to `flood_fill`."""
    if f"_{exercise}_" in f"_{name.rstrip('0123456789')}_":
        return True
    return SequenceMatcher(None, _bare(name), _bare(exercise)).ratio() >= _LEAST_LIKENESS


def meant_as(exercise: str, others: list[Authored], pieces: list[Piece]) -> list[Authored]:
    """Those that have a near name, are checked as the exercise, or have taken its place."""
    checked = _checked_as(exercise, pieces)
    found = []
    for each in others:
        names_there = [definition.name for definition in each.piece.definitions]
        has_its_place = exercise in each.piece.cell.exercises and exercise not in names_there
        if is_near(each.name, exercise) or each.name in checked or has_its_place:
            found.append(each)
    return found


def _bare(name: str) -> str:
    return name.lower().replace("_", "")


def _checked_as(exercise: str, pieces: list[Piece]) -> set[str]:
    names = set()
    for piece in pieces:
        for call in calls_of(piece.tree, "check"):
            match call:
                case ast.Call(_, [ast.Name(name)], [ast.keyword("exercise", ast.Constant(value))]):
                    if value == exercise:
                        names.add(name)
    return names
