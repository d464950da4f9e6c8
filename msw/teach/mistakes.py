"""Names a mistake from behavior alone. Where nothing fits all the evidence, it names none."""

import inspect
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import combinations, permutations, product
from typing import Any

import numpy as np

from msw.engine.cells import MINE
from msw.teach import boards, solutions, symptoms
from msw.teach.case import Case
from msw.teach.catalog import EXERCISES
from msw.teach.exercise import Attempt, Exercise
from msw.teach.functions import Function, codes, family, lasting_values, namespace, used_globals
from msw.teach.lookalikes import LOOKALIKES
from msw.teach.values import Unreadable, as_grid

PROBE_STEPS = 20_000
ORDINARY = 16  # a board with fewer cells may be too bare to make the point
MOST_SUSPECTS = 6


class Detective:
    """Runs the function on more boards, and runs experiments: what would make it right?"""

    def __init__(self, exercise: Exercise, fn: Function, failure: Attempt) -> None:
        self.exercise, self.fn, self.failure = exercise, fn, failure
        self.helper: str | None = None  # the student's own `neighbors`, if the fault is there
        self.cases = [
            Case.about(exercise._parameters, *b) for b in boards.probes() if exercise._family
        ]
        if exercise._family == "place_mines":
            self.cases = [replace(case, seed=seed) for seed, case in enumerate(self.cases)]
        self.cases = self.cases or exercise._cases[:: len(exercise._cases) // 30 + 1]
        self.attempts = [failure]
        for case in self.cases:
            self.attempts.append(self.attempt(case))
            if self.attempts[-1].run.stopped and sum(a.run.seconds for a in self.attempts) > 2:
                break
        tests = (self.parameters, self.state, self.no_result, self.broken_helper, self.globals)
        tests += (self.stars, self.lookalike, lambda: symptoms.mistake(exercise, fn, self.attempts))  # type: ignore[assignment]
        self.mistake = next(filter(None, (test() for test in tests)), None)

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
        except ValueError:  # a built-in with no signature
            return None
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
        return None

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
        if self.exercise._returns in ("cells", "dict") and self.failure.run.returned:
            with suppress(Unreadable):
                if all(np.shape(as_grid(a.run.value)) == a.case.shape for a in returned):
                    return "returns-grid"
        return None

    def broken_helper(self) -> str | None:
        for helper in family(self.fn)[1:]:
            if helper.__code__.co_argcount == 4 and self.exercise._family != "neighbors":
                with _swapped(namespace(self.fn), {helper.__name__: solutions.neighbors}):
                    if not self.cured():
                        continue
                exercise = EXERCISES["neighbors"]
                attempts = (
                    exercise._attempt(helper, case, PROBE_STEPS) for case in exercise._cases
                )
                if failure := next((attempt for attempt in attempts if attempt.fault), None):
                    self.helper = helper.__name__
                    return Detective(exercise, helper, failure).mistake or "broken-helper"
        return None

    def globals(self) -> str | None:
        """It is right on the one board, or the one size, that it has built in, and only there."""
        if not self.exercise._family or self.exercise._family == "place_mines":
            return None
        known = used_globals(self.fn)
        board = next(iter(self.failure.case.args))
        for name, value in known.items() if board in ("counts", "mines") else ():
            is_board = isinstance(value, list | set | np.ndarray)
            if is_board and self.cured(partial(self._with_board, name, known)):
                return "global-board"
        constants = [
            c for f in family(self.fn) for code in codes(f.__code__) for c in code.co_consts
        ]
        sides = sorted(
            {n for n in (*known.values(), *constants) if type(n) is int and 3 <= n <= 30}
        )
        for rows, cols in product(sides[:3], repeat=2):
            for more in (0, 1):
                right_at = [self._right_at(rows + more + n, cols + more + n) for n in (0, 1, -1)]
                if right_at[0] and not right_at[1] and (not right_at[2] or board != "counts"):
                    return "fixed-board-size"
                if right_at[0] and not right_at[1] and self.failure.run.error:
                    return "fixed-board-size"
        return None

    def _with_board(self, name: str, known: dict[str, Any], *args: Any) -> Any:
        """Call it with a global board replaced, and with it the globals that hold its size."""
        swaps = {name: args[0]}
        with suppress(TypeError, IndexError):
            sizes = {len(known[name][0]): len(args[0][0]), len(known[name]): len(args[0])}
            swaps |= {n: sizes[v] for n, v in known.items() if type(v) is int and v in sizes}
        with _swapped(namespace(self.fn), swaps):
            return self.fn(*args)

    def _right_at(self, rows: int, cols: int) -> bool:
        mines = np.zeros((rows, cols), dtype=bool)
        mines[0, -1] = mines[-1, 0] = min(rows, cols) > 3 or "mines" in self.exercise._parameters
        cases = [
            Case.about(self.exercise._parameters, mines, c) for c in ((0, 0), (rows - 1, cols - 1))
        ]
        return not any(self.exercise._attempt(self.fn, case).fault for case in cases)

    def stars(self) -> str | None:
        """It is right on a board that has "*" for a mine, perhaps with its numbers as text."""
        if self.exercise._family not in ("flood_fill", "distances"):
            return None
        for number in (int, str):

            def on_stars(counts: Any, start: Any, number: Any = number) -> Any:
                return self.fn(
                    [["*" if n == MINE else number(n) for n in r] for r in counts], start
                )

            if self.cured(on_stars):
                return "star-for-mine"
        return None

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
def _swapped(names: dict[str, Any], swaps: dict[str, Any]) -> Iterator[None]:
    saved = {name: names[name] for name in swaps if name in names}
    names.update({name: swaps[name] for name in saved})
    try:
        yield
    finally:
        names.update(saved)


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
