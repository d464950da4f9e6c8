"""A course is a folder of notebooks and other files. This reads one, and makes students' copies.

The lessons that come with msw are the default course.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msw.checker.exercise import Exercise
from msw.classroom.fingerprints import (
    Fingerprint,
    Notebook,
    fingerprint_in,
    hash_of_cells,
    hash_of_code,
)
from msw.common.files import decoded
from msw.common.language import LANGUAGES, PACKAGE, say
from msw.running.source import source_of

GUIDE = "README.md"
EXERCISES_FILE = "exercises.py"
NO_NOTEBOOK = (ValueError, KeyError, TypeError, AttributeError, RecursionError)

_MOST_FILES = 2_000
_TRANSLATIONS = [lang for lang in LANGUAGES if lang != "en"]
_ANSWERS_IN_A_GUIDE = ("**Exit answers:**", "**A záró kérdések válaszai:**")


@dataclass(frozen=True)
class Course:
    folder: Path
    is_shipped: bool

    @property
    def files(self) -> list[Path]:
        """All but dotfiles, translations and the teacher's guide, which holds answers."""
        found = []
        for home, folders, names in os.walk(self.folder, followlinks=True):
            translations = _TRANSLATIONS if Path(home) == self.folder else ()
            folders[:] = [name for name in folders if _is_seen(name) and name not in translations]
            found += [Path(home, name) for name in names if _is_seen(name)]
            if len(found) > _MOST_FILES:
                raise ValueError(say("cli.course_too_large", folder=self.folder, n=_MOST_FILES))
        return sorted(path for path in found if path.is_file() and not is_the_guide(path))

    @property
    def notebooks(self) -> list[Path]:
        """In order, those at the top first."""
        notebooks = [path for path in self.files if path.suffix == ".ipynb"]
        return sorted(notebooks, key=lambda path: len(path.parts))

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def announce(self) -> None:
        """Says which course this is, and what goes out beside its notebooks."""
        key = "cli.shipped_course" if self.is_shipped else "cli.own_course"
        print(say(key, folder=self.folder, n=len(self.notebooks)))
        if others := [self.name_of(path) for path in self.files if path.suffix != ".ipynb"]:
            print(say("cli.other_files", names=", ".join(others)))
        for path in self.notebooks:
            with suppress(*NO_NOTEBOOK):  # that is refused later
                if changed := _changed_starters(path.read_bytes()):
                    print(say("cli.changed", name=self.name_of(path), names=", ".join(changed)))
        here = Path("notebooks").resolve()
        if self.is_shipped and any(here.glob("*.ipynb")) and here != _shipped_folder():
            print(say("cli.notebooks_here"))

    def for_students(self) -> dict[str, bytes]:
        """Each file by its name, as it is handed out."""
        return self._copies(None)

    def solved(self, exercises: Mapping[str, Exercise]) -> dict[str, bytes]:
        """The same with the references filled in, and with the guide."""
        guide = self.folder / GUIDE
        return self._copies(exercises) | ({GUIDE: guide.read_bytes()} if guide.is_file() else {})

    def _copies(self, solutions: Mapping[str, Exercise] | None) -> dict[str, bytes]:
        copies = {self.name_of(path): path.read_bytes() for path in self.files}
        for name in map(self.name_of, self.notebooks):
            try:
                copy = copy_of(copies[name], solutions)
            except NO_NOTEBOOK:
                raise ValueError(say("cli.no_notebook", path=self.folder / name)) from None
            if solutions is None and is_solved(copies[name]):
                raise ValueError(say("cli.course_is_solved", path=self.folder / name))
            if solutions is None and (passed := _passed_in(copies[name])):
                raise ValueError(say("cli.passed", path=self.folder / name, name=passed[0]))
            copies[name] = copy
        return copies


def course_in(folder: Path | None, lang: str = "en") -> Course:
    """With no folder, msw's own. A course's `hu/` is its translation."""
    root = (folder or _shipped_folder()).resolve()
    if not root.is_dir():
        raise ValueError(say("cli.no_course", folder=folder))
    translation = language_folder(root, lang)
    course = Course(translation if translation.is_dir() else root, is_shipped=folder is None)
    if not course.notebooks:
        raise ValueError(say("cli.no_course", folder=folder))
    return course


def language_folder(root: Path, lang: str) -> Path:
    """English lessons stand at the top, and each translation in a folder of its own."""
    return root if lang == "en" else root / lang


def _shipped_folder() -> Path:
    in_a_wheel = PACKAGE / "notebooks"
    in_a_checkout = PACKAGE.parent / "notebooks"
    return (in_a_wheel if in_a_wheel.is_dir() else in_a_checkout).resolve()


def _is_seen(name: str) -> bool:
    return not name.startswith(".") and name != "__pycache__"


def is_the_guide(path: Path) -> bool:
    """By the answers in it, so that a teacher's own README.md is handed out."""
    text = decoded(path.read_bytes()) if path.suffix == ".md" and path.is_file() else ""
    return any(heading in text for heading in _ANSWERS_IN_A_GUIDE)


def is_solved(lesson: bytes) -> bool:
    fingerprint = fingerprint_in(json.loads(decoded(lesson)))
    return fingerprint is not None and fingerprint.solved


def _passed_in(lesson: bytes) -> list[str]:
    """The exercises that its saved outputs call passed: someone has typed a solution."""
    cells = json.loads(decoded(lesson))["cells"]
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    reports = ["".join(output.get("data", {}).get("text/plain", "")) for output in outputs]
    passed = []
    for name in [name for cell in cells for name in tagged(cell, "exercise")]:
        verdicts = tuple(say("check.passed", name=name, lang=lang) for lang in LANGUAGES)
        if any(report.startswith(verdicts) for report in reports):
            passed.append(name)
    return passed


def _changed_starters(lesson: bytes) -> list[str]:
    notebook = json.loads(decoded(lesson))
    fingerprint = fingerprint_in(notebook)
    changed = []
    for cell in notebook["cells"]:
        if fingerprint and not fingerprint.has_starter("".join(cell["source"])):
            changed += tagged(cell, "exercise")
    return changed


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


def copy_of(lesson: bytes, solutions: Mapping[str, Exercise] | None) -> bytes:
    """Jupyter distrusts a notebook that holds any output from elsewhere.

    After a reload it would show every board in it as a picture, even the student's own.
    """
    notebook: Notebook = json.loads(decoded(lesson))
    notebook["metadata"].pop("widgets", None)  # their saved state is output too
    starters, is_filled_in = [], False
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
        if names := tagged(cell, "exercise"):
            starters.append(hash_of_code("".join(cell["source"])))
        references = [solutions[n].reference for n in names if solutions and n in solutions]
        if references and all(references):
            code = "\n\n\n".join(source_of(each) for each in references if each)
            cell["source"], is_filled_in = code.splitlines(keepends=True), True
    Fingerprint(hash_of_cells(notebook), starters, is_filled_in).write_into(notebook)
    text = json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False)
    return f"{text}\n".encode()
