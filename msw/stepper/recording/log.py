"""Log: all that was seen of one run. A step is one line that ran, and all else has its step."""

from dataclasses import dataclass, field
from functools import cached_property
from types import CodeType
from typing import Any

from msw.running.expressions import UNKNOWN
from msw.stepper.recording.containers import Container, Slot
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
    originals: tuple[Any, ...]  # its arguments
    arguments: tuple[Frozen, ...]  # as they were then
    begin: int
    end: int  # its last step


@dataclass(eq=False, slots=True)
class Lap:
    """One time through a loop, from entering it to leaving it."""

    loop: Loop
    rounds: list[int]  # the step at which each begins, at the loop's head
    end: int  # its last step
    source: Container | None = None  # what a `for` loop goes through
    source_name: str = ""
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
    lap: Lap | None  # the innermost that was under way, in this call or in a caller
    gone: list[Slot]
    new: list[Slot]
    is_at_the_front: bool
    is_at_the_back: bool


@dataclass(frozen=True, slots=True)
class Pick:
    """A line read one item of a list."""

    step: int
    container: Container
    name: str
    index: int
    is_constant: bool
    slot: Slot
    item: Frozen
    lap: Lap


@dataclass(slots=True)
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
    printed: list[tuple[int, int]] = field(default_factory=list)  # by a step, so many bytes were
    has_source: bool = True
    crashed_at: int | None = None  # the step whose error ended the run

    @cached_property
    def lines(self) -> set[CodeLine]:
        """Those that ran, once the run is over."""
        return set(self.steps)

    def values_before(self, names: tuple[str, ...], step: int) -> tuple[Frozen, ...] | None:
        """Those that these variables had, if there are any, and all are known."""
        known: dict[str, Frozen] = {}
        for moment, stored, values in self.assignments:
            if moment < step and self.steps[moment].code is self.steps[step].code:
                known.update(zip(stored, values, strict=True))
        found = tuple(known.get(name, UNKNOWN) for name in names)
        return found if found and all(value is not UNKNOWN for value in found) else None
