"""`msw grade`: a row and a page for each student, and a page for the class.

Earlier results may hold the teacher's own marks, so none is overwritten.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from msw.classroom.grading.examiner import Examiner, blank_result
from msw.classroom.grading.files import files_in
from msw.classroom.grading.pages import MISTAKES_SHOWN, Feedback
from msw.classroom.grading.results import Result, words
from msw.classroom.grading.runtime import ready_runtime
from msw.classroom.grading.sandbox import Broken, Stopped
from msw.classroom.grading.students import Student, left_out, students_of
from msw.classroom.grading.syllabus import Lesson, Syllabus
from msw.classroom.grading.table import GradeTable, Scale
from msw.common.files import write_whole
from msw.common.language import say
from msw.engine.arguments import whole

MAX_SECONDS = 3600
SANDBOXES_AT_ONCE = min(4, os.cpu_count() or 1)
MARKER = ".msw-feedback"  # tells msw's folder from a student's that has the same name

_WORDLESS_BAR = "{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"
_WAKE_SECONDS = 0.2  # on Windows, Ctrl+C goes unheard during a wait


def grade_class(
    path: Path,
    *,
    source: Path | None = None,
    seconds: int = 120,
    exercises_file: Path | None = None,
    only: list[str] | None = None,
    pyodide: Path | None = None,
) -> None:
    """After Ctrl+C it writes what is done, and only then raises KeyboardInterrupt."""
    if not path.exists():
        raise ValueError(say("grading.not_found", path=path))
    whole("--seconds", seconds, 1, MAX_SECONDS)
    syllabus = Syllabus(exercises_file, source)
    syllabus.course.announce()
    if exercises_file and exercises_file.resolve() in syllabus.course.files:
        print(say("grading.file_in_the_course", path=exercises_file))
    counted = syllabus.named(only) if only else None
    teachers = [each for needed in syllabus.teachers_files.values() for each in needed]
    teachers.append(syllabus.course.folder)

    def is_ours(found: Path) -> bool:
        return found in teachers or os.path.exists(found / MARKER)

    with TemporaryDirectory(prefix="msw-", ignore_cleanup_errors=True) as scratch:
        found = files_in(path, Path(scratch), is_ours)
        students = students_of(found, is_a_zip=path.is_file())
        if not students or (path.is_dir() and all(len(file.route) == 1 for file in found)):
            raise ValueError(say("grading.no_hand_ins", path=path))
        _print_who_was_found(students, left_out(found, students))
        examiner = Examiner(ready_runtime(pyodide), syllabus, seconds)
        if syllabus.teachers_files:
            _try_the_sandbox(examiner)
        table_path, pages = _new_output(path)
        with _on_a_request_to_stop(examiner.stop.set):
            saved = _grade_all(students, examiner, Path(scratch))
            _write_results(saved, syllabus, counted, table_path, pages)
    if examiner.stop.is_set():
        raise KeyboardInterrupt


def _print_who_was_found(students: list[Student], nobodys: list[str]) -> None:
    print(say("grading.found", n=len(students)))
    for student in students:
        files = _a_few_of([sent.own_route[-1] for sent in student.files])
        print(_printable(f"  {student.name} {student.id}".rstrip() + f": {files}"))
    if nobodys:
        print(_printable(say("grading.left_out", files=_a_few_of(nobodys, 40))))
    sys.stdout.flush()


def _a_few_of(names: list[str], most: int = 5) -> str:
    return ", ".join(names[:most] + ["..."] * (len(names) > most))


def _try_the_sandbox(examiner: Examiner) -> None:
    try:
        examiner.try_the_sandbox()
    except Broken as error:
        raise ValueError(say("grading.not_in_the_sandbox", why=error)) from None


def _new_output(graded: Path) -> tuple[Path, Path]:
    """The table's path and the pages' folder: in the folder that is graded, or beside the zip.

    It fails now, before the work, if nothing can be written.
    """
    folder = graded if graded.is_dir() else graded.parent
    for number in count(1):
        ending = "" if number == 1 else f"-{number}"
        table = folder / f"grades{ending}.csv"
        pages = folder / f"feedback{ending}"
        if not table.exists() and not pages.exists():
            break
    try:
        pages.mkdir()
        write_whole(pages / MARKER, "msw grade does not take this folder for a hand-in.\n")
    except OSError as error:
        raise ValueError(say("grading.unwritable", folder=folder, why=error.strerror)) from error
    return table, pages


def _grade_all(students: list[Student], examiner: Examiner, scratch: Path) -> list[Path]:
    """Each Result waits in a file: no score is known until all that was handed in is."""
    saved = [scratch / f"result-{number}" for number in range(len(students))]

    def grade(student: Student, path: Path) -> None:
        path.write_bytes(pickle.dumps(_result_of(student, examiner)))

    with (
        ThreadPoolExecutor(SANDBOXES_AT_ONCE) as pool,
        tqdm(total=len(students), bar_format=_WORDLESS_BAR) as bar,
    ):
        waiting = {pool.submit(grade, *pair) for pair in zip(students, saved, strict=True)}
        while waiting:
            done, waiting = wait(waiting, _WAKE_SECONDS, FIRST_COMPLETED)
            for each in done:
                each.result()
                bar.update()
    return saved


def _result_of(student: Student, examiner: Examiner) -> Result:
    try:
        if examiner.stop.is_set():
            raise Stopped
        return examiner.result_of(student)
    except Stopped:
        note = words("not_reached")
    except Exception as error:  # one odd file must not cost the whole class its grades
        note = words("our_fault", why=repr(error))
    result = blank_result(student)
    result.notes, result.was_reached, result.needs_an_eye = [note], False, True
    return result


def _write_results(
    saved: list[Path],
    syllabus: Syllabus,
    counted: list[Lesson] | None,
    table_path: Path,
    pages: Path,
) -> None:
    def results() -> Iterator[Result]:
        return (pickle.loads(path.read_bytes()) for path in saved)

    handed_in = {name for result in results() for name in result.handed_in}
    scale = Scale(counted or syllabus.holding(handed_in))
    graded = {name for result in results() for name in result.grades}.union(scale.core)
    exercises = {name: syllabus.exercises[name] for name in syllabus.in_order if name in graded}
    table = GradeTable(scale, list(exercises))
    for result in results():
        table.add(result)
    table.save(table_path)

    print(say("grading.counted" if counted else "grading.counted_all", lessons=scale.names or "-"))
    feedback = Feedback(pages, scale, exercises)
    for result in results():
        feedback.add(result)
        remark = f"  ({say('feedback.ungraded')})" if result.needs_an_eye else ""
        print(_printable(f"{scale.score(result):>9}  {result.full_name}{remark}"))
    class_page = feedback.finish()
    if feedback.mistakes:
        print(say("feedback.mistakes_in_terminal"))
    for (exercise, mistake), students in feedback.commonest[:MISTAKES_SHOWN]:
        print(f"{students:>4}  {exercise}: {mistake or say('feedback.unnamed')}")
    print(say("grading.written", table=table_path, page=class_page))
    if not_reached := sum(not result.was_reached for result in results()):
        print(say("grading.not_graded", n=not_reached))


def _printable(text: str) -> str:
    """Students choose their files' names, and a terminal obeys some characters."""
    return "".join(each if each.isprintable() else "?" for each in text)


@contextmanager
def _on_a_request_to_stop(stop: Callable[[], None]) -> Iterator[None]:
    """Ctrl+C, or a request to end, calls `stop` in place of raising an error in mid-write."""
    before = {}
    for kind in (signal.SIGINT, signal.SIGTERM):
        before[kind] = signal.signal(kind, lambda *_: stop())
    try:
        yield
    finally:
        for kind, handler in before.items():
            signal.signal(kind, handler)
