"""Writes a page for each student, and then one for the class."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from markupsafe import Markup
from pathvalidate import sanitize_filename
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from msw.classroom.collecting.found import COMPANION
from msw.classroom.feedback.mistakes import MistakeTally
from msw.classroom.results import GradedHandIn, Mark, best_marks, total
from msw.common import assets
from msw.common.files import write_whole
from msw.common.language import LANGUAGES, language, say

CLASS_PAGE = "class.html"
STUDENTS = "students"
MISTAKES_SHOWN = 5
LONGEST_NAME = 60  # a letter takes up to 4 bytes, and a file's name may have 255
# checker/report.jinja writes no other tags.
FOREIGN_TAG = re.compile(r"<(?!/?(div|span|b|pre|table|tr|td|details|summary)[ >])")


@dataclass(frozen=True)
class Student:
    """One row of the class page."""

    name: str
    page: str  # its path from the class page
    marks: dict[str, Mark]
    total: int


@dataclass(frozen=True)
class RemarkLine:
    text: str
    exercise: str = ""  # empty if it is about the whole hand-in
    mark: Mark | None = None


@dataclass(frozen=True)
class Remark:
    """What the teacher should know about one hand-in."""

    student: Student
    hand_in: str
    lines: list[RemarkLine]


class Feedback:
    """Call `add` for each student, and then `finish`. It keeps no code, report or run."""

    def __init__(self, folder: Path, exercises: list[str]) -> None:
        self._folder = folder
        self._exercises = exercises
        self._taken: set[str] = set()  # the names of the students' pages, caseless
        self._tally = MistakeTally(folder, exercises)
        self._students: list[Student] = []
        self._ungraded: list[Remark] = []
        self._noted: list[Remark] = []

    def add(self, graded: list[GradedHandIn]) -> None:
        """Write the page of the student who sent these."""
        graded = _without_companions(graded)
        name = graded[0].hand_in.student
        page = f"{STUDENTS}/{self._new_file_name(name)}"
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
        _write_page(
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

    def _new_file_name(self, student: str) -> str:
        """One that Windows, macOS and Linux all accept, and tell from the earlier ones."""
        stem = student[:LONGEST_NAME].strip(" .")
        for number in count(1):
            ending = "" if number == 1 else f" ({number})"
            name = sanitize_filename(f"{stem}{ending}.html", replacement_text="_")
            caseless = name.upper().casefold()  # Windows compares capitals, and macOS folds case
            if caseless not in self._taken:
                break
        self._taken.add(caseless)
        return name

    def _write_page_of(self, student: Student, graded: list[GradedHandIn]) -> None:
        (self._folder / STUDENTS).mkdir(exist_ok=True)
        grade_count = sum(len(one.grades) for one in graded)
        _write_page(
            self._folder / student.page,
            "student.jinja",
            _language_of(graded),
            student=student.name,
            marks=student.marks,
            total=student.total,
            has_repeats=grade_count > len(student.marks),
            graded=graded,
            highlighted=_highlighted,
            unfolded=_unfolded,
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


def _lines_on(graded: GradedHandIn) -> list[RemarkLine]:
    lines = [RemarkLine(note.text()) for note in graded.notes]
    for exercise, grade in graded.grades.items():
        text = " ".join(note.text() for note in grade.notes)
        if not text and grade.mark is Mark.ERROR:
            text = say("feedback.error")
        if text:
            lines.append(RemarkLine(text, exercise, grade.mark))
    return lines


def _write_page(path: Path, template: str, lang: str | None, **values: object) -> None:
    page = assets.page(f"classroom/feedback/{template}", lang=lang, **values)
    write_whole(path, page.encode(errors="replace"))  # a notebook can hold half of a character


def _highlighted(code: str) -> Markup:
    return Markup(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)))


def _unfolded(report: str) -> Markup:
    """A report with its folds open, as a closed one is not printed.

    It comes from the kernel that ran the student's code, so a tag that no report has stays text.
    """
    plain = FOREIGN_TAG.sub("&lt;", report)
    return Markup(plain.replace("<details", "<details open"))
