"""Puts the difference between a result and the right one into words."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msw.checker.attempt import Attempt, Fault, Form
from msw.common.language import say
from msw.engine.cells import Cell, Shape, inside
from msw.running.display import brief
from msw.running.results import Table, by_cell

_MOST_NAMED = 4


def what_is_wrong(attempt: Attempt, form: Form) -> str:
    if attempt.fault is Fault.CRASH:
        return attempt.run.explanation()
    if attempt.fault is Fault.NOTHING:
        return _nothing(attempt)
    if form is Form.VALUE or attempt.none_is_right:
        return _other_value(attempt)
    if attempt.fault is Fault.UNREADABLE:
        wanted = say(f"check.{form.value}")
        return say("check.unreadable", got=brief(attempt.run.value), kind=wanted)
    if form is Form.TEXT:
        return say("check.text_differs")
    if form is Form.GRID and _row_lengths(attempt.got) != _row_lengths(attempt.expected):
        return _other_shape(attempt.got, attempt.expected)
    return _other_cells(attempt, form)


def impossible_cells(cells: list[Cell], shape: Shape | None) -> str:
    """What is wrong with a list of cells, whichever ones were expected."""
    complaints = [
        _about("check.outside", _off_the_board(cells, shape)),
        _about("check.twice", repeated_cells(cells, Form.CELLS)),
    ]
    return " ".join(filter(None, complaints))


def values_by_cell(result: Any, form: Form) -> dict[Cell, Any]:
    """A grid, a dict or a list of cells as a dict. The cells of a list have no value."""
    if form is Form.GRID:
        return by_cell(result)
    return dict(result) if form is Form.DICT else dict.fromkeys(result)


def repeated_cells(result: Any, form: Form) -> set[Cell]:
    if form is not Form.CELLS:
        return set()
    return {cell for cell, times in Counter(result).items() if times > 1}


def _nothing(attempt: Attempt) -> str:
    """Students take None for False or for 0, so such an answer is named."""
    if isinstance(attempt.expected, bool | int):
        return say("check.nothing_for_a_value", expected=attempt.expected)
    return say("check.nothing")


def _other_value(attempt: Attempt) -> str:
    expected = attempt.expected
    is_cell = isinstance(expected, list) and [type(part) for part in expected] == [int, int]
    if is_cell:
        expected = tuple(expected)
    return say("check.value_differs", got=brief(attempt.run.value), expected=brief(expected))


def _row_lengths(table: Table) -> list[int]:
    return [len(row) for row in table]


def _other_shape(got: Table, expected: Table) -> str:
    lengths = _listed(set(_row_lengths(got))) or "0"
    shape = f"{len(expected)}x{max(_row_lengths(expected), default=0)}"
    return say("check.grid_shape", rows=len(got), lengths=lengths, shape=shape)


def _other_cells(attempt: Attempt, form: Form) -> str:
    got = values_by_cell(attempt.got, form)
    expected = values_by_cell(attempt.expected, form)
    outside = _off_the_board(got.keys() - expected.keys(), attempt.case.shape)
    complaints = [
        _about("check.outside", outside),
        _about("check.missing", expected.keys() - got.keys()),
        _about("check.extra", got.keys() - expected.keys() - outside),
        _about("check.twice", repeated_cells(attempt.got, form)),
    ]
    if any(complaints):
        return " ".join(filter(None, complaints))
    cell = min(cell for cell in expected if got[cell] != expected[cell])
    return say(
        "check.cell_differs", cell=cell, got=brief(got[cell]), expected=brief(expected[cell])
    )


def _off_the_board(cells: Iterable[Cell], shape: Shape | None) -> set[Cell]:
    return {cell for cell in cells if shape and not inside(cell, shape)}


def _about(key: str, cells: set[Cell]) -> str:
    return say(key, cells=_listed(cells)) if cells else ""


def _listed(things: Iterable[Any]) -> str:
    names = [str(thing) for thing in sorted(things)]
    text = ", ".join(names[:_MOST_NAMED])
    if len(names) > _MOST_NAMED:
        text += say("check.more", n=len(names) - _MOST_NAMED)
    return text
