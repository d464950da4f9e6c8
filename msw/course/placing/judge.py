"""The judge of a random placement: any k cells are right, if all layouts are equally likely."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import combinations
from typing import Any

from msw.checker.attempt import Attempt, Fault
from msw.checker.case import Case
from msw.checker.diagrams import STAR, Diagram, Look, of_input
from msw.checker.judge import Comparison, Judge
from msw.checker.sentences import impossible_cells
from msw.common.language import say
from msw.course.placing.fairness import DRAWS, Layout, Tally, is_uneven, repeated
from msw.course.placing.solutions import all_cells
from msw.engine.cells import Cell, Shape, inside
from msw.running.functions import Function
from msw.running.results import Unreadable
from msw.running.run import Run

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
            return self.compare_saying(attempt, say("check.number", got=len(attempt.got), k=k))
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
        title = say("check.share", share=percent(layout))
        return Diagram(title, (rows, cols), dict.fromkeys(layout, STAR))

    layouts = sorted(combinations(all_cells(rows, cols), k), key=lambda layout: -tally[layout])
    commonest, rarest = layouts[0], layouts[-1]
    fair = round(100 / len(layouts))
    sentence = say("check.unfair", most=percent(commonest), least=percent(rarest), fair=fair)
    return Comparison(sentence, [diagram(commonest), diagram(rarest)])
