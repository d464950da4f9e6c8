"""Small hand-ins, and their grades."""

import json
from dataclasses import replace

from msw.classroom.judging.examiner import Examiner
from msw.classroom.judging.wording import note, worded
from msw.classroom.results import CodeCell, HandIn, Work

from msw.classroom.lessons import shipped, tagged
from msw.course.catalog import EXERCISES
from msw.running.source import source_of

RIGHT = "def on_board(row, col, rows, cols):\n    return 0 <= row < rows and 0 <= col < cols"
ANNA = HandIn("Kiss Anna/lesson.ipynb", "Kiss Anna")


def cell(source, exercises=(), given=(), models=()):
    return CodeCell(source, list(exercises), list(given), list(models))


def as_cells(sources):
    return [cell(each) if isinstance(each, str) else each for each in sources]


def cells_of(path):
    return [
        cell(
            "".join(each["source"]),
            *(tagged(each, kind) for kind in ("exercise", "given", "model")),
        )
        for each in json.loads(path.read_bytes())["cells"]
        if each["cell_type"] == "code"
    ]


def lesson(number, lang="en"):
    return cells_of(next(path for path in shipped(lang) if path.name.startswith(f"{number}_")))


def functions_of(number, lang="en"):
    """A lesson without its pictures and games, which take long to run."""
    cells = lesson(number, lang)
    return [cells[0], *(each for each in cells if each.exercises or each.given or each.models)]


def solution(name):
    return source_of(EXERCISES[name].reference)


def filled(cells, **sources):
    """With these in the cells of their exercises."""
    return [
        replace(each, source=sources.get(each.exercises[0], each.source))
        if each.exercises
        else each
        for each in cells
    ]


def graded(*sources, is_program=False, examiner=None):
    return (examiner or Examiner(120)).grade(ANNA, Work(as_cells(sources), is_program))


def marks(result):
    return {name: grade.mark.value for name, grade in result.grades.items()}


def keys(holder):
    """Which notes a grade or a hand-in has."""
    return [each.key.removeprefix("judging.") for each in holder.notes]


def place(n, kind="cell"):
    return worded(note(kind, n=n))


def said(holder, lang="en"):
    return " | ".join(each.text(lang) for each in holder.notes)
