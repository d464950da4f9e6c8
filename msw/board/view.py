"""All that the browser is told about a board. In Játék mode, none of it depends on a hidden mine.

view.js has the same fields, in its own `View`.
"""

from typing import Any, TypedDict

import numpy as np

from msw.board.coach import Advice
from msw.board.match import Clock, Notice
from msw.board.table import Table
from msw.common.language import say, topic
from msw.engine.cells import Cell, Shape
from msw.engine.game import LEVELS
from msw.engine.placement import Promise
from msw.engine.state import GameStatus, Guess, State


class View(TypedDict):
    words: dict[str, Any]
    shape: Shape
    faces: str  # one word for each cell, row by row
    mines: list[int]  # those that are shown, each as row * cols + col
    origin: Cell | None  # where the last move's flood began
    status: str
    message: str  # a key of `words`
    remark: str  # why something did not happen
    guess: int
    unknown: int
    flags: int  # how many are left
    seconds: float
    ticking: bool
    level: str | None
    ranked: bool
    banner: str
    notes: list[Notice]
    advice: str  # the hint's reason, or what the odds mean
    marks: dict[int, str]  # the hint's, by the cell's index
    odds: dict[int, str]
    pressed: dict[str, bool]  # the switches, by their words
    disabled: list[str]
    levels: dict[str, str]
    game: int  # each new one has another number
    mine_count: int
    no_guess: bool


def describe(table: Table, *, is_replaying: bool = False) -> View:
    game = table.game
    match = table.match
    faces = table.state.faces(match.rules)  # before the notes, since counting may add one
    return View(
        words=topic("board"),
        shape=game.field.shape,
        faces=" ".join(faces.ravel().tolist()),
        mines=_shown_mines(table),
        origin=_origin(table.state),
        status=game.status,
        message=_message(table),
        remark=_remark(table),
        guess=game.guess_number,
        unknown=game.unknown,
        flags=_flags_left(table.state),
        seconds=_seconds(match.clock),
        ticking=match.clock.running,
        level=match.level,
        ranked=table.obstacle is None,
        banner=_banner(table),
        notes=match.rules.notices(),
        advice="\n".join(dict.fromkeys(each.sentence for each in (table.hint, table.odds) if each)),
        marks=_by_index(table.hint, game.field.shape),
        odds=_by_index(table.odds, game.field.shape),
        pressed={"teszt": table.teszt, "flag_mode": table.flag_mode, "odds": table.shows_odds},
        disabled=_disabled(table.state, is_replaying=is_replaying),
        levels={name: f"{size.rows}x{size.cols}" for name, size in LEVELS.items()},
        game=table.games,
        mine_count=game.field.mine_count,
        no_guess=table.no_guess,
    )


def _by_index(advice: Advice | None, shape: Shape) -> dict[int, str]:
    _, cols = shape
    return {row * cols + col: text for (row, col), text in advice.cells.items()} if advice else {}


def _disabled(state: State, *, is_replaying: bool) -> list[str]:
    can_act = {
        "undo": bool(state.moves),
        "quit": not state.is_over,
        "hint": not state.is_over,
        "replay": state.last_flood is not None,
        "close": is_replaying,
    }
    return [word for word in can_act if not can_act[word]]


def _shown_mines(table: Table) -> list[int]:
    if not table.shows_mines:
        return []
    places: list[int] = np.flatnonzero(table.game.field.mines).tolist()
    return places


def _flags_left(state: State) -> int:
    """A win is drawn with a flag on every mine."""
    return 0 if state.status is GameStatus.WON else state.flags_left


def _origin(state: State) -> Cell | None:
    last = state.last_move
    if isinstance(last, Guess) and last.opened:
        return last.origin
    return None


def _seconds(clock: Clock) -> float:
    """A running clock is not rounded: a view that equals the last one would not be sent."""
    return clock.seconds if clock.running else round(clock.seconds, 1)


def _message(table: Table) -> str:
    state = table.state
    if state.gave_up:
        return "gave_up"
    if state.is_over:
        return state.status.value
    if table.flag_mode:
        return "flag_mode_on"
    if table.no_guess and not state.needs_no_guess:
        return "no_guess_off"
    if table.teszt:
        return "teszt_on"
    if table.match.is_repeat and state.guesses == 0:
        return "same_mines"
    is_random = state.seed is not None  # on a given field, nobody expects a safe first click
    if is_random and state.guesses == 0 and state.promise is Promise.ANY:
        return "fixed"
    has_wrong_numbers = state.opened and not table.match.rules.counts_rightly(state.field)
    if state.needs_no_guess and not has_wrong_numbers:
        return "no_guess_on"
    return "help"


def _remark(table: Table) -> str:
    if table.remark:
        return table.remark
    if table.state.status is GameStatus.WON and table.obstacle:
        return say(f"board.{table.obstacle}")
    return ""


def _banner(table: Table) -> str:
    names = table.match.rules.function_names()
    if not names:
        return ""
    return say("board.running", names=", ".join(names))
