"""Sets up each game of a board."""

from dataclasses import dataclass, field

from msw.board import ranking
from msw.board.clock import Clock
from msw.board.limits import MAX_BOARD_SIDE
from msw.course.stand_ins import Role, StandIns, StudentCode
from msw.engine.arguments import valid_shape
from msw.engine.cells import Seed
from msw.engine.game import Game, Size
from msw.engine.placement import Promise


@dataclass(frozen=True)
class Match:
    """One game on one board. Another board can show the same game, with other rules."""

    game: Game
    rules: StandIns
    level: str | None  # None for a custom size
    is_repeat: bool = False  # whether it is on the mines of the game before
    clock: Clock = field(default_factory=Clock)


@dataclass(frozen=True)
class Dealer:
    """It remembers what `msw.play` was given for all the games of a board."""

    code: StudentCode
    first_click: Promise

    def deal_level(self, level: str, seed: Seed = None) -> Match:
        game = Game.level(level, seed=seed, first_click=self.first_click)
        return self._with_new_mines(game, level)

    def deal_size(self, size: Size, seed: Seed = None) -> Match:
        valid_shape(size.rows, size.cols, MAX_BOARD_SIDE)
        game = Game(*size, seed=seed, first_click=self.first_click)
        return self._with_new_mines(game, level=None)

    def deal_again(self, match: Match) -> Match:
        """A new game on the same mines."""
        rules = StandIns(self.code)
        if Role.PLACE_MINES in match.rules.notes:
            rules.notes[Role.PLACE_MINES] = match.rules.notes[Role.PLACE_MINES]
        return Match(Game.on(match.game.field), rules, match.level, is_repeat=True)

    def adopt(self, game: Game) -> Match:
        """A game that was made elsewhere, and may be under way."""
        valid_shape(*game.field.shape, MAX_BOARD_SIDE)
        return Match(game, StandIns(self.code), ranking.ranked_level(game))

    def _with_new_mines(self, game: Game, level: str | None) -> Match:
        rules = StandIns(self.code)
        rules.place_mines(game)
        return Match(game, rules, level)
