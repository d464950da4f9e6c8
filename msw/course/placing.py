"""Lesson 01: placing mines. Any k cells are right, if all layouts are equally likely."""

import random
from collections.abc import Callable, Iterator
from typing import Any

from msw.checker.attempt import Fault
from msw.checker.diagnosis import Evidence
from msw.checker.differences import other_cells
from msw.checker.exercise import Exercise
from msw.course import boards
from msw.course.advice import advice, known, refuse_for, require
from msw.engine.cells import Cell, inside
from msw.running.display import brief
from msw.running.functions import Function
from msw.running.results import as_cells
from msw.running.run import Reason

# ---- References ----


def to_cell(number: int, cols: int) -> Cell:
    return (number // cols, number % cols)


def all_cells(rows: int, cols: int) -> list[Cell]:
    cells = []
    for row in range(rows):
        for col in range(cols):
            cells.append((row, col))
    return cells


def retry_mines(rows: int, cols: int, k: int) -> set[Cell]:
    mines: set[Cell] = set()
    while len(mines) < k:
        row = random.randint(0, rows - 1)
        col = random.randint(0, cols - 1)
        mines.add((row, col))
    return mines


def place_mines(rows: int, cols: int, k: int) -> list[Cell]:
    hat = list(range(rows * cols))
    mines = []
    for _ in range(k):
        number = hat.pop(random.randrange(len(hat)))
        cell = (number // cols, number % cols)
        mines.append(cell)
    return mines


# ---- Inputs ----


Placement = tuple[int, int, int]  # rows, cols and k

_DRAWS = {
    (1, 2, 1): 1000,
    (2, 1, 1): 1000,
    (1, 3, 1): 14000,  # the naive shuffle is the faintest common bias, and shows here
    (3, 1, 1): 1000,
    (1, 3, 2): 2000,
    (2, 2, 1): 1000,
    (2, 2, 2): 3000,
    (1, 4, 2): 2000,
    (2, 3, 3): 2000,
    (3, 2, 2): 2000,
    (3, 3, 2): 3000,
    (4, 5, 1): 2000,
}


def _numbers() -> list[tuple[int, int]]:
    small = [(number, cols) for cols in (3, 4, 1, 2, 5, 10) for number in range(5 * cols)]
    return [*small, (47, 8), (479, 30), (2499, 50)]


def _sizes() -> list[tuple[int, int]]:
    return [*boards.shapes(36, 6), (1, 12), (12, 1), (6, 8), (11, 10)]


def _placements(fewest_cells: int, most_cells: int) -> Iterator[Placement]:
    """No mine at all is the least telling, so it comes last."""
    for rows, cols in boards.shapes(most_cells, 4):
        if rows * cols >= fewest_cells:
            yield from ((rows, cols, k) for k in [*range(1, rows * cols + 1), 0])


def _larger_placements() -> list[Placement]:
    """Mistakes are told apart on the first."""
    on_boards = boards.as_inputs("rows cols k", boards.medium)()
    return [(3, 5, 4), *_placements(7, 9), *on_boards, (3, 4, 6), (6, 8, 10), (10, 10, 10)]


def _is_a_placement(got: Any, expected: Any, rows: int, cols: int, k: int) -> bool:
    mines = as_cells(got)
    on_the_board = [cell for cell in mines if inside(cell, (rows, cols))]
    refuse_for(*other_cells(mines, on_the_board, (rows, cols)))
    require(len(mines) == k, "number", got=len(mines), k=k)
    return True


def _is_a_hat(got: Any, expected: list[Cell], rows: int, cols: int) -> bool:
    """The lesson goes on to draw from it, which `random` cannot do from a set."""
    refuse_for(*other_cells(as_cells(got), expected, (rows, cols)))
    require(isinstance(got, list | tuple), "no_hat", got=brief(got))
    return True


# ---- Known mistakes ----


def _drawn_from(spans: Callable[[int, int], tuple[range, range]]) -> Function:
    """A function that places its mines fairly, but in these rows and columns."""

    def wrong(rows: int, cols: int, k: int) -> list[Cell]:
        row_span, col_span = spans(rows, cols)
        cells = [(row, col) for row in row_span for col in col_span]
        return random.sample(cells, min(k, len(cells)))

    return wrong


def _off_by(down: int, right: int) -> Function:
    return _drawn_from(lambda rows, cols: (range(rows + down), range(cols + right)))


def with_repeats(rows: int, cols: int, k: int) -> list[Cell]:
    return [(random.randrange(rows), random.randrange(cols)) for _ in range(k)]


def a_coin_for_each_cell(rows: int, cols: int, k: int) -> list[Cell]:
    return [cell for cell in all_cells(rows, cols) if random.random() < k / (rows * cols)]


def hangs_with_more_than_one(evidence: Evidence) -> bool:
    failure = evidence.failure
    return failure.run.stopped is Reason.STEPS and failure.case.given("k") > 1


def is_unfair(evidence: Evidence) -> bool:
    return evidence.failure.fault is Fault.UNFAIR


def is_always_the_same(evidence: Evidence) -> bool:
    return is_unfair(evidence) and evidence.failure.shares[0][1] == 1


def is_unfair_with_one_mine(evidence: Evidence) -> bool:
    return is_unfair(evidence) and evidence.failure.case.given("k") == 1


_MISTAKES = [
    known("inclusive-randint", _off_by(1, 1), _off_by(1, 0), _off_by(0, 1)),
    known("last-row-never", _off_by(-1, -1), _off_by(-1, 0), _off_by(0, -1)),
    known("one-based", _drawn_from(lambda rows, cols: (range(1, rows + 1), range(1, cols + 1)))),
    known("first-row-never", _drawn_from(lambda rows, cols: (range(1, rows), range(1, cols)))),
    known("swapped-rows-cols", lambda rows, cols, k: place_mines(cols, rows, k)),
    known(
        "square-only",
        lambda rows, cols, k: place_mines(rows, rows, k),
        lambda rows, cols, k: place_mines(cols, cols, k),
    ),
    known(
        "count-off-by-one",
        lambda rows, cols, k: place_mines(rows, cols, k - 1),
        lambda rows, cols, k: place_mines(rows, cols, k + 1),
    ),
    known("duplicates", with_repeats),
    known("collisions-lost", lambda rows, cols, k: set(with_repeats(rows, cols, k))),
    known("probability-per-cell", a_coin_for_each_cell),
    known("returns-in-loop", lambda rows, cols, k: place_mines(rows, cols, 1)),
    known("first-k-cells", lambda rows, cols, k: all_cells(rows, cols)[:k]),
    known("endless-retry", when=hangs_with_more_than_one),
    known("same-every-time", when=is_always_the_same),
    known("biased-shuffle-or-scan", when=is_unfair_with_one_mine),
    known("uneven-layouts", when=is_unfair),
]


# ---- The exercises ----


def _placing(reference: Function, *largest: Placement) -> Exercise:
    return Exercise(
        reference,
        lambda: _placements(1, 6),
        larger=lambda: [*_larger_placements(), *largest],
        returns="cells",
        accepts=_is_a_placement,
        fair=_DRAWS,
        mistakes=_MISTAKES,
        **advice(reference.__name__),
    )


EXERCISES = [
    Exercise(
        to_cell,
        _numbers,
        returns="cell",
        tuples=True,
        mistakes=[known("swapped-rows-cols", lambda number, cols: to_cell(number, cols)[::-1])],
        **advice("to_cell"),
    ),
    _placing(retry_mines),
    Exercise(
        all_cells,
        _sizes,
        returns="cells",
        tuples=True,
        accepts=_is_a_hat,
        mistakes=[known("swapped-rows-cols", lambda rows, cols: all_cells(cols, rows))],
        **advice("all_cells"),
    ),
    _placing(place_mines, (50, 50, 358)),
]
