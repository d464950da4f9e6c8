"""Lesson 02's known mistakes in finding a cell's neighbors.

Counting and flooding go wrong in the same ways, so they use the slips and the fixed size too.
"""

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from math import inf
from types import CodeType
from typing import Any

import numpy as np

from msw.checker import boards
from msw.checker.attempt import Attempt
from msw.checker.case import Case, Kind
from msw.checker.mistakes import LARGEST_FIXED_SIDE, Evidence, KnownMistake, Mistakes
from msw.engine.cells import Cell, around
from msw.running.functions import Function
from msw.running.reach import lasting_values, with_helpers
from msw.running.source import definition_of, lambda_of

# ---- Slips: wrong ways to find neighbors ----


Neighbors = Callable[[int, int, int, int], list[Cell]]  # of (row, col, rows, cols)

EIGHT_WAYS = around(0, 0)


@dataclass(frozen=True)
class Near:
    """Finds neighbors by these steps, as if each edge had moved down or right by so much."""

    steps: Sequence[Cell] = EIGHT_WAYS
    top: float = 0
    left: float = 0
    bottom: float = 0
    right: float = 0

    def __call__(self, row: int, col: int, rows: int, cols: int) -> list[Cell]:
        cells = []
        for down, across in self.steps:
            r, c = row + down, col + across
            if self.top <= r < rows + self.bottom and self.left <= c < cols + self.right:
                cells.append((r, c))
        return cells


CORRECT = Near()
FOUR_WAYS = Near([step for step in EIGHT_WAYS if 0 in step])
NO_BOUNDS = Near(top=-inf, left=-inf, bottom=inf, right=inf)
NO_LOWER_BOUNDS = Near(top=-inf, left=-inf)


def _without(*lost: Cell) -> Near:
    return Near([step for step in EIGHT_WAYS if step not in lost])


MISSING_A_DIRECTION = [
    *(_without(step) for step in EIGHT_WAYS),
    _without((-1, -1), (1, 1)),
    _without((-1, 1), (1, -1)),
]

_OFF_BY_ONE = [
    Near(top=1, left=1),
    Near(bottom=1, right=1),
    Near(bottom=-1, right=-1),
    Near(top=1, left=1, bottom=1, right=1),
    Near(top=1, left=1, bottom=-1, right=-1),
    Near(top=1),
    Near(left=1),
    Near(bottom=1),
    Near(right=1),
    Near(bottom=-1),
    Near(right=-1),
]


def catches_index_errors(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    """Python takes an index down to minus the length."""
    return Near(top=-rows, left=-cols)(row, col, rows, cols)


def wraps_around(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return [(r % rows, c % cols) for r, c in around(row, col)]


SLIPS: list[tuple[str, Neighbors]] = [  # each after the name of its mistake
    ("four-directions", FOUR_WAYS),
    ("skips-row-and-column", Near([step for step in EIGHT_WAYS if 0 not in step])),
    ("range-minus1-1", Near([step for step in EIGHT_WAYS if 1 not in step])),
    *(("missing-direction", near) for near in MISSING_A_DIRECTION),
    ("negative-wrap", NO_LOWER_BOUNDS),
    ("no-bounds", NO_BOUNDS),
    ("negative-wrap", catches_index_errors),
    ("swapped-rows-cols", lambda row, col, rows, cols: CORRECT(row, col, cols, rows)),
    ("square-only", lambda row, col, rows, cols: CORRECT(row, col, rows, rows)),
    ("square-only", lambda row, col, rows, cols: CORRECT(row, col, cols, cols)),
    *(("edge-off-by-one", near) for near in _OFF_BY_ONE),
    ("negative-wrap", wraps_around),
]


# ---- Code for one size of board ----
# The numbers in and around the code tell which sizes to try. A run at each tells whether it fits.


_LIKELY_NUMBERS = range(3, LARGEST_FIXED_SIDE + 1)
_MOST_NUMBERS = 6


def _is_written_for_one_size(evidence: Evidence) -> bool:
    if any(attempt.run.ran_away for attempt in evidence.attempts):
        return False  # each try would take long, and no fixed size makes code run away
    sides = _likely_sides(evidence.fn)
    return any(_is_written_for(evidence, rows, cols) for rows, cols in product(sides, sides))


def _is_written_for(evidence: Evidence, rows: int, cols: int) -> bool:
    if _attempt_at(evidence, rows, cols).fault:
        return False
    larger = _attempt_at(evidence, rows + 1, cols + 1)
    if not larger.fault or larger.run.ran_away:
        return False
    if _attempt_at(evidence, rows - 1, cols - 1).fault:
        return True
    # It copes with smaller boards, so the size explains only a failure on a larger one.
    failed_rows, failed_cols = evidence.failure.case.shape or (0, 0)
    return failed_rows > rows or failed_cols > cols


def _attempt_at(evidence: Evidence, rows: int, cols: int) -> Attempt:
    """From the last corner of the board, and if that goes well, from the first."""
    kinds = evidence.failure.case.kinds
    mines = boards.empty(rows, cols).mines
    if Kind.MINES in kinds:  # with none, there is nothing to count
        mines[0, -1] = mines[-1, 0] = True
    for corner in ((rows - 1, cols - 1), (0, 0)):
        attempt = evidence.judge.attempt(evidence.fn, Case.on(boards.Board(mines, corner), kinds))
        if attempt.fault:
            break
    return attempt


def _likely_sides(fn: Function) -> list[int]:
    numbers = []
    for member in with_helpers(fn):
        numbers += _constants_in(member.__code__)
    for value in lasting_values(fn):
        numbers += _sizes_in(value)
    likely = {number for number in numbers if type(number) is int and number in _LIKELY_NUMBERS}
    sides = set()
    for number in sorted(likely)[:_MOST_NUMBERS]:
        sides |= {number, number + 1}  # it may be a size, or a last index
    return sorted(sides)


def _constants_in(code: CodeType) -> list[Any]:
    """They come from the source, as Python 3.14 leaves small numbers out of `co_consts`."""
    definition = definition_of(code) or lambda_of(code)
    nodes = ast.walk(definition) if definition else ()
    return [node.value for node in nodes if isinstance(node, ast.Constant)]


def _sizes_in(value: Any) -> list[Any]:
    """What may be a side in a value such as 10, (9, 12), {"rows": 9}, or a whole board."""
    match value:
        case np.ndarray():
            return list(value.shape)
        case [list() as first_row, *_]:
            return [len(value), len(first_row)]
        case [rows, cols]:
            return [rows, cols]
        case dict():
            return [item for key, item in value.items() if isinstance(key, str)]
    return [value]


FIXED_SIZE = KnownMistake("fixed-board-size", _is_written_for_one_size)


# ---- The mistakes of `neighbors` itself ----


KNOWN = Mistakes(FIXED_SIZE)


@KNOWN.add("duplicate-direction")
def one_direction_twice_and_one_never(evidence: Evidence) -> bool:
    if not any(evidence.is_like(wrong) for wrong in MISSING_A_DIRECTION):
        return False
    return any(len(set(attempt.got)) < len(attempt.got) for attempt in evidence.attempts)


@KNOWN.add("negative-index")
def returns_cells_above_the_board(evidence: Evidence) -> bool:
    unchecked: list[Neighbors] = [NO_LOWER_BOUNDS, catches_index_errors]
    return any(map(evidence.is_like, unchecked)) and (-1, -1) in evidence.failure.got


for mistake, slip in SLIPS:
    KNOWN.add_lookalike(mistake, slip)


@KNOWN.lookalike("negative-wrap")
def wraps_but_leaves_itself_out(row: int, col: int, rows: int, cols: int) -> set[Cell]:
    return set(wraps_around(row, col, rows, cols)) - {(row, col)}


@KNOWN.lookalike("includes-self")
def whole_block(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return [(row, col), *CORRECT(row, col, rows, cols)]


@KNOWN.lookalike("returns-offsets")
def steps_alone(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return [(r - row, c - col) for r, c in CORRECT(row, col, rows, cols)]


@KNOWN.lookalike("swapped-rows-cols")
def returns_column_first(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return [(c, r) for r, c in CORRECT(row, col, rows, cols)]


@KNOWN.lookalike("swapped-rows-cols")
def takes_column_first(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return CORRECT(col, row, cols, rows)


@KNOWN.add("duplicates-in-result")
def right_cells_but_repeated(evidence: Evidence) -> bool:
    if not evidence.always_readable:
        return False
    return all(set(attempt.got) == set(attempt.expected) for attempt in evidence.attempts)


@KNOWN.add("returns-in-loop")
def one_line_of_the_right_cells(evidence: Evidence) -> bool:
    if not evidence.always_readable:
        return False
    for attempt in evidence.attempts:
        rows = {row for row, _ in attempt.got}
        cols = {col for _, col in attempt.got}
        in_one_line = len(rows) <= 1 or len(cols) <= 1
        if not (in_one_line and set(attempt.got) <= set(attempt.expected)):
            return False
    return any(attempt.got for attempt in evidence.attempts)


@KNOWN.add("bad-bounds")
def wrong_only_at_the_edge(evidence: Evidence) -> bool:
    if not evidence.always_readable:
        return False
    return all(len(attempt.expected) < len(EIGHT_WAYS) for attempt in evidence.wrong)
