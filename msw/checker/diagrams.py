"""The boards that a report sets side by side: the input, the right result and the student's."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

from msw.checker.attempt import Attempt, Form, repeated_cells, values_by_cell
from msw.checker.case import Case, Kind
from msw.common.language import say
from msw.engine.cells import MINE, Cell, Shape, inside
from msw.running.display import brief
from msw.running.grids import tiles_of
from msw.running.results import Table, by_cell
from msw.stepper.filming.backdrop import WALLS

STAR = "*"  # the text on a mine
_MARGIN = 2  # cells further off the board than this are named, but not drawn
_MOST_TILES = 50 * 50  # a grid with more, such as a photograph, would swamp the report


class Look(Enum):
    """How a cell stands out. The legend's words for it are `is_VALUE` in check.toml."""

    IN_RESULT = "in_result"
    MISSING = "missing"
    EXTRA = "extra"
    WRONG = "wrong"
    OPENED = "opened"


@dataclass(frozen=True)
class Diagram:
    title: str
    shape: Shape
    texts: dict[Cell, str]
    looks: dict[Cell, Look] = field(default_factory=dict)
    start: Cell | None = None
    is_of_tiles: bool = False  # a maze or the like, as against a board of Minesweeper

    @property
    def rows(self) -> range:
        return self._axis(0)

    @property
    def cols(self) -> range:
        return self._axis(1)

    def is_on_board(self, cell: Cell) -> bool:
        return inside(cell, self.shape)

    def is_wall(self, cell: Cell) -> bool:
        return self.is_of_tiles and self.texts.get(cell) in WALLS

    @property
    def is_too_large(self) -> bool:
        return self.is_of_tiles and self.shape[0] * self.shape[1] > _MOST_TILES

    def _axis(self, axis: int) -> range:
        """The board's rows or columns, and those just outside it that have something to show."""
        side = self.shape[axis]
        marked = [cell[axis] for cell in (*self.looks, self.start) if cell]
        first = max(min([0, *marked]), -_MARGIN)
        last = min(max([side - 1, *marked]), side - 1 + _MARGIN)
        return range(first, last + 1)


def of_input(case: Case) -> list[Diagram]:
    """The board that the function was given, if there is one, and any other grids."""
    if case.shape is None:
        return []
    opened = dict.fromkeys(case.given(Kind.OPENED) or (), Look.OPENED)
    board = _on_the_board(say("check.board"), case, opened)
    others = [place for place in case.grid_places if place != case.board_place]
    if others and case.board_place is not None:
        board = replace(board, title=case.names[case.board_place])
    return [board] + [of_tiles(case.names[place], tiles_of(case.args[place])) for place in others]


def of_attempt(attempt: Attempt, form: Form) -> list[Diagram]:
    """The right result and the student's, as far as they can be drawn."""
    case = attempt.case
    if case.shape is None or form in (Form.VALUE, Form.TEXT) or attempt.none_is_right:
        return of_input(case)
    if form is Form.GRID and case.is_on_tiles:
        return of_input(case) + _of_resulting_tiles(attempt)
    expected = values_by_cell(attempt.expected, form)
    looks = dict.fromkeys(expected, Look.IN_RESULT)
    results = [_of_result(say("check.expected"), case, expected, looks, form)]
    if attempt.got is not None:
        got = values_by_cell(attempt.got, form)
        looks = _differences(got, expected, repeated_cells(attempt.got, form))
        results.append(_of_result(say("check.got"), case, got, looks, form))
    given = of_input(case)
    if form is Form.CELLS and len(given) == 1:  # they show that board already
        return results
    return given + results


def of_cells(title: str, cells: Iterable[Cell], case: Case) -> Diagram:
    """Some cells on the board, with no word on whether they are right."""
    return _on_the_board(title, case, dict.fromkeys(cells, Look.IN_RESULT))


def of_tiles(title: str, tiles: Table) -> Diagram:
    shape = len(tiles), max(map(len, tiles), default=0)
    return Diagram(title, shape, _tile_texts(tiles), is_of_tiles=True)


def of_compared_tiles(title: str, got: Table, expected: Table) -> Diagram:
    """A student's grid, marked where it differs."""
    looks = _differences(by_cell(got), by_cell(expected), repeated=set())
    faults = {cell: looks[cell] for cell in looks if looks[cell] is not Look.IN_RESULT}
    return replace(of_tiles(title, got), looks=faults)


def _of_resulting_tiles(attempt: Attempt) -> list[Diagram]:
    """Each in its own shape, which need not be that of the input."""
    results = [of_tiles(say("check.expected"), attempt.expected)]
    if attempt.got is not None:
        results.append(of_compared_tiles(say("check.got"), attempt.got, attempt.expected))
    return results


def _on_the_board(title: str, case: Case, looks: dict[Cell, Look]) -> Diagram:
    assert case.shape
    return Diagram(title, case.shape, _board_texts(case), looks, case.cell, case.is_on_tiles)


def _of_result(
    title: str, case: Case, result: dict[Cell, Any], looks: dict[Cell, Look], form: Form
) -> Diagram:
    board = _on_the_board(title, case, looks)
    if form is Form.CELLS:
        return board
    obstacles = {cell: text for cell, text in board.texts.items() if text in (STAR, *WALLS)}
    values = {cell: brief(value) for cell, value in result.items()}
    return replace(board, texts=obstacles | values)


def _board_texts(case: Case) -> dict[Cell, str]:
    if case.is_on_tiles:
        return _tile_texts(case.grid) | dict.fromkeys(case.mines, STAR)
    numbers_are_the_answer = Kind.MINES in case.kinds
    texts = {}
    for cell, value in by_cell(case.counts).items():
        if value == MINE:
            texts[cell] = STAR
        elif not numbers_are_the_answer:
            texts[cell] = str(value)
    return texts


def _tile_texts(tiles: Table) -> dict[Cell, str]:
    texts = {}
    for cell, tile in by_cell(tiles).items():
        texts[cell] = tile if isinstance(tile, str) else brief(tile)
    return texts


def _differences(
    got: dict[Cell, Any], expected: dict[Cell, Any], repeated: set[Cell]
) -> dict[Cell, Look]:
    looks = dict.fromkeys(expected, Look.MISSING)
    for cell, value in got.items():
        if cell not in expected:
            looks[cell] = Look.EXTRA
        elif value != expected[cell] or cell in repeated:
            looks[cell] = Look.WRONG
        else:
            looks[cell] = Look.IN_RESULT
    return looks
