"""`msw.Exercise`: a teacher's own exercise. It checks what it is given, and makes a Spec of it.

A teacher declares neither what the arguments are, nor how the reference gives its answer.
"""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from inspect import Parameter, Signature
from itertools import islice
from typing import Any

from msw.checker.attempt import Form
from msw.checker.case import Case, Kind, Kinds, are_grids
from msw.checker.judge import Judge, run_quietly
from msw.checker.spec import MOST_INPUTS, Advice, Spec
from msw.checker.special_judges import AcceptingJudge, InPlaceJudge, PrintingJudge, comparable
from msw.common.language import say
from msw.engine.arguments import is_whole, one_of, wrong_kind
from msw.running.display import brief
from msw.running.functions import Function, name_of, parameter_names, valid_function
from msw.running.grids import tiles_of
from msw.running.results import Unreadable, as_table
from msw.running.surroundings import MOST_PRINTED, seeded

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
        cases = _cases_of(signature, calls)
        judge = _judge_for(self._reference, self._form, cases)
        if self._accepts:
            judge = AcceptingJudge(judge.reference, judge.form, judge, self._accepts)
        return Spec(
            judge,
            kinds=kinds_by_name(self._parameters),
            inputs=lambda: cases,
            advise=lambda: self._advice,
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


# ---- What each argument is ----
# The reference manual says which names give a board. Any other is a grid if its values are.


_KINDS_BY_NAME = {
    "counts": Kind.COUNTS,
    "mines": Kind.MINES,
    "k": Kind.MINE_COUNT,
    "rows": Kind.ROWS,
    "cols": Kind.COLS,
    "start": Kind.START,
    "cell": Kind.CELL,
    "row": Kind.ROW,
    "col": Kind.COL,
    "opened": Kind.OPENED,
}


def kinds_by_name(names: Sequence[str]) -> Kinds:
    return tuple(_KINDS_BY_NAME.get(name, Kind.OTHER) for name in names)


def _cases_of(signature: Signature, calls: Sequence[tuple[Any, ...]]) -> list[Case]:
    """A case for the arguments of each call."""
    most_args = max(len(args) for args in calls)
    names = _argument_names(signature, most_args)
    grid_places = [place for place in range(most_args) if are_grids(_values_at(place, calls))]
    cases = []
    for args in calls:
        kinds = []
        for place, value in enumerate(args):
            kinds.append(_kind_of(value, names[place], may_be_a_grid=place in grid_places))
        cases.append(Case(args, tuple(kinds), names=names[: len(args)]))
    return cases


def _argument_names(signature: Signature, how_many: int) -> tuple[str, ...]:
    """Those that `*args` takes are args[0], args[1] and so on."""
    names = []
    for name, parameter in signature.parameters.items():
        if parameter.kind is Parameter.VAR_POSITIONAL:
            names += [f"{name}[{number}]" for number in range(how_many)]
        else:
            names.append(name)
    return tuple(names[:how_many])


def _values_at(place: int, calls: Sequence[tuple[Any, ...]]) -> list[Any]:
    return [args[place] for args in calls if place < len(args)]


def _kind_of(value: Any, name: str, *, may_be_a_grid: bool) -> Kind:
    """A teacher may mean something else by a name, so its value must fit the kind too."""
    if name in _KINDS_BY_NAME and _fits(_KINDS_BY_NAME[name], value):
        return _KINDS_BY_NAME[name]
    return Kind.GRID if may_be_a_grid and tiles_of(value) else Kind.OTHER


def _fits(kind: Kind, value: Any) -> bool:
    match kind:
        case Kind.COUNTS:
            return _is_table(value)
        case Kind.MINES:
            return isinstance(value, set | frozenset) and all(map(_is_cell, value))
        case Kind.OPENED:
            return isinstance(value, set | frozenset | list | tuple) and all(map(_is_cell, value))
        case Kind.START | Kind.CELL:
            return _is_cell(value)
    return is_whole(value)


def _is_cell(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(map(is_whole, value))


def _is_table(value: Any) -> bool:
    try:
        return len(as_table(value)) > 0
    except Unreadable:
        return False


# ---- How the reference gives its answer ----


def _judge_for(reference: Function, form: Form, cases: Sequence[Case]) -> Judge:
    """What it returns counts first, then what it changes, and last what it prints.

    It is decided for all the inputs together: a function that sorts a list in place leaves a
    sorted one alone, and a student's must do so too.
    """
    args_afterwards = []
    printed = []
    with seeded(reference, 0):
        for case in cases:
            args = case.fresh_args()
            run = run_quietly(reference, args)
            if run.value is not None:
                return Judge(reference, form)
            args_afterwards.append(args)
            printed.append(run.printed)

    changed: set[int] = set()
    for case, args in zip(cases, args_afterwards, strict=True):
        changed.update(_changed_places(case, args))
    if changed:
        return InPlaceJudge(reference, Form.VALUE, sorted(changed))

    if not any(text.strip() for text in printed):
        raise ValueError(say("teacher.does_nothing", name=name_of(reference)))
    if any(len(text) >= MOST_PRINTED for text in printed):
        raise ValueError(say("teacher.prints_much", name=name_of(reference), most=MOST_PRINTED))
    return PrintingJudge(reference, Form.TEXT if form is Form.TEXT else Form.VALUE)


def _changed_places(case: Case, args_afterwards: list[Any]) -> list[int]:
    places = []
    for place, before in enumerate(case.args):
        if _hold_the_same(before, args_afterwards[place]):
            continue
        if not _hold_the_same(before, case.fresh_args()[place]):
            raise ValueError(say("teacher.incomparable", name=case.names[place]))
        places.append(place)
    return places


def _hold_the_same(one: Any, other: Any) -> bool:
    try:
        return comparable(one) == comparable(other)
    except Unreadable:
        return False
