"""The keyboard and the screen of a guarded run: `input()`, `sys.stdin`, `open(0)` and `print`.

What is typed comes in one of three ways:

    a text            as a file that is piped in, at whose end `input()` raises EOFError
    a list of lines   as a player types them, so that they show on the screen
    a typist          a function that sees the screen, and gives the next line

A run that waits for a line that will never be typed is stopped.
"""

import io
import sys
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from msw.running.run import Reason

# It is shown what was printed since its last line, and gives the next, or None if it has no more.
Typist = Callable[[str], str | None]
Typed = str | Sequence[str] | Typist

MOST_PRINTED = 10_000  # bytes that are kept
MOST_OUTPUT = 1_000_000  # of a program that is given an input


class Paper(io.BytesIO):
    """Keeps the beginning of what is printed."""

    def __init__(self, room: int) -> None:
        self.room = room

    def write(self, data: Any) -> int:
        super().write(data[: max(0, self.room - self.tell())])
        return len(data)

    def close(self) -> None:
        """What was printed outlasts a program that closes its output."""

    def text(self, start: int = 0) -> str:
        return self.getvalue()[start:].decode(errors="replace")


class Terminal(io.RawIOBase):
    """It is the raw stream under `sys.stdin`, so Python's own classes do all kinds of reading."""

    def __init__(self, typed: Typed, stop: Callable[[Reason], NoReturn]) -> None:
        self.paper = Paper(MOST_PRINTED if typed == () else MOST_OUTPUT)
        self.error_paper = Paper(MOST_PRINTED)
        self.streams = {
            "stdin": _as_text(io.BytesIO(typed.encode()) if isinstance(typed, str) else self),
            "stdout": _as_text(self.paper),
            "stderr": _as_text(self.error_paper),
        }
        self.screens: list[str] = []  # what was printed before each line was read
        self.has_prompted = False
        self._typed = typed
        self._stop = stop
        self._seen = 0  # so many bytes of the paper are in those screens
        self._rest_of_line = b""

    def input(self, prompt: object = "") -> str:
        self.has_prompted = self.has_prompted or prompt != ""
        print(prompt, end="", flush=True)
        line: str = sys.stdin.readline()
        if not line and isinstance(self._typed, str):
            raise EOFError("EOF when reading a line")
        if not line:
            self._stop(Reason.MORE_INPUT)
        if isinstance(self._typed, list | tuple):
            self.paper.write(line.encode())
            self._seen = self.paper.tell()
        return line.removesuffix("\n")

    def open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        """As the built-in one, but 0, 1 and 2 are this terminal."""
        if type(file) is not int or file not in (0, 1, 2):
            return io.open(file, mode, *args, **options)  # noqa: UP020 (`open` is this very method)
        stream = list(self.streams.values())[file]
        return stream.buffer if "b" in mode else stream

    def last_screen(self) -> str:
        return self.paper.text(self._seen)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        """No more than one line, since the next may depend on what is printed meanwhile."""
        waiting = self._rest_of_line or self._next_line()
        if not waiting and callable(self._typed):
            self._stop(Reason.MORE_INPUT)
        given, self._rest_of_line = waiting[: len(buffer)], waiting[len(buffer) :]
        buffer[: len(given)] = given
        return len(given)

    def readall(self) -> bytes:
        rest, self._rest_of_line = self._rest_of_line, b""
        return rest + b"".join(iter(self._next_line, b""))

    def _next_line(self) -> bytes:
        if not self._typed:
            self._stop(Reason.INPUT)
        screen = self.last_screen()
        line = None
        if callable(self._typed):
            line = self._typed(screen)
        elif len(self.screens) < len(self._typed):
            line = self._typed[len(self.screens)]
        if line is None:
            return b""
        self.screens.append(screen)
        self._seen = self.paper.tell()
        return f"{line}\n".encode()


def _as_text(stream: Any) -> io.TextIOWrapper:
    buffer = stream if isinstance(stream, io.BytesIO) else io.BufferedReader(stream)
    newline = "\n" if isinstance(stream, Paper) else None  # reading takes any line ends
    return io.TextIOWrapper(buffer, "utf-8", "replace", newline, write_through=True)
