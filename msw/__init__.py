"""Learn breadth-first search through Minesweeper. `msw.play()` puts a board on the screen."""

from msw.engine.field import Field
from msw.engine.game import Game
from msw.messages import language

__all__ = ["Field", "Game", "language"]
