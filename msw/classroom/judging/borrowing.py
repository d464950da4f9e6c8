"""Finds out whether a function's answer is really a model solution's, by running it.

A model of another exercise is a fair helper, unless it solves this one all by itself.
"""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType, FunctionType

from msw.checker.attempt import attempt_at
from msw.checker.case import Case
from msw.checker.exercise import Exercise
from msw.classroom.judging.authorship import MODEL_PREFIX
from msw.classroom.judging.history import NameHistory
from msw.running.functions import Function, is_ours, takes
from msw.running.guard import guarded
from msw.running.reach import helpers_by_name
from msw.running.surroundings import seeded

_REFERENCES = "msw.course."
_ENGINE = ("msw.engine.field", "msw.engine.game", "msw.engine.flood", "msw.engine.placement")
_FIRST_CASES, _PROBES = 3, 10


class Loans:
    """What a function calls that is not the student's. Call `find` first."""

    def __init__(self, fn: Function, spec: Exercise, history: NameHistory) -> None:
        self.called: list[FunctionType] = []  # the outermost first
        self.uses_the_engine = False
        self._fn = fn
        self._spec = spec
        self._lessons = {id(each.__code__): each for each in history.lessons_functions()}

    def find(self) -> None:
        for function in [self._fn, *helpers_by_name(self._fn).values()]:
            if hasattr(function, "cache_clear"):  # or it would answer with no call at all
                function.cache_clear()
        for case in self._cases():
            with seeded(self._fn, case.seed or 0):
                args = case.fresh_args()
                sys.setprofile(self._on_event)
                try:
                    run = guarded(self._fn, args, 100_000, case.typed)
                finally:
                    sys.setprofile(None)
            if run.stopped:  # each further run might take as long
                return

    def solution(self) -> FunctionType | None:
        """The function that does this one's work, if there is one."""
        solutions = [each for each in self.called if self._solves_it(each)]
        if solutions and self._depends_on(solutions):
            return solutions[0]
        return None

    def _cases(self) -> list[Case]:
        probes = self._spec.probes
        return self._spec.cases[:_FIRST_CASES] + probes[:: len(probes) // _PROBES + 1]

    def _on_event(self, frame: FrameType, event: str, arg: object) -> None:
        if event != "call":
            return
        code = frame.f_code
        module = str(frame.f_globals.get("__name__"))
        function = self._lessons.get(id(code))
        if module in _ENGINE:
            self.uses_the_engine = True
        elif module.startswith(_REFERENCES) or code.co_name.startswith(MODEL_PREFIX):
            function = function or frame.f_globals.get(code.co_name)
        if isinstance(function, FunctionType) and function not in self.called:
            self.called.append(function)

    def _solves_it(self, function: FunctionType) -> bool:
        if function.__name__.removeprefix(MODEL_PREFIX) == self._spec.name:
            return True
        if not takes(function, len(self._spec.cases[0].args)):
            return False
        return not any(attempt_at(self._spec, function, case).fault for case in self._cases())

    def _depends_on(self, solutions: list[FunctionType]) -> bool:
        """A student may call the model only to print its answer beside their own."""
        if any(is_ours(each.__code__) or each.__closure__ for each in solutions):
            return True  # these cannot be emptied: the judge itself needs msw's
        with_them = self._answers()
        with ExitStack() as afterwards:
            for each in solutions:
                afterwards.enter_context(_emptied(each))
            return self._answers() != with_them

    def _answers(self) -> list[str]:
        with seeded(self._fn, 0):
            attempts = [attempt_at(self._spec, self._fn, case) for case in self._cases()]
        return [repr((attempt.fault, attempt.got)) for attempt in attempts]


def _nothing(*args: object, **options: object) -> None:
    return None


@contextmanager
def _emptied(function: FunctionType) -> Iterator[None]:
    """Its code is swapped, so that it does nothing under any of its names."""
    code = function.__code__
    function.__code__ = _nothing.__code__
    try:
        yield
    finally:
        function.__code__ = code
