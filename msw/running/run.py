"""Run: what came of one call of a student's function."""

import linecache
import re
from dataclasses import dataclass
from enum import Enum
from typing import Any

from msw.messages import say, topic
from msw.running.display import tidy

_LONGEST_ERROR = 200
_TELLING_PHRASES = ("unhashable", "pop from")  # they say more than the type of their error does
_FROM_A_CELL_ON = re.compile(r"[\[({]+-?\d+,.*", re.DOTALL)


class Reason(Enum):
    """Why a run was stopped. Each value is a key of messages/run.toml."""

    STEPS = "steps"
    MEMORY = "memory"
    DEPTH = "depth"
    BLOCKED = "blocked"
    INPUT = "input"
    MORE_INPUT = "more_input"
    EXIT = "exit"


class Stop(BaseException):
    """Ends a run. It is no Exception, so that a student's `except Exception` lets it through."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason


@dataclass(frozen=True)
class Place:
    """A line of the student's own code."""

    filename: str
    line: int
    values: tuple[str, ...] = ()  # of its variables, if it raised an error

    def quoted(self) -> str:
        code = linecache.getline(self.filename, self.line).strip()
        return say("run.line", number=self.line, code=code)


@dataclass
class Run:
    value: Any = None
    error: BaseException | None = None
    stopped: Reason | None = None
    place: Place | None = None  # where it ended badly
    printed: str = ""
    lines_read: int = 0  # by input()
    deepest: int = 0  # how many calls were under way at once, at most

    @property
    def returned(self) -> bool:
        return self.error is None and self.stopped is None

    @property
    def ran_away(self) -> bool:
        """Whether it was stopped for using too much of something."""
        return self.stopped in (Reason.STEPS, Reason.MEMORY, Reason.DEPTH)

    def explanation(self, *, secret: bool = False) -> str:
        """Why the call did not return, in plain words. `secret` leaves out any cell it names."""
        if self.stopped:
            return say(f"run.{self.stopped.value}")
        return f"{self.pythons_words(secret=secret)} {self._meaning()}"

    def pythons_words(self, *, secret: bool = False) -> str:
        """The error as Python puts it."""
        detail = tidy(str(self.error)[:_LONGEST_ERROR])
        if secret:
            detail = _FROM_A_CELL_ON.sub("...", detail)
        return f"{type(self.error).__name__}: {detail}".rstrip(":. ") + "."

    def where(self) -> str:
        """The line on which it ended badly, or "" if that is not known."""
        return self.place.quoted() if self.place else ""

    def _meaning(self) -> str:
        for phrase in _TELLING_PHRASES:
            if phrase in str(self.error):
                return say(f"run.{phrase}")
        kind = type(self.error).__name__
        return say(f"run.{kind}" if kind in topic("run") else "run.error")
