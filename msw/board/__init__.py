"""The clickable board, and the console game.

    play     `msw.play`: it checks its arguments, and lays a table
    match    one game on one board: its rules, its clock, and whether it can earn a best time
    table    the board without its widgets: all that a player can do
    view     what the player may see, as data for board.js
    coach    a hint and the odds, in marks and words
    panel    the widget, and what its buttons do
    console  `msw.i358`

"The way of a click" in msw/README.md follows a click through them, and shows how to add a button.
"""

from collections.abc import Callable
from typing import Any

# msw/__init__.py hands these two in, since the core imports nothing that stands above it.
students_rules: Callable[..., Any]  # (functions by role): the `BoardRules` that run them
new_replay: Callable[..., Any]  # (table): a stepper, with `show(role)`, `clear()` and a `widget`
