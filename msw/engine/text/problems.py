"""Every reason to refuse a board's text, each as an error to raise. Lines count from 1."""

from msw.common.language import say
from msw.engine.arguments import MAX_SIDE
from msw.engine.cells import Shape

# How much text is read at all, so that a wrong file is refused at once.
MAX_MEGABYTES = 10  # room for the largest board with quoted cells, in UTF-16
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_LINES = 3 * MAX_SIDE
MAX_LINE_LENGTH = 8 * MAX_SIDE


def no_board() -> ValueError:
    return ValueError(say("text.empty"))


def too_big() -> ValueError:
    return ValueError(say("text.too_big", side=MAX_SIDE, megabytes=MAX_MEGABYTES))


def workbook() -> ValueError:
    return ValueError(say("text.workbook"))


def not_a_cell(line: int, mark: str) -> ValueError:
    return ValueError(say("text.stray", line=line, mark=mark))


def second_board(line: int) -> ValueError:
    return ValueError(say("text.several", line=line))


def ambiguous_spaces(line: int) -> ValueError:
    return ValueError(say("text.spaces", line=line))


def ragged(line: int, *, found: int, first: int, wanted: int) -> ValueError:
    return ValueError(say("text.ragged", line=line, found=found, first=first, wanted=wanted))


def wrong_size(line: int, *, said: Shape, found: Shape) -> ValueError:
    return ValueError(say("text.size", line=line, said=_size(said), found=_size(found)))


def wrong_number(line: int, *, place: int, found: str, wanted: str) -> ValueError:
    return ValueError(say("text.number", line=line, place=place, found=found, wanted=wanted))


def ones_may_be_mines(line: int, *, place: int, found: str, wanted: str) -> ValueError:
    as_a_count = wrong_number(line, place=place, found=found, wanted=wanted)
    return ValueError(f"{as_a_count} {say('text.ones')}")


def not_zero_or_one(line: int, *, found: str) -> ValueError:
    return ValueError(say("text.no_mine", line=line, found=found))


def two_mine_marks(line: int, *, found: str, first: str) -> ValueError:
    return ValueError(say("text.two_marks", line=line, found=found, first=first))


def size_or_row(line: int) -> ValueError:
    return ValueError(say("text.size_or_row", line=line))


def _size(shape: Shape) -> str:
    rows, cols = shape
    return f"{rows}x{cols}"
