"""Proctor: follows a hand-in as it runs, and then judges its functions one at a time.

The exam calls it from outside the kernel, so its answers are text.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from types import FunctionType
from typing import Any

from msw.checker.attempt import attempt_at
from msw.checker.check import Status, Verdict, verdict_on
from msw.checker.exercise import Exercise
from msw.checker.explanation import explanation_of
from msw.classroom.judging.authorship import Origin, lessons_given
from msw.classroom.judging.borrowing import Loans
from msw.classroom.judging.history import Meaning, NameHistory, Rebinding, accidents, trials, undone
from msw.classroom.judging.own_exercises import load_specs
from msw.classroom.judging.pieces import definitions_in
from msw.classroom.judging.wording import (
    NOT_DEFINED,
    Bilingual,
    grade_as_json,
    html_of,
    note,
    notes_on,
)
from msw.classroom.results import Grade, Mark, Note
from msw.common.language import language
from msw.course.catalog import EXERCISES, exercise_named
from msw.running.functions import Function, name_of
from msw.running.reach import with_helpers
from msw.running.source import source_of
from msw.running.surroundings import swapped
from msw.stepper.scene import scene
from msw.stepper.trace import record

_proctors: list["Proctor"] = []  # a kernel has one


def begin(students_language: str, teachers_language: str, exercises_file: str) -> None:
    names = vars(sys.modules["__main__"])
    names.update(exit=sys.exit, quit=sys.exit)  # IPython's own would end the kernel
    teachers = load_specs(Path(exercises_file)) if exercises_file else {}
    language(students_language)
    _proctors.append(Proctor(names, EXERCISES | teachers, teachers_language))


def current() -> "Proctor":
    return _proctors[-1]


@dataclass(frozen=True)
class _Checked:
    verdict: Verdict
    rebound: list[Rebinding]  # what the check was made without


class Proctor:
    def __init__(
        self, names: dict[str, Any], specs: dict[str, Exercise], teachers_language: str
    ) -> None:
        self._history = NameHistory(names)
        self._specs = specs
        self._teachers_language = teachers_language
        self._checked: dict[str, _Checked] = {}

    def remember(self, place_en: str, place_hu: str, origins: dict[str, str]) -> None:
        by_name = {name: Origin(origin) for name, origin in origins.items()}
        self._history.remember(Bilingual(place_en, place_hu), by_name)

    def chosen_language(self) -> str | None:
        return language()

    def grade(self, exercise: str) -> str:
        return grade_as_json(self._grade(exercise))

    def scene(self, exercise: str) -> str:
        """The failing run of an exercise that has been graded."""
        checked = self._checked.get(exercise)
        case = checked.verdict.case_to_watch if checked else None
        if checked is None or case is None:
            return json.dumps(None)
        fn = checked.verdict.fn
        with _speaking(self._teachers_language), self._as_it_was(exercise, fn, checked.rebound):
            return json.dumps(scene(record(fn, case.setting())), separators=(",", ":"))

    def _grade(self, exercise: str) -> Grade:
        """The student's last function of that name counts, whatever has taken its place since."""
        functions = [each for each in self._history.meanings_of(exercise) if callable(each.value)]
        if not functions:
            return Grade(Mark.FAILED, NOT_DEFINED, [note("not_defined")])
        own = [each for each in functions if self._history.origin_of(each.value) is Origin.OWN]
        if not own:
            return Grade(Mark.TODO, notes=self._notes_on_aliases(functions))
        grade = self._grade_of(own[-1], self._specs[exercise])
        return replace(grade, notes=[*grade.notes, *self._which_counted(exercise, own)])

    def _notes_on_aliases(self, functions: list[Meaning]) -> list[Note]:
        return [
            note("alias", model=name_of(each.value), place=each.place)
            for each in functions
            if self._history.origin_of(each.value) is not Origin.STARTER
        ]

    def _which_counted(self, exercise: str, own: list[Meaning]) -> list[Note]:
        counted = own[-1]
        last = self._history.meanings_of(exercise)[-1]
        notes = []
        if len(own) > 1:
            notes.append(note("twice", place=counted.place, other=own[-2].place))
        if last is not counted:
            is_a_model = self._history.origin_of(last.value) is Origin.MODEL
            key = "replaced_by_model" if is_a_model else "replaced"
            notes.append(note(key, place=counted.place, other=last.place))
        return notes

    def _grade_of(self, function: Meaning, spec: Exercise) -> Grade:
        fn = function.value
        with self._as_it_was(spec.name, fn, []):
            checked = self._check(function, spec)
        with self._as_it_was(spec.name, fn, checked.rebound):
            code = self._own_code(fn)
            loans = Loans(fn, spec, self._history)
            loans.find()
            if solution := loans.solution():
                borrowed = note("borrowed", model=solution.__name__)
                return Grade(Mark.TODO, notes=[borrowed], code=code)
            verdict = checked.verdict
            notes = self._notes_on(verdict, fn)
        notes += [note("rebound", name=each.name, place=each.place) for each in checked.rebound]
        if verdict.status is Status.FAILED:
            notes += self._notes_on_edited_helpers(loans.called)
        if loans.uses_the_engine:
            notes.append(note("engine"))
        self._checked[spec.name] = checked
        report = html_of(verdict, self._history.lessons_functions() + loans.called, code)
        if verdict.status is Status.UNFINISHED:
            return Grade(Mark.ERROR, "too-slow", notes, code, report)
        return Grade(Mark(verdict.status.value), verdict.mistake_name or "", notes, code, report)

    def _check(self, function: Meaning, spec: Exercise) -> _Checked:
        """If it fails, but passes with a name's earlier meaning, then that is what it was for."""
        unmeant = accidents(function, self._history)
        with undone(unmeant, self._history):
            verdict = verdict_on(function.value, spec, exercise_named)
            if verdict.status in (Status.FAILED, Status.TODO):
                for trial in trials(function, self._history):
                    with undone(trial, self._history):
                        if self._gets_it_right(verdict, function.value):
                            retried = verdict_on(function.value, spec, exercise_named)
                            if retried.status is Status.PASSED:
                                return _Checked(retried, unmeant + trial)
        return _Checked(verdict, unmeant)

    def _gets_it_right(self, failed: Verdict, fn: Function) -> bool:
        """Whether the input that failed is right now. It is far quicker than a whole check."""
        return failed.case is None or not attempt_at(failed.exercise, fn, failed.case).fault

    def _notes_on(self, verdict: Verdict, fn: Function) -> list[Note]:
        if verdict.fn is not fn:
            waits = note("waits_for_helper", helper=name_of(verdict.fn))
            return [replace(waits, is_in_the_report=True)]
        with _speaking("en"):
            english = explanation_of(verdict)
        with _speaking("hu"):
            hungarian = explanation_of(verdict)
        return notes_on(verdict, english, hungarian)

    def _notes_on_edited_helpers(self, called: list[FunctionType]) -> list[Note]:
        """A teacher who rewrites a given cell may fail the whole class with it."""
        given = [each for each in called if self._history.origin_of(each) is Origin.GIVEN]
        return [note("helper_edited", helper=name_of(each)) for each in given if _is_edited(each)]

    def _own_code(self, fn: Function) -> str:
        own = [each for each in with_helpers(fn) if self._history.origin_of(each) is Origin.OWN]
        return "\n\n\n".join(filter(None, map(source_of, own)))

    @contextmanager
    def _as_it_was(self, exercise: str, fn: Function, rebound: list[Rebinding]) -> Iterator[None]:
        """It needs its own name too, if it calls itself."""
        meanings = {each.name: each.earlier for each in rebound}
        with swapped(self._history.names, {exercise: fn, **meanings}):
            yield


def _is_edited(given: FunctionType) -> bool:
    return not lessons_given().issuperset(definitions_in(source_of(given)))


@contextmanager
def _speaking(code: str) -> Iterator[None]:
    chosen = language()
    language(code)
    try:
        yield
    finally:
        language(chosen)
