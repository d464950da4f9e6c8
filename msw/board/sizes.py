"""The custom size that a player types in, checked in a player's words."""

from collections.abc import Sequence

from msw.board.limits import MAX_BOARD_SIDE
from msw.common.language import say
from msw.engine.game import Size


class BadSizeError(ValueError):
    """Its text tells the player which box to change."""


def typed_size(texts: Sequence[str]) -> Size:
    """The size in the three boxes: rows, columns and mines."""
    rows_text, cols_text, mines_text = texts
    rows = _number("rows", rows_text, range(1, MAX_BOARD_SIDE + 1))
    cols = _number("cols", cols_text, range(1, MAX_BOARD_SIDE + 1))
    mines = _number("mines", mines_text, range(rows * cols))
    return Size(rows, cols, mines)


def _number(box: str, text: str, allowed: range) -> int:
    if text.isdecimal() and int(text) in allowed:
        return int(text)
    key = "board.bad_size" if text else "board.empty_size"
    label = say(f"board.{box}")
    raise BadSizeError(say(key, box=label, low=allowed[0], high=allowed[-1], value=text))
