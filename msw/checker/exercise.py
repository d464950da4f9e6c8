"""`msw.Exercise`: the inputs of a task, and the right answer to each.

The lessons' exercises are made with it too. A mistake in a definition is a ValueError.
"""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

from msw.checker.case import Case, grid_places
from msw.checker.forms import Dialogue, Form, Outlet, is_equal, printed_lines
from msw.common.language import language, say
from msw.engine.arguments import one_of, wrong_kind
from msw.running.display import brief
from msw.running.functions import (
    Function,
    is_ours,
    name_of,
    parameter_names,
    plain,
    signature_of,
    takes,
    valid_function,
)
from msw.running.guard import guarded
from msw.running.results import Unreadable, as_text, as_value, settled
from msw.running.run import Reason, Run
from msw.running.surroundings import seeded
from msw.running.terminal import MOST_OUTPUT, Typed

Inputs = Iterable[Any] | Callable[[], Iterable[Any]]
Sentences = str | Sequence[str] | Mapping[str, Any]  # or either of the two for each language

MOST_INPUTS = 5_000
_SEEDS = 12  # with which each input is tried, where chance has a part
_PROBES = 45
_REFERENCES_STEPS, _REFERENCES_SECONDS = 10**9, 60


def sentences(given: Sentences) -> list[str]:
    """In the reader's language, or else in any that it has."""
    if isinstance(given, Mapping):
        return sentences(given.get(str(language())) or next(iter(given.values()), ()))
    return [given] if isinstance(given, str) else list(given)


class Mistake:
    """A known mistake. Code has it if it always does what one of the `wrong` functions does.

    Where no wrong function shows it, `when(evidence)` tells: see `Evidence`.
    """

    def __init__(
        self, name: str, *wrong: Function, when: Function | None = None, hints: Sentences = ()
    ) -> None:
        if not isinstance(name, str):
            raise wrong_kind("name", name, "a_text")
        self.name = name
        self.wrong = [valid_function("wrong", each) for each in wrong]
        self.when = when and valid_function("when", when)
        self.hints = hints


@dataclass(frozen=True)
class RightAnswer:
    answer: Any  # as the reference gave it
    read: Any  # in the form that is compared
    changed: list[int]  # the places of the arguments that the reference changes
    steps: int  # that it took, if they were counted


class Exercise:
    """An exercise for `msw.check(fn, exercise=...)`. The reference manual has its options."""

    def __init__(
        self,
        reference: Function | str,
        inputs: Inputs,
        *,
        answers: Iterable[Any] | None = None,
        stdin: bool = False,
        returns: str = "value",
        tuples: bool = False,
        accepts: Function | None = None,
        trial: Function | None = None,
        watched: Function | None = None,
        larger: Inputs = (),
        fair: Mapping[tuple[Any, ...], int] | None = None,
        mistakes: Sequence[Mistake] = (),
        plan: Sentences = (),
        hints: Sentences = (),
        help: bool = True,
    ) -> None:
        for option, value in {"stdin": stdin, "tuples": tuples, "help": help}.items():
            if not isinstance(value, bool):
                raise TypeError(say("teacher.not_a_bool", name=option, value=brief(value)))
        for option, given in {"inputs": inputs, "larger": larger}.items():
            if isinstance(given, str) or not (callable(given) or isinstance(given, Iterable)):
                raise wrong_kind(option, given, "a_list")
        if not (isinstance(mistakes, Sequence) and all(type(each) is Mistake for each in mistakes)):
            raise ValueError(say("teacher.not_mistakes", value=brief(mistakes)))

        is_a_name = isinstance(reference, str)
        self.reference = None if is_a_name else valid_function("reference", reference)
        self.name = name_of(self.reference) if self.reference else str(reference)
        self.parameters = parameter_names(self.reference) if self.reference else []
        self.stdin = stdin
        self.form = Form(one_of("returns", returns, [form.value for form in Form]))
        self.tuples = tuples
        self.accepts = accepts and valid_function("accepts", accepts)
        self.trial = trial and valid_function("trial", trial)
        self.watched = watched and valid_function("watched", watched)
        self.fair = fair or {}
        self.mistakes = mistakes
        self.plan = plan or _docstring_of(self.reference)
        self.hints = hints
        self.gives_help = help
        self._inputs = inputs
        self._larger = larger
        self._answers = None if answers is None else self._valid_answers(answers)
        self._right_answers: WeakKeyDictionary[Case, RightAnswer] = WeakKeyDictionary()

        if is_a_name != (answers is not None) or (is_a_name and (larger or fair)):
            raise ValueError(say("teacher.reference_or_answers"))
        if fair and not accepts:
            raise ValueError(say("teacher.fair_needs_accepts"))
        if tuples and self.form in (Form.VALUE, Form.ITEMS, Form.TEXT, Form.GRID):
            raise ValueError(say("teacher.tuples_need_cells"))
        if self.form is Form.DIALOGUE and (is_a_name or not stdin):
            raise ValueError(say("teacher.dialogue_needs"))

    def __repr__(self) -> str:
        return f"<Exercise {self.name}({', '.join(self.parameters)})>"

    # Its inputs. They are made at the first check.

    @cached_property
    def cases(self) -> list[Case]:
        """Those that a function must finish, the fewest cells first."""
        if not self._given:
            raise ValueError(say("teacher.no_inputs", name=self.name))
        cases = self._cases_of(self._given[:MOST_INPUTS])
        for case, answer in zip(cases, self._answers or (), strict=False):
            self._right_answers[case] = RightAnswer(answer, self._read_right(answer, case), [], 0)
        if self.fair:
            cases = [replace(case, seed=seed) for case in cases for seed in range(_SEEDS)]
            for case, draws in zip(self._cases_of(self.fair), self.fair.values(), strict=True):
                cases.append(replace(case, seed=0, draws=draws))
        for mistake in self.mistakes:
            if not all(takes(wrong, len(cases[0].args)) for wrong in mistake.wrong):
                raise ValueError(say("teacher.mistake_parameters", name=mistake.name))
        return sorted(cases, key=lambda case: case.size)

    @cached_property
    def larger_cases(self) -> list[Case]:
        cases = self._cases_of(_first_of(self._larger, MOST_INPUTS))
        return [replace(case, seed=seed) for seed, case in enumerate(cases)] if self.fair else cases

    @property
    def probes(self) -> list[Case]:
        """A few varied cases, on which one mistake looks unlike another."""
        return self.larger_cases[:_PROBES] or self.cases[:: len(self.cases) // _PROBES + 1]

    @property
    def has_untried_inputs(self) -> bool:
        return len(self._given) > MOST_INPUTS

    @cached_property
    def _given(self) -> list[Any]:
        return _first_of(self._inputs, MOST_INPUTS + 1)  # they may go on for ever

    def _valid_answers(self, answers: Iterable[Any]) -> list[Any]:
        if isinstance(answers, str) or not isinstance(answers, Iterable):
            raise TypeError(say("teacher.not_answers", value=brief(answers)))
        found = _first_of(answers, MOST_INPUTS + 1)
        if len(found) != len(self._given):
            inputs = len(self._given)
            raise ValueError(
                say("teacher.answer_count", name=self.name, inputs=inputs, answers=len(found))
            )
        if not self.stdin:
            return found
        for answer in found:
            if not isinstance(answer, str | int):
                raise ValueError(say("teacher.answer_not_text", value=brief(answer)))
            if str(answer).strip() and not str(answer).splitlines()[0].strip():
                raise ValueError(say("teacher.empty_first_line", value=brief(answer)))
            if len(str(answer).encode()) >= MOST_OUTPUT:
                raise ValueError(say("teacher.prints_much", name=self.name, most=MOST_OUTPUT))
        return [str(answer) for answer in found]

    def _cases_of(self, inputs: Iterable[Any]) -> list[Case]:
        calls = [self._call_of(one) for one in inputs]
        names = self._argument_names(max((len(args) for args, _ in calls), default=0))
        grids = grid_places(names, [args for args, _ in calls])
        return [Case(args, names[: len(args)], grids, typed) for args, typed in calls]

    def _call_of(self, given: Any) -> tuple[tuple[Any, ...], Typed]:
        """The arguments, and what is typed. The tuple around a lone argument may be left out."""
        is_lone = len(self.parameters) == 1 and not self.stdin and not self._takes_many
        is_wrapped = isinstance(given, tuple) and (len(given) == 1 or not is_lone)
        args = tuple(given) if is_wrapped else (given,)
        typed: Typed = ()
        if self.stdin:
            if not (args and isinstance(args[-1], str)):
                raise ValueError(say("teacher.input_not_text", value=brief(given)))
            typed = args[-1].splitlines() if self.form is Form.DIALOGUE else args[-1]
            args = args[:-1]
        try:
            if self._signature:
                self._signature.bind(*args)
        except TypeError:
            problem = say(
                "teacher.bad_input", value=brief(given), wanted=", ".join(self.parameters)
            )
            if isinstance(given, str) and not self.parameters:
                raise ValueError(say("teacher.needs_stdin", name=self.name)) from None
            raise (ValueError if self.stdin else TypeError)(problem) from None
        return args, typed

    @cached_property
    def _signature(self) -> inspect.Signature | None:
        return signature_of(self.reference) if self.reference and plain(self.reference) else None

    @cached_property
    def _takes_many(self) -> bool:
        parameters = self._signature.parameters.values() if self._signature else ()
        return any(parameter.kind is parameter.VAR_POSITIONAL for parameter in parameters)

    def _argument_names(self, how_many: int) -> list[str]:
        if self._signature and not self._takes_many:
            return self.parameters[:how_many]
        return [f"args[{place}]" for place in range(how_many)]

    # What is right.

    @cached_property
    def outlet(self) -> Outlet:
        """What the reference returns counts first, then what it changes, and last what it prints.

        It is decided for all the inputs together: a function that sorts a list in place leaves a
        sorted one alone, and a student's must do so too.
        """
        if self.reference is None:
            return Outlet.PRINTED if self.stdin else Outlet.RETURNED
        if self.form is Form.DIALOGUE:
            return Outlet.RETURNED
        runs = (self._run_reference(case, case.fresh_args()) for case in self.cases)
        has_printed = False
        for run in runs:
            has_printed = has_printed or bool(run.printed.strip())
            if self.stdin and has_printed:
                return Outlet.PRINTED
            if not self.stdin and run.value is not None:
                return Outlet.RETURNED
        if self.stdin:
            raise ValueError(say("teacher.prints_nothing", name=self.name))
        if self.changing_places:
            return Outlet.CHANGED
        if not has_printed:
            raise ValueError(say("teacher.does_nothing", name=self.name))
        return Outlet.PRINTED

    @cached_property
    def changing_places(self) -> list[int]:
        """Of the arguments that the reference changes, on any input."""
        places = set()
        for case in self.cases:
            args = case.fresh_args()
            if incomparable := changed_places(case, args):
                raise ValueError(say("teacher.incomparable", name=case.names[incomparable[0]]))
            self._run_reference(case, args)
            places.update(changed_places(case, args))
        return sorted(places)

    def require_a_steady_reference(self) -> None:
        """One that uses chance would fail a student for another right answer."""
        if self.reference is None or self.accepts:
            return
        for case in self.cases[-_SEEDS:]:
            args = case.fresh_args()
            again = self.answer_in(self._run_reference(case, args), case, args)
            if not is_equal(self._read_right(again, case), self.right_answer(case).read):
                raise ValueError(say("teacher.unsteady", call=self.call_in_brief(case)))

    def right_answer(self, case: Case) -> RightAnswer:
        if case not in self._right_answers:
            args = case.fresh_args()
            run = self._run_reference(case, args)
            if self.outlet is Outlet.PRINTED and run.is_cut_off:
                raise ValueError(say("teacher.prints_much", name=self.name, most=len(run.printed)))
            answer = self.answer_in(run, case, args)
            read = self._read_right(answer, case)
            right = RightAnswer(answer, read, changed_places(case, args), run.steps)
            self._right_answers[case] = right
        return self._right_answers[case]

    def answer_in(self, run: Run, case: Case, args: list[Any]) -> Any:
        """What counts as the answer of a call that returned, and left its arguments like this."""
        if self.outlet is Outlet.PRINTED:
            return run.printed
        if self.outlet is Outlet.CHANGED:
            changed = [args[place] for place in self.changing_places if place < len(args)]
            return changed[0] if len(changed) == 1 else tuple(changed)
        if self.form is Form.DIALOGUE and isinstance(case.typed, list):
            return Dialogue(run.value, case.typed[: len(run.screens) - 1], run.screens)
        return run.value

    def read(self, answer: Any) -> Any:
        """The answer in a form that `==` can compare. Raises Unreadable."""
        if self.outlet is Outlet.PRINTED:
            return printed_lines(as_text(answer) if self.form is Form.TEXT else answer)
        if self.outlet is Outlet.CHANGED or answer is None:
            return as_value(answer)
        return self.form.read(answer)

    def call_in_brief(self, case: Case) -> str:
        """For an error that is meant for the teacher."""
        values = [*case.args, case.typed] if self.stdin else case.args
        return f"{self.name}({', '.join(map(brief, values))})"

    def _read_right(self, answer: Any, case: Case) -> Any:
        try:
            return self.read(answer)
        except Unreadable:
            details = {"call": self.call_in_brief(case), "got": brief(answer)}
            raise ValueError(
                say("teacher.bad_result", returns=self.form.value, **details)
            ) from None

    def _run_reference(self, case: Case, args: list[Any]) -> Run:
        assert self.reference
        fn, args = (self.trial, [self.reference, *args]) if self.trial else (self.reference, args)
        inner = plain(self.reference)
        with seeded(self.reference, case.seed):
            if inner and is_ours(inner.__code__) and not self.stdin:  # the guard would only slow it
                return Run(settled(fn(*args)))
            run = guarded(fn, args, _REFERENCES_STEPS, case.typed, seconds=_REFERENCES_SECONDS)
        if run.stopped is Reason.INPUT and not self.stdin:
            raise ValueError(say("teacher.needs_stdin", name=self.name))
        if not run.returned:
            why = run.error_in_brief() if run.error else say("teacher.was_stopped")
            problem = say("teacher.reference_fails", call=self.call_in_brief(case), why=why)
            raise ValueError(f"{problem}\n{run.where()}".rstrip())
        return run


def changed_places(case: Case, args_afterwards: list[Any]) -> list[int]:
    pairs = enumerate(zip(case.args, args_afterwards, strict=True))
    return [place for place, (before, after) in pairs if not _hold_the_same(before, after)]


def _hold_the_same(one: Any, other: Any) -> bool:
    with suppress(Exception):  # it may hold an array, which is neither equal nor unequal
        if one is other or (one == other) is True:
            return True
    try:
        return bool(as_value(one) == as_value(other))
    except Exception:  # whatever was put into it cannot be compared
        return False


def _first_of(inputs: Inputs, how_many: int) -> list[Any]:
    return list(islice(inputs() if callable(inputs) else inputs, how_many))


def _docstring_of(reference: Function | None) -> list[str]:
    return (inspect.getdoc(reference) or "").splitlines() if reference else []
