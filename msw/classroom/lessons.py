"""`msw lessons`: the lessons, copied to where a student can work on them.

A copy is renewed only if its own fingerprint shows that nobody has edited it. The teacher's guide
has no fingerprint, so it is written only where it is missing.
"""

import json
from enum import Enum
from pathlib import Path
from typing import Any

from msw.classroom.fingerprints import (
    Fingerprint,
    Notebook,
    fingerprint_in,
    hash_of_cells,
    hash_of_code,
)
from msw.common.files import decoded, write_whole
from msw.common.language import PACKAGE, say
from msw.course.catalog import reference_of
from msw.running.source import source_of

GUIDE = "README.md"
_NO_NOTEBOOK = (ValueError, KeyError, TypeError, AttributeError, RecursionError)


class _Fate(Enum):
    """What became of one file. All but the first are keys of cli.toml."""

    READY = "ready"
    RENEWED = "renewed"
    KEPT = "kept"
    ORIGINAL = "original"


def language_folder(root: Path, lang: str) -> Path:
    """English lessons stand at the top, and each translation in a folder of its own."""
    return root if lang == "en" else root / lang


def shipped(lang: str = "en") -> list[Path]:
    """The notebooks that come with msw, in order."""
    return sorted(language_folder(_notebooks(), lang).glob("*.ipynb"))


def _notebooks() -> Path:
    in_a_wheel = PACKAGE / "notebooks"
    in_a_checkout = PACKAGE.parent / "notebooks"
    return in_a_wheel if in_a_wheel.is_dir() else in_a_checkout


def shipped_guide(lang: str) -> Path:
    return language_folder(_notebooks(), lang) / GUIDE


def read_notebook(content: bytes) -> Notebook:
    """In any of its formats and encodings. Raises ValueError if it is no notebook."""
    import nbformat  # here, as it is slow to load

    try:
        as_saved = nbformat.reader.reads(decoded(content))  # it need not be valid in every detail
        notebook: Notebook = nbformat.convert(as_saved, 4)
        hash_of_cells(notebook)  # which looks at all that msw needs of a cell
    except Exception as error:  # of any kind: nbformat trips over a file of the wrong shape
        raise ValueError(error) from error
    return notebook


def tagged(cell: dict[str, Any], kind: str) -> list[str]:
    """The names in a cell's tags of the form kind:name."""
    prefix = f"{kind}:"
    tags = cell.get("metadata", {}).get("tags", [])
    return [tag.removeprefix(prefix) for tag in tags if tag.startswith(prefix)]


def without_outputs(lesson: bytes) -> bytes:
    """A student's copy: the notebook as if it had never run, with its fingerprint."""
    return _as_a_file(_copy_of(lesson, solved=False))


def with_solutions(lesson: bytes) -> bytes:
    """The same copy, with each exercise solved."""
    return _as_a_file(_copy_of(lesson, solved=True))


def _copy_of(lesson: bytes, *, solved: bool) -> Notebook:
    """Jupyter distrusts a notebook that holds any output from elsewhere.

    After a reload it would show every board in it as a picture, even the student's own.
    """
    notebook: Notebook = json.loads(lesson)
    starters = []
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
        for name in tagged(cell, "exercise"):
            starters.append(hash_of_code("".join(cell["source"])))
            if solved:
                cell["source"] = source_of(reference_of(name)).splitlines(keepends=True)
    Fingerprint(hash_of_cells(notebook), starters, solved).write_into(notebook)
    return notebook


def _as_a_file(notebook: Notebook) -> bytes:
    text = json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False)
    return f"{text}\n".encode()


def copy_lessons(folder: Path, lang: str, *, solved: bool = False) -> None:
    """Copy the lessons and the guide, and name each file that was renewed or kept."""
    folder.mkdir(parents=True, exist_ok=True)
    fates = {}
    for lesson in shipped(lang):
        fates[lesson.name] = _copy_lesson(lesson, folder / lesson.name, solved=solved)
    fates[GUIDE] = _copy_guide(shipped_guide(lang), folder / GUIDE)

    for name, fate in fates.items():
        if fate is not _Fate.READY:
            print(say(f"cli.{fate.value}", name=name))
    if _Fate.KEPT in fates.values():
        print(say("cli.how_to_renew"))
    # Flushed, since `msw lab` goes on to replace this process.
    print(say("cli.written", folder=folder.resolve()), flush=True)


def _copy_lesson(lesson: Path, copy: Path, *, solved: bool) -> _Fate:
    if copy.exists() and copy.samefile(lesson):
        return _Fate.ORIGINAL
    original = lesson.read_bytes()
    present = _content_of(copy)
    if present is None:
        return _Fate.KEPT
    if present in (b"", original):  # Binder's image begins with the originals, outputs and all
        write_whole(copy, _as_a_file(_copy_of(original, solved=solved)))
        return _Fate.READY

    try:
        notebook = json.loads(present)
        cells = hash_of_cells(notebook)
    except _NO_NOTEBOOK:
        return _Fate.KEPT
    if _is_up_to_date(cells, original, solved=solved):
        return _Fate.READY
    fingerprint = fingerprint_in(notebook)
    if fingerprint is None or fingerprint.cells != cells:
        return _Fate.KEPT
    write_whole(copy, _as_a_file(_copy_of(original, solved=solved or fingerprint.solved)))
    return _Fate.RENEWED


def _is_up_to_date(cells: str, lesson: bytes, *, solved: bool) -> bool:
    """A solved copy always will do, so that `msw lab` can open a teacher's answers."""
    if cells == hash_of_cells(_copy_of(lesson, solved=solved)):
        return True
    return cells == hash_of_cells(_copy_of(lesson, solved=True))


def _copy_guide(guide: Path, copy: Path) -> _Fate:
    content = guide.read_bytes()
    present = _content_of(copy)
    if present == b"":
        write_whole(copy, content)
    elif present is None or present.splitlines() != content.splitlines():  # Git changes line ends
        return _Fate.KEPT
    return _Fate.READY


def _content_of(path: Path) -> bytes | None:
    """Empty if there is no such file, and None if it cannot be read."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""
    except OSError:
        return None
