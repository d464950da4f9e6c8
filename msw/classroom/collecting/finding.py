"""From a folder, a zip or one file to the list of hand-ins in it."""

import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from msw.classroom.collecting.folders import Walk, readable_name
from msw.classroom.collecting.found import ONLY_LITTER, Found, refused
from msw.classroom.collecting.kinds import Kind, kind_of
from msw.classroom.collecting.limits import MAX_FILES_OF_A_STUDENT
from msw.classroom.collecting.students import by_student
from msw.classroom.names import without_accents
from msw.classroom.results import HandIn


@contextmanager
def collected(path: Path, is_ours: Callable[[Path], bool]) -> Iterator[list[HandIn]]:
    """The hand-ins, sorted by student. What was unpacked can be read until the `with` ends.

    `is_ours` tells the files and folders on the disk that nobody handed in.
    """
    with TemporaryDirectory(prefix="msw-", ignore_cleanup_errors=True) as scratch:
        found = _find(path, Walk(Path(scratch), is_ours))
        students = by_student(found, top=readable_name(path.resolve()))
        hand_ins = []
        for student in sorted(students, key=_alphabetically):
            for file in _rows(students[student]):
                name = "/".join(file.place) or student
                hand_ins.append(HandIn(name, student, file.path, file.refusal))
        yield hand_ins


def _find(path: Path, walk: Walk) -> list[Found]:
    if stat.S_ISDIR(path.stat().st_mode):  # not is_dir, so that a wrong path is an error
        return walk.entries(list(path.iterdir()), place=())
    found = walk.entry(path, (readable_name(path),))
    # A zip that is graded stands for the folder, so its own name is no part of the names in it.
    return [replace(file, place=file.place[1:] or file.place) for file in found]


def _rows(files: list[Found]) -> list[Found]:
    """Those of one student's files that get a row, in order."""
    rows = [file for file in files if file.refusal != ONLY_LITTER] or files[:1]
    rows.sort(key=lambda file: file.place)
    if len(rows) <= MAX_FILES_OF_A_STUDENT:
        return rows
    folder = rows[0].place
    while any(file.place[: len(folder)] != folder for file in rows):
        folder = folder[:-1]
    rest = refused(folder, "too_many", n=MAX_FILES_OF_A_STUDENT)
    notebooks = [file for file in rows if kind_of(file.place[-1]) is Kind.NOTEBOOK]
    if len(notebooks) > MAX_FILES_OF_A_STUDENT:
        return [rest]
    return [*notebooks, rest]


def _alphabetically(name: str) -> tuple[str, str]:
    """Ádám belongs among the As, and not after Zoltán."""
    return without_accents(name).casefold(), name
