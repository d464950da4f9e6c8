"""`msw.check`: look for the smallest input that breaks a function."""

import math
import time
from collections import Counter

import numpy as np

from msw.engine.arguments import one_of
from msw.engine.cells import mask_of
from msw.messages import say
from msw.teach import boards
from msw.teach.case import FLOOD, Case
from msw.teach.catalog import EXERCISES
from msw.teach.chance import DRAWS, Tally, is_uneven, repeated, seeded
from msw.teach.exercise import STEPS, Attempt, Exercise
from msw.teach.functions import Function, family, is_stub, name_of, namespace, valid_function
from msw.teach.guard import Run
from msw.teach.report import Report
from msw.teach.rungs import GAP
from msw.teach.tracing import Trace
from msw.teach.values import Unreadable, as_cells

CPU_SECONDS, WALL_SECONDS = 5, 20
TWICE = 40  # so many of the first cases run twice: some mistakes show only on a second call
SMALL = {"place_mines": 6}  # up to so many cells, running out of steps is a failure; else 16
BIG_STEPS, BATCH = 3_000_000, 500
USUAL_DEPTH = 1000  # Python's own limit, which a notebook's libraries may have raised
TOO_OFTEN = 9  # a cell can be queued once by each neighbor and by itself; more is a snowball


def check(fn: Function, *, exercise: str | Exercise | None = None) -> Report:
    """Check a function. The exercise is the one with the function's name, unless it is given."""
    valid_function("fn", fn)
    if not isinstance(exercise, Exercise):
        aliases = (name for name in EXERCISES if namespace(fn).get(name) is fn)
        name = exercise or (name_of(fn) if name_of(fn) in EXERCISES else next(aliases, name_of(fn)))
        exercise = EXERCISES[one_of("exercise", name, EXERCISES)]
    if is_stub(fn):
        return Report(exercise, fn, "todo")
    search = Search(exercise, fn)
    with seeded(fn, 0):
        if not (failure := search.failure()):
            return Report(exercise, fn, "passed", warnings=search.warnings.values())
        for helper in family(fn):
            if is_stub(helper) and helper.__name__ in EXERCISES:
                return check(helper)
        error = failure.run.error
        if isinstance(error, NotImplementedError) or getattr(error, "name", None) == GAP:
            return Report(exercise, fn, "todo", failure if isinstance(error, NameError) else None)
        return Report(exercise, fn, "failed", failure)


class Search:
    def __init__(self, exercise: Exercise, fn: Function) -> None:
        self.exercise, self.fn, self.family = exercise, fn, exercise._family
        self.warnings: dict[str, str] = {}
        self.ends = time.process_time() + CPU_SECONDS, time.monotonic() + WALL_SECONDS

    def failure(self) -> Attempt | None:
        """Small inputs in order of size. Then larger ones, and what fails there is shrunk."""
        for index, case in enumerate(self.exercise._cases):
            if failure := self.fails(case) or (index < TWICE and self.fails(case)):
                return failure
            if self.family == "place_mines" and case.seed == 0 and (unfair := self.unfair(case)):
                return unfair
        if not self.family:
            return None
        larger = boards.larger(mined=self.family in ("place_mines", "count_neighbors"))
        is_bug_hunt = self.exercise.name != self.family  # which is spared the 50x50 board
        for seed, board in enumerate(larger[:-1] if is_bug_hunt else larger):
            if "fragile" in self.warnings:
                break
            if failure := self.fails(Case.about(self.exercise._parameters, *board, seed)):
                return self.shrink(failure)
        return None

    def late(self) -> bool:
        if late := time.process_time() > self.ends[0] or time.monotonic() > self.ends[1]:
            self.warnings.setdefault("fragile", say("check.late"))
        return late

    def fails(self, case: Case) -> Attempt | None:
        if self.late():
            return None
        small = not self.family or case.size <= SMALL.get(self.family, 16)
        steps = BIG_STEPS if case.size >= boards.BIG**2 else STEPS * (1 if small else 4)
        attempt = self.exercise._attempt(self.fn, case, steps)
        excused = not small and attempt.run.stopped in ("steps", "memory", "depth")
        if excused or attempt.run.deepest > USUAL_DEPTH:
            self.warnings.setdefault("fragile", self.why_fragile(attempt))
        if attempt.changed_input:
            self.warnings["changed"] = say("check.changed_input")
        return attempt if attempt.fault and not excused else None

    def why_fragile(self, attempt: Attempt) -> str:
        rows, cols = attempt.case.shape or (0, 0)
        if attempt.run.stopped == "depth" or attempt.run.deepest > USUAL_DEPTH:
            return say("check.deep", rows=rows, cols=cols)
        empty = Case.about(FLOOD, np.zeros((5, 5), dtype=bool), (0, 0))
        work = Trace(self.fn, empty)._worklist if "start" in attempt.case.args else None
        for cell, times in Counter(cell for _, cell in (work.takes if work else ())).most_common(1):
            if times > TOO_OFTEN:
                return say("check.repeats", cell=cell, times=times, rows=rows, cols=cols)
        return say("check.slow", rows=rows, cols=cols)

    def shrink(self, failure: Attempt) -> Attempt:
        case = failure.case
        mines = mask_of(case.mines, case.shape or (1, 1)).copy()
        mines.flat[: case.args.get("k", 0)] = True
        for fewer, start in boards.smaller(mines, case.start or (0, 0)):
            smaller = Case.about(case.args, fewer, start, case.seed)
            if not (case.start and fewer[start]) and (found := self.fails(smaller)):
                return self.shrink(found)
        return failure

    def unfair(self, case: Case) -> Attempt | None:
        """Draw many layouts. Each must be valid, and all must come up about equally often."""
        rows, cols, k = case.args.values()
        tally: Tally = Counter()
        while tally.total() < DRAWS.get((rows, cols, k), 0) and not self.late():
            if not (run := repeated(self.fn, (rows, cols, k), BATCH)).returned:
                return self.exercise._judge(case, run)
            for value in run.value:
                try:
                    layout = tuple(sorted(as_cells(value)))
                except Unreadable:
                    return self.exercise._judge(case, Run(value))
                if layout not in tally and (bad := self.exercise._judge(case, Run(value))).fault:
                    return bad
                tally[layout] += 1
        uneven = tally and is_uneven(tally, math.comb(rows * cols, k))
        return Attempt(case, Run(), fault="unfair", tally=tally) if uneven else None
