"""`msw.Exercise`: a teacher's own exercise. It checks what it is given, and makes a Spec of it."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from msw.checker.accepting import AcceptingJudge
from msw.checker.attempt import Form
from msw.checker.naming import cases_of, kinds_by_name
from msw.checker.spec import MOST_INPUTS, Advice, Spec
from msw.checker.survey import judge_for
from msw.common.language import say
from msw.engine.arguments import one_of, wrong_kind
from msw.running.display import brief
from msw.running.functions import Function, name_of, parameter_names, valid_function

Inputs = Iterable[Any] | Callable[[], Iterable[Any]]


class Exercise:
    """An exercise for `msw.check(fn, exercise=...)`.

    `inputs` holds one tuple of arguments for each call, simplest first. `returns` tells how to
    compare results: "value", "cells" (in any order), "grid", "dict" (of cells) or "text".
    Where many answers are right, `accepts(got, expected, *args)` tells whether `got` is one.
    With `help=False`, a report offers no plan, puzzle, gaps or solution.
    """

    def __init__(
        self,
        reference: Function,
        inputs: Inputs,
        *,
        returns: str = "value",
        accepts: Function | None = None,
        plan: Sequence[str] = (),
        hints: Sequence[str] = (),
        help: bool = True,
    ) -> None:
        valid_function("reference", reference)
        if not (callable(inputs) or isinstance(inputs, Iterable)):
            raise wrong_kind("inputs", inputs, "a_list")
        if accepts is not None:
            valid_function("accepts", accepts)
        if not isinstance(help, bool):
            raise TypeError(say("teacher.bad_help", value=brief(help)))
        docstring = inspect.getdoc(reference) or ""
        self.name = name_of(reference)
        self._reference = reference
        self._parameters = parameter_names(reference)
        self._inputs = inputs
        self._form = Form(one_of("returns", returns, [form.value for form in Form]))
        self._accepts = accepts
        self._advice = Advice(_as_list(plan) or docstring.splitlines(), hints=_as_list(hints))
        self._gives_help = help

    @cached_property
    def spec(self) -> Spec:
        """Made at the first check, as it takes running the reference."""
        if not self._given:
            raise ValueError(say("check.no_inputs", name=self.name))
        signature = inspect.signature(self._reference)
        calls = [_arguments(signature, one) for one in self._given[:MOST_INPUTS]]
        cases = cases_of(signature, calls)
        judge = judge_for(self._reference, self._form, cases)
        if self._accepts:
            judge = AcceptingJudge(judge.reference, judge.form, judge, self._accepts)
        return Spec(
            judge,
            kinds=kinds_by_name(self._parameters),
            inputs=lambda: cases,
            own_advice=self._advice,
            gives_help=self._gives_help,
            has_untried_inputs=len(self._given) > MOST_INPUTS,
        )

    @cached_property
    def _given(self) -> list[Any]:
        """One more than is tried, to tell whether any is left out. They may go on for ever."""
        inputs = self._inputs() if callable(self._inputs) else self._inputs
        return list(islice(inputs, MOST_INPUTS + 1))

    def __repr__(self) -> str:
        return f"<Exercise {self.name}({', '.join(self._parameters)})>"


def _as_list(sentences: Sequence[str]) -> list[str]:
    return [sentences] if isinstance(sentences, str) else list(sentences)


def _arguments(signature: inspect.Signature, given: Any) -> tuple[Any, ...]:
    """The tuple around a lone argument may be left out, even if that argument is a tuple."""
    parameters = list(signature.parameters.values())
    takes_one = len(parameters) == 1 and parameters[0].kind != inspect.Parameter.VAR_POSITIONAL
    is_wrapped = isinstance(given, tuple) and (len(given) == 1 or not takes_one)
    args = tuple(given) if is_wrapped else (given,)
    try:
        signature.bind(*args)
    except TypeError:
        wanted = ", ".join(signature.parameters)
        raise TypeError(say("check.bad_input", value=brief(given), wanted=wanted)) from None
    return args
