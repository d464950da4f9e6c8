"""Writes a page for each student, and then one for the class."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from msw.classroom.collecting.found import COMPANION
from msw.classroom.feedback.file_names import FileNames
from msw.classroom.feedback.mistakes import Tally
from msw.classroom.feedback.templates import write_page
from msw.classroom.results import GradedHandIn, Mark
from msw.classroom.totals import best_marks, total
from msw.common.language import LANGUAGES, language, say

CLASS_PAGE = "class.html"
STUDENTS = "students"
MISTAKES_SHOWN = 5


@dataclass(frozen=True)
class Student:
    """One row of the class page."""

    name: str
    page: str  # its path from the class page
    marks: dict[str, Mark]
    total: int


@dataclass(frozen=True)
class Line:
    text: str
    exercise: str = ""  # empty if it is about the whole hand-in
    mark: Mark | None = None


@dataclass(frozen=True)
class Remark:
    """What the teacher should know about one hand-in."""

    student: Student
    hand_in: str
    lines: list[Line]


class Feedback:
    """Call `add` for each student, and then `finish`. It keeps no code, report or run."""

    def __init__(self, folder: Path, exercises: list[str]) -> None:
        self._folder = folder
        self._exercises = exercises
        self._file_names = FileNames()
        self._tally = Tally(folder, exercises)
        self._students: list[Student] = []
        self._ungraded: list[Remark] = []
        self._noted: list[Remark] = []

    def add(self, graded: list[GradedHandIn]) -> None:
        """Write the page of the student who sent these."""
        graded = _without_companions(graded)
        name = graded[0].hand_in.student
        page = f"{STUDENTS}/{self._file_names.new(name)}"
        student = Student(name, page, best_marks(graded), total(graded))
        self._write_page_of(student, graded)
        self._students.append(student)
        self._tally.add(graded)
        for one in graded:
            remark = Remark(student, one.hand_in.name, _lines_on(one))
            if not _is_fully_graded(one):
                self._ungraded.append(remark)
            elif remark.lines:
                self._noted.append(remark)

    def finish(self) -> Path:
        """Write the class page."""
        marks = [pair for student in self._students for pair in student.marks.items()]
        handed_in = {exercise for exercise, _ in marks}
        path = self._folder / CLASS_PAGE
        write_page(
            path,
            "class.jinja",
            language(),
            students=self._students,
            exercises=[exercise for exercise in self._exercises if exercise in handed_in],
            passes=Counter(exercise for exercise, mark in marks if mark is Mark.PASSED),
            all_marks=list(Mark),
            mistakes=self._tally.commonest_first(),
            mistakes_shown=MISTAKES_SHOWN,
            ungraded=self._ungraded,
            noted=self._noted,
        )
        return path

    def print_common_mistakes(self) -> None:
        mistakes = self._tally.commonest_first()
        print(say("feedback.mistakes_in_terminal" if mistakes else "feedback.no_mistakes"))
        for mistake in mistakes[:MISTAKES_SHOWN]:
            print(f"{len(mistake.students):>4}  {mistake.exercise}: {mistake.label()}")

    def _write_page_of(self, student: Student, graded: list[GradedHandIn]) -> None:
        (self._folder / STUDENTS).mkdir(exist_ok=True)
        grade_count = sum(len(one.grades) for one in graded)
        write_page(
            self._folder / student.page,
            "student.jinja",
            _language_of(graded),
            student=student.name,
            marks=student.marks,
            total=student.total,
            has_repeats=grade_count > len(student.marks),
            graded=graded,
        )


def _without_companions(graded: list[GradedHandIn]) -> list[GradedHandIn]:
    """The i358.txt beside each program needs nobody's eye, unless it is all that came."""
    return [one for one in graded if one.hand_in.refusal != COMPANION] or graded


def _language_of(graded: list[GradedHandIn]) -> str | None:
    """That of most of a student's hand-ins, or else the teacher's."""
    told = [one.language for one in graded if one.language in LANGUAGES]
    return max(told, key=told.count, default=language())


def _is_fully_graded(graded: GradedHandIn) -> bool:
    marks = [grade.mark for grade in graded.grades.values()]
    return bool(marks) and Mark.ERROR not in marks


def _lines_on(graded: GradedHandIn) -> list[Line]:
    lines = [Line(note.text()) for note in graded.notes]
    for exercise, grade in graded.grades.items():
        text = " ".join(note.text() for note in grade.notes)
        if not text and grade.mark is Mark.ERROR:
            text = say("feedback.error")
        if text:
            lines.append(Line(text, exercise, grade.mark))
    return lines
