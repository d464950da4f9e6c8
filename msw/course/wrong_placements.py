"""Lesson 01's known mistakes. They show in many placements on one board."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import product

from msw.checker.case import Kind
from msw.checker.mistakes import Evidence, Mistakes
from msw.course.fairness import is_uneven, repeated
from msw.engine.cells import Cell
from msw.running.functions import Function
from msw.running.results import Unreadable, as_cells
from msw.running.run import Reason

KNOWN = Mistakes()

ROWS, COLS, K = 3, 5, 4
FIRST, LAST = (0, 0), (ROWS - 1, COLS - 1)


@dataclass(frozen=True)
class Sample:
    """Many placements of K mines on ROWS x COLS."""

    placements: list[list[Cell]]
    sizes: set[int]
    cells: set[Cell]  # all that ever got a mine
    lone_cells: set[Cell]  # the same, when only one mine was asked for

    @property
    def lowest(self) -> Cell | None:
        """The lowest row and the lowest column."""
        if not self.cells:
            return None
        return min(row for row, _ in self.cells), min(col for _, col in self.cells)

    @property
    def highest(self) -> Cell | None:
        if not self.cells:
            return None
        return max(row for row, _ in self.cells), max(col for _, col in self.cells)


def _placements(fn: Function, rows: int, cols: int, k: int, times: int) -> list[list[Cell]]:
    """The results, or [] if a call crashes or returns something other than cells."""
    try:
        return [as_cells(value) for value in repeated(fn, (rows, cols, k), times).value or ()]
    except Unreadable:
        return []


def _take_sample(evidence: Evidence) -> Sample:
    placements = _placements(evidence.fn, ROWS, COLS, K, times=300)
    lone = _placements(evidence.fn, ROWS, COLS, 1, times=300)
    return Sample(
        placements,
        sizes={len(placement) for placement in placements},
        cells={cell for placement in placements for cell in placement},
        lone_cells={cell for placement in lone for cell in placement},
    )


def _sample(evidence: Evidence) -> Sample:
    return evidence.found_by(_take_sample)


@KNOWN.add("count-off-by-one")
def always_one_more_or_fewer(evidence: Evidence) -> bool:
    """One mine in each row, or in each column, is off by one too. So another k must agree."""
    for error in (-1, 1):
        if _sample(evidence).sizes == {K + error}:
            more = _placements(evidence.fn, ROWS, COLS, 2 * K, times=30)
            return {len(placement) for placement in more} == {2 * K + error}
    return False


@KNOWN.add("endless-retry")
def hangs_but_places_one_mine(evidence: Evidence) -> bool:
    failure = evidence.failure
    hangs = failure.run.stopped is Reason.STEPS
    can_collide = failure.case.given(Kind.MINE_COUNT) > 1
    return hangs and can_collide and bool(_sample(evidence).lone_cells)


@KNOWN.add("one-based")
def shifted_by_one(evidence: Evidence) -> bool:
    sample = _sample(evidence)
    return sample.lowest == (1, 1) and sample.highest == (ROWS, COLS)


@KNOWN.add("swapped-rows-cols")
def fills_the_board_turned_over(evidence: Evidence) -> bool:
    return _sample(evidence).highest == (COLS - 1, ROWS - 1)


@KNOWN.add("square-only")
def fills_a_square(evidence: Evidence) -> bool:
    """A square of a fixed size does not count, so it must fill another one too."""
    if _sample(evidence).highest not in ((ROWS - 1, ROWS - 1), (COLS - 1, COLS - 1)):
        return False
    placements = _placements(evidence.fn, 4, 4, K, times=300)
    return {cell for placement in placements for cell in placement} == set(
        product(range(4), range(4))
    )


@KNOWN.add("inclusive-randint")
def reaches_one_too_far(evidence: Evidence) -> bool:
    sample = _sample(evidence)
    too_far = ((ROWS, COLS), (ROWS, COLS - 1), (ROWS - 1, COLS))
    return sample.lowest == FIRST and sample.highest in too_far


@KNOWN.add("duplicates")
def repeats_a_cell(evidence: Evidence) -> bool:
    if is_unfair(evidence):  # the report then shows only layouts that are valid
        return False
    sample = _sample(evidence)
    return sample.sizes == {K} and any(len(set(cells)) < K for cells in sample.placements)


@KNOWN.add("probability-per-cell")
def sometimes_more_and_sometimes_fewer(evidence: Evidence) -> bool:
    sizes = _sample(evidence).sizes
    return min(sizes, default=K) < K < max(sizes, default=K)


@KNOWN.add("collisions-lost")
def sometimes_fewer(evidence: Evidence) -> bool:
    sizes = _sample(evidence).sizes
    return len(sizes) > 1 and max(sizes) == K and not is_unfair(evidence)


@KNOWN.add("returns-in-loop")
def always_one_mine(evidence: Evidence) -> bool:
    return _sample(evidence).sizes == {1}


@KNOWN.add("first-k-cells")
def always_the_first_cells(evidence: Evidence) -> bool:
    are_the_first = _sample(evidence).cells == {divmod(number, COLS) for number in range(K)}
    return are_the_first and always_the_same_cells(evidence)


@KNOWN.add("same-every-time")
def always_the_same_cells(evidence: Evidence) -> bool:
    sample = _sample(evidence)
    return sample.sizes == {K} and len(sample.cells) == K


@KNOWN.add("last-row-never")
def stops_one_short(evidence: Evidence) -> bool:
    sample = _sample(evidence)
    short = ((ROWS - 2, COLS - 2), (ROWS - 2, COLS - 1), (ROWS - 1, COLS - 2))
    return sample.lone_cells == sample.cells and sample.highest in short


@KNOWN.add("first-row-never")
def begins_one_late(evidence: Evidence) -> bool:
    sample = _sample(evidence)
    is_late = sample.lowest in ((1, 1), (1, 0), (0, 1))
    return sample.lone_cells == sample.cells and is_late and sample.highest == LAST


@KNOWN.add("biased-shuffle-or-scan")
def even_one_mine_is_unfair(evidence: Evidence) -> bool:
    if not is_unfair(evidence):
        return False
    tally = Counter(tuple(cells) for cells in _placements(evidence.fn, 1, 3, 1, times=14_000))
    return bool(tally) and is_uneven(tally, 3)


@KNOWN.add("collision-moves-right")
def two_mines_touch_too_often(evidence: Evidence) -> bool:
    """In a row of 8 whose ends meet, 2 in 7 fair pairs touch. This mistake makes it 3 in 8."""
    if not is_unfair(evidence):
        return False
    pairs = [cells for cells in _placements(evidence.fn, 1, 8, 2, times=3000) if len(cells) == 2]
    gaps = [abs(one[1] - other[1]) for one, other in pairs]
    touching = gaps.count(1) + gaps.count(7)
    return bool(pairs) and math.isclose(touching / len(pairs), 3 / 8, abs_tol=0.04)


@KNOWN.add("uneven-layouts")
def is_unfair(evidence: Evidence) -> bool:
    return not evidence.failure.one_run_shows_it
