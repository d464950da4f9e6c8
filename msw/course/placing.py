"""Lesson 01: placing mines.

Any k cells are right, if all layouts are equally likely. So the judge draws many placements, and
asks `fairness.py`. The known mistakes are in `wrong_placements.py`.
"""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import combinations
from typing import Any

from msw.checker import boards
from msw.checker.attempt import Attempt, Fault, Form
from msw.checker.case import Case, Kind
from msw.checker.diagrams import STAR, Diagram, Look, of_input
from msw.checker.judge import Comparison, Judge, impossible_cells
from msw.checker.spec import Spec
from msw.common.language import say
from msw.course.fairness import DRAWS, Layout, Tally, is_uneven, repeated
from msw.course.wrong_placements import KNOWN
from msw.engine.cells import Cell, Shape, inside
from msw.running.functions import Function
from msw.running.results import Unreadable
from msw.running.run import Run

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


_PLACEMENT = (Kind.ROWS, Kind.COLS, Kind.MINE_COUNT)
_SEEDS = range(11, 0, -1)


def _placements() -> Iterator[Case]:
    for rows, cols in boards.shapes(9, 4):
        for k in range(1, rows * cols + 1):
            yield from _tries(rows, cols, k)
    for rows, cols in boards.shapes(9, 4):  # no mine at all is the least telling, so it is last
        yield from _tries(rows, cols, 0)


def _tries(rows: int, cols: int, k: int) -> Iterator[Case]:
    """One size with several seeds. Fairness is slow to test, so it waits for the last of them."""
    args = (rows, cols, k)
    for seed in _SEEDS:
        yield Case(args, _PLACEMENT, seed=seed)
    if args in DRAWS:
        yield FairnessCase(args, _PLACEMENT, seed=0)
    else:
        yield Case(args, _PLACEMENT, seed=0)


def _numbers() -> list[tuple[int, int]]:
    return [(number, cols) for cols in (3, 4, 1, 10) for number in range(4 * cols)]


# ---- The judge ----


_BATCH = 500


class FairnessCase(Case):
    """A case that is also drawn many times, to see whether all layouts come up equally often."""


class PlacementFault(Enum):
    NUMBER = auto()
    UNFAIR = auto()


@dataclass(eq=False)
class UnfairAttempt(Attempt):
    fault: Enum | None = PlacementFault.UNFAIR
    one_run_shows_it: bool = False
    tally: Tally = field(default_factory=Counter)


class PlacementJudge(Judge):
    def run_reference(self, case: Case, args: list[Any]) -> None:
        return None

    def fault_in(self, attempt: Attempt) -> Enum | None:
        rows, cols, k = attempt.case.args
        on_board = {cell for cell in attempt.got if inside(cell, (rows, cols))}
        if len(on_board) != len(attempt.got):
            return Fault.DIFFERS
        return PlacementFault.NUMBER if len(on_board) != k else None

    def over_many_runs(
        self, fn: Function, case: Case, is_late: Callable[[], bool]
    ) -> Attempt | None:
        """Draw many layouts. Each must be valid, and all must come up about equally often."""
        if not isinstance(case, FairnessCase):
            return None
        rows, cols, k = case.args
        draws = DRAWS[rows, cols, k]
        tally: Tally = Counter()
        while tally.total() < draws and not is_late():
            if failure := self._tally_a_batch(fn, case, tally):
                return failure
        if tally and is_uneven(tally, math.comb(rows * cols, k)):
            return UnfairAttempt(case, Run(), tally=tally)
        return None

    def draw(self, attempt: Attempt) -> list[Diagram]:
        if attempt.got is None:
            return of_input(attempt.case)
        rows, cols, _ = attempt.case.args
        return [_placed_mines(attempt.got, (rows, cols))]

    def compare(self, attempt: Attempt) -> Comparison:
        if isinstance(attempt, UnfairAttempt):
            return _commonest_and_rarest(attempt)
        if attempt.fault is PlacementFault.NUMBER:
            _, _, k = attempt.case.args
            return self.compare_saying(attempt, say("judges.number", got=len(attempt.got), k=k))
        if attempt.fault is Fault.DIFFERS:
            return self.compare_saying(attempt, impossible_cells(attempt.got, attempt.case.shape))
        return super().compare(attempt)

    def _tally_a_batch(self, fn: Function, case: Case, tally: Tally) -> Attempt | None:
        """Returns the first placement that is not valid, if there is one."""
        batch = repeated(fn, case.args, _BATCH)
        if not batch.returned:
            return self.assess(case, batch, None)
        for value in batch.value:
            try:
                layout = tuple(self.form.read(value))
            except Unreadable:
                return self.assess(case, Run(value), None)
            if layout not in tally:
                attempt = self.assess(case, Run(value), None)
                if attempt.fault:
                    return attempt
            tally[layout] += 1
        return None


def _placed_mines(mines: list[Cell], shape: Shape) -> Diagram:
    looks = {}
    for cell, times in Counter(mines).items():
        if not inside(cell, shape):
            looks[cell] = Look.EXTRA
        elif times > 1:
            looks[cell] = Look.WRONG
        else:
            looks[cell] = Look.IN_RESULT
    return Diagram(say("check.got"), shape, dict.fromkeys(mines, STAR), looks)


def _commonest_and_rarest(attempt: UnfairAttempt) -> Comparison:
    rows, cols, k = attempt.case.args
    tally = attempt.tally

    def percent(layout: Layout) -> int:
        return round(100 * tally[layout] / tally.total())

    def diagram(layout: Layout) -> Diagram:
        title = say("judges.share", share=percent(layout))
        return Diagram(title, (rows, cols), dict.fromkeys(layout, STAR))

    layouts = sorted(combinations(all_cells(rows, cols), k), key=lambda layout: -tally[layout])
    commonest, rarest = layouts[0], layouts[-1]
    fair = round(100 / len(layouts))
    sentence = say("judges.unfair", most=percent(commonest), least=percent(rarest), fair=fair)
    return Comparison(sentence, [diagram(commonest), diagram(rarest)])


# ---- The exercises ----


_PLACE_MINES = Spec(
    PlacementJudge(place_mines, Form.CELLS),
    _PLACEMENT,
    _placements,
    larger=boards.up_to_largest_with_mines,
    small_cells=6,
    mistakes=KNOWN,
)

SPECS = [
    _PLACE_MINES,
    replace(_PLACE_MINES, judge=PlacementJudge(retry_mines, Form.CELLS), larger=boards.medium),
    Spec(Judge(to_cell, Form.VALUE), (Kind.OTHER, Kind.COLS), _numbers),
    Spec(Judge(all_cells, Form.CELLS), (Kind.ROWS, Kind.COLS), lambda: boards.shapes(25, 5)),
]
