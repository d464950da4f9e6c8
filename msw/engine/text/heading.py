"""What may stand above a board: a title, and then a line that gives its size."""

import re
from collections.abc import Callable

import msw.engine.text.problems as problems
from msw.engine.arguments import wrong_kind
from msw.engine.cells import Mask, Shape
from msw.engine.text.lines import Line, numbered_lines, without_blanks
from msw.engine.text.marks import (
    EMPTY_MARK,
    MINE_MARK,
    QUOTE,
    counts_in,
    has_spaced_words,
    mine_letters,
    reads_like_words,
    respelled,
    strays,
)
from msw.engine.text.rows import mines_in

# Such as 3 4, 3x4, or "3";"4";; from a spreadsheet.
_SIZE = re.compile(r'[\s"]*(\d{1,9})["\s,;xX\N{MULTIPLICATION SIGN}]+(\d{1,9})["\s,;]*')
_SEPARATOR = re.compile(r"[,;\t]")
_BETWEEN_CELLS = re.compile(r'[,;"\s]')


def parse(text: str) -> Mask:
    """The mines of the one board in this text."""
    if not isinstance(text, str):
        raise wrong_kind("text", text, "a_text")
    lines = numbered_lines(text)
    try:
        return _mines_under_any_title(lines, _can_start_board)
    except ValueError as problem:
        try:  # a title such as `X` or `M2` has only the marks of a row
            return _mines_under_any_title(lines, _can_start_without_letters)
        except ValueError:
            raise problem from None


def _mines_under_any_title(lines: list[Line], can_start: Callable[[Line], bool]) -> Mask:
    start = _end_of_title(lines, can_start)
    mines = _mines_below_title(lines[start:])
    if _size_in(lines[start]) == mines.shape:  # then no row is missing
        return mines
    board = "\n".join(line.typed for line in lines[start:])
    for line in lines[:start]:
        if _is_mistyped_row(line, board, width=mines.shape[1]):
            raise _not_a_row(line)
    return mines


def _end_of_title(lines: list[Line], can_start: Callable[[Line], bool]) -> int:
    """How many of the lines are the title."""
    end = 0
    for index, line in enumerate(lines):
        if can_start(line):
            return end
        if not line.is_blank:  # blank lines after the title may be the board's empty rows
            end = index + 1
    written = without_blanks(lines)
    if written:
        raise _not_a_row(written[0])
    raise problems.no_board()


def _can_start_board(line: Line) -> bool:
    if _SIZE.fullmatch(line.typed):
        return True
    only_spaces = not line.text.strip(" ")  # but tabs alone are a spreadsheet's empty row
    return not only_spaces and not strays(line.text)


def _can_start_without_letters(line: Line) -> bool:
    if mine_letters(line.typed) and not _SIZE.fullmatch(line.typed):
        return False
    return _can_start_board(line)


def _is_mistyped_row(title: Line, board: str, width: int) -> bool:
    """A row with a typo must not pass for a title, or a smaller board would be returned."""
    marks = _BETWEEN_CELLS.sub("", title.typed)
    if not marks:
        return False
    is_as_wide = _width_as_a_row(title) == width
    if is_as_wide and _has_cells_of_a_sheet(title, board):
        return True

    half = len(marks) / 2
    mines_and_dots = marks.count(MINE_MARK) + marks.count(EMPTY_MARK)
    numbers = len(counts_in(marks)) if counts_in(board) else 0
    if reads_like_words(title.typed):
        is_mostly_cells = mines_and_dots + numbers > half
        return is_as_wide and is_mostly_cells and not has_spaced_words(title.typed)

    if mine_letters(board):
        mines_and_dots += len(mine_letters(marks))
    cells = mines_and_dots + numbers
    if numbers and EMPTY_MARK not in board:  # then a dot is punctuation, as in `v1.0`
        cells -= marks.count(EMPTY_MARK)
    is_a_row_with_extras = cells == width and cells > half
    if is_as_wide or is_a_row_with_extras or mines_and_dots >= half:
        return True
    return not strays(marks) and not _is_a_name(marks, board)


def _width_as_a_row(line: Line) -> int:
    if _SEPARATOR.search(line.text.strip()):
        return len(_SEPARATOR.split(line.text))
    return len(_BETWEEN_CELLS.sub("", line.text))


def _has_cells_of_a_sheet(line: Line, board: str) -> bool:
    """As in `n/a,0,1`, where one cell holds a whole word."""
    fields = [field.strip(f" {QUOTE}") for field in _SEPARATOR.split(line.text)]
    cells = [field for field in fields if field in (MINE_MARK, EMPTY_MARK)]
    if counts_in(board):
        cells += [field for field in fields if len(field) == 1 and counts_in(field)]
    return len(cells) >= len(fields) / 2


def _is_a_name(marks: str, board: str) -> bool:
    """Whether an X or M above the board is plainly no mine in a row of the wrong length."""
    if mine_letters(board):
        return False
    if MINE_MARK in respelled(board):
        return True
    may_be_counts = counts_in(marks) and counts_in(board)
    return len(mine_letters(marks)) == 1 and not may_be_counts


def _not_a_row(line: Line) -> ValueError:
    unexpected = strays(line.text) or mine_letters(line.typed)
    return problems.not_a_cell(line.number, unexpected[0])


def _mines_below_title(lines: list[Line]) -> Mask:
    """A first line of two numbers is the board's size, unless it is right only as a row."""
    written = without_blanks(lines)
    size = _size_in(written[0]) if written else None
    if size is None:
        return mines_in(lines)
    size_line = written[0]
    below = [line for line in lines if line.number > size_line.number]
    try:
        mines = _mines_of_size(below, size, size_line)
    except ValueError as problem_as_size:
        try:
            return mines_in(lines)
        except ValueError:
            raise problem_as_size from None
    if _is_a_board_of_counts(written):
        raise problems.size_or_row(size_line.number)
    return mines


def _is_a_board_of_counts(lines: list[Line]) -> bool:
    """Whether all the lines are written alike, with every number filled in, and right."""
    lengths = {len(line.text.strip()) for line in lines}
    if len(lengths) > 1 or any(EMPTY_MARK in line.text for line in lines):
        return False
    try:
        mines_in(lines)
    except ValueError:
        return False
    return True


def _size_in(line: Line) -> Shape | None:
    match = _SIZE.fullmatch(line.typed)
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
        if _SIZE.fullmatch(line.typed):
            raise problems.second_board(line.number)
    mines = mines_in(lines)
    found = (mines.shape[0], mines.shape[1])
    if found != size:
        raise problems.wrong_size(size_line.number, said=size, found=found)
    return mines
