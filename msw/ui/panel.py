"""The widgets of a game: the board, and stock controls around it. One set serves every game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets

from msw.engine.game import LEVELS
from msw.messages import say
from msw.ui import replay
from msw.ui.watch import Stepper
from msw.ui.widget import Drawing, Message

if TYPE_CHECKING:
    from msw.ui.play import Play

CUSTOM = "custom"


class Panel:
    def __init__(self, ui: "Play") -> None:
        self.ui, self.stepper, self.syncing = ui, Stepper(), False
        self.board = Drawing("board", ui._view(), self.on_message)
        self.layout = widgets.Layout()  # shared, like the styles: each widget slows the first paint
        self.styles = {widgets.Button: widgets.ButtonStyle()}
        self.styles[widgets.ToggleButton] = widgets.widget_bool.ToggleButtonStyle()
        self.teszt = self.button("teszt", self.switch_teszt, widgets.ToggleButton)
        self.teszt.tooltip = say("board.teszt_tip")
        self.flag_mode = self.button("flag_mode", lambda: None, widgets.ToggleButton)
        menu = [(f"{say(f'board.{n}')} {rows}x{cols}", n) for n, (rows, cols, _) in LEVELS.items()]
        menu.append((say("board.custom"), CUSTOM))
        self.level = widgets.Dropdown(options=menu, tooltip=say("board.level"), layout=self.layout)
        self.wire(self.level, self.pick_level)
        self.undo = self.button("undo", lambda: ui.game.undo())
        self.quit = self.button("quit", lambda: ui.game._quit())
        self.replay = self.button("replay", lambda: self.open_stepper(None))
        quiet = [self.flag_mode, self.undo, self.button("again", ui._again), self.quit, self.replay]
        strong = self.teszt, self.button("new", self.new_game)
        self.controls = [*(button.add_class("msw-strong") for button in strong), self.level]
        self.top = widgets.HBox(self.controls, layout=self.layout)
        self.parts = [self.top, self.board, widgets.HBox(quiet, layout=self.layout)]
        self.box = widgets.VBox(self.parts, layout=self.layout).add_class("msw-panel")
        self.size: list[Any] = []  # made when first needed, as is `close`
        self.close: Any = None
        self.shown: object = None
        self.refresh()

    def button(self, word: str, action: Callable[[], object], kind: Any = widgets.Button) -> Any:
        button = kind(description=say(f"board.{word}"), layout=self.layout, style=self.styles[kind])
        return self.wire(button, action)

    def wire(self, control: Any, action: Callable[[], object]) -> Any:
        listen = getattr(control, "on_click", lambda handler: control.observe(handler, "value"))
        listen(lambda _: None if self.syncing else self.board.attempt(action))
        return control

    def on_message(self, message: Message) -> None:
        game, cell = self.ui.game, (message.get("row", 0), message.get("col", 0))
        if message["do"] == "watch":
            self.open_stepper(message["role"])
        elif message["do"] == "open" and game._is_open(cell):
            game.chord(*cell)
        else:
            (game.flag if message["do"] == "flag" or self.flag_mode.value else game.reveal)(*cell)

    def switch_teszt(self) -> None:
        self.ui.teszt = self.teszt.value

    def pick_level(self) -> None:
        self.show_size()
        if self.level.value != CUSTOM:
            self.new_game()

    def new_game(self) -> None:
        level = self.level.value if self.level.value in LEVELS else None
        self.ui._deal(LEVELS[level] if level else [box.value for box in self.size], None, level)

    def show_size(self) -> None:
        if (custom := self.level.value == CUSTOM) and not self.size:
            words = (say(f"board.{word}") for word in ("rows", "cols", "mines"))
            self.size = [widgets.IntText(description=w, continuous_update=True) for w in words]
        field = self.ui.game.field
        for box, value in zip(self.size, (*field.shape, field.mine_count), strict=False):
            box.value = value
        self.top.children = self.controls + self.size * custom

    def refresh(self) -> None:
        ui, game, self.syncing = self.ui, self.ui.game, True
        self.board.data, self.teszt.value = ui._view(), ui.teszt
        if self.shown is not game:
            self.shown, self.level.value = game, ui._level or CUSTOM
            self.show_size()
            self.close_stepper()
        self.syncing = False
        self.undo.disabled, self.quit.disabled = not game._moves, game.status != "playing"
        self.replay.disabled = replay.last_flood(game) is None

    def open_stepper(self, role: str | None) -> None:
        scene = replay.scene_for(self.ui.game, self.ui._code, role, self.ui.teszt)
        self.close = self.close or self.button("close", self.close_stepper)
        self.box.children = [*self.parts, self.stepper._show([scene]), self.close]

    def close_stepper(self) -> None:
        if len(self.box.children) > len(self.parts):
            self.box.children = self.parts
            self.stepper._show([])
