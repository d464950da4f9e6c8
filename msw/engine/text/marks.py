"""The characters that a board is written in."""

import re
import unicodedata

MINE_MARK = "*"
EMPTY_MARK = "."
ZERO_MARK = "0"
QUOTE = '"'

# Neither a cell (a mine, a dot or a count), nor something that stands between cells.
_STRAY = re.compile(r'[^*.0-8,;"\s]')
_MINUS_ONE = re.compile(r"(?<![\w-])-1(?!\d)")
_INVISIBLE_ENDS = "\N{BYTE ORDER MARK}\N{SUBSTITUTE}"  # DOS ends a file with the second


def respelled(line: str) -> str:
    """The line with each mark in its usual spelling, so that later steps know only that one."""
    # NFKC undoes a word processor's no-break spaces, and its one character for three dots.
    line = unicodedata.normalize("NFKC", line)
    line = line.strip(_INVISIBLE_ENDS)
    return _MINUS_ONE.sub(MINE_MARK, line)


def strays(text: str) -> list[str]:
    """The characters that have no place in a board, in order."""
    return _STRAY.findall(text)


def reads_like_words(text: str) -> bool:
    """A row with a typo has one or two kinds of stray character. Words have more."""
    return len(set(strays(text))) > 2
