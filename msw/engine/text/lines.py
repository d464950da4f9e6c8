"""From a file to its lines, each with the number by which an error names it."""

import re
from dataclasses import dataclass
from pathlib import Path

import msw.engine.text.problems as problems
from msw.common.files import decoded
from msw.engine.text.marks import cleaned, respelled
from msw.engine.text.problems import MAX_BYTES, MAX_LINE_LENGTH, MAX_LINES

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls
_LINE_BREAK = re.compile(r"\r*\n|\r")  # Python's csv, used carelessly on Windows, writes \r\r\n


@dataclass(frozen=True)
class Line:
    number: int  # from 1
    typed: str
    text: str  # the same, with each mine as *

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()


def read(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise problems.too_big()
    if data.startswith(WORKBOOK_STARTS):
        raise problems.workbook()
    return decoded(data).replace("\0", "")  # UTF-16 with no byte order mark has one in each letter


def numbered_lines(text: str) -> list[Line]:
    if len(text) > MAX_BYTES:
        raise problems.too_big()
    pieces = _LINE_BREAK.split(text, maxsplit=MAX_LINES)
    longest = max(len(piece) for piece in pieces)
    if len(pieces) > MAX_LINES or longest > MAX_LINE_LENGTH:
        raise problems.too_big()
    lines = []
    for number, piece in enumerate(pieces, start=1):
        typed = cleaned(piece)
        lines.append(Line(number, typed, respelled(typed)))
    return lines


def without_blanks(lines: list[Line]) -> list[Line]:
    return [line for line in lines if not line.is_blank]
