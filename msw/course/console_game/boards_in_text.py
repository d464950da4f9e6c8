"""Finds a board in a student's text, where it may have row and column numbers around it."""

import re
from itertools import product

_NOT_A_MARK = re.compile(r"[^#\d]")
_FIRST_LABELS = (1, 0)


def is_with_axes(text: str, board: str) -> bool:
    """Whether the text is exactly this board, with its rows or its columns numbered."""
    lines = _marks_of(text)
    rows = _marks_of(board)
    if lines == rows:  # no numbers were added, so it differs in something else
        return False
    for above, below in product((0, 1), repeat=2):
        end = len(lines) - below
        headings = lines[:above] + lines[end:]
        if all(map(_numbers_columns, headings)) and _are_the_rows(lines[above:end], rows):
            return True
    return False


def has_the_boards_of(printed: str, expected: str) -> bool:
    """Whether each row with a hidden cell is printed, in order. It may have axes around it."""
    rows = [row for row in _marks_of(expected) if "#" in row]
    lines = iter(_marks_of(printed))
    return all(any(row in line for line in lines) for row in rows)


def _marks_of(text: str) -> list[str]:
    """The digits and the #s of each line that has any. Spaces and frames are dropped."""
    lines = [_NOT_A_MARK.sub("", line) for line in text.splitlines()]
    return [line for line in lines if line]


def _numbers_columns(line: str) -> bool:
    """Whether it counts 1, 2, 3 and on. A zero may pad a number, and a # may fill the corner."""
    digits = line.removeprefix("#").replace("0", "")
    return "123456789".startswith(digits)


def _are_the_rows(lines: list[str], rows: list[str]) -> bool:
    if len(lines) != len(rows):
        return False
    for first, on_left, on_right in product(_FIRST_LABELS, (True, False), (True, False)):
        patterns = []
        for number, row in enumerate(rows, first):
            left = f"0?{number}" if on_left else ""
            right = f"0?{number}" if on_right else ""
            patterns.append(left + row + right)
        if all(map(re.fullmatch, patterns, lines)):
            return True
    return False
