"""Names a mistake from behavior alone. Where nothing fits all the evidence, it names none."""

import inspect
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from functools import partial
from itertools import combinations, permutations, product
from typing import Any

import numpy as np

from msw.engine.cells import MINE
from msw.teach import boards, solutions, symptoms
from msw.teach.case import Case
from msw.teach.catalog import EXERCISES, FLOOD
from msw.teach.exercise import Attempt, Exercise
from msw.teach.functions import (
    Function,
    codes,
    family,
    lasting_values,
    namespace,
    swapped,
    used_globals,
)
from msw.teach.lookalikes import LOOKALIKES
from msw.teach.values import as_grid

PROBES, PROBE_STEPS, PROBE_SECONDS = 30, 20_000, 2
ORDINARY = 16  # a board with fewer cells may be too bare to make the point
MOST_SUSPECTS = 6
LIKELY_SIDES = range(3, 31)


class Detective:
    """Runs the function on more boards, and runs experiments: what would make it right?"""

    def __init__(self, exercise: Exercise, fn: Function, failure: Attempt) -> None:
        self.exercise, self.fn, self.failure = exercise, fn, failure
        self.helper: str | None = None  # the student's own `neighbors`, if the fault is there
        self.cases = exercise._cases[:: len(exercise._cases) // PROBES + 1]
        if exercise._family:
            self.cases = [
                exercise._about(*board, seed) for seed, board in enumerate(boards.probes())
            ]
        self.attempts = [failure]
        for case in self.cases:
            self.attempts.append(self.attempt(case))
            if sum(attempt.run.seconds for attempt in self.attempts) > PROBE_SECONDS:
                break
        self.mistake = next(self.explanations(), None)

    def explanations(self) -> Iterator[str]:
        tests = [self.parameters, self.state, self.no_result, self.broken_helper, self.global_board]
        for test in [*tests, self.fixed_size, self.stars, self.lookalike, self.symptom]:
            with suppress(TypeError, ValueError, LookupError):  # a result too odd for this test
                if name := test():
                    yield name

    def symptom(self) -> str | None:
        return symptoms.mistake(self.exercise, self.fn, self.attempts)

    def ordinary(self) -> Attempt | None:
        """The same kind of failure on an ordinary board, if the smallest is too bare."""
        alike = (a for a in self.attempts if a.fault == self.failure.fault)
        found = next((a for a in alike if a.case.size >= ORDINARY), None)
        return None if found is self.failure else found

    def attempt(self, case: Case, fn: Function | None = None) -> Attempt:
        return self.exercise._attempt(fn or self.fn, case, PROBE_STEPS)

    def cured(self, fn: Function | None = None, before: Callable[[], None] = lambda: None) -> bool:
        """Whether every probe comes out right in an experiment."""
        if self.failure.fault == "unfair":
            return False
        for case in (self.failure.case, *self.cases):
            before()
            if self.attempt(case, fn).fault:
                return False
        return True

    def parameters(self) -> str | None:
        try:
            inspect.signature(self.fn).bind(*self.failure.case.args)
        except TypeError:
            return "wrong-parameters"
        if not all(attempt.run.error for attempt in self.attempts):
            return None
        for order in list(permutations(range(len(self.failure.case.args))))[1:24]:
            if self.cured(lambda *args, order=order: self.fn(*(args[i] for i in order))):
                return "wrong-parameters"
        if "start" in self.failure.case.args:  # as in flood_fill(x, y), on a global board
            two_numbers = self.attempt(self.failure.case, lambda counts, start: self.fn(*start))
            return "wrong-parameters" if two_numbers.run.returned else None
        return None

    def state(self) -> str | None:
        kinds = (list, set, dict, deque, np.ndarray)
        kept = [value for value in lasting_values(self.fn) if isinstance(value, kinds)]
        kept = kept[:MOST_SUSPECTS]
        for group in (*combinations(kept, 1), *combinations(kept, 2)):
            with _restored(group):
                if self.cured(before=partial(_blank, group)):
                    return "state-kept-between-calls"
        again = self.attempt(self.failure.case)
        varies = self.failure.expected and again.got and again.got != self.failure.got
        return "state-kept-between-calls" if kept and varies else None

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
        if self.exercise._returns not in ("cells", "dict") or not self.failure.run.returned:
            return None
        grids = all(np.shape(as_grid(a.run.value)) == a.case.shape for a in returned)
        return "returns-grid" if grids else None

    def broken_helper(self) -> str | None:
        exercise = EXERCISES["neighbors"]
        for name, helper in used_globals(self.fn).items():
            if (
                any(helper is f for f in family(self.fn)[1:])
                and self.exercise._family != "neighbors"
            ):
                with swapped(namespace(self.fn), {name: solutions.neighbors}):
                    if not self.cured():
                        continue
                tried = (exercise._attempt(helper, case, PROBE_STEPS) for case in exercise._cases)
                if failure := next((attempt for attempt in tried if attempt.fault), None):
                    self.helper = name
                    return Detective(exercise, helper, failure).mistake or "broken-helper"
        return None

    def global_board(self) -> str | None:
        known = used_globals(self.fn)
        grids = (
            name for name, value in known.items() if isinstance(value, list | set | np.ndarray)
        )
        cures = (self.cured(partial(self._with_board, name, known)) for name in grids)
        return "global-board" if self.failure.case.counts and any(cures) else None

    def fixed_size(self) -> str | None:
        """It is right at one size, and not at the next. Its own numbers tell which sizes to try."""
        if self.exercise._family in (None, "place_mines"):
            return None
        numbers = [n for f in family(self.fn) for code in codes(f.__code__) for n in code.co_consts]
        numbers += used_globals(self.fn).values()
        sides = sorted({n for n in numbers if type(n) is int and n in LIKELY_SIDES})[:3]
        for rows, cols, more in product(sides, sides, (0, 1)):
            less, same, larger = (
                self._right_at(rows + more + n, cols + more + n) for n in (-1, 0, 1)
            )
            if same and not larger and not less:
                return "fixed-board-size"
        return None

    def _with_board(self, name: str, known: dict[str, Any], *args: Any) -> Any:
        """Call it with a global board replaced, and with it the globals that hold its size."""
        swaps = {name: args[0]}
        with suppress(TypeError, IndexError):
            sizes = {len(known[name][0]): len(args[0][0]), len(known[name]): len(args[0])}
            swaps |= {n: sizes[v] for n, v in known.items() if type(v) is int and v in sizes}
        with swapped(namespace(self.fn), swaps):
            return self.fn(*args)

    def _right_at(self, rows: int, cols: int) -> bool:
        mines = np.zeros((rows, cols), dtype=bool)
        mines[0, -1] = mines[-1, 0] = "mines" in self.exercise._parameters
        cases = [self.exercise._about(mines, cell) for cell in ((0, 0), (rows - 1, cols - 1))]
        return not any(self.exercise._attempt(self.fn, case).fault for case in cases)

    def stars(self) -> str | None:
        """It is right on a board that has "*" for a mine, perhaps with its numbers as text."""

        def on_stars(number: type, counts: Any, start: Any) -> Any:
            return self.fn([["*" if n == MINE else number(n) for n in r] for r in counts], start)

        cures = (self.cured(partial(on_stars, number)) for number in (int, str))
        return "star-for-mine" if self.exercise._parameters == [*FLOOD] and any(cures) else None

    def lookalike(self) -> str | None:
        if self.exercise._returns in ("cells", "dict") and all(
            attempt.got is not None and set(attempt.got) == set(attempt.expected or ())
            for attempt in self.attempts
        ):
            return None  # the cells are right, and only cells are compared here
        for name, wrong in LOOKALIKES.get(self.exercise._family or "", list)():
            if all(self._behaves_like(wrong, attempt) for attempt in self.attempts):
                return symptoms.refine(name, self.exercise, self.fn, self.attempts)
        return None

    def _behaves_like(self, wrong: Function, attempt: Attempt) -> bool:
        try:
            value = wrong(*attempt.case.fresh().values())
        except IndexError:
            return isinstance(attempt.run.error, IndexError)
        if attempt.got is None:
            return False
        if self.exercise._returns == "grid":
            return bool(as_grid(value) == attempt.got)
        return set(value) == set(attempt.got)


@contextmanager
def _restored(containers: tuple[Any, ...]) -> Iterator[None]:
    saved = [copy(container) for container in containers]
    try:
        yield
    finally:
        for container, contents in zip(containers, saved, strict=True):
            _refill(container, contents)


def _blank(containers: tuple[Any, ...]) -> None:
    for container in containers:
        if isinstance(container, np.ndarray):
            _refill(container, 0)
        elif isinstance(container, list) and all(isinstance(row, list) for row in container):
            _refill(container, [[False] * len(row) for row in container])
        else:
            _refill(container, ())


def _refill(container: Any, contents: Any) -> None:
    if not isinstance(container, np.ndarray):
        container.clear()
        (container.update if isinstance(container, set | dict) else container.extend)(contents)
    elif container.flags.writeable:
        container[...] = contents
