"""Case: one input for a function. The kinds of its arguments tell which board it is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any

import numpy as np

from msw.checker import boards
from msw.checker.boards import Board
from msw.engine.cells import MINE, Cell, Grid, Seed, Shape, cells_of, inside, mask_of
from msw.running.copies import copy_of
from msw.running.grids import tiles_of
from msw.running.results import Table, as_table, shape_of
from msw.stepper.setting import GivenBoard, Setting


class Kind(Enum):
    """What an argument is."""

    COUNTS = auto()  # a grid of a board's numbers, with -1 on a mine
    GRID = auto()  # a grid of anything else
    MINES = auto()  # a set of cells
    MINE_COUNT = auto()  # how many mines to place
    ROWS = auto()
    COLS = auto()
    START = auto()  # the cell from which a search begins
    CELL = auto()  # any other cell
    ROW = auto()
    COL = auto()
    OPENED = auto()  # a set of cells
    OTHER = auto()


Kinds = tuple[Kind, ...]
FLOOD: Kinds = (Kind.COUNTS, Kind.START)


@dataclass(frozen=True)
class Case:
    args: tuple[Any, ...]
    kinds: Kinds
    typed: tuple[str, ...] = ()  # the lines that input() gets
    seed: Seed = None  # for a function that uses chance, so that a run can be repeated
    names: tuple[str, ...] = ()  # of the arguments, in a teacher's exercise

    @classmethod
    def on(cls, board: Board, kinds: Kinds, seed: Seed = None) -> "Case":
        """This board, in the form that a function with arguments of these kinds takes."""
        args = tuple(_argument(kind, board) for kind in kinds)
        uses_chance = Kind.MINE_COUNT in kinds
        return cls(args, kinds, seed=seed if uses_chance else None)

    def given(self, kind: Kind) -> Any:
        """The argument of this kind, or None."""
        return self.args[self.kinds.index(kind)] if kind in self.kinds else None

    @cached_property
    def board_place(self) -> int | None:
        """Which argument is the board: the counts, or else the first grid that may be it."""
        if Kind.COUNTS in self.kinds:
            return self.kinds.index(Kind.COUNTS)
        stated_shape = self._pair(Kind.ROWS, Kind.COLS)
        for place in self.grid_places:
            if stated_shape in (None, shape_of(tiles_of(self.args[place]))):
                return place
        return None

    @property
    def grid_places(self) -> list[int]:
        """Which arguments are grids of anything but a board's numbers."""
        return [place for place, kind in enumerate(self.kinds) if kind is Kind.GRID]

    @property
    def is_on_tiles(self) -> bool:
        """Whether its board is a maze or the like, as against one of Minesweeper."""
        return self.board_place in self.grid_places

    @cached_property
    def grid(self) -> Table:
        """The argument that is the board, or []."""
        if self.board_place is None:
            return []
        board = self.args[self.board_place]
        return tiles_of(board) if self.is_on_tiles else as_table(board)

    @cached_property
    def shape(self) -> Shape | None:
        """(rows, cols), or None if there is no board in it."""
        if self.grid:
            return len(self.grid), len(self.grid[0])
        return self._pair(Kind.ROWS, Kind.COLS)

    @property
    def size(self) -> int:
        return self.shape[0] * self.shape[1] if self.shape else 0

    @property
    def cell(self) -> Cell | None:
        """The one cell that the function is asked about."""
        return self._pair(Kind.ROW, Kind.COL) or self.given(Kind.START) or self.given(Kind.CELL)

    @cached_property
    def counts(self) -> Grid:
        """The board's numbers, or [] if the case does not say where mines are."""
        if Kind.COUNTS in self.kinds:
            return self.grid
        if self.shape and Kind.MINES in self.kinds:
            mines = [cell for cell in self.given(Kind.MINES) if inside(cell, self.shape)]
            return Board(mask_of(mines, self.shape)).counts
        return []

    @property
    def mines(self) -> list[Cell]:
        return cells_of(np.array(self.counts) == MINE)

    def fresh_args(self) -> list[Any]:
        """A copy of the arguments, for a function that may change them."""
        return [copy_of(value) for value in self.args]

    def as_call(self, name: str) -> str:
        """The call, ready to paste."""
        arguments = ", ".join(_literal(value) for value in self.args)
        return f"{name}({arguments})"

    def smaller(self) -> Iterator["Case"]:
        """The same question about slightly smaller boards. It needs a case made by `Case.on`."""
        assert self.shape
        mines = mask_of(self.mines, self.shape).copy()
        if Kind.MINE_COUNT in self.kinds:  # only their number matters
            mines.flat[: self.given(Kind.MINE_COUNT)] = True
        for board in boards.smaller(Board(mines, self.cell or (0, 0))):
            clicks_a_mine = self.cell and board.mines[board.start]
            if not clicks_a_mine:
                yield Case.on(board, self.kinds, self.seed)

    def setting(self) -> Setting:
        """The case as the tracer takes it."""
        args = self.fresh_args()
        return Setting([args], self._given_board(args), self.typed, self.seed)

    def _given_board(self, args: list[Any]) -> GivenBoard | None:
        if self.shape is None or self.is_on_tiles:  # the tracer finds the code's own grid itself
            return None
        by_kind = dict(zip(self.kinds, args, strict=True))
        return GivenBoard(
            self.shape,
            start=by_kind.get(Kind.START, self.cell),
            grid=by_kind.get(Kind.COUNTS),
            mines=self.mines,
            mines_at=self.kinds.index(Kind.MINES) if Kind.MINES in self.kinds else None,
            result_is_mines=Kind.MINE_COUNT in self.kinds,
        )

    def _pair(self, first: Kind, second: Kind) -> tuple[int, int] | None:
        if first in self.kinds and second in self.kinds:
            return self.given(first), self.given(second)
        return None


def _argument(kind: Kind, board: Board) -> Any:
    match kind:
        case Kind.COUNTS:
            return board.counts
        case Kind.MINES:
            return set(cells_of(board.mines))
        case Kind.MINE_COUNT:
            return int(board.mines.sum())
        case Kind.ROWS:
            return board.shape[0]
        case Kind.COLS:
            return board.shape[1]
        case Kind.START | Kind.CELL:
            return board.start
        case Kind.ROW:
            return board.start[0]
        case Kind.COL:
            return board.start[1]
    raise ValueError(f"A board does not tell what {kind} is.")


def fits_a_board(kinds: Sequence[Kind]) -> bool:
    """Whether a board alone gives every argument, so that `Case.on` can make them."""
    return not {Kind.GRID, Kind.OPENED, Kind.OTHER}.intersection(kinds)


def _literal(value: Any) -> str:
    """Its repr, but with a set in order."""
    if isinstance(value, set) and value:
        return "{" + ", ".join(sorted(map(repr, value))) + "}"
    return repr(value)


def are_grids(values: Sequence[Any]) -> bool:
    """Whether an argument that takes these values is a grid. Some of them may be empty."""
    filled = [value for value in values if not _is_empty(value)]
    if all(map(is_list_of_pairs, filled)) or all(map(_is_list_of_letters, filled)):
        return False
    return all(map(tiles_of, filled))


def is_list_of_pairs(value: Any) -> bool:
    """Such as a path. It has the shape of a grid with two columns, but is not meant as one."""
    if not isinstance(value, list | tuple):
        return False
    return all(isinstance(item, tuple) and len(item) == 2 for item in value)


def _is_list_of_letters(value: Any) -> bool:
    if not isinstance(value, list | tuple):
        return False
    return all(isinstance(item, str) and len(item) == 1 for item in value)


def _is_empty(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.size == 0
    if not isinstance(value, list | tuple):
        return False
    return all(isinstance(row, list | tuple | str) and len(row) == 0 for row in value)
