"""From one student's files to their Result: what goes into the sandbox, and which copy counts."""

import re
from base64 import b64encode
from dataclasses import asdict
from itertools import combinations
from threading import Event

from msw.classroom.fingerprints import fingerprint_in
from msw.classroom.grading.cells import SentCell
from msw.classroom.grading.files import MEGABYTE, NotRead
from msw.classroom.grading.inside import COURSES_FOLDER, STUDENTS_FOLDER, TEACHERS_FOLDER
from msw.classroom.grading.results import (
    BEST_FIRST,
    NOT_DEFINED,
    SYNTAX_ERROR,
    TOO_SLOW,
    GradedFile,
    Mark,
    Result,
    words,
)
from msw.classroom.grading.runtime import Runtime
from msw.classroom.grading.sandbox import HandIn, Message, grade_in_a_sandbox
from msw.classroom.grading.students import SentFile, Student
from msw.classroom.grading.syllabus import Syllabus
from msw.classroom.lessons import read_notebook, tagged
from msw.common.files import decoded
from msw.common.language import language, topic

MOST_FILES = 200  # of one student
_MOST_BESIDE = 20 * MEGABYTE  # of the files that their code can open

# Browsers add .txt to a download, and Classroom puts a name before that.
_NOTEBOOK = re.compile(r".*(\.ipynb|\.json|\.ipynb\b.*\.txt)", re.IGNORECASE)
_PROGRAM = re.compile(r".*(\.pyw?|\.py\b.*\.txt)", re.IGNORECASE)
_FROM_THE_LESSONS = re.compile(r"readme\.md|i358\.txt|demo_.*\.html", re.IGNORECASE)


class Examiner:
    """Several threads may call `result_of` at once."""

    def __init__(self, runtime: Runtime, syllabus: Syllabus, seconds: int) -> None:
        self.stop = Event()
        self._runtime = runtime
        self._syllabus = syllabus
        self._seconds = seconds
        self._job: Message = {"starters": syllabus.starters, "teachers": [], "files": {}}
        self._handed_out: set[bytes] = set()
        for path in syllabus.course.files:
            if path.suffix != ".ipynb" and path.stat().st_size <= _MOST_BESIDE:
                inside = f"{COURSES_FOLDER}/{syllabus.course.name_of(path)}"
                self._handed_out.add(path.read_bytes())
                self._job["files"][inside] = b64encode(path.read_bytes()).decode()
        for number, (path, needed) in enumerate(syllabus.teachers_files.items()):
            folder = f"{TEACHERS_FOLDER}/{number}"
            self._job["teachers"].append(f"{folder}/{path.name}")
            for each in needed:
                inside = each.relative_to(path.parent).as_posix()
                self._job["files"][f"{folder}/{inside}"] = b64encode(each.read_bytes()).decode()

    def try_the_sandbox(self) -> None:
        """A teacher's exercises may need something that it lacks. That raises Broken."""
        grade_in_a_sandbox(self._runtime, self._job, [], self._is_known, self.stop)

    def result_of(self, student: Student) -> Result:
        result = blank_result(student)
        files = dict(self._job["files"])
        hand_ins: dict[SentFile, HandIn] = {}
        not_work = []
        room = _MOST_BESIDE
        work_first = sorted(student.files, key=lambda sent: not _NOTEBOOK.fullmatch(sent.name))
        for sent in work_first[:MOST_FILES]:
            try:
                content = sent.found.read()
                if content in self._handed_out:  # the course's own copy is in the sandbox
                    continue
                hand_in = self._hand_in(sent, content)
            except NotRead as reason:
                result.notes.append(words(str(reason), file=sent.name))
                result.needs_an_eye = True
                continue
            if hand_in:
                hand_ins[sent] = hand_in
            elif not _FROM_THE_LESSONS.fullmatch(sent.own_route[-1]):
                not_work.append(sent.name)
            if hand_in and hand_in.graded.is_a_notebook:
                self._note_what_it_lacks(hand_in.graded, result)
            elif len(content) > room:
                result.notes.append(words("no_room", file=sent.name))
            else:
                files[_path_inside(sent)] = b64encode(content).decode()
                room -= len(content)
        if len(student.files) > MOST_FILES:
            result.notes.append(words("too_many", n=MOST_FILES))
            result.needs_an_eye = True
        if not_work:
            result.notes.append(words("not_work", files=", ".join(not_work)))
        if hand_ins:
            job = self._job | {"files": files}
            grade_in_a_sandbox(self._runtime, job, [*hand_ins.values()], self._is_known, self.stop)
        _add_up(result, {sent: hand_in.graded for sent, hand_in in hand_ins.items()})
        return result

    def _note_what_it_lacks(self, graded: GradedFile, result: Result) -> None:
        for lesson in self._syllabus.holding(set(graded.asks)):
            if names := ", ".join(name for name in lesson.core if name not in graded.asks):
                note = words("lacks_exercises", file=graded.name, names=names, lesson=lesson.name)
                result.notes.append(note)
                result.needs_an_eye = True

    def _hand_in(self, sent: SentFile, content: bytes) -> HandIn | None:
        name = sent.own_route[-1]
        given = []
        if _PROGRAM.fullmatch(name):
            source = re.sub(r"\r\n?", "\n", decoded(content))
            cells = [SentCell(source)]
            given = self._syllabus.given_in_a_program(source)
        elif _NOTEBOOK.fullmatch(name):
            try:
                cells = cells_in(content, self._syllabus)
            except ValueError:
                if name.lower().endswith(".json"):  # it may be the student's data
                    return None
                raise NotRead("no_notebook") from None
        else:
            return None
        asks = [name for cell in cells for name in cell.asks if name in self._syllabus.exercises]
        job = {
            "path": _path_inside(sent),
            "cells": [asdict(cell) for cell in cells],
            "answers": self._answered_by(sent),
            "given": given,
            "language": "en" if asks else language(),  # a Hungarian lesson chooses its own
            "skip": [],
        }
        graded = GradedFile(sent.name, asks, is_a_notebook=not _PROGRAM.fullmatch(name))
        return HandIn(job, graded, self._seconds)

    def _answered_by(self, sent: SentFile) -> str | None:
        """The exercise that a whole program is for, by its name."""
        exercise = self._syllabus.exercises.get(sent.stem)
        return sent.stem if exercise and exercise.stdin and _PROGRAM.fullmatch(sent.name) else None

    def _is_known(self, exercise: str, mistake: str) -> bool:
        if exercise not in self._syllabus.exercises:
            return False
        own = [each.name for each in self._syllabus.exercises[exercise].mistakes]
        general = ["", NOT_DEFINED, SYNTAX_ERROR, TOO_SLOW, *topic("general_mistakes")]
        return mistake in [*own, *general, *topic("mistakes")]


def cells_in(content: bytes, syllabus: Syllabus) -> list[SentCell]:
    notebook = read_notebook(content)
    fingerprint = fingerprint_in(notebook)
    cells = []
    for number, cell in enumerate(notebook["cells"], start=1):
        source = "".join(cell["source"]).strip("\n")
        asks = tagged(cell, "exercise")
        sent = SentCell(
            source,
            number,
            is_code=cell["cell_type"] == "code",
            asks=asks,
            gives=tagged(cell, "given") + tagged(cell, "model"),
            is_a_starter=fingerprint is not None and fingerprint.has_starter(source),
            is_the_courses=not asks and source.strip() in syllabus.other_cells,
        )
        cells.append(sent)
    return cells


def blank_result(student: Student) -> Result:
    """Moodle finds whose a file of feedback is by the same name that it gave to the hand-in."""
    name = student.name[:50].strip(" .")  # a letter takes up to 4 bytes, of the 255 in a name
    if student.is_from_moodle:
        name = f"{name.replace('_', ' ')}_{student.id}_assignsubmission_file_feedback"
    elif student.id:
        name = f"{name}_{student.id}"
    return Result(
        student.name, student.id, name, ["/".join(sent.found.route) for sent in student.files]
    )


def _path_inside(sent: SentFile) -> str:
    return "/".join([STUDENTS_FOLDER, *sent.own_route])


def _add_up(result: Result, files: dict[SentFile, GradedFile]) -> None:
    """Of two copies that differ only by a counter, the later counts. Of any others, the better."""
    replaced = set()
    for one, other in combinations(sorted(files, key=lambda sent: sent.counters), 2):
        are_copies = files[one].is_for & files[other].is_for
        if are_copies and one.without_counters == other.without_counters and one not in replaced:
            replaced.add(one)
            result.notes.append(words("later_counts", file=one.name, later=other.name))
            if lost := ", ".join(sorted(files[one].passed - files[other].passed)):
                result.notes.append(words("later_is_worse", file=one.name, names=lost))
                result.needs_an_eye = True
    counted = [graded for sent, graded in files.items() if sent not in replaced]
    for first, second in combinations(counted, 2):
        if first.is_a_notebook == second.is_a_notebook and first.is_for & second.is_for:
            result.notes.append(words("two_copies", file=first.name, other=second.name))
            result.needs_an_eye = True

    for graded in counted:
        for note in graded.notes:
            result.notes.append({lang: f"{graded.name}: {text}" for lang, text in note.items()})
        result.handed_in |= graded.is_for
        result.language = result.language or graded.language
        for name, grade in graded.grades.items():
            both = [result.grades.get(name, grade), grade]
            result.grades[name] = min(both, key=lambda each: BEST_FIRST.index(each.mark))
    if files and not result.grades:
        result.notes.append(words("no_exercises"))
    marks = [grade.mark for grade in result.grades.values()]
    has_an_unfinished_file = any(graded.language is None for graded in counted)
    result.needs_an_eye |= not marks or Mark.ERROR in marks or has_an_unfinished_file
