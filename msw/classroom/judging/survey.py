"""Tells which exercises a hand-in holds, and which are still untouched. It runs no code."""

import ast
from collections.abc import Collection
from difflib import SequenceMatcher

from msw.classroom.judging.authorship import (
    Authored,
    Origin,
    authored,
    given_in_a_program,
    lessons_examples,
)
from msw.classroom.judging.pieces import Piece, aliases_in, calls_of, place_of
from msw.classroom.judging.wording import note
from msw.classroom.results import Note
from msw.common.language import LANGUAGES
from msw.course.catalog import EXERCISES

_STUDENTS = (Origin.OWN, Origin.STARTER)
_ANY_HELPERS_NAME = "bfs"  # an exercise, and also what a student calls a helper in any lesson
_LEAST_LIKENESS = 0.82  # "neighbours" and "flod_fill" have more, "read_line" and "read_number" less


class Survey:
    def __init__(self, pieces: list[Piece], teachers: Collection[str] = ()) -> None:
        """`teachers` are the names of the teacher's own exercises."""
        self.pieces = pieces
        self.functions = authored(pieces)
        self._teachers = teachers
        self._exercises = list(dict.fromkeys([*EXERCISES, *teachers]))
        self._tagged = {name for piece in pieces for name in piece.cell.exercises}
        self._packed = {each.name for each in given_in_a_program(pieces)}
        self._aliases = self._find_aliases()
        self._checked = self._find_checked()

    def present(self) -> list[str]:
        return [name for name in self._exercises if self._is_present(name)]

    def is_untouched(self, exercise: str) -> bool:
        origins = {each.origin for each in self.functions if each.name == exercise}
        is_assigned = any(exercise in piece.assigned for piece in self.pieces)
        return origins == {Origin.STARTER} and not is_assigned

    def own_definitions(self, exercise: str) -> list[Authored]:
        return [each for each in self._defining(exercise) if each.origin is Origin.OWN]

    def notes_on(self, exercise: str, *, is_missing: bool) -> list[Note]:
        """What the code alone tells. `is_missing` means that no work was found under its name."""
        notes = self._near_notes(exercise) if is_missing else []
        if exercise in self._teachers and exercise in EXERCISES:
            notes.append(note("teachers_version"))
        if exercise in self._packed:
            notes.append(note("given_changed"))
        return notes

    def notes_on_the_absent(self) -> list[Note]:
        """About the exercises that get no column."""
        unknown = sorted(self._tagged.difference(self._exercises))
        notes = [note("unknown_exercise", name=name) for name in unknown]
        is_a_lesson = self._tagged or self._packed  # then it has no other lesson's exercise
        wanted = self._teachers if is_a_lesson else self._exercises
        absent = [name for name in wanted if not self._is_present(name)]
        return notes + [each for name in absent for each in self._near_notes(name)]

    def language(self) -> str | None:
        """The last one chosen. A notebook that uses msw and chooses none has shown English."""
        chosen = None
        for piece in self.pieces:
            if "msw" in piece.assigned:
                chosen = chosen or "en"
            for call in calls_of(piece.tree, "language"):
                match [*call.args, *(keyword.value for keyword in call.keywords)]:
                    case [ast.Constant(str(code))] if code in LANGUAGES:
                        chosen = code
        return chosen

    def _defining(self, name: str) -> list[Authored]:
        return [each for each in self.functions if each.name == name]

    def _is_present(self, name: str) -> bool:
        if name in self._tagged:  # it is asked for, even if the student has deleted it
            return True
        defining = self._defining(name)
        written = [each for each in defining if each.origin in _STUDENTS]
        is_an_alias = name in self._aliases and not defining
        if not written and not is_an_alias:
            return False
        if name != _ANY_HELPERS_NAME or name in self._teachers or name in self._checked:
            return True
        parameters = tuple(EXERCISES[name].parameters)
        has_its_parameters = any(each.definition.parameters == parameters for each in written)
        return has_its_parameters and not self._tagged and not self._packed

    def _find_aliases(self) -> set[str]:
        functions = {each.name for each in self.functions}
        return {name for piece in self.pieces for name in aliases_in(piece.tree, functions)}

    def _find_checked(self) -> set[str]:
        """The names in calls such as `msw.check(bfs)`."""
        names = set()
        for piece in self.pieces:
            for call in calls_of(piece.tree, "check"):
                match call:
                    case ast.Call(_, [ast.Name(name)], []):
                        names.add(name)
        return names

    def _near_notes(self, exercise: str) -> list[Note]:
        own = [each for each in self.functions if each.origin is Origin.OWN]
        written = [each for each in own if each.definition not in lessons_examples()]
        others = [each for each in written if each.name not in self._exercises]
        return [
            note("near_name", name=exercise, other=each.name, place=place_of(each.piece))
            for each in _meant_as(exercise, others, self.pieces)
        ]


def is_near(name: str, exercise: str) -> bool:
    """As `floodFill`, `flod_fill`, `flood_fill2` and `my_flood_fill` are to `flood_fill`."""
    if f"_{exercise}_" in f"_{name.rstrip('0123456789')}_":
        return True
    return SequenceMatcher(None, _bare(name), _bare(exercise)).ratio() >= _LEAST_LIKENESS


def _meant_as(exercise: str, others: list[Authored], pieces: list[Piece]) -> list[Authored]:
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
