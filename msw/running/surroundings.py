"""What a guarded function finds in place of things that would block, end or flood the kernel."""

import builtins
import io
import queue
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

from msw.running.run import Reason

MOST_PRINTED = 10_000

# A SimpleQueue waits in C, where the guard cannot see it.
_VISIBLE_QUEUES = {"SimpleQueue": queue.Queue}


@contextmanager
def swapped(names: dict[str, Any], swaps: dict[str, Any]) -> Iterator[None]:
    """Give some names other values for a while."""
    saved = {name: names[name] for name in swaps if name in names}
    names.update(swaps)
    try:
        yield
    finally:
        names.update(saved)
        for name in swaps.keys() - saved.keys():
            del names[name]


class Paper(io.StringIO):
    """Keeps the beginning of what is printed."""

    def write(self, text: str) -> int:
        room = max(0, MOST_PRINTED - self.tell())
        super().write(text[:room])
        return len(text)


class Surroundings:
    """The keyboard, the screen and the way out, for one run."""

    def __init__(self, typed: Sequence[str], stop: Callable[[Reason], NoReturn]) -> None:
        self.paper = Paper()
        self.lines_read = 0
        self._typed = typed
        self._stop = stop

    @contextmanager
    def installed(self, students_names: dict[str, Any]) -> Iterator[None]:
        stand_ins = {"input": self._input, "display": print, "exit": self._exit, "quit": self._exit}
        imported = {
            name: stand_in
            for name, stand_in in (stand_ins | _VISIBLE_QUEUES).items()
            if _is_the_original(students_names.get(name))
        }
        with (
            swapped(vars(sys), {"stdout": self.paper, "stderr": self.paper}),
            swapped(vars(builtins), stand_ins),
            swapped(vars(queue), _VISIBLE_QUEUES),
            swapped(students_names, imported),
        ):
            yield

    def _input(self, prompt: object = "") -> str:
        if self.lines_read == len(self._typed):
            self._stop(Reason.MORE_INPUT if self._typed else Reason.INPUT)
        line = self._typed[self.lines_read]
        self.lines_read += 1
        print(f"{prompt}{line}")
        return line

    def _exit(self, *_: object) -> NoReturn:
        """IPython's own exit raises nothing: it ends the kernel once the cell is done."""
        self._stop(Reason.EXIT)


def _is_the_original(value: object) -> bool:
    """As against something of the student's own that has the same name."""
    module = str(getattr(value, "__module__", ""))
    return module.startswith(("IPython", "ipykernel", "_queue"))
