"""`msw grade`: a row for each hand-in, a page for each student, and one for the class.

Earlier results may hold the teacher's own marks, so none is overwritten.
"""

import os
import re
import signal
import warnings
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import count, groupby
from pathlib import Path

from tqdm import tqdm

from msw.classroom.collecting.finding import collected
from msw.classroom.collecting.reading import NoCode, read_work
from msw.classroom.feedback.pages import Feedback
from msw.classroom.judging.authorship import in_lesson_order
from msw.classroom.judging.examiner import Examiner
from msw.classroom.judging.kernel import Stopped
from msw.classroom.results import GradedHandIn, HandIn, Note
from msw.classroom.table import GradeTable
from msw.common.files import write_whole
from msw.common.language import say
from msw.engine.arguments import whole

MAX_SECONDS = 3600
KERNELS_AT_ONCE = min(4, os.cpu_count() or 1)
WORDLESS_BAR = "{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"
WAKE_SECONDS = 0.2  # on Windows, Ctrl+C goes unheard during a wait
NOT_REACHED = Note("cli.not_reached")
MARKER = ".msw-feedback"  # tells msw's folder from a student's that has the same name
TABLE_NAME = re.compile(r"grades(-\d+)?\.csv")


def grade_class(path: Path, seconds: int, exercises_file: Path | None = None) -> None:
    """Grade a folder or a zip, with so many seconds for each hand-in.

    After Ctrl+C it writes what is done, and only then raises KeyboardInterrupt.
    """
    if not path.exists():
        raise ValueError(say("cli.not_found", path=path))
    examiner = Examiner(whole("--seconds", seconds, 1, MAX_SECONDS), exercises_file)
    warnings.filterwarnings(
        "ignore", module="nbformat"
    )  # a cell with no id is graded like any other

    def is_ours(found: Path) -> bool:
        if exercises_file and os.path.realpath(found) == os.path.realpath(exercises_file):
            return True
        return _is_output(found)

    with collected(path, is_ours) as hand_ins, _on_ctrl_c(examiner.stop):
        if not hand_ins:
            raise ValueError(say("cli.no_hand_ins", path=path))
        table_path, pages = _new_output(path)
        table = GradeTable(examiner.exercises)
        feedback = Feedback(pages, in_lesson_order(examiner.exercises))
        not_reached = 0
        try:
            for of_one_student in _by_student(_graded(hand_ins, examiner)):
                table.add(of_one_student)
                feedback.add(of_one_student)
                not_reached += sum(NOT_REACHED in each.notes for each in of_one_student)
        finally:
            examiner.stop()
            table.save(table_path)
        class_page = feedback.finish()

    print(say("cli.graded", n=len(hand_ins) - not_reached, path=table_path))
    print(say("cli.pages", path=class_page))
    feedback.print_common_mistakes()
    if not_reached:
        print(say("cli.stopped", n=not_reached))
        raise KeyboardInterrupt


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
        raise ValueError(say("cli.unwritable", folder=folder, why=error.strerror)) from error
    return table, pages


def _is_output(path: Path) -> bool:
    """Whether an earlier `msw grade` wrote it."""
    return bool(TABLE_NAME.fullmatch(path.name)) or os.path.exists(path / MARKER)


def _graded(hand_ins: list[HandIn], examiner: Examiner) -> Iterator[GradedHandIn]:
    """Several are graded at once, but they come in order."""
    pool = ThreadPoolExecutor(KERNELS_AT_ONCE)
    waiting = deque(pool.submit(_grade, hand_in, examiner) for hand_in in hand_ins)
    pool.shutdown(wait=False)
    for _ in tqdm(hand_ins, bar_format=WORDLESS_BAR):
        first = waiting.popleft()  # so that its result is freed once it is written
        while not first.done():
            wait([first], WAKE_SECONDS)
        yield first.result()


def _grade(hand_in: HandIn, examiner: Examiner) -> GradedHandIn:
    if hand_in.path is None:
        assert hand_in.refusal
        return GradedHandIn(hand_in, notes=[hand_in.refusal])
    try:
        return examiner.grade(hand_in, read_work(hand_in.path))
    except NoCode as error:
        note = error.note
    except Stopped:
        note = NOT_REACHED
    except Exception as error:  # one odd file must not cost the whole class its grades
        note = Note("cli.our_fault", {"why": repr(error)})
    return GradedHandIn(hand_in, notes=[note])


def _by_student(graded: Iterator[GradedHandIn]) -> Iterator[list[GradedHandIn]]:
    for _, of_one_student in groupby(graded, key=lambda each: each.hand_in.student):
        yield list(of_one_student)


@contextmanager
def _on_ctrl_c(stop: Callable[[], None]) -> Iterator[None]:
    """Ctrl+C, or a request to end, calls `stop` in place of raising an error in mid-write."""
    before = {}
    for kind in (signal.SIGINT, signal.SIGTERM):
        before[kind] = signal.signal(kind, lambda *_: stop())
    try:
        yield
    finally:
        for kind, handler in before.items():
            signal.signal(kind, handler)
