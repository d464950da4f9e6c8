"""`msw lessons`: the lessons, copied to where a student can work on them."""

from pathlib import Path
from typing import Any

from msw.exercises.catalog import EXERCISES
from msw.messages import say
from msw.running.source import source_of

PACKAGE = Path(__file__).parents[1]
GUIDE = "README.md"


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


def copy_lessons(folder: Path, lang: str, *, solved: bool = False) -> None:
    """Copy the lessons and the guide. A file that someone has changed is never overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in shipped(lang):
        _copy_lesson(lesson, folder / lesson.name, solved=solved)
    guide = (language_folder(_notebooks(), lang) / GUIDE).read_bytes()
    _write_unless_changed(folder / GUIDE, guide, untouched=[guide])
    # Flushed, since `msw lab` goes on to replace this process.
    print(say("cli.written", folder=folder.resolve()), flush=True)


def _copy_lesson(lesson: Path, copy: Path, *, solved: bool) -> None:
    if copy.exists() and copy.samefile(lesson):
        print(say("cli.original", name=copy.name))
        return
    original = lesson.read_bytes()
    blank = without_outputs(original)
    content = with_solutions(original) if solved else blank
    _write_unless_changed(copy, content, untouched=[original, blank])


def _write_unless_changed(path: Path, content: bytes, untouched: list[bytes]) -> None:
    present = path.read_bytes() if path.exists() else None
    if present == content:
        return
    if present is None or present in untouched:
        path.write_bytes(content)
    else:
        print(say("cli.kept", name=path.name))
