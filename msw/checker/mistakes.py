"""How a known mistake is recognized: by what the code does, never by what it looks like.

A test here sees behavior, which several causes can share. So a hint states only what its test
has seen, and offers the usual cause as a question.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from msw.checker import boards
from msw.checker.attempt import Attempt, Form
from msw.checker.case import Case, fits_a_board
from msw.checker.judge import STEPS, Judge
from msw.running.functions import Function, in_place_of
from msw.stepper.trace import Trace, record

PROBE_STEPS = 20_000
LARGEST_FIXED_SIDE = 30  # that a student is likely to write into the code, as in 16x30

_Finding = TypeVar("_Finding")


@dataclass(eq=False)
class Evidence:
    """What a function that failed did on some more cases, and ways to find out more."""

    fn: Function
    judge: Judge
    failure: Attempt
    probes: list[Case]
    probed: list[Attempt]  # on the first probes, or on all if the function is quick
    _findings: dict[Function, Any] = field(default_factory=dict)

    @property
    def attempts(self) -> list[Attempt]:
        return [self.failure, *self.probed]

    @property
    def wrong(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.fault]

    @property
    def always_readable(self) -> bool:
        return all(attempt.got is not None for attempt in self.attempts)

    def attempt(self, case: Case, experiment: Function | None = None) -> Attempt:
        """One more run: of the function, or of an experiment that calls it."""
        fn = in_place_of(self.fn, experiment) if experiment else self.fn
        return self.judge.attempt(fn, case, PROBE_STEPS)

    def is_cured_by(self, experiment: Function) -> bool:
        """Whether the failing case and every probe come out right in this experiment."""
        if not self.failure.one_run_shows_it:
            return False
        cases = [self.failure.case, *self.probes]
        return not any(self.attempt(case, experiment).fault for case in cases)

    def is_like(self, wrong: Function) -> bool:
        """Whether the function always does what this wrong one does."""
        if all(self._same(attempt.got, attempt.expected) for attempt in self.attempts):
            return False  # the fault is in something that is not compared here
        if not all(self._did_as(wrong, attempt) for attempt in self.attempts):
            return False
        large = self.found_by(_attempt_beyond_any_fixed_size)
        return large is None or self._did_as(wrong, large)

    def trace(self, case: Case) -> Trace:
        return record(self.fn, case.setting())

    def found_by(self, study: Callable[["Evidence"], _Finding]) -> _Finding:
        """`study(self)`, worked out only once, however many mistakes ask for it."""
        if study not in self._findings:
            self._findings[study] = study(self)
        return cast(_Finding, self._findings[study])

    def _did_as(self, wrong: Function, attempt: Attempt) -> bool:
        try:
            result = wrong(*attempt.case.fresh_args())
        except IndexError:  # several mistakes run off the board
            return isinstance(attempt.run.error, IndexError)
        if result is None:
            return attempt.run.returned and attempt.run.value is None
        return self._same(attempt.got, result)

    def _same(self, got: Any, other: Any) -> bool:
        """Cells and dicts are compared by their cells alone, and anything else whole."""
        if got is None or other is None:
            return False
        if self.judge.form in (Form.CELLS, Form.DICT):
            return set(got) == set(other)
        return bool(got == self.judge.form.read(other))


def _attempt_beyond_any_fixed_size(evidence: Evidence) -> Attempt | None:
    """On boards smaller than its own, code for a fixed size passes for code with a wrong edge.

    This board is larger. It is clicked in its far corner, where mines keep a flood small.
    """
    kinds = evidence.failure.case.kinds
    if not fits_a_board(kinds):
        return None
    rows, cols = LARGEST_FIXED_SIDE + 3, LARGEST_FIXED_SIDE + 4
    mines = boards.empty(rows, cols).mines
    mines[-5, -5:] = mines[-5:, -5] = True
    case = Case.on(boards.Board(mines, (rows - 1, cols - 1)), kinds)
    attempt = evidence.judge.attempt(evidence.fn, case, STEPS)
    return None if attempt.run.ran_away else attempt  # to be slow tells nothing


Test = Callable[[Evidence], bool]


@dataclass(frozen=True)
class KnownMistake:
    name: str  # its hints are under this name in mistakes.toml
    shows_in: Test


class Mistakes:
    """Known mistakes, in the order in which they are tried. The first that shows is named."""

    def __init__(self, *first: KnownMistake) -> None:
        self._known = list(first)

    def __iter__(self) -> Iterator[KnownMistake]:
        return iter(self._known)

    def add(self, name: str) -> Callable[[Test], Test]:
        """A decorator for the function that tells whether the evidence shows this mistake."""

        def register(test: Test) -> Test:
            self._known.append(KnownMistake(name, test))
            return test

        return register

    def add_lookalike(self, name: str, wrong: Function) -> None:
        """Code that behaves just like this wrong function has its mistake."""
        self._known.append(KnownMistake(name, lambda evidence: evidence.is_like(wrong)))

    def lookalike(self, name: str) -> Callable[[Function], Function]:
        """The same as a decorator."""

        def register(wrong: Function) -> Function:
            self.add_lookalike(name, wrong)
            return wrong

        return register

    def first_in(self, evidence: Evidence) -> str | None:
        for mistake in self._known:
            if mistake.shows_in(evidence):
                return mistake.name
        return None
