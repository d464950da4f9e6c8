"""Small hand-ins, and what the real sandbox makes of them."""

import csv
import io
import json
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from msw.classroom.grading.examiner import Examiner
from msw.classroom.grading.files import files_in
from msw.classroom.grading.runtime import ready_runtime
from msw.classroom.grading.students import students_of
from msw.classroom.grading.syllabus import Syllabus
from msw.classroom.lessons import tagged
from msw.course.catalog import EXERCISES
from msw.running.source import source_of
from tests.lessons import shipped


def solution(name):
    return source_of(EXERCISES[name].reference)


RIGHT = solution("to_cell")
WRONG = "def to_cell(number, cols):\n    return (number % cols, number // cols)"


def cell(source, *tags, kind="code"):
    return {"cell_type": kind, "source": source, "metadata": {"tags": list(tags)}}


def notebook(*cells):
    cells = [cell(each) if isinstance(each, str) else each for each in cells]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4}).encode()


def lesson(number, lang="en", **sources):
    """Its cells, with these in those of their exercises."""
    path = next(path for path in shipped(lang) if path.name.startswith(f"{number}_"))
    cells = json.loads(path.read_bytes())["cells"]
    for each in cells:
        for name in tagged(each, "exercise"):
            each["source"] = sources.get(name, each["source"])
    return cells


def zipped(members, method=ZIP_DEFLATED):
    """The bytes of a zip. The members are a dict, or pairs where a name comes twice."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", method) as archive, warnings.catch_warnings(action="ignore"):
        for name, content in members.items() if isinstance(members, dict) else members:
            archive.writestr(name, content)
    return buffer.getvalue()


def write(folder, files):
    """A name that ends with a slash is a folder."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            (folder / name).mkdir()
        else:
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def students_in(path, scratch):
    return students_of(files_in(path, scratch, lambda _: False), is_a_zip=path.is_file())


def result_of(files, *, exercises_file=None, seconds=120):
    """Of one student with these files."""
    examiner = Examiner(ready_runtime(), Syllabus(exercises_file), seconds)
    with TemporaryDirectory() as folder:
        write(Path(folder, "class", "anna"), files)
        [student] = students_in(Path(folder, "class"), Path(folder))
        return examiner.result_of(student)


def graded(*cells, **options):
    return result_of({"work.ipynb": notebook(*cells)}, **options)


def marks(result):
    return {name: grade.mark.value for name, grade in result.grades.items()}


def notes_of(holder):
    return " | ".join(note["en"] for note in holder.notes)


def rows_of(table):
    with table.open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}
