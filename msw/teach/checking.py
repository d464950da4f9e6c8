"""`msw.check`: look for the smallest input that breaks a function."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from itertools import chain

import numpy as np

from msw.engine.arguments import one_of
from msw.engine.cells import mask_of
from msw.messages import say
from msw.teach import boards
from msw.teach.case import Case
from msw.teach.catalog import EXERCISES
from msw.teach.chance import DRAWS, Tally, is_uneven, seeded
from msw.teach.exercise import STEPS, Attempt, Exercise
from msw.teach.functions import Function, family, is_stub, name_of, namespace, valid_function
from msw.teach.guard import Run, guarded
from msw.teach.mistakes import Detective
from msw.teach.report import Report
from msw.teach.rungs import GAP
from msw.teach.tracing import Trace
from msw.teach.values import Unreadable, as_cells

CPU_SECONDS, WALL_SECONDS = 5, 20
TWICE = 40  # so many of the first cases run twice: some mistakes show only on a second call
SMALL = {"place_mines": 6}  # up to so many cells, running out of steps is a failure; else 16
BIG_SIDE, BIG_STEPS = 50, 3_000_000
USUAL_DEPTH = 1000  # Python's own limit, which a notebook's libraries may have raised
BATCH = 500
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
        failure = search.failure()
        if failure is None:
            return Report(exercise, fn, "passed", warnings=list(search.warnings.values()))
        error = failure.run.error
        for helper in family(fn):
            if is_stub(helper) and helper.__name__ in EXERCISES:
                return check(helper)
        if isinstance(error, NotImplementedError) or getattr(error, "name", None) == GAP:
            return Report(exercise, fn, "todo", failure if isinstance(error, NameError) else None)
        return Report(exercise, fn, "failed", failure, detective=Detective(exercise, fn, failure))


class Search:
    def __init__(self, exercise: Exercise, fn: Function) -> None:
        self.exercise, self.fn = exercise, fn
        self.family = exercise._family
        self.warnings: dict[str, str] = {}
        self.began = time.process_time(), time.monotonic()

    def failure(self) -> Attempt | None:
        """Small inputs in order of size. Then larger ones, and what fails there is shrunk."""
        cases = self.exercise._cases
        for index, case in enumerate(cases):
            if self.late():
                return None
            failure = self.fails(case) or (self.fails(case) if index < TWICE else None)
            if not failure and self.family == "place_mines" and case.seed == 0:
                failure = self.unfair(case)
            if failure:
                return failure
        for case in self.larger() if self.family else ():
            if self.late() or "fragile" in self.warnings:
                break
            if failure := self.fails(case):
                return self.shrink(failure)
        return None

    def late(self) -> bool:
        cpu, wall = time.process_time() - self.began[0], time.monotonic() - self.began[1]
        if late := cpu > CPU_SECONDS or wall > WALL_SECONDS:
            self.warnings.setdefault("fragile", say("check.late"))
        return late

    def fails(self, case: Case) -> Attempt | None:
        small = not self.family or case.size <= SMALL.get(self.family, 16)
        steps = BIG_STEPS if case.size >= BIG_SIDE**2 else STEPS * (1 if small else 4)
        attempt = self.exercise._attempt(self.fn, case, steps)
        if not small and attempt.run.stopped in ("steps", "memory", "depth"):
            self.warnings.setdefault("fragile", self.why_fragile(attempt))
            return None
        if attempt.run.deepest > USUAL_DEPTH:
            self.warnings.setdefault("fragile", self.why_fragile(attempt))
        if attempt.changed_input and "free" not in case.args:  # move_mines is meant to use it up
            self.warnings["changed"] = say("check.changed_input")
        return attempt if attempt.fault else None

    def why_fragile(self, attempt: Attempt) -> str:
        rows, cols = attempt.case.shape or (0, 0)
        if attempt.run.stopped == "depth" or attempt.run.deepest > USUAL_DEPTH:
            return say("check.deep", rows=rows, cols=cols)
        if "start" in attempt.case.args:
            empty = self.exercise._about(np.zeros((5, 5), dtype=bool), (0, 0))
            worklist = Trace(self.fn, empty)._worklist
            takes = Counter(cell for _, cell in worklist.takes) if worklist else Counter()
            for cell, times in takes.most_common(1):
                if times > TOO_OFTEN:
                    return say("check.repeats", cell=cell, times=times, rows=rows, cols=cols)
        return say("check.slow", rows=rows, cols=cols)

    def larger(self) -> Iterator[Case]:
        ringed = np.pad([[False]], 1, constant_values=True), (1, 1)
        empty = [(np.zeros(shape, dtype=bool), (0, 0)) for shape in ((1, 40), (40, 3), (14, 14))]
        random = chain(boards.scattered(120, 2, 8, seed=3), boards.scattered(12, 9, 22, seed=4))
        big = np.zeros((BIG_SIDE, BIG_SIDE), dtype=bool)
        if self.family in ("place_mines", "count_neighbors"):
            big.flat[::7] = True
        last = [(big, (0, 0))] if self.exercise.name == self.family else []  # not for a bug hunt
        for seed, board in enumerate(chain([ringed], empty[:1], random, empty[1:], last)):
            yield self.exercise._about(*board, seed)

    def shrink(self, failure: Attempt) -> Attempt:
        while not self.late():
            case = failure.case
            assert case.shape
            mines = mask_of(case.mines, case.shape).copy()
            mines.flat[: case.args.get("k", 0)] = True
            options = (
                self.fails(self.exercise._about(fewer, start, case.seed))
                for fewer, start in boards.smaller(mines, case.start or (0, 0))
                if not (self.late() or (case.start and fewer[start]))
            )
            if not (smaller := next(filter(None, options), None)):
                break
            failure = smaller
        return failure

    def unfair(self, case: Case) -> Attempt | None:
        """Draw many layouts. Each must be valid, and all must come up about equally often."""
        rows, cols, k = case.args.values()
        tally: Tally = Counter()
        while tally.total() < DRAWS.get((rows, cols, k), 0):
            run = guarded(self.fn, (rows, cols, k), steps=STEPS * 10, repeat=BATCH)
            if not run.returned:
                return self.exercise._judge(case, run)
            for value in run.value:
                try:
                    layout = tuple(sorted(as_cells(value)))
                except Unreadable:
                    layout = ()
                if layout not in tally and (bad := self.exercise._judge(case, Run(value))).fault:
                    return bad
                tally[layout] += 1
            if self.late():
                break
        if tally and is_uneven(tally, math.comb(rows * cols, k)):
            return Attempt(case, Run(), fault="unfair", tally=tally)
        return None
