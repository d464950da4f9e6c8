"""The widgets of a board: the cells, and stock controls around them. One set serves every game."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

import msw.board as handed_in
from msw.board.match import MAX_BOARD_SIDE, Match
from msw.board.table import Table
from msw.board.view import describe
from msw.common.language import say
from msw.common.widget import Drawing, close_all
from msw.engine.arguments import valid_cell
from msw.engine.cells import Cell
from msw.engine.game import LEVELS, Size

Action = Callable[[], object]

CUSTOM = "custom"  # the menu's entry for a size that is no level


class Panel:
    """It passes clicks on to a table, and shows what is on that table."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._shown_match: Match | None = None
        self._showed_mines = table.shows_mines
        self._shown_flood = table.state.last_flood
        self._refreshing = False
        self._stepper: Any = None  # made at the first replay
        self._board = Drawing("board/board.js", dict(describe(table)), self._on_message)

        # Each widget slows the first paint, and a layout or a style is a widget too. So these are
        # shared, and the size boxes and the close button are made only when they are needed.
        self._layout = widgets.Layout()
        self._button_style = widgets.ButtonStyle()
        self._toggle_style = widgets.widget_bool.ToggleButtonStyle()
        self._size_boxes: list[Any] = []
        self._close_button: Any = None
        self._actions: dict[str, Action] = {}  # by the word of their button

        self._teszt = self._toggle("teszt", lambda: table.set_teszt(not table.teszt))
        self._teszt.tooltip = say("board.teszt_tip")
        self._flag_mode = self._toggle(
            "flag_mode", lambda: table.set_flag_mode(not table.flag_mode)
        )
        self._level = self._level_menu()
        self._on_change(self._level, self._pick_level)
        new = self._button("new", self._new_game)
        self._undo = self._button("undo", table.undo)
        again = self._button("again", table.same_board_again)
        self._quit = self._button("quit", table.give_up)
        self._replay = self._button("replay", self._open_stepper)

        self._above = [self._teszt, new, self._level]
        below = [self._flag_mode, self._undo, again, self._quit, self._replay]

        self._top_row = widgets.HBox(self._above, layout=self._layout)
        self._parts = [self._top_row, self._board, widgets.HBox(below, layout=self._layout)]
        self.box = widgets.VBox(self._parts, layout=self._layout).add_class("msw-panel")

        self._refresh()
        table.listeners.append(self._refresh)

    def close(self) -> None:
        """Stop following the table. The game goes on, and a new panel can show it."""
        self._table.listeners.remove(self._refresh)
        close_all(self._size_boxes)  # these may be outside the box just now
        if self._stepper:
            close_all([self._stepper.widget, self._close_button])

    # Making controls. `word` is the key of a label in board.toml.
    # In a browser, controls.js catches each press, and sends the word to `_on_message`. A stock
    # control's own callback serves where the press gets past it.

    def _button(self, word: str, action: Action) -> Any:
        button = widgets.Button(**self._look(word), style=self._button_style)
        button.on_click(lambda _: self._board.showing_errors(action))
        self._actions[word] = action
        return button

    def _toggle(self, word: str, flip: Action) -> Any:
        toggle = widgets.ToggleButton(**self._look(word), style=self._toggle_style)
        self._on_change(toggle, flip)
        self._actions[word] = flip
        return toggle

    def _look(self, word: str) -> dict[str, Any]:
        return {
            "description": say(f"board.{word}"),
            "layout": self._layout,
            "_dom_classes": [f"msw-do-{word}"],
        }

    def _level_menu(self) -> Any:
        options = []
        for level, size in LEVELS.items():
            name = say(f"board.{level}")
            options.append((f"{name} {size.rows}x{size.cols}", level))
        options.append((say("board.custom"), CUSTOM))
        return widgets.Dropdown(options=options, tooltip=say("board.level"), layout=self._layout)

    def _on_change(self, control: Any, action: Action) -> None:
        """Act when the player changes a control's value, but not when a refresh does."""

        def changed(_: object) -> None:
            if not self._refreshing:
                self._board.showing_errors(action)

        control.observe(changed, "value")

    # From the player to the table.

    def _on_message(self, message: dict[str, Any]) -> None:
        """Do what board.js or controls.js asks."""
        table = self._table
        match message["do"]:
            case "open":
                table.click(self._cell_of(message))
            case "flag":
                table.flag(self._cell_of(message))
            case "new":
                self._new_game(message["size"])
            case "watch":
                self._open_stepper(message["role"])
            case "tell_time":  # each view holds the time
                table.refresh(table.remark)
            case word:
                self._actions[word]()

    def _cell_of(self, message: dict[str, Any]) -> Cell:
        return valid_cell((message["row"], message["col"]), self._table.game.field.shape)

    def _pick_level(self) -> None:
        self._show_size_boxes()
        if self._level.value != CUSTOM:
            self._new_game()

    def _new_game(self, typed: list[str] | None = None) -> None:
        """`typed` is what the browser read in the size boxes."""
        if self._level.value != CUSTOM:
            self._table.new_level(self._level.value)
            return
        try:
            size = _typed_size(typed or [str(box.value) for box in self._size_boxes])
        except ValueError as error:
            self._table.refresh(str(error))
        else:
            self._table.new_size(size)

    # From the table to the screen.

    def _refresh(self) -> None:
        table = self._table
        is_new_match = table.match is not self._shown_match
        last_flood = table.state.last_flood
        is_other_flood = last_flood is not self._shown_flood
        mines_were_hidden = self._showed_mines and not table.shows_mines
        self._shown_match = table.match
        self._shown_flood = last_flood
        self._showed_mines = table.shows_mines

        self._board.data = dict(describe(table))
        self._set(self._teszt, table.teszt)
        self._set(self._flag_mode, table.flag_mode)
        self._undo.disabled = not table.state.moves
        self._quit.disabled = table.state.is_over
        self._replay.disabled = last_flood is None
        if is_new_match:
            self._set(self._level, table.match.level or CUSTOM)
            self._show_size_boxes()
        if is_new_match or is_other_flood or mines_were_hidden:  # the stepper is out of date
            self._close_stepper()

    def _set(self, control: Any, value: object) -> None:
        self._refreshing = True
        control.value = value
        self._refreshing = False

    def _show_size_boxes(self) -> None:
        """For a custom size, show three boxes that hold the size of the game. Else hide them."""
        if self._level.value != CUSTOM:
            self._top_row.children = self._above
            return
        if not self._size_boxes:
            for word in ("rows", "cols", "mines"):
                box = widgets.IntText(description=say(f"board.{word}"), continuous_update=True)
                self._size_boxes.append(box)
        field = self._table.game.field
        rows, cols, mines = self._size_boxes
        rows.value, cols.value = field.shape
        mines.value = field.mine_count
        self._top_row.children = self._above + self._size_boxes

    def _open_stepper(self, role: str | None = None) -> None:
        """On the last flood, or on the call that the notice on this role is about."""
        if role is None and self._table.state.last_flood is None:
            return
        if self._stepper is None:
            self._stepper = handed_in.new_replay(self._table)
            self._close_button = self._button("close", self._close_stepper)
        self.box.children = [*self._parts, self._stepper.show(role), self._close_button]

    def _close_stepper(self) -> None:
        """Its widget is kept for the next replay, but forgets this one, which may show mines."""
        if self._close_button in self.box.children:
            self.box.children = self._parts
            self._stepper.clear()


def _typed_size(texts: list[str]) -> Size:
    """The size in the three boxes. A ValueError tells the player which box to change."""
    rows_text, cols_text, mines_text = texts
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
