"""Finds the handed-in notebooks, and reads their code. It never changes them."""

from dataclasses import dataclass
from pathlib import Path

import nbformat

from msw.cli.lessons import tagged

MAX_NOTEBOOK_BYTES = 50_000_000


@dataclass(frozen=True)
class HandIn:
    name: str  # its path below the folder that is graded
    path: Path


@dataclass(frozen=True)
class CodeCell:
    source: str
    exercises: list[str]  # the functions that the lesson asks for in this cell
    given: list[str]  # the functions that the lesson gives, ready to use, in this cell


class UnreadableNotebook(Exception):
    """The file is no notebook, or is far too large."""


def find_hand_ins(folder: Path) -> list[HandIn]:
    hand_ins = []
    for path in sorted(folder.rglob("*")):
        below = path.relative_to(folder)
        if path.name.lower().endswith(".ipynb") and not _is_litter(below):
            hand_ins.append(HandIn(below.as_posix(), path))
    return hand_ins


def _is_litter(path: Path) -> bool:
    """Jupyter keeps backups beside a notebook, and macOS adds a ._ twin to each file."""
    return any(part == ".ipynb_checkpoints" or part.startswith("._") for part in path.parts)


def read_code_cells(path: Path) -> list[CodeCell]:
    try:
        if path.stat().st_size > MAX_NOTEBOOK_BYTES:
            raise UnreadableNotebook(path)
        # Not nbformat.read, which gives up over a missing version, missing metadata or a
        # damaged output. None of these is a reason to leave a student's code ungraded.
        saved = nbformat.reader.parse_json(path.read_bytes())
        notebook = nbformat.from_dict(saved)
        return [_code_cell(cell) for cell in notebook.cells if cell.cell_type == "code"]
    except (OSError, ValueError, TypeError, AttributeError, RecursionError) as error:
        raise UnreadableNotebook(path) from error


def _code_cell(cell: nbformat.NotebookNode) -> CodeCell:
    source = "".join(cell.source)  # it is saved as one text, or as a list of lines
    return CodeCell(source.strip(), tagged(cell, "exercise"), tagged(cell, "given"))
