"""Reads the code in a notebook or a program. It runs nothing."""

import re
from pathlib import Path

import nbformat

from msw.classroom.collecting.found import MAX_FILE_BYTES, MEGABYTE, FileKind, kind_of
from msw.classroom.fingerprints import Fingerprint, fingerprint_in
from msw.classroom.lessons import tagged
from msw.classroom.results import CodeCell, Note, Work
from msw.common.files import decoded


class NoCode(Exception):
    """No code can be read from the file. The note says why."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self.note = Note(f"collecting.{reason}", values)


def read_work(path: Path) -> Work:
    text = decoded(_content(path))
    if kind_of(path.name) is FileKind.PROGRAM:
        return _program(text)
    try:
        notebook = nbformat.reads(text, as_version=4)
        fingerprint = fingerprint_in(notebook)
        cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
        return Work([_code_cell(cell, fingerprint) for cell in cells])
    except Exception as error:  # of any kind: nbformat trips over a file of the wrong shape
        raise NoCode("no_notebook") from error


def _content(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # opening a pipe would wait for ever
            raise NoCode("special")
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, MAX_FILE_BYTES) + 1)
    except OSError as error:
        raise NoCode("cannot_open", why=error.strerror) from error
    if len(data) > MAX_FILE_BYTES:
        raise NoCode("too_big", megabytes=MAX_FILE_BYTES // MEGABYTE)
    if not data.strip():
        raise NoCode("empty_file")
    return data


def _program(text: str) -> Work:
    if "\0" in text:
        raise NoCode("no_program")
    source = re.sub(r"\r\n?", "\n", text).rstrip()
    return Work([CodeCell(source, [], [], [])], is_program=True)


def _code_cell(cell: nbformat.NotebookNode, fingerprint: Fingerprint | None) -> CodeCell:
    return CodeCell(
        cell.source.strip(),
        exercises=tagged(cell, "exercise"),
        given=tagged(cell, "given"),
        models=tagged(cell, "model"),
        is_a_starter=fingerprint is not None and fingerprint.has_starter(cell.source),
    )
