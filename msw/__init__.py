"""Learn breadth-first search through Minesweeper. `msw.play()` puts a board on the screen."""

from msw.cli.console import i358
from msw.engine.field import Field
from msw.engine.game import Game
from msw.messages import language
from msw.teach.checking import check
from msw.teach.exercise import Exercise
from msw.teach.tracing import trace
from msw.ui.board.play import play
from msw.ui.watch import watch

__all__ = ["Exercise", "Field", "Game", "check", "i358", "language", "play", "trace", "watch"]
