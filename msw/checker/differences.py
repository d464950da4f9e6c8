"""How an answer differs from the right one, in a sentence or two."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import Any

from msw.checker.attempt import Attempt, Fault
from msw.checker.case import are_grids
from msw.checker.exercise import Exercise
from msw.checker.forms import Form, Outlet
from msw.common.language import Phrase
from msw.engine.cells import Cell, Shape, inside
from msw.running.display import brief
from msw.running.grids import tiles_of
from msw.running.results import Table, as_value, by_cell, shape_of

_MOST_NAMED = 4


def what_is_wrong(exercise: Exercise, attempt: Attempt) -> list[Phrase | str]:
    if attempt.fault is Fault.CRASH:
        return [attempt.run.explanation()]
    if attempt.fault is Fault.UNFAIR:
        return [_unfairness(attempt)]
    if attempt.reasons:
        return attempt.reasons
    if attempt.fault is Fault.NOTHING:
        return [_nothing(exercise, attempt)]
    if attempt.fault is Fault.UNREADABLE:
        return [_unreadable(exercise, attempt)]
    if exercise.accepts:
        return [Phrase("check.not_accepted")]
    if exercise.outlet is Outlet.PRINTED:
        return [_other_lines(attempt.got, attempt.expected, exercise.form)]
    if exercise.outlet is Outlet.CHANGED:
        return [_other_arguments(exercise, attempt)]
    return [*_other_result(exercise.form, attempt)]


def other_cells(got: Iterable[Cell], expected: Iterable[Cell], shape: Shape | None) -> list[Phrase]:
    """Empty if they are the same cells, each once, in any order."""
    times, wanted = Counter(list(got)), set(expected)
    extra = times.keys() - wanted
    outside = {cell for cell in extra if shape and not inside(cell, shape)}
    complaints = {
        "check.outside": outside,
        "check.missing": wanted - times.keys(),
        "check.extra": extra - outside,
        "check.twice": {cell for cell in times if times[cell] > 1},
    }
    return [Phrase(key, cells=_listed(cells)) for key, cells in complaints.items() if cells]


def other_value(got: Any, expected: Any) -> Phrase:
    return Phrase("check.value_differs", got=brief(got), expected=brief(expected))


def should_be(name: str, got: Any, expected: Any) -> Phrase:
    """About an argument, or a part of one, after the call."""
    return Phrase("check.differs_after", name=name, got=_inside(got), expected=_inside(expected))


def _unfairness(attempt: Attempt) -> Phrase:
    (_, most), (_, least) = attempt.shares[0], attempt.shares[-1]
    fair = 1 / len(attempt.shares)
    return Phrase("check.unfair", most=f"{most:.0%}", least=f"{least:.0%}", fair=f"{fair:.0%}")


def _nothing(exercise: Exercise, attempt: Attempt) -> Phrase:
    """Students take None for False or for 0, so such an answer is named."""
    if isinstance(attempt.expected, bool | int) and not exercise.accepts:
        return Phrase("check.nothing_for_a_value", expected=attempt.expected)
    return Phrase("check.nothing")


def _unreadable(exercise: Exercise, attempt: Attempt) -> Phrase:
    if exercise.outlet is not Outlet.RETURNED:
        return Phrase("check.changed_otherwise")
    if exercise.form is Form.DIALOGUE:
        return other_value(attempt.answer.value, attempt.right_answer.value)
    if exercise.form is Form.VALUE or attempt.right_answer is None:
        return other_value(attempt.answer, attempt.right_answer)
    wanted = Phrase(f"check.{exercise.form.value}")
    return Phrase("check.unreadable", got=brief(attempt.answer), kind=wanted)


def _other_result(form: Form, attempt: Attempt) -> list[Phrase]:
    got, expected = attempt.got, attempt.expected
    if expected is None:
        return [other_value(attempt.answer, None)]
    if form is Form.TEXT:
        return [Phrase("check.text_differs")]
    if form is Form.DIALOGUE:
        if got[0] == expected[0]:
            return [Phrase("check.lines_read", got=got[1], expected=expected[1])]
        return [other_value(attempt.answer.value, attempt.right_answer.value)]
    if form is Form.GRID and _row_lengths(got) != _row_lengths(expected):
        return [_other_shape(got, expected)]
    if form in (Form.GRID, Form.DICT):
        return _other_entries(form.by_cell(got), form.by_cell(expected), attempt.case.shape)
    if form in (Form.CELLS, Form.SET):
        return other_cells(got, expected, attempt.case.shape)
    if form is Form.PATH and got[::-1] == expected:
        return [Phrase("check.backwards", got=brief(attempt.answer))]
    if isinstance(attempt.answer, dict) and isinstance(attempt.right_answer, dict):
        return _other_entries(attempt.answer, attempt.right_answer, None)
    return [other_value(attempt.answer, attempt.right_answer)]


def _other_entries(
    got: Mapping[Any, Any], expected: Mapping[Any, Any], shape: Shape | None
) -> list[Phrase]:
    if complaints := other_cells(got, expected, shape):
        return complaints
    key = next(key for key in expected if as_value(got[key]) != as_value(expected[key]))
    values = {"got": brief(got[key]), "expected": brief(expected[key])}
    return [Phrase("check.cell_differs", cell=brief(key), **values)]


def _other_lines(got: list[str], expected: list[str], form: Form) -> Phrase:
    if not got:
        return Phrase("check.printed_nothing")
    if not expected:
        return Phrase("check.print_nothing")
    if form is Form.TEXT:  # its lines are spaced anew, so they are no longer as printed
        return Phrase("check.text_differs")
    pairs = enumerate(zip_longest(got, expected), start=1)
    number, (line, right) = next(each for each in pairs if each[1][0] != each[1][1])
    if line is None:
        return Phrase("check.line_missing", number=number, expected=brief(right))
    if right is None:
        return Phrase("check.line_extra", number=number, got=brief(line))
    return Phrase("check.line_differs", number=number, got=brief(line), expected=brief(right))


def changed_arguments(exercise: Exercise, attempt: Attempt) -> list[tuple[int, Any, Any]]:
    """For each argument that is to be changed: its place, the student's, and the right one."""
    places = [place for place in exercise.changing_places if place < len(attempt.case.args)]
    if len(places) == 1:
        return [(places[0], attempt.answer, attempt.right_answer)]
    answers = attempt.answer or [None] * len(places)
    return list(zip(places, answers, attempt.right_answer, strict=True))


def _other_arguments(exercise: Exercise, attempt: Attempt) -> Phrase:
    arguments = changed_arguments(exercise, attempt)
    place, got, expected = next(
        each for each in arguments if as_value(each[1]) != as_value(each[2])
    )
    name = attempt.case.names[place]
    if as_value(got) == as_value(attempt.case.args[place]):
        return Phrase("check.unchanged", name=name, expected=_inside(expected))
    got_tiles, right_tiles = tiles_of(got), tiles_of(expected)
    if are_grids([expected]) and shape_of(got_tiles) == shape_of(right_tiles):
        for (row, col), tile in by_cell(got_tiles).items():
            if as_value(tile) != as_value(right_tiles[row][col]):
                return should_be(f"{name}[{row}][{col}]", tile, right_tiles[row][col])
    return should_be(name, got, expected)


def _inside(value: Any) -> str:
    """An object is shown by its fields, since its own text may say nothing of them."""
    is_an_object = hasattr(value, "__dict__") and not isinstance(value, Iterable)
    return brief(as_value(value) if is_an_object else value)


def _row_lengths(table: Table) -> list[int]:
    return [len(row) for row in table]


def _other_shape(got: Table, expected: Table) -> Phrase:
    lengths = _listed(set(_row_lengths(got))) if got else "0"
    shape = f"{len(expected)}x{max(_row_lengths(expected), default=0)}"
    return Phrase("check.grid_shape", rows=len(got), lengths=lengths, shape=shape)


def _listed(things: set[Any]) -> Phrase | str:
    try:
        in_order = sorted(things)
    except TypeError:  # they are of several kinds
        in_order = sorted(things, key=brief)
    named = ", ".join(map(brief, in_order[:_MOST_NAMED]))
    more = len(things) - _MOST_NAMED
    return Phrase("check.more", named=named, n=more) if more > 0 else named
