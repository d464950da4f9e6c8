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
        self.ui = ui
        self.syncing = False
        self.stepper: Stepper | None = None
        self.board = Drawing("board", ui._view(), self.on_message)
        self.layout, self.button_style = widgets.Layout(), widgets.ButtonStyle()
        toggle = {"layout": self.layout, "style": widgets.widget_bool.ToggleButtonStyle()}
        self.teszt = widgets.ToggleButton(
            description=say("board.teszt"), tooltip=say("board.teszt_tip"), **toggle
        )
        self.flag_mode = widgets.ToggleButton(description=say("board.flag_mode"), **toggle)
        self.level = widgets.Dropdown(
            options=[
                (f"{say(f'board.{name}')} {size[0]}x{size[1]}", name)
                for name, size in LEVELS.items()
            ]
            + [(say("board.custom"), CUSTOM)],
            tooltip=say("board.level"),
            layout=self.layout,
        )
        self.size: list[Any] = []  # made when first needed, as each widget slows the first paint
        self.watch(self.teszt, lambda: setattr(ui, "teszt", self.teszt.value))
        self.watch(self.level, self.pick_level)
        new = self.button("new", self.new_game).add_class("msw-strong")
        self.undo = self.button("undo", lambda: ui.game.undo())
        self.quit = self.button("quit", lambda: ui.game._quit())
        self.replay = self.button("replay", lambda: self.open_stepper(None))
        quiet = [self.flag_mode, self.undo, self.button("again", ui._again), self.quit, self.replay]
        self.controls = [self.teszt.add_class("msw-strong"), new, self.level]
        self.top = widgets.HBox(self.controls, layout=self.layout)
        self.parts = [self.top, self.board, widgets.HBox(quiet, layout=self.layout)]
        self.box = widgets.VBox(self.parts, layout=self.layout).add_class("msw-panel")
        self.close: Any = None
        self.shown: object = None
        self.refresh()

    def button(self, word: str, action: Callable[[], object]) -> Any:
        text = say(f"board.{word}")
        button = widgets.Button(description=text, layout=self.layout, style=self.button_style)
        button.on_click(lambda _: self.board.attempt(action))
        return button

    def watch(self, control: Any, action: Callable[[], object]) -> None:
        control.observe(lambda _: None if self.syncing else self.board.attempt(action), "value")

    def on_message(self, message: Message) -> None:
        game = self.ui.game
        if message["do"] == "watch":
            self.open_stepper(message["role"])
        elif game._is_open((message["row"], message["col"])):
            if message["do"] == "open":
                game.chord(message["row"], message["col"])
        elif message["do"] == "flag" or self.flag_mode.value:
            game.flag(message["row"], message["col"])
        else:
            game.reveal(message["row"], message["col"])

    def pick_level(self) -> None:
        self.show_size()
        if self.level.value != CUSTOM:
            self.new_game()

    def new_game(self) -> None:
        if self.level.value == CUSTOM:
            self.ui._deal(*(box.value for box in self.size))
        else:
            self.ui._deal(*LEVELS[self.level.value], level=self.level.value)

    def show_size(self) -> None:
        if custom := self.level.value == CUSTOM:
            self.size = self.size or [
                widgets.IntText(
                    description=say(f"board.{word}"), continuous_update=True, layout=self.layout
                )
                for word in ("rows", "cols", "mines")
            ]
            field = self.ui.game.field
            for box, value in zip(self.size, (*field.shape, field.mine_count), strict=True):
                box.value = value
        self.top.children = self.controls + self.size * custom

    def refresh(self) -> None:
        ui, game = self.ui, self.ui.game
        self.board.data = ui._view()
        self.syncing = True
        self.teszt.value = ui.teszt
        if self.shown is not game:
            self.shown, self.level.value = game, ui._level or CUSTOM
            self.show_size()
        self.syncing = False
        self.undo.disabled = not game._moves
        self.quit.disabled = game.status != "playing"
        self.replay.disabled = replay.last_flood(game) is None

    def open_stepper(self, role: str | None) -> None:
        scene = replay.scene_for(self.ui, role)
        self.stepper = self.stepper or Stepper()
        self.close = self.close or self.button("close", self.close_stepper)
        self.box.children = [*self.parts, self.stepper._show([scene]), self.close]

    def close_stepper(self) -> None:
        if self.stepper and len(self.box.children) > len(self.parts):
            self.box.children = self.parts
            self.stepper._show([])
