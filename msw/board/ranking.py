"""Which games can earn a best time, and why others cannot. The browser keeps the times."""

from enum import StrEnum
from weakref import WeakKeyDictionary

from msw.engine.game import Game
from msw.engine.state import GameStatus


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


def obstacle(game: Game) -> Obstacle | None:
    """None while the game can still earn its level's best time."""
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


def ranked_level(game: Game) -> str | None:
    """The level whose best time this game can still earn."""
    return None if obstacle(game) else game.state.random_level


def disqualify(game: Game, reason: Obstacle) -> None:
    _disqualified.setdefault(game, reason)
