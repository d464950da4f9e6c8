"""One game on one board: the rules that it goes by, its clock, and its right to a best time."""

import time
from enum import StrEnum
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msw.engine.arguments import valid_shape
from msw.engine.game import Game
from msw.engine.state import GameStatus, Rules

MAX_BOARD_SIDE = 100  # each cell is a button in the browser, so larger boards would crawl


class Notice(NamedTuple):
    """News of a student's function."""

    role: str | None  # of the function, if there is a call of it to watch
    text: str


class BoardRules(Rules):
    """The built-in rules. A subclass, handed in from above, runs a student's functions instead."""

    def for_next_game(self, *, same_mines: bool) -> "BoardRules":
        return BoardRules()

    def place_mines(self, game: Game) -> None:
        """Lay the mines of a new game. The built-in ones are there already."""

    def function_names(self) -> list[str]:
        """The names of the student's functions that run the game."""
        return []

    def notices(self) -> list[Notice]:
        return []


class Clock:
    """A stopwatch that is read only when it is updated. In between, the browser ticks by itself."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self.running = False
        self._updated_at = 0.0

    def update(self, *, running: bool) -> None:
        """Add the time that it has run since the last update, then run on or stop."""
        now = time.monotonic()
        if self.running:
            self.seconds += now - self._updated_at
        self._updated_at = now
        self.running = running


class Obstacle(StrEnum):
    """What keeps a game from a best time. Each is also a key in board.toml."""

    STUDENT_CODE = "no_best_student_code"
    UNTIMED_MOVES = "no_best_untimed_moves"
    SAME_BOARD = "no_best_same_board"
    NOT_A_RANDOM_LEVEL = "no_best_not_a_random_level"
    HELP = "no_best_help"
    ONE_CLICK = "no_best_one_click"


# Several boards can show one game, and what one of them spoils is spoiled for all.
_disqualified: WeakKeyDictionary[Game, Obstacle] = WeakKeyDictionary()


def obstacle_to_a_best_time(game: Game) -> Obstacle | None:
    """None while the game can still earn its level's best time. The browser keeps the times."""
    state = game.state
    if game in _disqualified:
        return _disqualified[game]
    if state.random_level is None:
        return Obstacle.NOT_A_RANDOM_LEVEL
    if state.had_help:
        return Obstacle.HELP
    if state.status is GameStatus.WON and state.guesses == 1:  # the clock never ran
        return Obstacle.ONE_CLICK
    return None


class Match:
    """Another board can show the same game, in a match of its own, with other rules."""

    def __init__(
        self, game: Game, rules: BoardRules, level: str | None, *, is_repeat: bool = False
    ) -> None:
        valid_shape(*game.field.shape, MAX_BOARD_SIDE)
        self.game = game
        self.rules = rules
        self.level = level  # None for a custom size
        self.is_repeat = is_repeat  # whether it is on the mines of the game before
        self.clock = Clock()

        # Moves from Python go by a game's newest board. Each board's clicks go by its own rules.
        game.state.rules = rules
        if rules.function_names():
            _disqualified.setdefault(game, Obstacle.STUDENT_CODE)
        elif is_repeat:
            _disqualified.setdefault(game, Obstacle.SAME_BOARD)
        elif game.state.guesses > 0 and game.state.random_level:
            _disqualified.setdefault(game, Obstacle.UNTIMED_MOVES)
