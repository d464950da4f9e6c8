"""`msw.Exercise`: a teacher's own exercise. It checks what it is given, and makes a Spec of it."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Any

from msw.engine.arguments import one_of, wrong_kind
from msw.exercises.attempt import Form
from msw.exercises.case import Case
from msw.exercises.judge import Judge
from msw.exercises.naming import case_by_name, kinds_by_name
from msw.exercises.spec import Advice, Spec
from msw.messages import say
from msw.running.display import brief
from msw.running.functions import Function, name_of, parameter_names, valid_function

MOST_INPUTS = 5_000

Inputs = Iterable[Any] | Callable[[], Iterable[Any]]


class Exercise:
    """An exercise for `msw.check(fn, exercise=...)`.

    `inputs` holds one tuple of arguments for each call, simplest first. `returns` tells how to
    compare results: "value", "cells" (in any order), "grid", "dict" (of cells) or "text".
    """

    def __init__(
        self,
        reference: Function,
        inputs: Inputs,
        *,
        returns: str = "value",
        plan: Sequence[str] = (),
        hints: Sequence[str] = (),
    ) -> None:
        valid_function("reference", reference)
        if not (callable(inputs) or isinstance(inputs, Iterable)):
            raise wrong_kind("inputs", inputs, "a_list")
        form = Form(one_of("returns", returns, [form.value for form in Form]))
        docstring = inspect.getdoc(reference) or ""
        self.name = name_of(reference)
        self.spec = Spec(
            Judge(reference, form),
            kinds=kinds_by_name(parameter_names(reference)),
            inputs=partial(_cases, reference, inputs),
            own_advice=Advice(_as_list(plan) or docstring.splitlines(), hints=_as_list(hints)),
        )

    def __repr__(self) -> str:
        return f"<Exercise {self.name}({', '.join(self.spec.parameters)})>"


def _as_list(sentences: Sequence[str]) -> list[str]:
    return [sentences] if isinstance(sentences, str) else list(sentences)


def _cases(reference: Function, inputs: Inputs) -> list[Case]:
    given = list(islice(inputs() if callable(inputs) else inputs, MOST_INPUTS))
    if not given:
        raise ValueError(say("check.no_inputs", name=name_of(reference)))
    signature = inspect.signature(reference)
    names = list(signature.parameters)
    return [case_by_name(names, _arguments(signature, one)) for one in given]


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
