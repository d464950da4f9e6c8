"""Wrong ways to find neighbors. Counting and flooding go wrong in the same ways."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from math import inf

from msw.engine.cells import Cell, around
from msw.exercises import boards
from msw.exercises.case import Case, Kind
from msw.exercises.mistakes import Evidence, Mistake
from msw.running.reach import nested_code, used_globals, with_helpers

Neighbors = Callable[[int, int, int, int], list[Cell]]  # of (row, col, rows, cols)

EIGHT_WAYS = around(0, 0)
_LIKELY_SIDES = range(3, 31)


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


@dataclass(frozen=True)
class Slip:
    mistake: str
    neighbors: Neighbors


SLIPS = [
    Slip("four-directions", FOUR_WAYS),
    Slip("skips-row-and-column", Near([step for step in EIGHT_WAYS if 0 not in step])),
    Slip("range-minus1-1", Near([step for step in EIGHT_WAYS if 1 not in step])),
    *(Slip("missing-direction", near) for near in MISSING_A_DIRECTION),
    Slip("negative-wrap", NO_LOWER_BOUNDS),
    Slip("no-bounds", NO_BOUNDS),
    Slip("negative-wrap", catches_index_errors),
    Slip("swapped-rows-cols", lambda row, col, rows, cols: CORRECT(row, col, cols, rows)),
    Slip("square-only", lambda row, col, rows, cols: CORRECT(row, col, rows, rows)),
    Slip("square-only", lambda row, col, rows, cols: CORRECT(row, col, cols, cols)),
    *(Slip("edge-off-by-one", near) for near in _OFF_BY_ONE),
    Slip("negative-wrap", wraps_around),
]


def _is_right_at_one_size_only(evidence: Evidence) -> bool:
    """The numbers in the code tell which sizes to try. Each may be a size or a last index."""
    sides = _likely_sides(evidence)
    for rows, cols in product(sides, sides):
        if _is_right_just_at(evidence, rows, cols):
            return True
        if _is_right_just_at(evidence, rows + 1, cols + 1):
            return True
    return False


def _is_right_just_at(evidence: Evidence, rows: int, cols: int) -> bool:
    if not _is_right_at(evidence, rows, cols):
        return False
    right_on_a_smaller = _is_right_at(evidence, rows - 1, cols - 1)
    right_on_a_larger = _is_right_at(evidence, rows + 1, cols + 1)
    return not right_on_a_smaller and not right_on_a_larger


def _likely_sides(evidence: Evidence) -> list[int]:
    values = list(used_globals(evidence.fn).values())
    for fn in with_helpers(evidence.fn):
        for code in nested_code(fn.__code__):
            values += code.co_consts
    sides = {value for value in values if type(value) is int and value in _LIKELY_SIDES}
    return sorted(sides)[:3]


def _is_right_at(evidence: Evidence, rows: int, cols: int) -> bool:
    kinds = evidence.failure.case.kinds
    mines = boards.empty(rows, cols).mines
    if Kind.MINES in kinds:  # with none, there is nothing to count
        mines[0, -1] = mines[-1, 0] = True
    for corner in ((0, 0), (rows - 1, cols - 1)):
        case = Case.on(boards.Board(mines, corner), kinds)
        if evidence.judge.attempt(evidence.fn, case).fault:
            return False
    return True


FIXED_SIZE = Mistake("fixed-board-size", _is_right_at_one_size_only)
