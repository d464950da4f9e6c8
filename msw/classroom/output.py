"""Where the results go. Earlier ones may hold the teacher's own marks, so none is overwritten."""

import os
import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from msw.common.language import say

_MARKER = ".msw-feedback"  # tells msw's folder from a student's that has the same name
_TABLE_NAME = re.compile(r"grades(-\d+)?\.csv")


@dataclass(frozen=True)
class Output:
    table: Path
    pages: Path  # a folder


def new_output(graded: Path) -> Output:
    """In the folder that is graded, or beside the zip. It fails now if nothing can be written."""
    folder = graded if graded.is_dir() else graded.parent
    output = _first_unused(folder)
    try:
        output.pages.mkdir()
        (output.pages / _MARKER).write_text("msw grade does not take this folder for a hand-in.\n")
    except OSError as error:
        raise ValueError(say("cli.unwritable", folder=folder, why=error.strerror)) from error
    return output


def _first_unused(folder: Path) -> Output:
    for number in count(1):
        ending = "" if number == 1 else f"-{number}"
        output = Output(folder / f"grades{ending}.csv", folder / f"feedback{ending}")
        if not output.table.exists() and not output.pages.exists():
            break
    return output


def is_output(path: Path) -> bool:
    """Whether an earlier `msw grade` wrote it."""
    return bool(_TABLE_NAME.fullmatch(path.name)) or os.path.exists(path / _MARKER)
