"""Game: what a notebook plays with. It checks each argument, and leaves the rest to moves.py."""

from random import Random, SystemRandom
from typing import Any, NamedTuple

from msw.common.language import say
from msw.engine import moves
from msw.engine.arguments import one_of, valid_cell, valid_seed, valid_shape, whole, wrong_kind
from msw.engine.cells import Cell, Mask, Seed, mask_of
from msw.engine.field import Field
from msw.engine.odds import Effort, Odds, odds
from msw.engine.placement import Promise, scatter
from msw.engine.solver import Hint, hint
from msw.engine.state import State

SEEDS = 10**9  # a seed that the game picks is short enough to type


class Size(NamedTuple):
    rows: int
    cols: int
    mines: int


LEVELS = {
    "easy": Size(10, 10, mines=10),
    "medium": Size(16, 16, mines=40),
    "hard": Size(22, 22, mines=99),
    "beginner": Size(9, 9, mines=10),
    "intermediate": Size(16, 16, mines=40),
    "advanced": Size(24, 24, mines=99),
    "expert": Size(16, 30, mines=99),
}


def valid_promise(first_click: object) -> Promise:
    return Promise(one_of("first_click", first_click, list(Promise)))


class Game:
    """A game of Minesweeper. `first_click` is "any", "safe", "zero", "area" or "no-guess"."""

    state: State  # shared with the board and the console, and no part of the public interface

    def __init__(
        self, rows: int, cols: int, mines: int, *, seed: Seed = None, first_click: str = "area"
    ) -> None:
        rows, cols = valid_shape(rows, cols)
        mines = whole("mines", mines, 0, rows * cols - 1)
        promise = valid_promise(first_click)
        seed = valid_seed(seed)
        if seed is None:
            seed = SystemRandom().randrange(SEEDS)
        rng = Random(seed)
        field = Field(scatter((rows, cols), mines, rng))
        self.state = State(field, seed, promise, rng)

    @classmethod
    def level(cls, name: str, *, seed: Seed = None, first_click: str = "area") -> "Game":
        """A game of a named size, such as "easy", "medium" or "hard"."""
        size = LEVELS[one_of("level", name, LEVELS)]
        game = cls(*size, seed=seed, first_click=first_click)
        if seed is None:
            game.state.random_level = name
        return game

    @classmethod
    def on(cls, field: Field) -> "Game":
        """A game on exactly this field: the first click moves nothing."""
        if not isinstance(field, Field):
            raise wrong_kind("field", field, "a_field")
        cells = field.mines.size
        if field.mine_count == cells:
            raise ValueError(say("engine.all_mines", value=cells, high=cells - 1))
        game = cls.__new__(cls)  # without __init__, which would scatter new mines
        game.state = State(field)
        return game

    @property
    def field(self) -> Field:
        return self.state.field

    @property
    def seed(self) -> Seed:
        return self.state.seed

    @property
    def unknown(self) -> int:
        """How many cells are not yet opened, mines included."""
        return self.state.unknown

    @property
    def guess_number(self) -> int:
        """The number of the next guess, from 1."""
        return self.state.guesses + 1

    @property
    def opened(self) -> Mask:
        return self.state.opened_mask()

    @property
    def flags(self) -> Mask:
        return mask_of(self.state.flags, self.field.shape)

    @property
    def status(self) -> str:
        """One of "playing", "won" and "lost"."""
        return self.state.status.value

    def reveal(self, row: int, col: int) -> list[Cell]:
        """Click a cell. Returns the newly opened cells, in BFS order."""
        cell = valid_cell((row, col), self.field.shape)
        return moves.reveal(self.state, cell, self.state.rules)

    def chord(self, row: int, col: int) -> list[Cell]:
        """On an open number with that many flags around it, open its other neighbors."""
        cell = valid_cell((row, col), self.field.shape)
        return moves.chord(self.state, cell, self.state.rules)

    def flag(self, row: int, col: int) -> None:
        """Put a flag on a cell, or take it off. There are as many flags as mines."""
        cell = valid_cell((row, col), self.field.shape)
        moves.flag(self.state, cell)

    def undo(self) -> None:
        """Take back the last move, whatever it was. Mines that have moved stay where they are."""
        moves.undo(self.state)

    def show_mines(self) -> Field:
        """Return the field, and fix its mines for good: the first click no longer moves them."""
        moves.show_mines(self.state)
        return self.field

    def odds(self) -> Odds:
        """For each cell, the exact chance of a mine, from the open numbers and the mine count."""
        return odds(moves.ask_for_help(self.state, self.state.rules), Effort())

    def hint(self) -> Hint:
        """A safe cell with the open cells that prove it, or else the best guess."""
        if self.state.is_over:
            raise ValueError(say("solver.over"))
        return hint(moves.ask_for_help(self.state, self.state.rules))

    def __repr__(self) -> str:
        rows, cols = self.field.shape
        return f"<Game {rows}x{cols}, {self.status}, unknown: {self.unknown}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        picture = self.state.picture(self.state.rules, show_mines=self.state.is_over)
        return picture.bundle(title=repr(self))
