"""Reads boards as people type and save them. What could mean two boards is an error."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from msw.engine.arguments import MAX_SIDE, wrong_kind
from msw.engine.cells import Mask, count
from msw.messages import say

MAX_BYTES = 10_000_000  # room for the largest board with quoted cells, in UTF-16
MAX_LINES, MAX_LINE = 3 * MAX_SIDE, 8 * MAX_SIDE
WORKBOOKS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
STRAY = re.compile(r'[^*.0-8,;"\s]')
SIZE = re.compile(r'[\s"]*(\d{1,9})["\s,;x×]+(\d{1,9})["\s,;]*')  # noqa: RUF001

Lines = list[tuple[int, str]]  # each with its number
Rows = list[tuple[int, list[str]]]


def problem(key: str, line: int = 0, **values: Any) -> ValueError:
    values |= {"side": MAX_SIDE, "megabytes": MAX_BYTES // 10**6}
    return ValueError(say(f"text.{key}", line=line, **values))


def read(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES or data.startswith(WORKBOOKS):
        raise problem("too_big" if len(data) > MAX_BYTES else "workbook")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    if b"\0" in data:
        big_end = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_end else "utf-16-le", "replace")
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    return data.decode("cp1250", "replace")


def parse(text: str) -> Mask:
    if not isinstance(text, str):
        raise wrong_kind("text", text, "a_text")
    raw = re.split("\r*\n|\r", text[: MAX_BYTES + 1], maxsplit=MAX_LINES)
    if len(text) > MAX_BYTES or len(raw) > MAX_LINES or max(map(len, raw)) > MAX_LINE:
        raise problem("too_big")
    # NFKC undoes a word processor's no-break spaces, and its one character for three dots.
    tidy = (unicodedata.normalize("NFKC", line).strip("\ufeff\x1a") for line in raw)
    lines = [(n, re.sub(r"(?<![\w-])-1(?!\d)", "*", line)) for n, line in enumerate(tidy, 1)]
    first = next((i for i, (_, t) in enumerate(lines) if _starts_board(t)), None)
    if first is None:
        number, line = next(((n, t) for n, t in lines if t.strip()), (0, ""))
        raise problem("stray", number, mark=_stray(line)) if number else problem("empty")
    while first and not lines[first - 1][1].strip():
        first -= 1
    mines = _sized(lines[first:])
    for number, title in lines[:first]:  # a row with a typo must not pass for a title
        marks = re.sub(r'[,;"\s]', "", title)
        cells = len(re.split("[,;\t]", title)) if re.search("[,;\t]", title.strip()) else len(marks)
        alike = cells == mines.shape[1] or 2 * len(re.findall(r"[*.]", marks)) >= len(marks)
        if marks and alike and len(set(STRAY.findall(marks))) <= 2:
            raise problem("stray", number, mark=_stray(title))
    return mines


def _starts_board(line: str) -> bool:
    return bool(SIZE.fullmatch(line) or (line.strip(" ") and not STRAY.search(line)))


def _stray(line: str) -> str:
    return found[0] if (found := STRAY.search(line)) else line


def _sized(lines: Lines) -> Mask:
    """A first line of two numbers is the board's size, unless it is right as a row of counts."""
    top = next((i for i, (_, line) in enumerate(lines) if line.strip()), 0)
    if not (size := SIZE.fullmatch(lines[top][1])) or not int(size[1]):
        return _board(lines)
    rest, shape = lines[top + 1 :], (int(size[1]), int(size[2]))
    filled = [i for i, (_, line) in enumerate(rest) if line.strip()]
    if len(filled) > shape[0] and rest[filled[-1]][1].split() == ["0", "0"]:
        rest = rest[: filled[-1]]  # contest input ends with "0 0"
    try:
        for number, line in [entry for entry in rest if entry[1].strip()][shape[0] :]:
            if SIZE.fullmatch(line):
                raise problem("several", number)
        mines = _board(rest)
        if mines.shape != shape:
            said, found = ("{}x{}".format(*sides) for sides in (shape, mines.shape))
            raise problem("size", lines[top][0], said=said, found=found)
    except ValueError:
        with suppress(ValueError):
            return _board(lines)
        raise
    return mines


def _board(lines: Lines) -> Mask:
    filled = [(number, line) for number, line in lines if line.strip()]
    text = "\n".join(line for _, line in lines)
    separator = next((mark for mark in ";," if mark in text), "\t")
    sheet = separator in text and not re.search(r"[*.\d] *[*.\d]", text)
    if sheet or '"' in text:
        filled = [(n, line) for n, line in lines if line.strip() or separator in line]
    if not filled:
        raise problem("empty")
    for index, (number, line) in enumerate(filled):
        if STRAY.search(line):
            more = index + 1 < len(filled) and len(set(STRAY.findall(line))) > 2
            raise problem("several" if more else "stray", number, mark=_stray(line))
    dotted = bool(re.search("[.0]", text))  # then an empty place is not how it writes "no mine"
    if sheet or separator != "\t" or '"' in text:
        return _checked(_sheet(filled, separator, dotted=dotted))
    return _checked(_packed(filled)) if dotted else _spaced(lines, filled)


def _sheet(lines: Lines, separator: str, *, dotted: bool) -> Rows:
    rows = [(n, [cell.strip(' \t"') for cell in line.split(separator)]) for n, line in lines]
    for number, row in rows:
        if long := next((cell for cell in row if len(cell) > 1), None):
            raise problem("stray", number, mark=long[:20])
    if not dotted:
        return rows
    trimmed = [(n, ",".join(row).strip(",").split(",")) for n, row in rows if any(row)]
    margins = {next(i for i, cell in enumerate(row) if cell) for _, row in rows if any(row)}
    if all(all(row) for _, row in trimmed) and len(margins) == 1:
        return trimmed  # every cell is written out, so the empty ones around it are only a margin
    return rows


def _packed(lines: Lines) -> Rows:
    """Spaces mean nothing: they indent, or stand between all the cells."""
    for number, line in lines:
        if len(groups := line.split()) > 1 and any(len(group) > 1 for group in groups):
            raise problem("spaces", number)
    return [(number, list("".join(line.split()))) for number, line in lines]


def _spaced(lines: Lines, filled: Lines) -> Mask:
    """With no dot and no 0 anywhere, a space may be an empty cell, or only a space."""
    width = len(filled[0][1])
    box = [(n, line) for n, line in lines if line.strip() or len(line) == width]
    space = "0" if any(mark.isdigit() for _, line in filled for mark in line) else "."
    try:
        literal = _checked([(number, list(line.replace(" ", space))) for number, line in box])
    except ValueError:
        return _checked(_packed(filled))
    try:
        packed = _checked(_packed(filled))
    except ValueError:
        if space == "0" or not all(line[0].isspace() for _, line in filled):
            return literal
    else:
        only_indented = box == filled and not any(" " in line.lstrip() for _, line in filled)
        if only_indented or literal.shape == packed.shape:
            return packed
    raise problem("spaces", filled[0][0])


def _checked(rows: Rows) -> Mask:
    """The mines, if the rows make one rectangle, and every number on it is right."""
    first, top = rows[0]
    for index, (number, row) in enumerate(rows):
        if number != first + index:
            raise problem("several", number)
        if len(row) != len(top):
            raise problem("ragged", number, found=len(row), wanted=len(top), first=first)
    marks = np.array([row for _, row in rows], dtype="U1")
    mines: Mask = marks == "*"
    counts = count(mines)
    for row_index, col in np.argwhere(np.char.isdigit(marks) & (marks != counts.astype("U1")))[:1]:
        found, wanted = marks[row_index, col], counts[row_index, col]
        raise problem("number", rows[row_index][0], place=col + 1, found=found, wanted=wanted)
    return mines
