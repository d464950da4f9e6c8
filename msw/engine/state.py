"""All that there is to know about a game under way. The functions in moves.py change it."""

import dataclasses
from collections.abc import Callable, Container
from dataclasses import dataclass
from enum import StrEnum
from random import Random

import numpy as np

from msw.engine.cells import Cell, Grid, Mask, Seed, mask_of
from msw.engine.field import Field
from msw.engine.flood import flood
from msw.engine.picture.picture import Picture
from msw.engine.picture.plan import EXPLODED_FACE, FLAG_FACE, HIDDEN_FACE, MINE_FACE, Faces
from msw.engine.placement import Promise


class GameStatus(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Guess:
    """A click or a chord that opened cells, or hit a mine."""

    origin: Cell  # where its largest flood began
    opened: list[Cell]
    exploded: Cell | None
    floods: dict[Cell, list[Cell]]  # what each of its clicks reached. A chord has several


@dataclass(frozen=True)
class FlagToggle:
    """A flag was put on a cell, or taken off."""

    cell: Cell


@dataclass(frozen=True)
class GiveUp:
    """The player quit."""


Move = Guess | FlagToggle | GiveUp


class Rules:
    """The two algorithms that a move calls. A subclass may count and flood in its own way."""

    def __init__(self) -> None:
        self._counted: Field | None = None
        self._counts: Grid = []

    def counts(self, field: Field) -> Grid:
        """The numbers on a field. They are counted once, so a later move costs little."""
        if field is not self._counted:
            self._counts = self.count_neighbors(field)
            self._counted = field
        return self._counts

    def count_neighbors(self, field: Field) -> Grid:
        counts: Grid = field.counts.tolist()
        return counts

    def counts_rightly(self, field: Field) -> bool:
        return True

    def flood(self, counts: Grid, start: Cell, blocked: Container[Cell]) -> list[Cell]:
        """The cells that a click opens: each once, and none that is blocked."""
        return flood(counts, start, blocked)

    def mines_among(self, flooded: list[Cell], field: Field) -> list[Cell]:
        """The mines that a flood ran into. True counts stop a true flood before any mine."""
        return []


@dataclass(eq=False, repr=False)
class State:
    # How the game was dealt.
    field: Field
    seed: Seed = None
    promise: Promise = Promise.ANY  # ANY too, once the mines can no longer move
    rng: Random = dataclasses.field(default_factory=Random)  # for moving them
    random_level: str | None = None  # the level's name, if the game picked its own seed
    no_guess_from: Cell | None = None  # the first click, if logic alone wins from there

    # What has happened since.
    opened: set[Cell] = dataclasses.field(default_factory=set)
    flags: set[Cell] = dataclasses.field(default_factory=set)
    moves: list[Move] = dataclasses.field(default_factory=list)
    guesses: int = 0
    had_help: bool = False  # a move was undone, or the mines, the odds or a hint were shown

    # Who follows it.
    rules: Rules = dataclasses.field(default_factory=Rules)  # those that Game's methods play by
    listeners: list[Callable[[], None]] = dataclasses.field(default_factory=list)

    _opened_mask: Mask | None = None

    def __getstate__(self) -> dict[str, object]:
        """A copy of a game, as for looking ahead, is on no board."""
        return vars(self) | {"listeners": []}

    @property
    def last_move(self) -> Move | None:
        return self.moves[-1] if self.moves else None

    @property
    def last_flood(self) -> Guess | None:
        """The last move that opened cells."""
        for move in reversed(self.moves):
            if isinstance(move, Guess) and move.opened:
                return move
        return None

    @property
    def exploded(self) -> Cell | None:
        """The mine that ended the game, if one did."""
        last = self.last_move
        return last.exploded if isinstance(last, Guess) else None

    @property
    def gave_up(self) -> bool:
        return isinstance(self.last_move, GiveUp)

    @property
    def unknown(self) -> int:
        return self.field.mines.size - len(self.opened)

    @property
    def flags_left(self) -> int:
        return self.field.mine_count - len(self.flags)

    @property
    def status(self) -> GameStatus:
        if self.exploded is not None or self.gave_up:
            return GameStatus.LOST
        if self.unknown == self.field.mine_count:
            return GameStatus.WON
        return GameStatus.PLAYING

    @property
    def is_over(self) -> bool:
        return self.status is not GameStatus.PLAYING

    @property
    def needs_no_guess(self) -> bool:
        return self.promise is Promise.NO_GUESS or self.no_guess_from in self.opened

    def opened_mask(self) -> Mask:
        """It is kept until the next change, since a loop may ask for it once for each cell."""
        if self._opened_mask is None:
            self._opened_mask = mask_of(self.opened, self.field.shape)
        return self._opened_mask

    def announce_change(self) -> None:
        self._opened_mask = None
        for listener in list(self.listeners):
            listener()

    def faces(self, rules: Rules | None = None) -> Faces:
        """What the player sees on each cell. It tells nothing about hidden mines."""
        faces = np.full(self.field.shape, HIDDEN_FACE, dtype=object)
        if self.guesses > 0:  # until then the mines may move, so it is too early to count
            counts = (rules or self.rules).counts(self.field)
            for row, col in self.opened:
                faces[row, col] = str(counts[row][col])
        for cell in self.flags:
            faces[cell] = FLAG_FACE
        if self.exploded is not None:
            faces[self.exploded] = EXPLODED_FACE
        return faces

    def picture(self, rules: Rules, *, show_mines: bool) -> Picture:
        faces = self.faces(rules)
        if show_mines:
            # Bare mines would make a win look like a loss.
            face = FLAG_FACE if self.status is GameStatus.WON else MINE_FACE
            faces[self.field.mines & (faces == HIDDEN_FACE)] = face
        return Picture(faces, marked=mask_of([], self.field.shape))
