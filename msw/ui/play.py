"""`msw.play`: a game on a clickable board."""

import sys
import time
import weakref
from collections.abc import Sequence
from typing import Any

import numpy as np

from msw.engine.arguments import one_of, valid_shape, wrong_kind
from msw.engine.field import Field
from msw.engine.game import LEVELS, Game
from msw.engine.placement import PROMISES
from msw.messages import say, topic
from msw.teach.functions import Function, name_of
from msw.teach.stand_ins import StandIns

MAX_SIDE = 100
SIDE, DENSITY = 10, 0.15  # for what is left out of a custom size


def play(
    board: str | Field | Game | None = None,
    *,
    rows: int | None = None,
    cols: int | None = None,
    mines: int | None = None,
    seed: int | None = None,
    first_click: str = "area",
    teszt: bool = False,
    place_mines: Function | None = None,
    count_neighbors: Function | None = None,
    flood_fill: Function | None = None,
) -> "Play":
    """Show a game: a level by name, a Field, a Game, or a size. Your own functions can run it."""
    if not isinstance(board, str | Field | Game | None):
        raise wrong_kind("board", board, "a_board")
    theirs = {"place_mines": place_mines, "count_neighbors": count_neighbors}
    ui = Play(one_of("first_click", first_click, PROMISES), **theirs, flood_fill=flood_fill)
    size = {"rows": rows, "cols": cols, "mines": mines}
    dealt = {} if isinstance(board, str | None) else {"seed": seed, "place_mines": place_mines}
    given = [name for name, value in (size | dealt).items() if value is not None]
    if board is not None and given:
        raise ValueError(say("board.conflict", name=given[0], board=repr(board)))
    if isinstance(board, Field | Game):
        ui._adopt(board if isinstance(board, Game) else Game.on(board))
    elif given:
        rows, cols = (SIDE if side is None else side for side in (rows, cols))
        rows, cols = valid_shape(rows, cols, MAX_SIDE)
        ui._deal((rows, cols, int(rows * cols * DENSITY) if mines is None else mines), seed, None)
    else:
        level = one_of("level", "easy" if board is None else board, LEVELS)
        ui._deal(LEVELS[level], seed, level)
    ui.teszt = teszt
    return ui


class Play:
    """A game and its Teszt switch. It displays the board when it ends a notebook cell."""

    _panel: Any = None
    _teszt = False
    _began: float | None = None  # when the clock was last read, if it is running
    _seconds = 0.0

    def __init__(self, first_click: str, **functions: Function | None) -> None:
        self._first_click, self._code = first_click, StandIns(self._refresh, **functions)
        self._game = Game.on(Field([[False]]))
        shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
        if shell and self._code.functions:  # to notice that one of them has been redefined
            alive: Any = weakref.WeakMethod(self._refresh)
            shell.events.register("post_run_cell", lambda _: (refresh := alive()) and refresh())

    @property
    def game(self) -> Game:
        """The game on the board now. Moves made on it show there."""
        return self._game

    @property
    def teszt(self) -> bool:
        return self._teszt

    @teszt.setter
    def teszt(self, on: bool) -> None:
        self._teszt = bool(on)
        if on:
            self.game.show_mines()
        elif self._panel:
            self._panel.close_stepper()  # it may have been opened with the mines showing
        self._refresh()

    def _deal(self, size: Sequence[int], seed: int | None, level: str | None) -> None:
        valid_shape(size[0], size[1], MAX_SIDE)
        game = Game(*size, seed=seed, first_click=self._first_click)
        self._code.notes.clear()
        game._ranked = level if seed is None else None
        if "place_mines" in self._code.functions:
            self._code.place(game)
        self._adopt(game, level)

    def _again(self) -> None:
        self._code.notes.clear()
        self._adopt(Game.on(self.game.field), self._level)

    def _adopt(self, game: Game, level: str | None = None) -> None:
        valid_shape(*game.field.shape, MAX_SIDE)
        if self._refresh in self.game._listeners:
            self.game._listeners.remove(self._refresh)
        self._game, self._level, self._began, self._seconds = game, level or game._ranked, None, 0
        if game.guess_number > 1:
            game._ranked = None  # its clock was not running
        if self._code.functions:
            self._code.take_over(game)
        game._listeners.append(self._refresh)
        self.teszt = self._teszt

    def _refresh(self) -> None:
        game, now = self.game, time.monotonic()
        if self._began is not None:
            self._seconds += now - self._began
        self._began = now if game.status == "playing" and game.guess_number > 1 else None
        if self._panel:
            self._panel.refresh()

    def _view(self) -> dict[str, Any]:
        """All that the browser is told. In Játék mode, nothing in it depends on a hidden mine."""
        game, status = self.game, self.game.status
        last = game._moves[-1] if game._moves else None
        fixed = game.seed is not None and game.guess_number == 1 and game._promise == "any"
        message = "teszt_on" if self._teszt else "fixed" if fixed else "help"
        if over := status != "playing":
            message = "gave_up" if last and last.kind == "quit" else status
        names = ", ".join(map(name_of, self._code.functions.values()))
        return {
            "words": topic("board"),
            "shape": game.field.shape,
            "faces": " ".join(game._faces().ravel().tolist()),
            "mines": np.flatnonzero(game.field.mines).tolist() if self._teszt or over else [],
            "origin": last.cell if last and last.opened else None,
            "status": status,
            "message": message,
            "guess": game.guess_number,
            "unknown": game.unknown,
            "flags": game.field.mine_count - len(game._flags),
            "seconds": round(self._seconds, 1),
            "ticking": self._began is not None,
            "level": self._level,
            "ranked": game._ranked is not None,
            "banner": say("board.running", names=names) if names else "",
            "notes": [[None, say("board.redefined", name=name)] for name in self._code.redefined()]
            + [[role, text] for role, (text, _) in self._code.notes.items()],
            "watch": say("check.watch"),
        }

    def __repr__(self) -> str:
        return f"<Board, {'Teszt' if self._teszt else 'Játék'}: {self.game!r}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from msw.ui.panel import Panel
        from msw.ui.widget import view_of

        self._panel = self._panel or Panel(self)
        picture = self.game._repr_mimebundle_(teszt=self._teszt)
        return view_of(self._panel.box) | picture | {"text/plain": repr(self)}
