"""Reads boards as people type and save them. The grammar is:

    text    a title, a size line, rows, and `0 0`; all but the rows may be left out
    title   the lines above the first that is made only of cells; none may look like a row
    size    two numbers: the rows and the columns
    row     cells, with one separator between them all: nothing, spaces, or a spreadsheet's
    cell    a mine (*, -1, X or M), a dot, a right count, or nothing; or else all are 0 and 1

A spreadsheet may also have quotes, numbered rows and columns, and a margin around a full board.
Where a line fits in two ways, `_either` tries both. If both give a board, the text is refused.
"""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from msw.common.files import decoded
from msw.common.language import say
from msw.engine.arguments import MAX_SIDE, wrong_kind
from msw.engine.cells import Mask, Shape, count

# How much text is read at all, so that a wrong file is refused at once.
_MAX_MEGABYTES = 10  # room for the largest board with quoted cells, in UTF-16
_MAX_BYTES = _MAX_MEGABYTES * 1_000_000
_MAX_LINES = 3 * MAX_SIDE
_MAX_LINE_LENGTH = 8 * MAX_SIDE
_LONGEST_QUOTED = 20

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls
_INVISIBLE_ENDS = "\N{BYTE ORDER MARK}\N{SUBSTITUTE}"  # DOS ends a file with the second
_LINE_BREAK = re.compile(r"\r*\n|\r")  # Python's csv, used carelessly on Windows, writes \r\r\n
_SIZE = re.compile(r'[\s",;]*([1-9]\d{0,8})["\s,;xX\N{MULTIPLICATION SIGN}]+(\d{1,9})["\s,;]*')
_MINE = re.compile(r"[*XxMm]|-1")
_BETWEEN_CELLS = re.compile(r'[,;"\s]')
_STRAY = re.compile(r'[^*.0-9,;"\s]')


class _Line(NamedTuple):
    number: int  # from 1
    typed: str
    text: str  # the same, with each mine as *


_Rows = dict[int, list[str]]  # the cells, by the number of their line


class _TwoBoards(ValueError):
    """The text could mean either."""


def read(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise _too_big()
    if data.startswith(_WORKBOOK_STARTS):
        raise _problem("workbook")
    return decoded(data).replace("\0", "")  # UTF-16 with no byte order mark has one in each letter


def parse(text: str) -> Mask:
    """The mines of the one board in this text."""
    if not isinstance(text, str):
        raise wrong_kind("text", text, "a_text")
    title, lines = _split_off_the_title(_lines_of(text))
    first = (_written(lines) or lines)[0]
    size = _size_in(first)
    without_a_size = partial(_board, lines, title, None)
    if size is None:
        return without_a_size()
    with_a_size = partial(_board_under_a_size, first, lines[lines.index(first) + 1 :], size)
    is_spaced_alike = len({" " in line.text.strip() for line in _written(lines)[:2]}) == 1
    if not is_spaced_alike or any("." in line.text for line in lines):
        with suppress(ValueError):  # a row of numbers would be written like the others
            return with_a_size()
    return _either("size_or_row", first.number, with_a_size, without_a_size)


def _either(question: str, line: int, *readings: Callable[[], Mask]) -> Mask:
    """The one board that the readings give. If none gives any, the first one's error stands."""
    boards: dict[Shape, Mask] = {}
    errors = []
    for reading in readings:
        try:
            mines = reading()
            boards[mines.shape] = mines
        except _TwoBoards:
            raise
        except ValueError as error:
            errors.append(error)
    if len(boards) > 1:
        first, second, *_ = map(_worded, boards)
        raise _TwoBoards(say(f"text.{question}", line=line, first=first, second=second))
    if not boards:
        raise errors[0]
    return boards.popitem()[1]


# ---- Lines, the title and the size ----


def _lines_of(text: str) -> list[_Line]:
    pieces = _LINE_BREAK.split(text[: _MAX_BYTES + 1], maxsplit=_MAX_LINES)
    longest = max(map(len, pieces))
    if len(text) > _MAX_BYTES or len(pieces) > _MAX_LINES or longest > _MAX_LINE_LENGTH:
        raise _too_big()
    lines = []
    for number, piece in enumerate(pieces, start=1):
        # NFKC undoes a word processor's no-break spaces, and its one character for three dots.
        typed = unicodedata.normalize("NFKC", piece).strip(_INVISIBLE_ENDS)
        lines.append(_Line(number, typed, _MINE.sub("*", typed)))
    return lines


def _written(lines: list[_Line]) -> list[_Line]:
    return [line for line in lines if line.text.strip()]


def _split_off_the_title(lines: list[_Line]) -> tuple[list[_Line], list[_Line]]:
    title: list[_Line] = []
    for line in lines:
        if not line.text.strip(" "):  # but tabs alone are a spreadsheet's empty row
            continue
        if _size_in(line) or not _STRAY.search(line.text):
            return title, lines[title[-1].number if title else 0 :]
        title.append(line)
    raise _stray_in(title[0]) if title else _problem("empty")


def _check_the_title(
    title: list[_Line], lines: list[_Line], separator: str | None, width: int
) -> None:
    """A row with a typo, or with a strange mark for its mines, must not pass for a title."""
    marks = set("*.").union(*(line.typed for line in lines))
    if any(mark.isdigit() for mark in marks):
        marks.update("012345678")
    for line in title:
        cells = list(_BETWEEN_CELLS.sub("", line.typed))
        if separator:
            cells = [cell.strip(' \t"') for cell in line.typed.split(separator)]
        good = sum(cell in marks for cell in cells)
        is_mostly_cells = 2 * good >= len(cells) and abs(len(cells) - width) <= 2
        is_no_word = len(set(filter(str.isalpha, line.typed))) < 2 and len(cells) == width
        if is_mostly_cells or is_no_word:
            raise _stray_in(line, "title_or_row")


def _size_in(line: _Line) -> Shape | None:
    match = _SIZE.fullmatch(line.typed)
    return (int(match[1]), int(match[2])) if match else None


def _board_under_a_size(size_line: _Line, lines: list[_Line], size: Shape) -> Mask:
    """A contest's input goes on with the size of another board, or ends with `0 0`."""
    rows, _ = size
    surplus = _written(lines)[rows:]
    if [line.text.split() for line in surplus] == [["0", "0"]]:
        lines = lines[: lines.index(surplus[0])]
    elif len(surplus) > 1 and _size_in(surplus[0]):
        raise _problem("several", line=surplus[0].number)
    return _board(lines, [], size_line)


# ---- Rows ----


def _board(lines: list[_Line], title: list[_Line], size_line: _Line | None) -> Mask:
    _check_the_marks(lines)

    def mines_of(rows: _Rows) -> Mask:
        mines = _mines(rows)
        if size_line and (size := _size_in(size_line)) and size != mines.shape:
            said, found = _worded(size), _worded(mines.shape)
            raise _problem("size", line=size_line.number, said=said, found=found)
        return mines

    text = "\n".join(line.text for line in lines)
    if not text.strip(" \n"):
        raise _problem("empty")
    if separator := _separator_in(text):
        above = size_line or (title[-1] if title else None)
        mines = _sheet(lines, separator, above, mines_of)
    elif "." in text or "0" in text:
        mines = mines_of(_packed(lines))
    else:
        mines = _packed_or_spaced(lines, mines_of)
    _check_the_title(title, lines, separator, width=mines.shape[1])
    return mines


def _check_the_marks(lines: list[_Line]) -> None:
    """Next to another mark for a mine, some programs mean a hidden or a flagged cell by X."""
    first = ""
    for line in lines:
        if _STRAY.search(line.text):
            raise _stray_in(line)
        for mark in dict.fromkeys(_MINE.findall(line.typed.replace("-1", "*"))):
            first = first or mark
            if mark.upper() != first.upper():
                raise _problem("two_marks", line=line.number, found=mark, first=first)


def _separator_in(text: str) -> str | None:
    """What stands between the cells, if the text is a spreadsheet's."""
    for separator in ";,":
        if separator in text:
            return separator
    has_inner_tabs = re.search(r"\S *\t *\S", text)
    has_cells_side_by_side = re.search(r"\S *\S", text)
    has_tabs_between = "\t" in text and (has_inner_tabs or not has_cells_side_by_side)
    has_one_column = '"' in text
    return "\t" if has_tabs_between or has_one_column else None


def _packed(lines: list[_Line]) -> _Rows:
    """Spaces mean nothing: they indent, or stand between all the cells."""
    rows = {}
    for line in _written(lines):
        groups = line.text.split()
        if len(groups) > 1 and any(len(group) > 1 for group in groups):
            raise _problem("uneven_spaces", line=line.number)
        rows[line.number] = list("".join(groups))
    return rows


def _packed_or_spaced(lines: list[_Line], mines_of: Callable[[_Rows], Mask]) -> Mask:
    """With no dot and no 0 anywhere, a space may be an empty cell."""
    written = _written(lines)
    indent = min(len(line.text) - len(line.text.lstrip()) for line in written)
    box = [line for line in lines if line.text.strip() or len(line.text) == len(written[0].text)]
    with_spaces = [line for line in box if " " in line.text[indent:]]
    if not with_spaces:
        return mines_of(_packed(lines))
    # Among numbers a space says that no mine is near, and that is checked like any number.
    empty = "0" if any(re.search(r"\d", line.text) for line in box) else "."

    def spaced(start: int) -> Mask:
        return mines_of({each.number: list(each.text[start:].replace(" ", empty)) for each in box})

    readings = (lambda: mines_of(_packed(lines)), partial(spaced, 0), partial(spaced, indent))
    return _either("spaces", with_spaces[0].number, *readings)


def _sheet(
    lines: list[_Line], separator: str, above: _Line | None, mines_of: Callable[[_Rows], Mask]
) -> Mask:
    # No cell holds a separator, so quotes protect nothing. Dropping them also reads "*,.,.",
    # which a spreadsheet saves after it took a whole row for one cell.
    rows = {}
    for line in lines:
        if line.text.strip() or separator in line.text:
            rows[line.number] = [cell.strip(' \t"') for cell in line.text.split(separator)]
    rows = _without_margins(rows)
    top = min(rows)
    may_be_a_gap = above and above.number + 1 == top and not any(rows[top])
    if may_be_a_gap and len(rows) > 1:
        first_used = next((number for number in rows if any(rows[number])), top)
        starts = (top, top + 1, first_used)
        parts = [{n: cells for n, cells in rows.items() if n >= start} for start in starts]
        return _either("gap_or_row", top, *(partial(mines_of, part) for part in parts))
    unlabelled = _without_labels(rows, has_a_corner=bool(above and above.text[0] == separator))
    if unlabelled != rows:
        return _either("labels", top, partial(mines_of, unlabelled), partial(mines_of, rows))
    return mines_of(rows)


def _without_margins(rows: _Rows) -> _Rows:
    """Where every cell of the board is written out, the empty ones around it are only a margin."""
    used = {number: ",".join(cells) for number, cells in rows.items() if any(cells)}
    left_margins = {len(row) - len(row.lstrip(",")) for row in used.values()}
    trimmed = {number: row.strip(",").split(",") for number, row in used.items()}
    marks = set().union(*trimmed.values())
    is_written_out = marks & {".", "0"} and "" not in marks and len(left_margins) == 1
    return trimmed if is_written_out and len(set(map(len, trimmed.values()))) == 1 else rows


def _without_labels(rows: _Rows, *, has_a_corner: bool) -> _Rows:
    """Rows and columns may be numbered. pandas leaves the corner between them empty."""

    def are_labels(cells: list[str]) -> bool:
        numbers = [str(number) for number in range(len(cells) + 1)]
        if len(cells) < 3:  # `0,1` is a row, too
            return has_a_corner and cells == numbers[:-1]
        return cells in (numbers[:-1], numbers[1:])

    (_, top), *below = rows.items()
    has_a_corner = has_a_corner or top[:2] == ["", "0"]
    if below and are_labels(top[1:] if top[0] == "" else top):
        rows = dict(below)
    if len(top) > 1 and are_labels([cells[0] for cells in rows.values()]):
        rows = {number: cells[1:] for number, cells in rows.items()}
    return rows


# ---- Cells ----


def _mines(rows: _Rows) -> Mask:
    """The mines, if the rows make one rectangle, and every number on it is right."""
    top = min(rows)
    for expected, (line, cells) in enumerate(rows.items(), start=top):
        if line != expected:  # a blank line stands above it
            raise _problem("several", line=line)
        if len(longest := max(cells, key=len)) > 1:
            raise _problem("stray", line=line, mark=longest[:_LONGEST_QUOTED])
        if len(cells) != len(rows[top]):
            raise _problem("ragged", line=line, found=len(cells), first=top, wanted=len(rows[top]))

    marks = np.array(list(rows.values()), dtype="U1")
    mines: Mask = marks == "*"
    ones: Mask = marks == "1"
    if ones.any() and not mines.any():  # then a 1 has no mine to count, so it is one
        for row, col in np.argwhere(~np.isin(marks, ["0", "1", ""]))[:1]:
            raise _problem("no_mine", line=top + row, found=marks[row, col])
        return ones
    counts = count(mines).astype("U1")
    for row, col in np.argwhere(np.char.isdigit(marks) & (marks != counts))[:1]:
        found, wanted = marks[row, col], counts[row, col]
        raise _problem("number", line=top + row, place=col + 1, found=found, wanted=wanted)
    return mines


def _problem(key: str, **values: Any) -> ValueError:
    return ValueError(say(f"text.{key}", **values))


def _stray_in(line: _Line, key: str = "stray") -> ValueError:
    return _problem(key, line=line.number, mark=_STRAY.findall(line.text)[0])


def _too_big() -> ValueError:
    return _problem("too_big", side=MAX_SIDE, megabytes=_MAX_MEGABYTES)


def _worded(shape: Shape) -> str:
    rows, cols = shape
    return f"{rows}x{cols}"
