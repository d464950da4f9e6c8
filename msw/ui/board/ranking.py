"""Which games can earn a best time. The browser keeps the times themselves."""

from weakref import WeakSet

from msw.engine.game import Game

# Several boards can show one game, and what one of them spoils is spoiled for all.
_disqualified: WeakSet[Game] = WeakSet()


def ranked_level(game: Game) -> str | None:
    """The level whose best time this game can still earn."""
    if game.state.had_help or game in _disqualified:
        return None
    return game.state.random_level


def disqualify(game: Game) -> None:
    _disqualified.add(game)
