"""The widget of a board, and the stepper under it. They serve every game on one table."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

import msw.board as handed_in
from msw.board.match import MAX_BOARD_SIDE
from msw.board.table import Table
from msw.board.view import describe
from msw.common.language import say
from msw.common.widget import Drawing, close_all
from msw.engine.arguments import valid_cell
from msw.engine.cells import Cell
from msw.engine.game import LEVELS, Size

# What each button of controls.js does, by the key of its label in board.toml.
_BUTTONS: dict[str, Callable[[Table], None]] = {
    "teszt": lambda table: table.set_teszt(not table.teszt),
    "hint": Table.give_a_hint,
    "odds": Table.switch_odds,
    "flag_mode": Table.switch_flag_mode,
    "undo": Table.undo,
    "again": Table.same_board_again,
    "quit": Table.give_up,
}


class Panel:
    """It passes clicks on to a table, and shows what is on that table."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._stepper: Any = None  # made at the first replay
        self._replayed: object = None  # what the stepper was opened on, while it is open
        self._board = Drawing("board/board.js", dict(describe(table)), self._on_message)
        self.box = widgets.VBox([self._board]).add_class("msw-panel")
        table.listeners.append(self._refresh)

    def close(self) -> None:
        """Stop following the table. The game goes on, and a new panel can show it."""
        self._table.listeners.remove(self._refresh)
        if self._stepper:
            close_all([self._stepper.widget])  # it may be outside the box just now

    def _on_message(self, message: dict[str, Any]) -> None:
        """Do what board.js or controls.js asks."""
        table = self._table
        match message["do"]:
            case "open":
                table.click(self._cell_of(message))
            case "flag":
                table.flag(self._cell_of(message))
            case "choose" if table.has_something_to_lose:
                table.refresh(say("board.press_new"))
            case "new" | "choose":
                self._new_game(message)
            case "replay" | "watch":
                self._open_stepper(message.get("role"))
            case "close":
                self._close_stepper()
                self._refresh()
            case "tell_time":  # each view holds the time
                table.refresh(table.remark)
            case word:
                _BUTTONS[word](table)

    def _cell_of(self, message: dict[str, Any]) -> Cell:
        return valid_cell((message["row"], message["col"]), self._table.game.field.shape)

    def _new_game(self, choice: dict[str, Any]) -> None:
        table = self._table
        table.no_guess = choice["no_guess"]
        if choice["level"] in LEVELS:
            table.new_level(choice["level"])
            return
        try:
            size = _typed_size(choice["size"])
        except ValueError as error:
            table.refresh(str(error))
        else:
            table.new_size(size)

    def _refresh(self) -> None:
        if self._replayed != self._replayable():
            self._close_stepper()
        self._board.data = dict(describe(self._table, is_replaying=self._replayed is not None))

    def _replayable(self) -> object:
        """When any of this changes, a replay is out of date, and may show what is now hidden."""
        table = self._table
        return table.match, table.state.last_flood, table.shows_mines

    def _open_stepper(self, role: str | None) -> None:
        """On the last flood, or on the call that the notice on this role is about."""
        if role is None and self._table.state.last_flood is None:
            return
        self._stepper = self._stepper or handed_in.new_replay(self._table)
        self.box.children = [self._board, self._stepper.show(role)]
        self._replayed = self._replayable()
        self._refresh()

    def _close_stepper(self) -> None:
        """Its widget is kept for the next replay, but forgets this one."""
        if self._replayed is not None:
            self._replayed = None
            self.box.children = [self._board]
            self._stepper.clear()


def _typed_size(texts: list[str]) -> Size:
    """The size in the three boxes. A ValueError tells the player which box to change."""
    rows_text, cols_text, mines_text = [text.strip() for text in texts]
    rows = _typed_number("rows", rows_text, range(1, MAX_BOARD_SIDE + 1))
    cols = _typed_number("cols", cols_text, range(1, MAX_BOARD_SIDE + 1))
    mines = _typed_number("mines", mines_text, range(rows * cols))
    return Size(rows, cols, mines)


def _typed_number(box: str, text: str, allowed: range) -> int:
    if text.isdecimal() and int(text) in allowed:
        return int(text)
    key = "board.bad_size" if text else "board.empty_size"
    label = say(f"board.{box}")
    raise ValueError(say(key, box=label, low=allowed[0], high=allowed[-1], value=text))
