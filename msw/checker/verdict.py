"""Verdict: what a check found, as plain data."""

from dataclasses import dataclass, field
from enum import Enum

from msw.checker.case import Case
from msw.checker.diagrams import Diagram
from msw.checker.judge import Quote
from msw.checker.spec import Spec
from msw.running.functions import Function


class Status(Enum):
    PASSED = "passed"
    FAILED = "failed"
    TODO = "todo"
    UNFINISHED = "unfinished"  # too little was tried to tell


@dataclass(frozen=True)
class Counterexample:
    """One run that went wrong, ready to show."""

    sentences: list[str]
    diagrams: list[Diagram]
    quotes: list[Quote]


@dataclass(frozen=True)
class Aside:
    """Another example, folded away under its title."""

    title: str
    example: Counterexample
    is_only_an_extra: bool = False  # which the text form leaves out


@dataclass(frozen=True)
class Verdict:
    fn: Function  # the function that was checked, or else its helper that is still unwritten
    spec: Spec
    status: Status
    warnings: list[str] = field(default_factory=list)
    case: Case | None = None  # the smallest that fails
    mistake: str | None = None
    hints: list[str] = field(default_factory=list)
    example: Counterexample | None = None  # the most telling, which may be on a larger case
    asides: list[Aside] = field(default_factory=list)
    case_to_watch: Case | None = None
    is_fragile: bool = False  # it passed, but did not finish some larger input
