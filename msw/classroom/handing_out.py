"""`msw lessons`: a course, copied to where a student can work on it.

A copy is renewed only if nobody has edited it. A notebook's own fingerprint tells that, and for any
other file a receipt in the folder.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from msw.classroom.fingerprints import fingerprint_in, hash_of_cells
from msw.classroom.grading.teachers import exercises_in
from msw.classroom.lessons import (
    EXERCISES_FILE,
    GUIDE,
    NO_NOTEBOOK,
    Course,
    course_in,
    is_solved,
    is_the_guide,
)
from msw.common.files import write_whole
from msw.common.language import say
from msw.course.catalog import EXERCISES

RECEIPT = ".msw-lessons"


def copy_lessons(
    folder: Path,
    lang: str,
    *,
    source: Path | None = None,
    solved: bool = False,
    keeps_answers: bool = False,
) -> Course:
    """Names each file that was renewed or kept. Solved copies go blank, unless `keeps_answers`."""
    course = course_in(source, lang)
    if course.folder in folder.resolve().parents:  # next time, it would be a part of the course
        raise ValueError(say("cli.inside_the_course", folder=folder, course=course.folder))
    course.announce()
    holds_answers = keeps_answers and _holds_answers(folder)
    copies = _solved(course) if solved or holds_answers else course.for_students()
    folder.mkdir(parents=True, exist_ok=True)
    receipt = _read_receipt(folder)
    noted = dict(receipt)
    fates = {}
    for name, copy in copies.items():
        fates[name] = _hand_out(copy, course.folder / name, folder / name, receipt.get(name))
        if fates[name] in (None, "renewed") and not name.endswith(".ipynb"):
            noted[name] = _digest(copy)
    guide = folder / GUIDE
    is_left_over = GUIDE not in copies and is_the_guide(guide)
    if is_left_over and receipt.get(GUIDE) == _digest(guide.read_bytes()):
        guide.unlink()
    if noted != receipt:
        write_whole(folder / RECEIPT, json.dumps(noted, indent=1))

    for name, fate in fates.items():
        if fate:
            print(say(f"cli.{fate}", name=name))
    if left_over := [name for name in noted if name not in copies and (folder / name).exists()]:
        print(say("cli.left_over", names=", ".join(left_over)))
    if "kept" in fates.values():
        print(say("cli.how_to_renew"))
    if _holds_answers(folder):
        print(say("cli.holds_answers"))
    elif is_the_guide(guide):
        print(say("cli.holds_the_guide", name=GUIDE))
    # Flushed, since `msw lab` goes on to replace this process.
    print(say("cli.written", folder=folder.resolve()), flush=True)
    return course


def _solved(course: Course) -> dict[str, bytes]:
    own = course.folder / EXERCISES_FILE
    return course.solved(EXERCISES | (exercises_in(own) if own.is_file() else {}))


def _holds_answers(folder: Path) -> bool:
    for path in folder.glob("*.ipynb"):
        with suppress(OSError, *NO_NOTEBOOK):
            if is_solved(path.read_bytes()):
                return True
    return False


def _hand_out(copy: bytes, original: Path, target: Path, noted: str | None) -> str | None:
    """Returns what is to be said of it, as a key of cli.toml."""
    if target.exists() and target.samefile(original):
        return "original"
    try:
        present = target.read_bytes()
    except FileNotFoundError:
        present = None
    except OSError:
        return "kept"
    # Binder's image begins with the originals, outputs and all.
    is_new = present is None or present == original.read_bytes()
    if present and not is_new and target.suffix == ".ipynb":
        fate = _fate_of_a_notebook(present, copy)
    elif present is not None and not is_new:
        fate = "renewed" if _digest(present) == noted else "kept"
    else:
        fate = None
    if fate == "renewed" or (is_new and present != copy):
        target.parent.mkdir(parents=True, exist_ok=True)
        write_whole(target, copy)
    return fate


def _fate_of_a_notebook(present: bytes, copy: bytes) -> str | None:
    """One that is up to date keeps its outputs."""
    try:
        notebook = json.loads(present)
        cells = hash_of_cells(notebook)
    except NO_NOTEBOOK:
        return "kept"
    if cells == hash_of_cells(json.loads(copy)):
        return None
    fingerprint = fingerprint_in(notebook)
    return "renewed" if fingerprint and fingerprint.cells == cells else "kept"


def _read_receipt(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / RECEIPT).read_bytes()))
    except (OSError, ValueError, TypeError):  # every file that differs is then kept
        return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
