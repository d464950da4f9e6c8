"""From a folder, a zip or one file to the list of hand-ins in it."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from msw.classroom.collecting.found import (
    MAX_FOLDER_DEPTH,
    ONLY_LITTER,
    WORK,
    FileKind,
    Found,
    Place,
    composed,
    decoded_name,
    is_litter,
    kind_of,
    refused,
)
from msw.classroom.collecting.students import by_student
from msw.classroom.collecting.zips import unpack
from msw.classroom.results import HandIn
from msw.common.language import without_accents

MAX_FILES_OF_A_STUDENT = 200

IsOurs = Callable[[Path], bool]  # tells the files and folders on the disk that nobody handed in


@contextmanager
def collected(path: Path, is_ours: IsOurs) -> Iterator[list[HandIn]]:
    """The hand-ins, sorted by student. What was unpacked can be read until the `with` ends."""
    with TemporaryDirectory(prefix="msw-", ignore_cleanup_errors=True) as scratch:
        found = _find(path, Path(scratch), is_ours)
        students = by_student(found, top=_readable_name(path.resolve()))
        hand_ins = []
        for student in sorted(students, key=_alphabetically):
            for file in _rows(students[student]):
                name = composed("/".join(file.place)) or student
                hand_ins.append(HandIn(name, student, file.path, file.refusal))
        yield hand_ins


def _find(path: Path, scratch: Path, is_ours: IsOurs) -> list[Found]:
    if stat.S_ISDIR(path.stat().st_mode):  # not is_dir, so that a wrong path is an error
        return _in_entries(list(path.iterdir()), (), scratch, is_ours)
    found = _in_entry(path, (_readable_name(path),), scratch, is_ours)
    # A zip that is graded stands for the folder, so its own name is no part of the names in it.
    return [replace(file, place=file.place[1:] or file.place) for file in found]


def _in_entries(paths: list[Path], place: Place, scratch: Path, is_ours: IsOurs) -> list[Found]:
    found = []
    for path in sorted(paths):
        if not is_litter(path.name) and not is_ours(path):
            found += _in_entry(path, (*place, _readable_name(path)), scratch, is_ours)
    return found


def _in_entry(path: Path, place: Place, scratch: Path, is_ours: IsOurs) -> list[Found]:
    """All that is found in a file or a folder."""
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            return _in_file(path, place, scratch)
        if path.is_symlink():  # it may lead in a circle, or to the whole disk
            return [refused(place, "link")]
        if stat.S_ISDIR(mode):
            return _in_folder(path, place, scratch, is_ours)
        return [refused(place, "special")]
    except OSError as error:
        return [refused(place, "cannot_open", why=error.strerror)]


def _in_folder(folder: Path, place: Place, scratch: Path, is_ours: IsOurs) -> list[Found]:
    if len(place) > MAX_FOLDER_DEPTH:
        return [refused(place, "folders_too_deep", n=MAX_FOLDER_DEPTH)]
    paths = list(folder.iterdir())
    if not paths:
        return [refused(place, "empty_folder")]
    if all(is_litter(path.name) for path in paths):
        return [Found(place, refusal=ONLY_LITTER)]
    return _in_entries(paths, place, scratch, is_ours)


def _in_file(path: Path, place: Place, scratch: Path) -> list[Found]:
    kind = kind_of(path.name)
    if path.stat().st_size == 0:
        return [refused(place, "empty_file")]
    if kind is FileKind.ZIP:
        return unpack(path, place, scratch)
    if kind in WORK:
        return [Found(place, path)]
    return [refused(place, kind)]


def _readable_name(path: Path) -> str:
    """Unzipping a Windows zip on Linux leaves names that are not UTF-8, and fit in no table."""
    if path.name.isprintable():
        return path.name
    return decoded_name(os.fsencode(path.name))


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
    notebooks = [file for file in rows if kind_of(file.place[-1]) is FileKind.NOTEBOOK]
    if len(notebooks) > MAX_FILES_OF_A_STUDENT:
        return [rest]
    return [*notebooks, rest]


def _alphabetically(name: str) -> tuple[str, str]:
    """Ádám belongs among the As, and not after Zoltán."""
    return without_accents(name).casefold(), name
