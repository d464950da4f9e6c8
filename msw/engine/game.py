"""Game: the rules."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import Any, NamedTuple

import numpy as np

from msw import picture
from msw.engine import placement
from msw.engine.arguments import one_of, valid_cell, valid_seed, valid_shape, whole, wrong_kind
from msw.engine.cells import Cell, Grid, Mask, Seed, fence, mask_of, neighbors
from msw.engine.field import Field
from msw.engine.flood import flood
from msw.messages import say

LEVELS = {"easy": (10, 10, 10), "medium": (16, 16, 40), "hard": (22, 22, 99)}
LEVELS |= {"beginner": (9, 9, 10), "intermediate": (16, 16, 40)}
LEVELS |= {"advanced": (24, 24, 99), "expert": (16, 30, 99)}
SEEDS = 10**9  # a seed that the game picks is short enough to type


class Rules(NamedTuple):
    """The algorithms that a student's functions can stand in for."""

    count_neighbors: Callable[[Field], Grid] = lambda field: field.counts.tolist()
    flood_fill: Callable[[Grid, Cell, set[Cell]], list[Cell]] = flood


class Move(NamedTuple):
    kind: str  # "guess", "flag" or "quit"
    cell: Cell  # the flag, or where the largest flood began
    opened: list[Cell]
    exploded: Cell | None = None


class Game:
    """A game of Minesweeper. `first_click` is "any", "safe", "zero" or "area"."""

    def __init__(
        self, rows: int, cols: int, mines: int, *, seed: Seed = None, first_click: str = "area"
    ) -> None:
        shape = valid_shape(rows, cols)
        mines = whole("mines", mines, 0, shape[0] * shape[1] - 1)
        promise = one_of("first_click", first_click, placement.PROMISES)
        seed = SystemRandom().randrange(SEEDS) if seed is None else valid_seed(seed)
        self._rng = Random(seed)
        self._begin(Field(placement.scatter(shape, mines, self._rng)), seed, promise)

    def _begin(self, field: Field, seed: Seed, promise: str) -> None:
        self._field, self._seed, self._promise, self._rules = field, seed, promise, Rules()
        self._unknown, self._guess_number = field.mines.size, 1
        self._counts: Grid = []  # filled by the first click, once the mines have moved
        self._flags: set[Cell] = set()
        self._seen = fence(field.shape)  # all that a flood must not enter: open cells, flags too
        self._moves: list[Move] = []
        self._ranked: str | None = None  # the level whose best time this game can still earn
        self._opened: Mask | None = None
        self._listeners: list[Callable[[], None]] = []

    @classmethod
    def level(cls, name: str, *, seed: Seed = None, first_click: str = "area") -> "Game":
        """A game of a named size, such as "easy", "medium" or "hard"."""
        game = cls(*LEVELS[one_of("level", name, LEVELS)], seed=seed, first_click=first_click)
        game._ranked = name if seed is None else None
        return game

    @classmethod
    def on(cls, field: Field) -> "Game":
        """A game on exactly this field: the first click moves nothing."""
        if not isinstance(field, Field):
            raise wrong_kind("field", field, "a_field")
        if field.mine_count == (size := field.mines.size):
            raise ValueError(say("engine.all_mines", value=size, high=size - 1))
        game = cls.__new__(cls)
        game._begin(field, None, "any")
        return game

    @property
    def field(self) -> Field:
        return self._field

    @property
    def seed(self) -> Seed:
        return self._seed

    @property
    def unknown(self) -> int:
        """How many cells are not yet opened, mines included."""
        return self._unknown

    @property
    def guess_number(self) -> int:
        """The number of the next guess, from 1."""
        return self._guess_number

    @property
    def opened(self) -> Mask:
        if self._opened is None:
            cells = (cell for move in self._moves for cell in move.opened)
            self._opened = mask_of(cells, self._field.shape)
        return self._opened

    @property
    def flags(self) -> Mask:
        return mask_of(self._flags, self._field.shape)

    @property
    def status(self) -> str:
        """One of "playing", "won" and "lost"."""
        if self._moves and (self._moves[-1].exploded or self._moves[-1].kind == "quit"):
            return "lost"
        return "won" if self._unknown == self._field.mine_count else "playing"

    def reveal(self, row: int, col: int) -> list[Cell]:
        """Click a cell. Returns the newly opened cells, in BFS order."""
        cell = valid_cell((row, col), self._field.shape)
        if self.status != "playing" or cell in self._seen:
            return []
        if self._promise != "any":
            moved = placement.protect(self._field.mines, cell, self._promise, self._rng)
            self._field, self._promise = Field(moved), "any"
        self._counts = self._counts or self._rules.count_neighbors(self._field)
        return self._guess([cell])

    def chord(self, row: int, col: int) -> list[Cell]:
        """On an open number with that many flags around it, open its other neighbors."""
        cell = valid_cell((row, col), self._field.shape)
        touching = neighbors(cell, self._field.shape)
        playable = self.status == "playing" and self._is_open(cell)
        if not playable or len(self._flags.intersection(touching)) != self._counts[row][col]:
            return []
        return self._guess([other for other in touching if other not in self._seen])

    def flag(self, row: int, col: int) -> None:
        """Put a flag on a cell, or take it off. There are as many flags as mines."""
        cell = valid_cell((row, col), self._field.shape)
        can_place = cell not in self._seen and len(self._flags) < self._field.mine_count
        if self.status == "playing" and (can_place or cell in self._flags):
            self._toggle_flag(cell)
            self._record(Move("flag", cell, []))

    def undo(self) -> None:
        """Take back the last reveal, chord or flag. Mines that have moved stay where they are."""
        if not self._moves:
            return
        move = self._moves.pop()
        if move.kind == "flag":
            self._toggle_flag(move.cell)
        self._seen.difference_update(move.opened)
        self._unknown += len(move.opened)
        self._guess_number -= move.kind == "guess"
        self._ranked = None
        self._changed()

    def show_mines(self) -> Field:
        """Return the field, and fix its mines for good: the first click no longer moves them."""
        self._promise, self._ranked = "any", None
        self._changed()
        return self._field

    def _quit(self) -> None:
        if self.status == "playing":
            self._promise = "any"
            self._record(Move("quit", (0, 0), []))

    def _guess(self, starts: list[Cell]) -> list[Cell]:
        mines = self._field.mines
        hits = [cell for cell in starts if mines[cell]]
        floods = {
            start: self._rules.flood_fill(self._counts, start, self._seen)
            for start in starts
            if not hits and start not in self._seen
        }
        opened = [cell for cells in floods.values() for cell in cells]
        if self._rules != Rules():  # a student's flood, or counts, can run into a mine
            hits += [cell for cell in opened if mines[cell]]
            opened = [cell for cell in opened if not mines[cell]]
            self._seen.difference_update(hits)
        if opened or hits:
            origin = max(starts, key=lambda start: len(floods.get(start, ())))
            self._record(Move("guess", origin, opened, hits[0] if hits else None))
        return list(opened)

    def _is_open(self, cell: Cell) -> bool:
        return cell in self._seen and cell not in self._flags

    def _toggle_flag(self, cell: Cell) -> None:
        self._flags ^= {cell}
        self._seen ^= {cell}

    def _record(self, move: Move) -> None:
        self._moves.append(move)
        self._unknown -= len(move.opened)
        self._guess_number += move.kind == "guess"
        self._changed()

    def _changed(self) -> None:
        self._opened = None
        for listener in list(self._listeners):
            listener()

    def _faces(self) -> picture.Faces:
        """What the player sees on each cell. It tells nothing about hidden mines."""
        faces = np.full(self._field.shape, picture.HIDDEN, dtype=object)
        if self._counts:
            faces[self.opened] = [str(n) for n in np.array(self._counts)[self.opened].tolist()]
        faces[self.flags] = picture.FLAG
        if self._moves and self._moves[-1].exploded:
            faces[self._moves[-1].exploded] = picture.EXPLODED
        return faces

    def __repr__(self) -> str:
        return "<Game {}x{}, {}, unknown: {}>".format(*self.field.shape, self.status, self.unknown)

    def _repr_mimebundle_(self, *, teszt: bool = False, **_: object) -> dict[str, Any]:
        faces = self._faces()
        if teszt or self.status != "playing":
            faces[self._field.mines & (faces == picture.HIDDEN)] = picture.MINE
        return picture.Picture(faces)._repr_mimebundle_(title=repr(self))
