"""`msw lessons`: the lessons, copied to where a student can work on them."""

from enum import Enum
from pathlib import Path
from typing import Any

from msw.classroom.editions import Edition, edition_of, lesson_fingerprint, text_fingerprint
from msw.common.files import write_whole
from msw.common.language import say
from msw.course.catalog import EXERCISES
from msw.running.source import source_of

PACKAGE = Path(__file__).parents[1]
GUIDE = "README.md"


class _Outcome(Enum):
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


def tagged(cell: dict[str, Any], kind: str) -> list[str]:
    """The names in a cell's tags of the form kind:name."""
    prefix = f"{kind}:"
    tags = cell.get("metadata", {}).get("tags", [])
    return [tag.removeprefix(prefix) for tag in tags if tag.startswith(prefix)]


def without_outputs(lesson: bytes) -> bytes:
    """The same notebook, as if it had never run.

    Jupyter distrusts a notebook that holds any output from elsewhere. After a reload it would
    show every board in it as a picture, even those that the student has made.
    """
    import nbformat  # `import msw` must not load Jupyter

    notebook = nbformat.reads(lesson.decode(), as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
            cell.execution_count = None
    return f"{nbformat.writes(notebook)}\n".encode()


def with_solutions(lesson: bytes) -> bytes:
    """The same notebook, with each exercise solved, and no outputs."""
    import nbformat

    notebook = nbformat.reads(without_outputs(lesson).decode(), as_version=4)
    for cell in notebook.cells:
        for name in tagged(cell, "exercise"):
            cell.source = source_of(EXERCISES[name].reference)
    return f"{nbformat.writes(notebook)}\n".encode()


def shipped_guide(lang: str) -> Path:
    return language_folder(_notebooks(), lang) / GUIDE


def shipped_name(path: Path) -> str:
    """Such as "hu/00_play.ipynb"."""
    return path.relative_to(_notebooks()).as_posix()


def copy_lessons(folder: Path, lang: str, *, solved: bool = False) -> None:
    """Copy the lessons and the guide. An older copy is renewed, unless someone has edited it."""
    folder.mkdir(parents=True, exist_ok=True)
    edition = Edition.SOLVED if solved else Edition.BLANK
    outcomes = {}
    for lesson in shipped(lang):
        outcomes[lesson.name] = _copy_lesson(lesson, folder / lesson.name, edition)
    outcomes[GUIDE] = _copy_guide(shipped_guide(lang), folder / GUIDE)

    for name, outcome in outcomes.items():
        if outcome is not _Outcome.READY:
            print(say(f"cli.{outcome.value}", name=name))
    if _Outcome.KEPT in outcomes.values():
        print(say("cli.how_to_renew"))
    # Flushed, since `msw lab` goes on to replace this process.
    print(say("cli.written", folder=folder.resolve()), flush=True)


def _copy_lesson(lesson: Path, copy: Path, edition: Edition) -> _Outcome:
    if copy.exists() and copy.samefile(lesson):
        return _Outcome.ORIGINAL
    original = lesson.read_bytes()
    present = _content_of(copy)
    if present in (b"", original):  # a copy of the original still has its outputs
        write_whole(copy, _in_edition(original, edition))
        return _Outcome.READY

    fingerprint = lesson_fingerprint(present)
    present_edition = edition_of(shipped_name(lesson), fingerprint)
    if present_edition is None:
        return _Outcome.KEPT
    if present_edition is Edition.SOLVED:  # so that `msw lab` can open a teacher's answers
        edition = Edition.SOLVED
    content = _in_edition(original, edition)
    if lesson_fingerprint(content) == fingerprint:
        return _Outcome.READY
    write_whole(copy, content)
    return _Outcome.RENEWED


def _copy_guide(guide: Path, copy: Path) -> _Outcome:
    content = guide.read_bytes()
    present = _content_of(copy)
    if present == content:
        return _Outcome.READY
    if present and not edition_of(shipped_name(guide), text_fingerprint(present)):
        return _Outcome.KEPT
    write_whole(copy, content)
    return _Outcome.RENEWED if present else _Outcome.READY


def _in_edition(lesson: bytes, edition: Edition) -> bytes:
    return with_solutions(lesson) if edition is Edition.SOLVED else without_outputs(lesson)


def _content_of(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""
