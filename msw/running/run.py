"""Run: what came of one call of a student's function."""

import linecache
import re
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from msw.common.language import language, say
from msw.running.display import text_of, tidy
from msw.running.meaning import meaning_of

_LONGEST_ERROR = 200
_FROM_A_CELL_ON = re.compile(r"[\[({]+-?\d+,.*", re.DOTALL)


class Reason(Enum):
    """Why a run was stopped. Each value is a key of run.toml."""

    STEPS = "steps"
    MEMORY = "memory"
    DEPTH = "depth"
    BLOCKED = "blocked"
    INPUT = "input"
    MORE_INPUT = "more_input"
    EXIT = "exit"
    FAILURE = "failure"  # a program ended as with exit(1)
    SECRET = "secret"  # in the replay of a game, it used the count of a hidden cell
    NESTED = "nested"  # it called msw.check, msw.watch or the like


class Stop(BaseException):
    """Ends a run. It is no Exception, so that a student's `except Exception` lets it through."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason


@dataclass(frozen=True)
class Place:
    """A line of the student's code."""

    filename: str
    line: int
    function: str
    values: tuple[str, ...] = ()  # of its variables, if it raised an error

    def quoted(self, *, secret: bool) -> str:
        code = linecache.getline(self.filename, self.line).strip()
        text = say("run.line", number=self.line, code=code)
        if self.values and not secret:
            text += "\n" + say("run.values", values=", ".join(self.values))
        return text


@dataclass
class Run:
    value: Any = None
    error: BaseException | None = None
    was_raised_on_purpose: bool = False
    stopped: Reason | None = None
    place: Place | None = None  # where it ended badly
    called_from: Place | None = None  # the function's own line, if that place is in a helper
    nested_call: str = ""  # such as "msw.check"
    printed: str = ""
    printed_errors: str = ""  # on sys.stderr
    is_cut_off: bool = False  # it printed more than is kept
    has_prompted: bool = False  # it gave `input` a question to print
    screens: list[str] = field(default_factory=list)  # printed before each typed line, and after
    steps: int = 0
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
            return say(f"run.{self.stopped.value}", call=self.nested_call)
        words = self.pythons_words(secret=secret)
        return say("run.explained", words=words, meaning=self._meaning())

    def error_in_brief(self) -> str:
        """The error with no advice. In English, Python's own words are enough."""
        if language() == "en":
            return self.pythons_words()
        what_happened, _, _ = self._meaning().partition(". ")
        meaning = what_happened.removesuffix(".") + "."
        return say("run.explained", words=self.pythons_words(), meaning=meaning)

    def pythons_words(self, *, secret: bool = False) -> str:
        """The error as Python puts it."""
        detail = tidy(text_of(self.error)[:_LONGEST_ERROR])
        if secret:
            detail = _FROM_A_CELL_ON.sub("...", detail)
        return f"{type(self.error).__name__}: {detail}".rstrip(":. ") + "."

    def where(self, *, secret: bool = False) -> str:
        """The lines on which it ended badly, or "" if that is not known."""
        if self.place is None:
            return ""
        if self.called_from is None:
            return self.place.quoted(secret=secret)
        in_helper = say("run.in_helper", name=self.place.function)
        own_line = self.called_from.quoted(secret=secret)
        return f"{own_line}\n{in_helper}\n{self.place.quoted(secret=secret)}"

    def _meaning(self) -> str:
        assert self.error is not None
        if self.was_raised_on_purpose and not isinstance(self.error, EOFError):
            return say("run.error")
        return meaning_of(self.error)
