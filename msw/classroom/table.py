"""grades.csv, in the form that Excel opens rightly with a double click."""

import csv
import io
from dataclasses import dataclass
from pathlib import Path

from msw.classroom.results import GradedHandIn, Mark, total
from msw.common.files import write_whole
from msw.common.language import language

OWN_HEADINGS = ("notebook", "notes", "student", "total")  # the exercises' go after the first
FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class _GradeRow:
    """What the table keeps of a hand-in, which is little."""

    name: str
    marks: dict[str, tuple[Mark, str]]  # each exercise's, with its mistake
    notes: str
    student: str
    total: int  # the student's, over all their hand-ins


class GradeTable:
    def __init__(self, exercises: list[str]) -> None:
        self._exercises = exercises
        self._rows: list[_GradeRow] = []

    def add(self, of_one_student: list[GradedHandIn]) -> None:
        passed = total(of_one_student)
        for graded in of_one_student:
            marks = {name: (grade.mark, grade.mistake) for name, grade in graded.grades.items()}
            hand_in = graded.hand_in
            self._rows.append(
                _GradeRow(hand_in.name, marks, _notes(graded), hand_in.student, passed)
            )

    def save(self, path: Path) -> None:
        """With columns for those of the exercises that anyone handed in."""
        found = {name for row in self._rows for name in row.marks}
        exercises = [name for name in self._exercises if name in found]
        separator = ";" if language() == "hu" else ","  # the comma is Hungary's decimal point
        text = io.StringIO()
        writer = csv.writer(text, delimiter=separator)
        writer.writerow(_headings(exercises))
        for row in self._rows:
            writer.writerow(map(_as_text, _entries(row, exercises)))
        # Without the mark that utf-8-sig puts first, Excel garbles the accents.
        write_whole(path, text.getvalue().encode("utf-8-sig", errors="replace"))


def _notes(graded: GradedHandIn) -> str:
    notes = [note.text() for note in graded.notes]
    for exercise, grade in graded.grades.items():
        notes += [f"{exercise}: {note.text()}" for note in grade.notes]
    return " | ".join(notes)


def _headings(exercises: list[str]) -> list[str]:
    first, *last = OWN_HEADINGS
    headings = [first]
    for exercise in exercises:
        headings += [exercise, f"{exercise} mistake"]
    return headings + last


def _entries(row: _GradeRow, exercises: list[str]) -> list[str]:
    entries = [row.name]
    for exercise in exercises:
        entries += row.marks.get(exercise, ("", ""))
    return [*entries, row.notes, row.student, str(row.total)]


def _as_text(entry: str) -> str:
    """Students choose their files' names, and Excel would run one that looks like a formula."""
    if entry.lstrip().startswith(FORMULA_STARTS):
        return f"'{entry}"
    return entry
