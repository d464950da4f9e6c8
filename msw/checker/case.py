"""Case: one input for a function. The names of its arguments tell which board it is about.

counts           a Minesweeper board's numbers, with -1 on a mine
rows, cols       the board's size
mines, k         a set of its mines, or how many to place
start, cell      one cell of it, as are `row` and `col` together
opened           its open cells

A teacher may mean something else by a name, so the value must fit too.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import BuiltinFunctionType
from typing import Any

import numpy as np

from msw.engine.arguments import is_whole
from msw.engine.cells import MINE, Cell, Grid, Mask, Seed, Shape, cells_of, count, inside, mask_of
from msw.running.copies import copy_of
from msw.running.grids import as_pair, shape_if_grid, tiles_of
from msw.running.results import Table, shape_of
from msw.running.terminal import Typed
from msw.stepper.setting import GivenBoard, Setting

FLOOD = ("counts", "start")
BOARD_NAMES = {"counts", "rows", "cols", "mines", "k", "start", "cell", "row", "col"}


@dataclass(frozen=True, eq=False)
class Board:
    """A layout of mines, and a cell to click."""

    mines: Mask
    start: Cell = (0, 0)

    @property
    def shape(self) -> Shape:
        rows, cols = self.mines.shape
        return rows, cols

    @property
    def counts(self) -> Grid:
        grid: Grid = count(self.mines).tolist()
        return grid

    def arguments(self, names: Sequence[str]) -> tuple[Any, ...]:
        """The board, in the form that a function with these BOARD_NAMES takes."""
        return tuple(self._argument(name) for name in names)

    def smaller(self) -> Iterator["Board"]:
        """Without some rows or columns, larger cuts first, or with one mine fewer."""
        for axis, side in enumerate(self.shape):
            widths = {side // 2, side // 4, 1} - {0, side}
            for width in sorted(widths, reverse=True):
                for first in range(0, side - width + 1, width):
                    yield self._without_lines(axis, range(first, first + width))
        for mine in cells_of(self.mines):
            fewer = self.mines.copy()
            fewer[mine] = False
            yield Board(fewer, self.start)

    def _argument(self, name: str) -> Any:
        match name:
            case "counts":
                return self.counts
            case "mines":
                return set(cells_of(self.mines))
            case "k":
                return int(self.mines.sum())
        rows, cols = self.shape
        row, col = self.start
        return {"rows": rows, "cols": cols, "row": row, "col": col}.get(name, self.start)

    def _without_lines(self, axis: int, lines: range) -> "Board":
        """Axis 0 cuts rows, and 1 columns. The click moves with its cell, or next to the cut."""
        mines = np.delete(self.mines, lines, axis)
        start = list(self.start)
        cut_before_it = [line for line in lines if line < start[axis]]
        start[axis] = min(start[axis] - len(cut_before_it), mines.shape[axis] - 1)
        return Board(mines, (start[0], start[1]))


@dataclass(frozen=True, eq=False)
class Case:
    args: tuple[Any, ...]
    names: Sequence[str]  # of the arguments
    grids: Sequence[int] = ()  # the places of those that are grids of tiles, such as a maze
    typed: Typed = ()
    seed: Seed = None  # for a function that uses chance, so that a run can be repeated
    draws: int = 0  # how many times to call it, to see whether it is fair

    def given(self, name: str) -> Any:
        """The argument of this name, if it is what the name says. Otherwise None."""
        return self._meaningful.get(name)

    @cached_property
    def _meaningful(self) -> dict[str, Any]:
        named = zip(self.names, self.args, strict=False)
        return {name: value for name, value in named if _fits(name, value)}

    @property
    def is_only_a_board(self) -> bool:
        """Whether any other board could give the same arguments."""
        return self.shape is not None and BOARD_NAMES & self._meaningful.keys() == set(self.names)

    @cached_property
    def maze_place(self) -> int | None:
        """Which of the grids is the board, where that is not one of Minesweeper."""
        if self.given("counts") is not None:
            return None
        stated_shape = self._pair("rows", "cols")
        for place in self.grids:
            shape = shape_of(tiles_of(self.args[place]))
            if shape and stated_shape in (None, shape):
                return place
        return None

    @cached_property
    def grid(self) -> Table:
        """The argument that is the board, or []."""
        place = self.maze_place
        return tiles_of(self.given("counts") if place is None else self.args[place])

    @cached_property
    def shape(self) -> Shape | None:
        """(rows, cols), or None if there is no board in it."""
        board = self.given("counts") if self.maze_place is None else self.grid
        return shape_if_grid(board) or self._pair("rows", "cols")

    @property
    def size(self) -> int:
        return self.shape[0] * self.shape[1] if self.shape else 0

    @property
    def cell(self) -> Cell | None:
        """The one cell that the function is asked about."""
        return self._pair("row", "col") or self.given("start") or self.given("cell")

    @property
    def mines(self) -> list[Cell]:
        if self.given("counts") is not None:
            return cells_of(np.array(self.grid, dtype=object) == MINE)
        given = self.given("mines") or ()
        return sorted(cell for cell in given if self.shape and inside(cell, self.shape))

    def fresh_args(self) -> list[Any]:
        """A copy of the arguments, for a function that may change them."""
        return [copy_of(value) for value in self.args]

    def as_call(self, name: str) -> str:
        """The call, ready to paste."""
        arguments = ", ".join(_literal(value) for value in self.args)
        return f"{name}({arguments})"

    def smaller(self) -> Iterator["Case"]:
        """The same question about slightly smaller boards."""
        if self.shape is None or not self.is_only_a_board:
            return
        mines = mask_of(self.mines, self.shape).copy()
        mines.flat[: self.given("k") or 0] = True  # only their number matters
        for board in Board(mines, self.cell or (0, 0)).smaller():
            clicks_a_mine = self.cell and board.mines[board.start]
            if not clicks_a_mine:
                yield Case(board.arguments(self.names), self.names, seed=self.seed)

    def setting(self) -> Setting:
        """The case as the tracer takes it."""
        args = self.fresh_args()
        return Setting([args], self._given_board(args), self.typed, self.seed)

    def _given_board(self, args: list[Any]) -> GivenBoard | None:
        if self.shape is None or self.maze_place is not None:  # the tracer finds a maze itself
            return None
        places = {name: self.names.index(name) for name in self._meaningful}
        return GivenBoard(
            self.shape,
            start=args[places["start"]] if "start" in places else self.cell,
            grid=args[places["counts"]] if "counts" in places else None,
            mines=self.mines,
            mines_at=places.get("mines"),
            result_is_mines="k" in places,
        )

    def _pair(self, first: str, second: str) -> tuple[int, int] | None:
        pair = self.given(first), self.given(second)
        return None if None in pair else pair


def _fits(name: str, value: Any) -> bool:
    match name:
        case "counts":
            return not isinstance(value, dict) and shape_if_grid(value) is not None
        case "mines":
            return isinstance(value, set | frozenset) and all(map(as_pair, value))
        case "opened":
            return isinstance(value, set | frozenset | list | tuple) and all(map(as_pair, value))
        case "start" | "cell":
            return as_pair(value) is not None
    return name in BOARD_NAMES and is_whole(value)


def _literal(value: Any) -> str:
    """Its repr, but with a set in order."""
    if isinstance(value, set) and value:
        return "{" + ", ".join(sorted(map(repr, value))) + "}"
    return value.__name__ if isinstance(value, BuiltinFunctionType) else repr(value)


def grid_places(names: Sequence[str], calls: Sequence[tuple[Any, ...]]) -> list[int]:
    """Which arguments are grids in all these calls, a board's numbers aside."""
    places = []
    for place, name in enumerate(names):
        having = [args for args in calls if place < len(args)]
        if name == "counts" or any(_is_a_list_of_words(args[place], args) for args in having):
            continue
        if are_grids([args[place] for args in having]):
            places.append(place)
    return places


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


def _is_a_list_of_words(value: Any, args: tuple[Any, ...]) -> bool:
    """Nobody is handed one row of a maze beside the maze, but a word beside its list."""
    words = [other for other in args if isinstance(other, str) and len(other) > 1]
    if not words or not isinstance(value, list | tuple):
        return False
    return any(isinstance(item, str) and item in words for item in value)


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
