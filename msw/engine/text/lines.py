"""From text to lines, each with the number by which an error names it."""

import re
from dataclasses import dataclass

import msw.engine.text.problems as problems
from msw.engine.text.limits import MAX_BYTES, MAX_LINE_LENGTH, MAX_LINES
from msw.engine.text.marks import cleaned, respelled

_LINE_BREAK = re.compile(r"\r*\n|\r")  # Python's csv, used carelessly on Windows, writes \r\r\n


@dataclass(frozen=True)
class Line:
    number: int  # from 1
    typed: str
    text: str  # the same, with each mine as *

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()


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
