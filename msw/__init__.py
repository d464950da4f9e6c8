"""Learn breadth-first search through Minesweeper. `msw.play()` puts a board on the screen."""

from msw.board.console import i358
from msw.board.play import play
from msw.checker.exercise import Exercise
from msw.checker.grids import grids
from msw.common.language import language
from msw.course.by_name import check, watch
from msw.course.hand_in.hand_in import hand_in
from msw.engine.field import Field
from msw.engine.game import Game
from msw.running.handlers import guarded
from msw.running.tracebacks import explain_tracebacks
from msw.stepper.magic import register_magic
from msw.stepper.trace import trace

__all__ = [
    "Exercise",
    "Field",
    "Game",
    "check",
    "grids",
    "guarded",
    "hand_in",
    "i358",
    "language",
    "play",
    "trace",
    "watch",
]

register_magic()
explain_tracebacks()
