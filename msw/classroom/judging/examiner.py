"""Examiner: gives each exercise of a hand-in its grade."""

from dataclasses import replace
from pathlib import Path
from threading import Event

from msw.classroom.judging.authorship import Origin, in_lesson_order
from msw.classroom.judging.exam import Exam
from msw.classroom.judging.kernel import Stopped
from msw.classroom.judging.own_exercises import proven_names
from msw.classroom.judging.pieces import pieces_of, place_of
from msw.classroom.judging.survey import Survey
from msw.classroom.judging.wording import NOT_DEFINED, note
from msw.classroom.results import Grade, GradedHandIn, HandIn, Mark, Work
from msw.course.catalog import EXERCISES


class Examiner:
    """Several threads may call `grade` at once. A bad exercises file raises ValueError."""

    def __init__(self, seconds: int, exercises_file: Path | None = None) -> None:
        path = exercises_file.resolve() if exercises_file else None
        self._teachers = proven_names(path) if path else []
        self._exercises_file = path
        self._seconds = seconds
        self._stop = Event()
        self.exercises = list(dict.fromkeys([*EXERCISES, *self._teachers]))

    def stop(self) -> None:
        """From now on each `grade` ends its kernel, and raises Stopped."""
        self._stop.set()

    def grade(self, hand_in: HandIn, work: Work) -> GradedHandIn:
        if self._stop.is_set():
            raise Stopped
        survey = Survey(pieces_of(work), self._teachers)
        present = survey.present()
        attempted = [name for name in present if not survey.is_untouched(name)]
        exam = Exam(survey, attempted, self._seconds, self._stop, self._exercises_file)
        exam.run()
        grades = {}
        for name in in_lesson_order(present):
            grade = exam.grades.get(name, Grade(Mark.TODO))
            grades[name] = _with_what_the_code_tells(grade, name, survey)
        notes = exam.notes if present else [note("no_exercises")]
        return GradedHandIn(hand_in, grades, notes + survey.notes_on_the_absent(), exam.language)


def _with_what_the_code_tells(grade: Grade, exercise: str, survey: Survey) -> Grade:
    is_missing = grade.mark is Mark.TODO or grade.mistake == NOT_DEFINED
    notes = [*grade.notes, *survey.notes_on(exercise, is_missing=is_missing)]
    pieces = [each.piece for each in survey.own_definitions(exercise)]
    for piece in dict.fromkeys(pieces):
        if pieces.count(piece) > 1:
            notes.append(note("twice_in_a_cell", place=place_of(piece)))
    code = grade.code
    if pieces and not code and grade.mark is not Mark.TODO:  # it never ran, or was never judged
        origins = {each.origin for each in survey.functions if each.piece is pieces[-1]}
        if origins == {Origin.OWN}:
            code = pieces[-1].cell.source
    return replace(grade, notes=notes, code=code)
