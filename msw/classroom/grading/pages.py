"""Writes a page for each student, and one for the class, which has nothing that a student typed."""

import io
from collections import Counter
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from markupsafe import Markup
from pathvalidate import sanitize_filename
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from msw.checker.diagnosis import mistakes_of
from msw.checker.exercise import Exercise
from msw.checker.explanation import Explanation, hints_on
from msw.checker.report import as_html
from msw.classroom.grading.results import Mark, Result
from msw.classroom.grading.table import Scale
from msw.common import assets
from msw.common.files import write_whole
from msw.common.language import language, say, speaking, topic
from msw.course.planted import wrong_solution
from msw.stepper.scene import scene
from msw.stepper.screen import save_page
from msw.stepper.trace import record

CLASS_PAGE = "class.html"
MOODLES_ZIP = "for-moodle.zip"
MISTAKES_SHOWN = 5


@dataclass(frozen=True)
class ClassRow:
    name: str
    page: str  # its path from the class page
    marks: dict[str, Mark]
    score: str
    needs_an_eye: bool


@dataclass(frozen=True)
class SharedMistake:
    exercise: str
    name: str  # empty for the failures that fit no known mistake
    students: int
    meaning: str
    page: str | None  # where the kit's own wrong function plays


class Feedback:
    """Call `add` for each student, and then `finish`. It keeps no code and no report."""

    def __init__(self, folder: Path, scale: Scale, exercises: dict[str, Exercise]) -> None:
        self.mistakes: Counter[tuple[str, str]] = Counter()  # by exercise and name
        self._folder = folder
        self._scale = scale
        self._exercises = exercises
        self._rows: list[ClassRow] = []
        self._taken: set[str] = set()  # the names of the students' pages, caseless

    def add(self, result: Result) -> None:
        page = f"students/{self._new_file_name(result.page_name)}"
        grades = {name: result.grades[name] for name in self._exercises if name in result.grades}
        with speaking(result.language or language()):
            self._write(page, "student.jinja", result=result, grades=grades)
        marks = {name: grade.mark for name, grade in grades.items()}
        score = self._scale.score(result)
        self._rows.append(ClassRow(result.full_name, page, marks, score, result.needs_an_eye))
        for name, grade in grades.items():
            if grade.mark is Mark.FAILED or grade.mistake:
                self.mistakes[name, grade.mistake] += 1

    @property
    def commonest(self) -> list[tuple[tuple[str, str], int]]:
        """Failures that fit no known mistake come last, as they need not be alike."""
        return sorted(self.mistakes.most_common(), key=lambda counted: not counted[0][1])

    def finish(self) -> Path:
        marks = [pair for row in self._rows for pair in row.marks.items()]
        self._write(
            CLASS_PAGE,
            "class.jinja",
            rows=self._rows,
            exercises=list(self._exercises),
            passes=Counter(exercise for exercise, mark in marks if mark is Mark.PASSED),
            all_marks=list(Mark),
            mistakes=[self._shared(*key, n) for key, n in self.commonest],
            mistakes_shown=MISTAKES_SHOWN,
        )
        if for_moodle := sorted(self._folder.glob("students/*_assignsubmission_*")):
            zipped = io.BytesIO()
            with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
                for path in for_moodle:
                    archive.write(path, path.name)
            write_whole(self._folder / MOODLES_ZIP, zipped.getvalue())
        return self._folder / CLASS_PAGE

    def _shared(self, name: str, mistake: str, students: int) -> SharedMistake:
        exercise = self._exercises[name]
        meaning = _meaning_of(exercise, mistake)
        page = None
        if found := wrong_solution(exercise, mistake):
            fn, case = found
            page = f"examples/{sanitize_filename(f'{name} {mistake}')}.html"
            shown = scene(record(fn, case.setting()))
            shown["title"] = say("feedback.example_title", exercise=name, n=students)
            shown["notes"] = [f"{name}, {mistake}: {meaning}"]
            (self._folder / "examples").mkdir(exist_ok=True)
            save_page(self._folder / page, [shown], teszt=False)
        return SharedMistake(name, mistake, students, meaning, page)

    def _new_file_name(self, stem: str) -> str:
        """One that Windows, macOS and Linux all accept, and tell from the earlier ones."""
        for number in count(1):
            ending = "" if number == 1 else f" ({number})"
            name = sanitize_filename(f"{stem}{ending}.html", replacement_text="_")
            caseless = name.upper().casefold()  # Windows compares capitals, and macOS folds case
            if caseless not in self._taken:
                break
        self._taken.add(caseless)
        return name

    def _write(self, path: str, template: str, **values: Any) -> None:
        helpers: dict[str, Any] = {
            "scale": self._scale,
            "highlighted": _highlighted,
            "unfolded": _unfolded,
        }
        page = assets.page(f"classroom/grading/{template}", **helpers, **values)
        (self._folder / path).parent.mkdir(exist_ok=True)
        write_whole(self._folder / path, page.encode(errors="replace"))


def _meaning_of(exercise: Exercise, name: str) -> str:
    if f"means-{name}" in topic("feedback"):
        return say(f"feedback.means-{name}")
    for mistake in mistakes_of(exercise):
        if mistake.name == name and (hints := hints_on(mistake, exercise, exercise.name)):
            return say("feedback.quote", hint=hints[-1])
    return say("feedback.see_pages" if name else "feedback.unnamed_meaning")


def _highlighted(code: str) -> Markup:
    return Markup(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)))


def _unfolded(report: Explanation) -> Markup:
    """A closed fold would not be printed."""
    return Markup(as_html(report).replace("<details", "<details open"))
