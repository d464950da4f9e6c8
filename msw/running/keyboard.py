"""The keyboard of a guarded run: what `input()` and `sys.stdin` read.

It is fed by a list of lines, which ends as a file does, or by a typist, who sees the screen.
A run that waits for a line that will never come is stopped.
"""

import io
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from msw.running.run import Reason

# It is shown what was printed since its last line, and gives the next, or None if it has no more.
Typist = Callable[[str], str | None]
Typed = Sequence[str] | Typist


class Keyboard(io.RawIOBase):
    """It is the raw stream under `sys.stdin`, so Python's own classes do all kinds of reading."""

    def __init__(
        self, typed: Typed, screen: io.StringIO, stop: Callable[[Reason], NoReturn]
    ) -> None:
        self.lines_read = 0
        self._typed = typed
        self._screen = screen
        self._stop = stop
        self._rest_of_line = b""

    def input(self, prompt: object = "") -> str:
        print(prompt, end="")
        line = self._next_line()
        if line is None:
            self._stop(Reason.MORE_INPUT)
        if not callable(self._typed):  # a typist would take the echo for the program's words
            print(line)
        return line

    def as_stdin(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BufferedReader(self), encoding="utf-8")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        """No more than one line, so that `input()` can have the next."""
        waiting = self._rest_of_line or self._next_bytes()
        if not waiting and callable(self._typed):
            self._stop(Reason.MORE_INPUT)
        given, self._rest_of_line = waiting[: len(buffer)], waiting[len(buffer) :]
        buffer[: len(given)] = given
        return len(given)

    def readall(self) -> bytes:
        rest, self._rest_of_line = self._rest_of_line, b""
        return rest + b"".join(iter(self._next_bytes, b""))

    def _next_bytes(self) -> bytes:
        line = self._next_line()
        return b"" if line is None else f"{line}\n".encode()

    def _next_line(self) -> str | None:
        if not self._typed:
            self._stop(Reason.INPUT)
        line = None
        if callable(self._typed):
            line = self._typed(self._screen.getvalue())
            self._screen.seek(0)
            self._screen.truncate()
        elif self.lines_read < len(self._typed):
            line = self._typed[self.lines_read]
        if line is not None:
            self.lines_read += 1
        return line
