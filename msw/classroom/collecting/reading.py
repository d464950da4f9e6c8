"""Reads the code in a notebook or a program. It runs nothing."""

import json
import re
from pathlib import Path

import nbformat

from msw.classroom.collecting.decoding import TEXT_ENCODINGS, decoded
from msw.classroom.collecting.kinds import Kind, kind_of
from msw.classroom.collecting.limits import MAX_FILE_BYTES, MEGABYTE
from msw.classroom.fingerprints import Fingerprint, fingerprint_in
from msw.classroom.lessons import tagged
from msw.classroom.results import CodeCell, Note, Work

# What json and nbformat raise over a file that has the wrong shape.
_MALFORMED = (ValueError, TypeError, AttributeError, RecursionError)


class Unreadable(Exception):
    """No code can be read from the file. The note says why."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self.note = Note(f"collecting.{reason}", values)


def read_work(path: Path) -> Work:
    data = _content(path)
    if kind_of(path.name) is Kind.PROGRAM:
        return _program(data)
    try:
        notebook = _notebook(data)
        fingerprint = fingerprint_in(notebook)
        cells = [cell for cell in _cells(notebook) if cell.cell_type == "code"]
        return Work([_code_cell(cell, fingerprint) for cell in cells])
    except _MALFORMED as error:
        raise Unreadable("no_notebook") from error


def _content(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # opening a pipe would wait for ever
            raise Unreadable("special")
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, MAX_FILE_BYTES) + 1)
    except OSError as error:
        raise Unreadable("cannot_open", why=error.strerror) from error
    if len(data) > MAX_FILE_BYTES:
        raise Unreadable("too_big", megabytes=MAX_FILE_BYTES // MEGABYTE)
    if not data.strip():
        raise Unreadable("empty_file")
    return data


def _program(data: bytes) -> Work:
    try:
        text = decoded(data, TEXT_ENCODINGS)
    except UnicodeError as error:
        raise Unreadable("no_program") from error
    if "\0" in text:
        raise Unreadable("no_program")
    source = re.sub(r"\r\n?", "\n", text).rstrip()
    return Work([CodeCell(source, [], [], [])], is_program=True)


def _notebook(data: bytes) -> nbformat.NotebookNode:
    # Not nbformat.read, which gives up over a missing version, missing metadata or a
    # damaged output. None of these is a reason to leave a student's code ungraded.
    try:
        saved = json.loads(data)
    except UnicodeDecodeError:
        saved = json.loads(decoded(data, TEXT_ENCODINGS))
    notebook: nbformat.NotebookNode = nbformat.from_dict(saved)
    return notebook


def _cells(notebook: nbformat.NotebookNode) -> list[nbformat.NotebookNode]:
    if "worksheets" in notebook and "cells" not in notebook:  # formats 2 and 3
        return [cell for sheet in notebook.worksheets for cell in sheet.cells]
    return list(notebook.cells)


def _code_cell(cell: nbformat.NotebookNode, fingerprint: Fingerprint | None) -> CodeCell:
    return CodeCell(
        _source(cell).strip(),
        exercises=tagged(cell, "exercise"),
        given=tagged(cell, "given"),
        models=tagged(cell, "model"),
        is_a_starter=fingerprint is not None and fingerprint.has_starter(_source(cell)),
    )


def _source(cell: nbformat.NotebookNode) -> str:
    """A cell's code is saved as one text, or as a list of lines."""
    if "source" in cell:
        return "".join(cell.source)
    # Formats 2 and 3 call it input, and format 1 calls it code.
    old = cell.input if "input" in cell else cell.code
    if isinstance(old, str):
        return old
    return "\n".join(line.removesuffix("\n") for line in old)  # format 2 drops the line ends
