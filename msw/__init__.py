"""Learn breadth-first search through Minesweeper. `msw.play()` puts a board on the screen."""

from msw.cli.console import i358
from msw.engine.field import Field
from msw.engine.game import Game
from msw.exercises.exercise import Exercise
from msw.exercises.grids import grids
from msw.messages import language
from msw.tracing.trace import trace
from msw.ui.board.play import play
from msw.ui.hand_in.hand_in import hand_in
from msw.ui.handlers import guarded
from msw.ui.report.report import check
from msw.ui.stepper.magic import register_magic
from msw.ui.stepper.watch import watch
from msw.ui.tracebacks import explain_tracebacks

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
