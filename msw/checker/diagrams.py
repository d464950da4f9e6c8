"""The boards that a report sets side by side: the input, the right result and the student's."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

from msw.checker.attempt import Attempt, Fault
from msw.checker.case import Case, are_grids, is_list_of_pairs
from msw.checker.differences import changed_arguments
from msw.checker.exercise import Exercise
from msw.checker.forms import Form, Outlet
from msw.common.language import say
from msw.engine.cells import Cell, Shape, around, inside
from msw.running.display import brief
from msw.running.grids import as_pair, tiles_of
from msw.running.results import Table, by_cell, shape_of
from msw.stepper.filming.backdrop import WALLS

STAR = "*"  # the text on a mine
_ARROWS = dict(zip(around(0, 0), "↖↑↗←→↙↓↘", strict=True))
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


def of_attempt(exercise: Exercise, attempt: Attempt) -> list[Diagram]:
    """The input, and the two answers as far as they can be drawn."""
    case = attempt.case
    given = _of_input(case)
    if exercise.outlet is Outlet.CHANGED:
        return given + _of_changed_grids(exercise, attempt)
    if exercise.outlet is Outlet.PRINTED or attempt.right_answer is None:
        return given
    form = _form_to_draw(exercise, attempt)
    if case.shape is None or not (form.has_cells or form is Form.GRID):
        return given
    if attempt.fault is Fault.UNFAIR:
        extremes = [attempt.shares[0], attempt.shares[-1]]
        titles = [say("check.share", share=f"{share:.0%}") for _, share in extremes]
        return [
            _of_result(title, case, form, read)
            for title, (read, _) in zip(titles, extremes, strict=True)
        ]

    expected, got = _read(form, attempt.right_answer), _read(form, attempt.answer)
    results = []
    is_worth_drawing = expected or not exercise.accepts
    if is_worth_drawing and not exercise.fair:  # a random one would say nothing
        title = say("check.one_right" if exercise.accepts else "check.expected")
        results.append(_of_result(title, case, form, expected))
    if got is not None and attempt.run.returned:
        compared_with = None if exercise.accepts else expected  # another answer may be right too
        results.append(_of_result(say("check.got"), case, form, got, compared_with))
    shows_the_board = (
        form in (Form.CELLS, Form.SET) and len(given) == 1 and "opened" not in case.names
    )
    return results if results and shows_the_board else given + results


def _form_to_draw(exercise: Exercise, attempt: Attempt) -> Form:
    """With `accepts`, a teacher need not say that the answer is a path or a grid."""
    if exercise.form is not Form.VALUE or not exercise.accepts:
        return exercise.form
    if is_list_of_pairs(attempt.right_answer):
        return Form.PATH
    is_like_the_board = shape_of(tiles_of(attempt.right_answer)) == attempt.case.shape
    return Form.GRID if is_like_the_board else Form.VALUE


def _read(form: Form, answer: Any) -> Any:
    try:
        return form.read(answer)
    except Exception:  # it is of another form, so it is not drawn
        return None


def _of_input(case: Case) -> list[Diagram]:
    """The board that the function was given, if there is one, and any other grids."""
    if case.shape is None:
        return []
    opened = dict.fromkeys(case.given("opened") or (), Look.OPENED)
    board = replace(_board(say("check.board"), case), looks=opened)
    others = [place for place in case.grids if place != case.maze_place]
    others = [place for place in others if place < len(case.args) and tiles_of(case.args[place])]
    if others and case.maze_place is not None:
        board = replace(board, title=case.names[case.maze_place])
    return [board] + [_of_tiles(case.names[place], tiles_of(case.args[place])) for place in others]


def _of_changed_grids(exercise: Exercise, attempt: Attempt) -> list[Diagram]:
    drawn = []
    for place, got, expected in changed_arguments(exercise, attempt):
        if not tiles_of(expected) or not (are_grids([expected]) or place in attempt.case.grids):
            continue
        name = attempt.case.names[place]
        drawn.append(_of_tiles(say("check.expected_after", name=name), tiles_of(expected)))
        if tiles_of(got):
            compared_with = None if exercise.accepts else tiles_of(expected)
            drawn.append(_of_tiles(say("check.got_after", name=name), tiles_of(got), compared_with))
    return drawn


def _board(title: str, case: Case) -> Diagram:
    assert case.shape
    texts = _tile_texts(case.grid) | dict.fromkeys(case.mines, STAR)
    return Diagram(title, case.shape, texts, {}, case.cell, case.maze_place is not None)


def _of_result(title: str, case: Case, form: Form, result: Any, expected: Any = None) -> Diagram:
    """Marked where it differs from `expected`, or else only where it is plainly wrong."""
    board = _board(title, case)
    if form is Form.GRID and board.is_of_tiles:
        return _of_tiles(title, result, expected)
    values = form.by_cell(result)
    if expected is None:
        looks = _differences(values, {c: values[c] for c in values if board.is_on_board(c)})
    else:
        looks = _differences(values, form.by_cell(expected))
    if form is Form.CELLS:
        looks |= {cell: Look.WRONG for cell, times in Counter(result).items() if times > 1}

    obstacles = {cell: text for cell, text in board.texts.items() if text in (STAR, *WALLS)}
    if form is Form.PATH:
        texts = board.texts | {cell: str(step) for step, cell in enumerate(result)} | obstacles
    elif form in (Form.GRID, Form.DICT):
        texts = obstacles | {cell: _label(cell, value) for cell, value in values.items()}
    elif case.given("k") is not None:  # the cells are mines to place
        texts = dict.fromkeys(values, STAR)
    else:
        texts = board.texts
    return replace(board, texts=texts, looks=looks)


def _label(cell: Cell, value: Any) -> str:
    """A value that is a neighbor is an arrow to it."""
    if other := as_pair(value):
        return _ARROWS.get((other[0] - cell[0], other[1] - cell[1]), "?")
    return "•" if value is None else brief(value)


def _of_tiles(title: str, tiles: Table, expected: Table | None = None) -> Diagram:
    """In its own shape, which need not be that of the input."""
    shape = len(tiles), max(map(len, tiles), default=0)
    looks = _differences(by_cell(tiles), by_cell(tiles if expected is None else expected))
    faults = {cell: looks[cell] for cell in looks if looks[cell] is not Look.IN_RESULT}
    return Diagram(title, shape, _tile_texts(tiles), faults, is_of_tiles=True)


def _tile_texts(tiles: Table) -> dict[Cell, str]:
    texts = {}
    for cell, tile in by_cell(tiles).items():
        texts[cell] = tile if isinstance(tile, str) else brief(tile)
    return texts


def _differences(got: dict[Cell, Any], expected: dict[Cell, Any]) -> dict[Cell, Look]:
    looks = dict.fromkeys(expected, Look.MISSING)
    for cell, value in got.items():
        if cell not in expected:
            looks[cell] = Look.EXTRA
        else:
            looks[cell] = Look.IN_RESULT if value == expected[cell] else Look.WRONG
    return looks
