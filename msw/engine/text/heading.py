"""What may stand above a board: a title, and then a line that gives its size."""

import re

import msw.engine.text.problems as problems
from msw.engine.arguments import wrong_kind
from msw.engine.cells import Mask, Shape
from msw.engine.text.lines import Line, numbered_lines, without_blanks
from msw.engine.text.marks import EMPTY_MARK, MINE_MARK, reads_like_words, strays
from msw.engine.text.rows import mines_in

# Such as 3 4, 3x4, or "3";"4";; from a spreadsheet.
_SIZE = re.compile(r'[\s"]*(\d{1,9})["\s,;x\N{MULTIPLICATION SIGN}]+(\d{1,9})["\s,;]*')
_SEPARATOR = re.compile(r"[,;\t]")
_BETWEEN_CELLS = re.compile(r'[,;"\s]')


def parse(text: str) -> Mask:
    """The mines of the one board in this text."""
    if not isinstance(text, str):
        raise wrong_kind("text", text, "a_text")
    lines = numbered_lines(text)
    start = _end_of_title(lines)
    mines = _mines_below_title(lines[start:])
    for line in lines[:start]:
        if _is_mistyped_row(line, width=mines.shape[1]):
            raise _not_a_row(line)
    return mines


def _end_of_title(lines: list[Line]) -> int:
    """How many of the lines are the title."""
    end = 0
    for index, line in enumerate(lines):
        if _can_start_board(line):
            return end
        if not line.is_blank:  # blank lines after the title may be the board's empty rows
            end = index + 1
    written = without_blanks(lines)
    if written:
        raise _not_a_row(written[0])
    raise problems.no_board()


def _can_start_board(line: Line) -> bool:
    if _SIZE.fullmatch(line.text):
        return True
    only_spaces = not line.text.strip(" ")  # but tabs alone are a spreadsheet's empty row
    return not only_spaces and not strays(line.text)


def _is_mistyped_row(title: Line, width: int) -> bool:
    """A row with a typo must not pass for a title, or a smaller board would be returned."""
    marks = _BETWEEN_CELLS.sub("", title.text)
    if not marks or reads_like_words(marks):
        return False
    if _SEPARATOR.search(title.text.strip()):
        cell_count = len(_SEPARATOR.split(title.text))
    else:
        cell_count = len(marks)
    mines_and_dots = marks.count(MINE_MARK) + marks.count(EMPTY_MARK)
    return cell_count == width or mines_and_dots >= len(marks) / 2


def _not_a_row(line: Line) -> ValueError:
    return problems.not_a_cell(line.number, strays(line.text)[0])


def _mines_below_title(lines: list[Line]) -> Mask:
    """A first line of two numbers is the board's size, unless it is right as a row of counts."""
    written = without_blanks(lines)
    size = _size_in(written[0]) if written else None
    if size is None:
        return mines_in(lines)
    size_line = written[0]
    below = [line for line in lines if line.number > size_line.number]
    try:
        return _mines_of_size(below, size, size_line)
    except ValueError as problem_as_size:
        try:
            return mines_in(lines)
        except ValueError:
            raise problem_as_size from None


def _size_in(line: Line) -> Shape | None:
    match = _SIZE.fullmatch(line.text)
    if match is None:
        return None
    rows, cols = int(match[1]), int(match[2])
    return (rows, cols) if rows > 0 else None


def _mines_of_size(lines: list[Line], size: Shape, size_line: Line) -> Mask:
    rows, _ = size
    surplus = without_blanks(lines)[rows:]
    if surplus and surplus[-1].text.split() == ["0", "0"]:  # so a contest's input ends
        end = surplus.pop()
        lines = [line for line in lines if line.number < end.number]
    for line in surplus:
        if _SIZE.fullmatch(line.text):
            raise problems.second_board(line.number)
    mines = mines_in(lines)
    found = (mines.shape[0], mines.shape[1])
    if found != size:
        raise problems.wrong_size(size_line.number, said=size, found=found)
    return mines
