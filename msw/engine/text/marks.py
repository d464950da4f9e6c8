"""The characters that a board is written in."""

import re
import unicodedata

MINE_MARK = "*"
MINE_LETTERS = "XxMm"
EMPTY_MARK = "."
ZERO_MARK = "0"
ONE_MARK = "1"
QUOTE = '"'

# Neither a cell (a mine, a dot or a count), nor something that stands between cells.
_STRAY = re.compile(r'[^*.0-8,;"\s]')
_MINE = re.compile(rf"[*{MINE_LETTERS}]|(?<![\w-])-1(?!\d)")
_MINE_LETTER = re.compile(f"[{MINE_LETTERS}]")
_COUNT = re.compile(r"[0-8]")
_INVISIBLE_ENDS = "\N{BYTE ORDER MARK}\N{SUBSTITUTE}"  # DOS ends a file with the second
_BETWEEN_FIELDS = re.compile(r'[,;"\t]')
_THREE_LETTERS = re.compile(r"[^\W\d_]{3,}")
_LOOK_ALIKES = set("oOlI")  # typed in place of 0 and 1


def cleaned(line: str) -> str:
    """The line without what an editor added to it."""
    # NFKC undoes a word processor's no-break spaces, and its one character for three dots.
    return unicodedata.normalize("NFKC", line).strip(_INVISIBLE_ENDS)


def respelled(text: str) -> str:
    """The text with each mine written as *, so that later steps know only that spelling."""
    return _MINE.sub(MINE_MARK, text)


def mine_spellings(text: str) -> list[str]:
    """How its mines are written, each way once, in order."""
    return list(dict.fromkeys(_MINE.findall(text)))


def mine_letters(text: str) -> list[str]:
    return _MINE_LETTER.findall(text)


def counts_in(text: str) -> list[str]:
    return _COUNT.findall(text)


def strays(text: str) -> list[str]:
    """The characters that have no place in a board, in order."""
    return _STRAY.findall(respelled(text))


def reads_like_words(text: str) -> bool:
    """Whether this is writing, such as `Level 2` or `A,B,C`, and no row with a few typos."""
    # X and M count here, since in `Max` they are only letters.
    kinds = set(strays(text)) | set(mine_letters(text))
    if len(kinds) <= 2 or kinds <= _LOOK_ALIKES:
        return False
    has_mines_or_dots = MINE_MARK in text or EMPTY_MARK in text
    if not has_mines_or_dots or has_spaced_words(text):
        return True
    return any(_is_word(letters) for letters in _THREE_LETTERS.findall(text))


def has_spaced_words(text: str) -> bool:
    """As in `*** Map ***`. A row has spaces between all of its cells, or between none."""
    for field in _BETWEEN_FIELDS.split(text):
        groups = field.split()
        if len(groups) > 1 and any(len(group) > 1 for group in groups):
            return True
    return False


def _is_word(letters: str) -> bool:
    return not set(letters) <= _LOOK_ALIKES.union(MINE_LETTERS)
