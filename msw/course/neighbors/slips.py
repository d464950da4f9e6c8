"""Wrong ways to find neighbors. Counting and flooding go wrong in the same ways."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf

from msw.engine.cells import Cell, around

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
