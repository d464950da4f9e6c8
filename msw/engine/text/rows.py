"""Cuts a board's lines into cells. There are three ways to write a row:

a sheet's    *;;1    a separator stands between cells, and a cell may be empty
packed       *..1    spaces mean nothing, as in `* . . 1`
spaced       *  1    a space is an empty cell
"""

import csv
import re

import msw.engine.text.problems as problems
from msw.engine.cells import Mask
from msw.engine.text.grid import Row, checked_mines
from msw.engine.text.lines import Line, without_blanks
from msw.engine.text.marks import (
    EMPTY_MARK,
    MINE_LETTERS,
    MINE_MARK,
    QUOTE,
    ZERO_MARK,
    mine_spellings,
    reads_like_words,
    respelled,
    strays,
)

TAB = "\t"
LONGEST_QUOTED = 20  # so many characters of a bad cell are shown in its error
_UNSEPARATED_CELLS = re.compile(r"[*.\d] *[*.\d]")


def mines_in(lines: list[Line]) -> Mask:
    """The mines of a board that has no title or size line above it."""
    text = "\n".join(line.text for line in lines)
    separator = _separator_in(text)
    row_lines = without_blanks(lines)
    if separator == TAB:  # then a line that looks blank may be a row of empty cells
        row_lines = [line for line in lines if not line.is_blank or TAB in line.text]
    _check_marks(row_lines)
    _check_one_kind_of_mine(row_lines)

    spells_out_empties = EMPTY_MARK in text or ZERO_MARK in text
    if separator is not None:
        rows = _sheet_rows(row_lines, separator)
        return checked_mines(_without_margins(rows) if spells_out_empties else rows)
    if spells_out_empties:
        return _packed_mines(row_lines)
    return _spaced_or_packed_mines(lines)


def _separator_in(text: str) -> str | None:
    """What stands between the cells, if the text is a sheet's."""
    if ";" in text:
        return ";"
    if "," in text:
        return ","
    if QUOTE in text:  # a sheet with one column has no separator to show
        return TAB
    if TAB in text and not _UNSEPARATED_CELLS.search(text):  # else the tabs only indent
        return TAB
    return None


def _check_marks(lines: list[Line]) -> None:
    if not lines:
        raise problems.no_board()
    for line in lines:
        found = strays(line.text)
        if not found:
            continue
        if reads_like_words(line.typed) and line != lines[-1]:  # the title of what follows
            raise problems.second_board(line.number)
        raise problems.not_a_cell(line.number, found[0])


def _check_one_kind_of_mine(lines: list[Line]) -> None:
    """Next to another mark for a mine, some programs mean a hidden or a flagged cell by X."""
    first = None
    for line in lines:
        for spelling in mine_spellings(line.typed):
            first = first or spelling
            if _kind_of_mine(spelling) != _kind_of_mine(first):
                raise problems.two_mine_marks(line.number, found=spelling, first=first)


def _kind_of_mine(spelling: str) -> str:
    return spelling.upper() if spelling in MINE_LETTERS else MINE_MARK


def _sheet_rows(lines: list[Line], separator: str) -> list[Row]:
    # No cell holds a separator, so quotes protect nothing, and are just dropped. That also
    # reads "*,.,.", which a spreadsheet saves after it took a whole row for one cell.
    texts = [line.typed for line in lines]
    table = csv.reader(texts, delimiter=separator, quoting=csv.QUOTE_NONE)
    rows = []
    for line, padded_cells in zip(lines, table, strict=True):
        cells = [_sheet_cell(padded, line) for padded in padded_cells]
        rows.append(Row(line.number, cells))
    return rows


def _sheet_cell(padded: str, line: Line) -> str:
    typed = padded.strip(f" {TAB}{QUOTE}")
    cell = respelled(typed)
    if len(cell) > 1:
        raise problems.not_a_cell(line.number, typed[:LONGEST_QUOTED])
    return cell


def _without_margins(rows: list[Row]) -> list[Row]:
    """Where every cell of the board is written out, the empty ones around it are only a margin."""
    used = [row for row in rows if any(row.cells)]
    trimmed = [_without_empty_ends(row) for row in used]
    has_holes = any("" in row.cells for row in trimmed)
    left_margins = {_left_margin(row) for row in used}
    if has_holes or len(left_margins) > 1:
        return rows
    return trimmed


def _without_empty_ends(row: Row) -> Row:
    joined = ",".join(row.cells)
    return Row(row.line_number, joined.strip(",").split(","))


def _left_margin(row: Row) -> int:
    return next(col for col, cell in enumerate(row.cells) if cell)


def _packed_mines(lines: list[Line]) -> Mask:
    """Spaces mean nothing: they indent, or stand between all the cells."""
    rows = []
    for line in without_blanks(lines):
        groups = line.text.split()
        if len(groups) > 1 and any(len(group) > 1 for group in groups):
            raise problems.ambiguous_spaces(line.number)
        rows.append(Row(line.number, list("".join(groups))))
    return checked_mines(rows)


def _spaced_or_packed_mines(lines: list[Line]) -> Mask:
    """With no dot and no 0 anywhere, a space may be an empty cell, or only a space."""
    written = without_blanks(lines)
    width = len(written[0].text)
    # Where spaces are cells, a whole line of them is a row.
    box = [line for line in lines if not line.is_blank or len(line.text) == width]
    spaced = _spaced_mines_or_none(box)
    if spaced is None:
        return _packed_mines(written)

    packed = _packed_mines_or_none(written)
    all_indented = all(line.text[0].isspace() for line in written)
    spaces_look_like_cells = _has_numbers(written) or not all_indented
    if packed is None and spaces_look_like_cells:
        return spaced

    has_inner_spaces = any(" " in line.text.lstrip() for line in written)
    has_a_row_of_spaces = box != written
    spaces_only_indent = not has_inner_spaces and not has_a_row_of_spaces
    if packed is not None and spaces_only_indent:
        return packed

    raise problems.ambiguous_spaces(written[0].number)


def _spaced_mines_or_none(lines: list[Line]) -> Mask | None:
    # Among numbers a space says that no mine is near, and that is checked like any number.
    space_means = ZERO_MARK if _has_numbers(lines) else EMPTY_MARK
    rows = [Row(line.number, list(line.text.replace(" ", space_means))) for line in lines]
    try:
        return checked_mines(rows)
    except ValueError:
        return None


def _packed_mines_or_none(lines: list[Line]) -> Mask | None:
    try:
        return _packed_mines(lines)
    except ValueError:
        return None


def _has_numbers(lines: list[Line]) -> bool:
    return any(re.search(r"\d", line.text) for line in lines)
