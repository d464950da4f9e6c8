"""The scores, and grades.csv, in the form that Excel opens rightly with a double click."""

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path

from msw.classroom.grading.results import Grade, Result
from msw.classroom.grading.syllabus import Lesson
from msw.common.files import write_whole
from msw.common.language import language, say

_LONGEST_INPUT = 100
# Excel may split a line at either separator, whatever is quoted, and runs what begins like this.
_FORMULA = re.compile(r"""((?:^|[,;])[\s"]*)(?=[=+\-@])""")
_NEGATIVE_NUMBER = re.compile(r"(?<=, )-(?=\d)")


@dataclass(frozen=True)
class Scale:
    """What is counted. The terminal, the table and the pages all ask this."""

    lessons: list[Lesson]

    @property
    def core(self) -> list[str]:
        return list(dict.fromkeys(name for lesson in self.lessons for name in lesson.core))

    @property
    def names(self) -> str:
        return ", ".join(lesson.name for lesson in self.lessons)

    def percent(self, result: Result) -> int:
        return int(100 * result.passed(self.core) / len(self.core) + 0.5) if self.core else 0

    def score(self, result: Result) -> str:
        return f"{result.passed(self.core)} / {len(self.core)}" if result.was_reached else "?"


class GradeTable:
    def __init__(self, scale: Scale, exercises: list[str]) -> None:
        self._scale = scale
        self._exercises = exercises
        self._rows: list[dict[str, object]] = []

    def add(self, result: Result) -> None:
        scale = self._scale
        scores: dict[str, object] = {
            "core": result.passed(scale.core),
            "out_of": len(scale.core),
            "percent": scale.percent(result),
            "total": result.passed(self._exercises),
        }
        scores |= {lesson.name: result.passed(lesson.core) for lesson in scale.lessons}
        row: dict[str, object] = {"student": result.student, "id": result.id}
        row |= scores if result.was_reached else dict.fromkeys(scores, "")
        notes = [note[str(language())] for note in result.notes]
        for name in self._exercises:
            grade = result.grades.get(name)
            row |= {
                name: grade.mark if grade else "",
                f"{name} mistake": grade.mistake if grade else "",
            }
            notes += [f"{name}: {note}" for note in (_notes_on(grade) if grade else [])]
        self._rows.append(row | {"notes": " | ".join(notes), "notebook": " | ".join(result.files)})

    def save(self, path: Path) -> None:
        separator = ";" if language() == "hu" else ","  # the comma is Hungary's decimal point
        text = io.StringIO()
        writer = csv.writer(text, delimiter=separator)
        writer.writerow(self._rows[0])
        for row in self._rows:
            writer.writerow(_as_text(str(entry)) for entry in row.values())
        # Without the mark that utf-8-sig puts first, Excel garbles the accents.
        write_whole(path, text.getvalue().encode("utf-8-sig", errors="replace"))


def _notes_on(grade: Grade) -> list[str]:
    lang = str(language())
    notes = [note[lang] for note in grade.notes]
    if report := grade.report.get(lang):
        said = " ".join(report.example.sentences if report.example else [])
        if grade.arguments and len(grade.arguments) <= _LONGEST_INPUT:
            said = say("grading.called_with", arguments=grade.arguments, words=said)
        notes += [said, *(say("check.warning", text=warning) for warning in report.warnings)]
    return [note for note in notes if note]


def _as_text(entry: str) -> str:
    one_line = " ".join(entry.split())
    return _FORMULA.sub(r"\1'", _NEGATIVE_NUMBER.sub("\N{MINUS SIGN}", one_line))
