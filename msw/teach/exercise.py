"""Exercise: a reference function and its inputs. Attempt: a student's function on one of them."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, islice
from typing import Any

from msw.engine.arguments import one_of, wrong_kind
from msw.engine.cells import inside
from msw.messages import say
from msw.teach.case import Case
from msw.teach.chance import Tally, seeded
from msw.teach.functions import Function, name_of, valid_function
from msw.teach.guard import Run, guarded
from msw.teach.values import READERS, Unreadable, as_value, brief

MAX_INPUTS, STEPS = 5_000, 100_000


@dataclass(eq=False)
class Attempt:
    case: Case
    run: Run
    expected: Any = None
    got: Any = None
    fault: str | None = None  # the kind of failure, or None if all is well
    changed_input: bool = False  # where the reference leaves it as it was
    tally: Tally | None = None  # of an unfair placement


class Exercise:
    """An exercise for `msw.check(fn, exercise=...)`.

    `inputs` holds one tuple of arguments for each call, simplest first. `returns` tells how to
    compare results: "value", "cells" (in any order), "grid", "dict" (of cells) or "text".
    """

    _is_ours = False  # then its plan and its nudge are among the messages
    _family: str | None = None  # which of the five main exercises it is a form of
    _phrases: Sequence[str] = ()  # what it must print as often as the reference does

    def __init__(
        self,
        reference: Function,
        inputs: Iterable[Any] | Callable[[], Iterable[Any]],
        *,
        returns: str = "value",
        plan: Sequence[str] = (),
        hints: Sequence[str] = (),
    ) -> None:
        self._reference, self.name = valid_function("reference", reference), name_of(reference)
        if not (callable(inputs) or isinstance(inputs, Iterable)):
            raise wrong_kind("inputs", inputs, "a_list")
        self._inputs, self._returns = inputs, one_of("returns", returns, READERS)
        self._parameters = list(inspect.signature(reference).parameters)
        self._plan, self._hints = ([t] if isinstance(t, str) else list(t) for t in (plan, hints))

    @cached_property
    def _cases(self) -> list[Case]:
        inputs = self._inputs() if callable(self._inputs) else self._inputs
        cases = [x if isinstance(x, Case) else self._case(x) for x in islice(inputs, MAX_INPUTS)]
        if not cases:
            raise ValueError(say("check.no_inputs", name=self.name))
        return sorted(cases, key=lambda case: case.size)

    def _case(self, given: Any) -> Case:
        signature = inspect.signature(self._reference)
        kinds = [parameter.kind.name for parameter in signature.parameters.values()]
        takes_one = len(kinds) == 1 and kinds != ["VAR_POSITIONAL"]
        args = given if isinstance(given, tuple) and (len(given) == 1 or not takes_one) else [given]
        try:
            signature.bind(*args)
        except TypeError:
            wanted = ", ".join(self._parameters)
            raise TypeError(say("check.bad_input", value=brief(given), wanted=wanted)) from None
        return Case(dict(zip(chain(self._parameters, map(str, count())), args, strict=False)))

    def _attempt(self, fn: Function, case: Case, steps: int = STEPS) -> Attempt:
        theirs, ours, model = case.fresh(), case.fresh(), None
        with seeded(fn, case.seed):
            run = guarded(fn, theirs.values(), steps, case.typed)
        if case.typed:
            model = guarded(self._reference, ours.values(), STEPS, case.typed)
        elif self._family != "place_mines":
            model = Run(self._reference(*ours.values()))
        attempt = self._judge(case, run, model)
        original = as_value(case.args)
        attempt.changed_input = as_value(theirs) != original and as_value(ours) == original
        return attempt

    def _judge(self, case: Case, run: Run, model: Run | None = None) -> Attempt:
        """With no `model` run to compare with, it is a placement."""
        read = READERS[self._returns]
        expected = model and read(model.value)
        if not run.returned or (run.value is None and not (model and model.value is None)):
            return Attempt(case, run, expected, fault="nothing" if run.returned else "crash")
        try:
            got = read(run.value)
        except Unreadable:
            return Attempt(case, run, expected, fault="unreadable")
        if model is None:
            rows, cols, k = case.args.values()
            valid = len({cell for cell in got if inside(cell, (rows, cols))}) == len(got)
            faults = {"differs": not valid, "number": len(got) != k}
        else:
            prints = any(run.printed.count(p) != model.printed.count(p) for p in self._phrases)
            unread = run.lines_read != model.lines_read
            faults = {"differs": got != expected, "unread": unread, "prints": prints}
        fault = next((name for name, found in faults.items() if found), None)
        if model and fault == "prints":
            expected, got = model.printed, run.printed
        return Attempt(case, run, expected, got, fault)

    def __repr__(self) -> str:
        return f"<Exercise {self.name}({', '.join(self._parameters)})>"
