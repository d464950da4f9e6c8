"""Log: all that was seen of one run. A step is one line that ran, and all else has its step."""

from dataclasses import dataclass, field
from types import CodeType
from typing import Any

from msw.stepper.recording.containers import Container
from msw.stepper.recording.frozen import Frozen
from msw.stepper.recording.grids import FollowedGrid
from msw.stepper.recording.statements import Edit, Loop, Statement, Touch


@dataclass(frozen=True, eq=False, slots=True)
class CodeLine:
    code: CodeType
    number: int
    statement: Statement


@dataclass(eq=False, slots=True)
class Call:
    code: CodeType
    caller: "Call | None"
    arguments: tuple[Frozen, ...]
    begin: int
    end: int  # its last step


@dataclass(eq=False, slots=True)
class Lap:
    """One time through a loop, from entering it to leaving it."""

    loop: Loop
    rounds: list[int]  # the step at which each begins, at the loop's head
    end: int  # its last step
    source: Container | None = None  # what a `for` loop goes through
    items: list[tuple[Frozen, ...]] = field(default_factory=list)  # its variables in each round

    def end_of(self, round_number: int) -> int:
        is_last = round_number + 1 == len(self.rounds)
        return self.end if is_last else self.rounds[round_number + 1] - 1


@dataclass(eq=False, slots=True)
class Change:
    """Items left a container, or joined it."""

    step: int
    container: Container
    name: str  # that the line has for it
    touch: Touch
    edit: Edit
    gone: list[Frozen]
    new: list[Frozen]
    lap: Lap | None  # the innermost that was under way, in this call or in a caller


@dataclass(frozen=True, slots=True)
class Pick:
    """A line read one item of a list."""

    step: int
    container: Container
    name: str
    index: int
    is_constant: bool
    item: Frozen
    lap: Lap


@dataclass(frozen=True, slots=True)
class ContainerBinding:
    """From this step on, a name stands for this container."""

    step: int
    name: str
    code: CodeType
    container: Container


# The step, some variables, and their new values. It is a plain tuple, as there is one a line.
Assignment = tuple[int, tuple[str, ...], tuple[Any, ...]]


@dataclass(eq=False)
class Log:
    steps: list[CodeLine] = field(default_factory=list)
    assignments: list[Assignment] = field(default_factory=list)  # UNKNOWN if not a plain value
    calls: list[Call] = field(default_factory=list)
    entries: list[int] = field(default_factory=list)  # where a call begins or a generator wakes
    exits: list[int] = field(default_factory=list)  # the first step after it ends or sleeps
    laps: list[Lap] = field(default_factory=list)  # only those that go through a container
    containers: list[Container] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    picks: list[Pick] = field(default_factory=list)
    bindings: list[ContainerBinding] = field(default_factory=list)
    grids: list[FollowedGrid] = field(default_factory=list)
    has_source: bool = True
    crashed_at: int | None = None  # the step whose error ended the run
