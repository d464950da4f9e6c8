"""Exercise: a reference function and its inputs. Attempt: a student's function on one of them."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

from msw.engine.arguments import one_of, wrong_kind
from msw.engine.cells import Cell, Mask, inside
from msw.messages import say
from msw.teach import solutions
from msw.teach.case import Case
from msw.teach.chance import Tally, seeded
from msw.teach.functions import Function, name_of, namespace, valid_function
from msw.teach.guard import Run, guarded
from msw.teach.values import READERS, Unreadable, as_value, brief

MAX_INPUTS = 5_000
STEPS = 100_000


@dataclass(eq=False)
class Attempt:
    case: Case
    run: Run
    expected: Any = None
    got: Any = None
    fault: str | None = None  # the kind of failure, or None if all is well
    changed_input: bool = False
    tally: Tally | None = None  # of an unfair placement


class Exercise:
    """An exercise for `msw.check(fn, exercise=...)`.

    `inputs` holds one tuple of arguments for each call, simplest first. `returns` tells how to
    compare results: "value", "cells" (in any order), "grid", "dict" (of cells) or "text".
    """

    def __init__(
        self,
        reference: Function,
        inputs: Iterable[Any] | Callable[[], Iterable[Any]],
        *,
        returns: str = "value",
        plan: Sequence[str] = (),
        hints: Sequence[str] = (),
    ) -> None:
        valid_function("reference", reference)
        if not (callable(inputs) or isinstance(inputs, Iterable)):
            raise wrong_kind("inputs", inputs, "a_list")
        self.name = name_of(reference)
        self._reference, self._inputs = reference, inputs
        self._parameters = list(inspect.signature(reference).parameters)
        self._returns = one_of("returns", returns, READERS)
        self._plan, self._hints = ([t] if isinstance(t, str) else list(t) for t in (plan, hints))
        self._is_ours = namespace(reference) is vars(solutions)
        self._family: str | None = None  # which of the five main exercises it is a form of
        self._phrases: Sequence[str] = ()  # what it must print as often as the reference does

    @cached_property
    def _cases(self) -> list[Case]:
        inputs = self._inputs() if callable(self._inputs) else self._inputs
        cases = [self._case(given) for given in islice(inputs, MAX_INPUTS)]
        if not cases:
            raise ValueError(say("check.no_inputs", name=self.name))
        return sorted(cases, key=lambda case: case.size)

    def _case(self, given: Any) -> Case:
        if isinstance(given, Case):
            return given
        alone = not isinstance(given, tuple) or (len(self._parameters) == 1 and len(given) != 1)
        try:
            return Case(
                inspect.signature(self._reference).bind(*[given] if alone else given).arguments
            )
        except TypeError:
            wanted = ", ".join(self._parameters)
            raise TypeError(say("check.bad_input", value=brief(given), wanted=wanted)) from None

    def _about(self, mines: Mask, start: Cell, seed: int | None = None) -> Case:
        case = Case.about(self._parameters, mines, start)
        return replace(case, seed=seed) if self._family == "place_mines" else case

    def _attempt(self, fn: Function, case: Case, steps: int = STEPS) -> Attempt:
        args = case.fresh()
        with seeded(fn, case.seed):
            run = guarded(fn, [*args.values()], steps=steps, typed=case.typed)
        attempt = self._judge(case, run)
        attempt.changed_input = as_value([*args.values()]) != as_value([*case.args.values()])
        return attempt

    def _judge(self, case: Case, run: Run) -> Attempt:
        read, placing = READERS[self._returns], self._family == "place_mines"
        model = Run() if placing else self._model(case)
        attempt = Attempt(case, run, None if placing else read(model.value))
        if not run.returned:
            attempt.fault = "crash"
        elif run.value is None and (placing or model.value is not None):
            attempt.fault = "nothing"
        else:
            try:
                attempt.got = read(run.value)
            except Unreadable:
                attempt.fault = "unreadable"
            else:
                attempt.fault = _misplaced(attempt) if placing else self._differs(attempt, model)
        return attempt

    def _model(self, case: Case) -> Run:
        args = case.fresh().values()
        if case.typed:
            return guarded(self._reference, [*args], steps=STEPS, typed=case.typed)
        return Run(self._reference(*args))

    def _differs(self, attempt: Attempt, model: Run) -> str | None:
        if attempt.got != attempt.expected:
            return "differs"
        if attempt.run.lines_read != model.lines_read:
            return "unread"
        printed = attempt.run.printed
        if any(printed.count(words) != model.printed.count(words) for words in self._phrases):
            attempt.expected, attempt.got = model.printed, printed
            return "prints"
        return None

    def __repr__(self) -> str:
        return f"<Exercise {self.name}({', '.join(self._parameters)})>"


def _misplaced(attempt: Attempt) -> str | None:
    rows, cols, k = attempt.case.args.values()
    cells = attempt.got
    if len(set(cells)) < len(cells) or not all(inside(cell, (rows, cols)) for cell in cells):
        return "differs"
    return "number" if len(cells) != k else None
