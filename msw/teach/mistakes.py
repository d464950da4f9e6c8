"""Names a mistake from behavior alone. Where nothing fits all the evidence, it names none."""

import inspect
from collections import deque
from contextlib import ExitStack, suppress
from copy import copy, deepcopy
from functools import partial
from itertools import combinations, islice, permutations, product
from operator import itemgetter
from typing import Any

import numpy as np

from msw.engine.cells import MINE
from msw.teach import boards, functions, solutions, symptoms
from msw.teach.case import FLOOD, Case
from msw.teach.catalog import EXERCISES
from msw.teach.exercise import Attempt, Exercise
from msw.teach.functions import Function, family, namespace, swapped, used_globals
from msw.teach.lookalikes import LOOKALIKES
from msw.teach.values import as_grid, settled

PROBES, PROBE_STEPS, PROBE_SECONDS = 30, 20_000, 2
MOST_SUSPECTS, MUTABLE = 6, (list, set, dict, deque, np.ndarray)
LIKELY_SIDES = range(3, 31)


class Detective:
    """Runs the function on more boards, and runs experiments: what would make it right?"""

    def __init__(self, exercise: Exercise, fn: Function, failure: Attempt) -> None:
        self.exercise, self.fn, self.failure = exercise, fn, failure
        self.helper: str | None = None  # the student's own `neighbors`, if the fault is there
        self.cases = exercise._cases[:: len(exercise._cases) // PROBES + 1]
        if exercise._family:
            probes = enumerate(boards.probes())
            self.cases = [Case.about(exercise._parameters, *board, seed) for seed, board in probes]
        self.attempts = [failure]
        for case in self.cases:
            self.attempts.append(self.attempt(case))
            if sum(attempt.run.seconds for attempt in self.attempts[1:]) >= PROBE_SECONDS:
                break

    def mistake(self) -> str | None:
        tests = [self.parameters, self.state, self.no_result, self.broken_helper, self.global_board]
        for test in [*tests, self.fixed_size, self.stars, self.lookalike, self.symptom]:
            with suppress(TypeError, ValueError, LookupError):  # a result too odd for this test
                if name := test():
                    return name
        return "endless-loop" if self.failure.run.stopped == "steps" else None

    def attempt(self, case: Case, variant: Function | None = None) -> Attempt:
        fn = functions.in_place_of(self.fn, variant) if variant else self.fn
        return self.exercise._attempt(fn, case, PROBE_STEPS)

    def cured(self, variant: Function) -> bool:
        """Whether every probe comes out right in an experiment."""
        tries = (self.attempt(case, variant) for case in (self.failure.case, *self.cases))
        return self.failure.fault != "unfair" and not any(attempt.fault for attempt in tries)

    def parameters(self) -> str | None:
        case = self.failure.case
        try:
            inspect.signature(self.fn).bind(*case.args)
        except TypeError:
            return "wrong-parameters"
        if not all(attempt.run.error for attempt in self.attempts):
            return None
        picks = (itemgetter(*at) for at in islice(permutations(range(len(case.args))), 1, 24))
        mixed = (self.cured(lambda *args, pick=pick: self.fn(*pick(args))) for pick in picks)
        apart = "start" in case.args and self.attempt(case, lambda _, xy: self.fn(*xy)).run.returned
        return "wrong-parameters" if apart or any(mixed) else None

    def state(self) -> str | None:
        def afresh(containers: Any, *args: Any) -> Any:
            with ExitStack() as afterwards:
                for container in containers:
                    afterwards.callback(_refill, container, copy(container))
                    _refill(container, None)
                return deepcopy(settled(self.fn(*args)))

        kept = [value for value in functions.lasting_values(self.fn) if isinstance(value, MUTABLE)]
        groups = (group for n in (1, 2) for group in combinations(kept[:MOST_SUSPECTS], n))
        cures = (self.cured(partial(afresh, group)) for group in groups)
        again = self.attempt(self.failure.case).got
        varies = kept and self.failure.expected and again and again != self.failure.got
        return "state-kept-between-calls" if varies or any(cures) else None

    def no_result(self) -> str | None:
        returned = [attempt for attempt in self.attempts if attempt.run.returned]
        if self.failure.fault == "nothing":
            if any(attempt.run.value is not None for attempt in returned):
                return "returns-none-sometimes"
            marks = any(attempt.changed_input for attempt in returned)
            return "marks-board-returns-nothing" if marks else "returns-none"
        flat = (a.run.value for a in returned if isinstance(a.run.value, list))
        if self.failure.fault == "unreadable" and {type(n) for v in flat for n in v} == {int}:
            return "flat-result"
        wants_cells = self.exercise._returns in ("cells", "dict") and self.failure.run.returned
        grids = (np.shape(as_grid(a.run.value)) == a.case.shape for a in returned)
        return "returns-grid" if wants_cells and all(grids) else None

    def broken_helper(self) -> str | None:
        exercise, helpers = EXERCISES["neighbors"], family(self.fn)[1:]
        for name, helper in used_globals(self.fn).items():
            suspect = any(helper is f for f in helpers) and self.exercise._family != "neighbors"
            if suspect and self.cured(partial(self._with_globals, {name: solutions.neighbors})):
                tried = (exercise._attempt(helper, case, PROBE_STEPS) for case in exercise._cases)
                if failure := next((attempt for attempt in tried if attempt.fault), None):
                    self.helper = name
                    return Detective(exercise, helper, failure).mistake() or "broken-helper"
        return None

    def _with_globals(self, swaps: dict[str, Any], *args: Any) -> Any:
        with swapped(namespace(self.fn), swaps):
            return settled(self.fn(*args))

    def global_board(self) -> str | None:
        def on_ours(name: str, *args: Any) -> Any:
            """With a global board replaced, and with it the globals that hold its size."""
            swaps = {name: args[0]}
            with suppress(TypeError, IndexError):
                sizes = {len(known[name][0]): len(args[0][0]), len(known[name]): len(args[0])}
                swaps |= {n: sizes[v] for n, v in known.items() if type(v) is int and v in sizes}
            return self._with_globals(swaps, *args)

        known = used_globals(self.fn)
        grids = (name for name in known if isinstance(known[name], list | set | np.ndarray))
        cures = (self.cured(partial(on_ours, name)) for name in grids)
        return "global-board" if self.failure.case.counts and any(cures) else None

    def fixed_size(self) -> str | None:
        """It is right at one size, and not at the next. Its own numbers tell which sizes to try."""

        def right_at(rows: int, cols: int) -> bool:
            mines, names = np.zeros((rows, cols), dtype=bool), self.exercise._parameters
            mines[0, -1] = mines[-1, 0] = "mines" in names
            cases = [Case.about(names, mines, cell) for cell in ((0, 0), (rows - 1, cols - 1))]
            return not any(self.exercise._attempt(self.fn, case).fault for case in cases)

        numbers = [n for code in functions.codes(*family(self.fn)) for n in code.co_consts]
        numbers += used_globals(self.fn).values()
        sides = sorted({n for n in numbers if type(n) is int and n in LIKELY_SIDES})[:3]
        sides = sides if self.exercise._family in LOOKALIKES else []
        for r, c, more in product(sides, sides, (0, 1)):
            if [right_at(r + more + n, c + more + n) for n in (-1, 0, 1)] == [False, True, False]:
                return "fixed-board-size"
        return None

    def stars(self) -> str | None:
        """It is right on a board that has "*" for a mine, perhaps with its numbers as text."""

        def on_stars(number: type, counts: Any, start: Any) -> Any:
            return self.fn([["*" if n == MINE else number(n) for n in r] for r in counts], start)

        cures = (self.cured(partial(on_stars, number)) for number in (int, str))
        return "star-for-mine" if self.exercise._parameters == FLOOD and any(cures) else None

    def lookalike(self) -> str | None:
        read: Function = as_grid if self.exercise._returns == "grid" else set

        def alike(wrong: Function, attempt: Attempt) -> bool:
            try:
                value = wrong(*attempt.case.fresh().values())
            except IndexError:
                return isinstance(attempt.run.error, IndexError)
            return attempt.got is not None and read(value) == read(attempt.got)

        if self.exercise._family in LOOKALIKES and not all(
            a.got is not None and read(a.got) == read(a.expected) for a in self.attempts
        ):  # if the cells are right, the fault is in something that is not compared here
            for name, wrong in LOOKALIKES[self.exercise._family]():
                if all(alike(wrong, attempt) for attempt in self.attempts):
                    return symptoms.refine(name, self.fn, self.attempts)
        return None

    def symptom(self) -> str | None:
        kind = self.exercise._family
        findings = symptoms.FINDINGS[kind](self.fn, self.attempts) if kind else ()
        return next((name for name, shown in findings if shown), None)


def _refill(container: Any, contents: Any) -> None:
    """With no contents, make it as it must have been before the first call."""
    if isinstance(container, np.ndarray):
        container[...] = 0 if contents is None else contents
        return
    if contents is None:
        is_grid = isinstance(container, list) and all(isinstance(row, list) for row in container)
        contents = [[False] * len(row) for row in container] if is_grid else ()
    container.clear()
    (container.update if isinstance(container, set | dict) else container.extend)(contents)
