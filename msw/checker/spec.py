"""Spec: all that there is to know about one exercise."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msw.checker import boards
from msw.checker.boards import Board
from msw.checker.case import Case, Kind, Kinds
from msw.checker.judge import Judge
from msw.checker.mistakes import Mistakes
from msw.common.language import say, topic
from msw.running.functions import Function, name_of, parameter_names

MOST_INPUTS = 5_000  # of a teacher's exercise
_PROBES = 30


@dataclass(frozen=True)
class Advice:
    """The words that help a student with one exercise."""

    plan: Sequence[str] = ()  # the first rung of help
    nudge: str | None = None  # the last hint for a mistake that has no name
    hints: Sequence[str] = ()  # added to those of every failure
    on_mistakes: Mapping[str, Any] = field(default_factory=dict)  # as in general_mistakes.toml


@dataclass(frozen=True, eq=False)
class Spec:
    judge: Judge  # it holds the reference
    kinds: Kinds  # of the arguments
    inputs: Callable[[], Iterable[tuple[Any, ...] | Case]]  # the small ones, simplest first
    larger: Callable[[], list[Board]] | None = None  # for when those pass
    small_cells: int = 16  # on a larger board with more, running out of steps is only a warning
    mistakes: Mistakes = field(default_factory=Mistakes)
    is_common_helper: bool = False  # students write it under any name, for other exercises
    has_a_common_name: bool = False  # students give it to other functions too, as with bfs
    advise: Callable[[], Advice] = Advice  # asked anew each time, as the language may change
    gives_help: bool = True  # the plan, the puzzle, the gaps and the solution
    has_untried_inputs: bool = False  # it was given more than MOST_INPUTS

    @property
    def reference(self) -> Function:
        return self.judge.reference

    @property
    def name(self) -> str:
        return name_of(self.reference)

    @property
    def parameters(self) -> list[str]:
        return parameter_names(self.reference)

    @property
    def advice(self) -> Advice:
        return self.advise()

    @property
    def warnings(self) -> list[str]:
        """What every report on this exercise must say."""
        return [say("teacher.untried", most=MOST_INPUTS)] if self.has_untried_inputs else []

    @cached_property
    def small_cases(self) -> list[Case]:
        """The inputs, the fewest cells first."""
        cases = [self._as_case(given) for given in self.inputs()]
        return sorted(cases, key=lambda case: case.size)

    def larger_cases(self) -> list[Case]:
        return self._cases_on(self.larger()) if self.larger else []

    def probes(self) -> list[Case]:
        """A few varied cases, on which one mistake looks unlike another."""
        if self.larger:
            return self._cases_on(boards.probes())
        every = len(self.small_cases) // _PROBES + 1
        return self.small_cases[::every]

    def _as_case(self, given: tuple[Any, ...] | Case) -> Case:
        return given if isinstance(given, Case) else Case(given, self.kinds)

    def _cases_on(self, some_boards: Iterable[Board]) -> list[Case]:
        return [Case.on(board, self.kinds, seed) for seed, board in enumerate(some_boards)]


Catalog = Mapping[str, Spec]  # a course's exercises by name: a student's helper may be one of them


def is_exercise(name: str, fn: Function, catalog: Catalog) -> bool:
    """Whether a function that goes by this name is meant as the exercise of that name."""
    if name not in catalog:
        return False
    spec = catalog[name]
    return not spec.has_a_common_name or parameter_names(fn) == spec.parameters


def hints_for(mistake: str, spec: Spec, function_name: str) -> list[str]:
    """A nudge, then the cause, in words that fit the exercise."""
    texts = topic("general_mistakes") | dict(spec.advice.on_mistakes)
    nudge, cause = texts[mistake]
    cause = texts.get(f"{mistake} for {spec.judge.form.value}", cause)
    if Kind.START in spec.small_cases[0].kinds:
        cause = texts.get(f"{mistake} with start", cause)
    heading = f"{function_name}({', '.join(spec.parameters)})"
    return [nudge, cause.replace("{wanted}", heading)]  # other braces are code
