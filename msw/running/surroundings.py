"""What a guarded function finds in place of things that would block, end or flood the kernel.

Chance is among its surroundings too: `seeded` makes a run repeatable.
"""

import builtins
import io
import queue
import random
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any, NoReturn

import numpy as np

from msw.common.shell import running_shell
from msw.running.functions import Function
from msw.running.keyboard import Keyboard, Typed
from msw.running.reach import lasting_values
from msw.running.run import Reason

MOST_PRINTED = 10_000

_DRAWING = (
    *("show", "pause", "draw", "figure", "subplots", "clf", "cla"),
    *("imshow", "matshow", "plot", "scatter", "title", "axis", "colorbar"),
)
_THIS_THREAD = threading.local()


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


@contextmanager
def seeded(fn: Function, seed: int | None) -> Iterator[None]:
    """Seed `random` and numpy, and afterwards leave the student's random state as it was."""
    with ExitStack() as afterwards:
        if seed is not None:
            afterwards.callback(random.setstate, random.getstate())
            afterwards.callback(np.random.set_state, np.random.get_state())
            for value in lasting_values(fn):
                if type(value) is random.Random:
                    afterwards.callback(value.setstate, value.getstate())
                elif isinstance(value, np.random.Generator):
                    bits = value.bit_generator
                    afterwards.callback(setattr, bits, "state", bits.state)
            random.seed(seed)
            np.random.seed(seed)
        yield


class Paper(io.StringIO):
    """Keeps the beginning of what is printed."""

    def write(self, text: str) -> int:
        room = max(0, MOST_PRINTED - self.tell())
        super().write(text[:room])
        return len(text)


class _Nothing:
    """Takes any call, and does nothing. It also passes for a figure and its axes."""

    def __call__(self, *args: object, **options: object) -> "_Nothing":
        return self

    def __getattr__(self, name: str) -> "_Nothing":
        return self

    def __getitem__(self, index: object) -> "_Nothing":
        return self

    def __iter__(self) -> Iterator["_Nothing"]:
        return iter((self, self))


_NOTHING = _Nothing()


class Surroundings:
    """The keyboard, the screen, the clock and the way out, for one run."""

    def __init__(self, typed: Typed, stop: Callable[[Reason], NoReturn]) -> None:
        self.paper = Paper()
        self.keyboard = Keyboard(typed, self.paper, stop)
        self.stop = stop

    @staticmethod
    def of_this_thread() -> "Surroundings | None":
        """Those of the run that is under way, if one is."""
        return getattr(_THIS_THREAD, "surroundings", None)

    @contextmanager
    def installed(self, students_names: dict[str, Any]) -> Iterator[None]:
        built_in = {
            "input": self.keyboard.input,
            "display": _show,
            "exit": self._exit,
            "quit": self._exit,
        }
        imported = {name: built_in[name] for name in built_in if _is_ipythons(students_names, name)}
        stdin = self.keyboard.as_stdin()
        streams = {"stdin": stdin, "stdout": self.paper, "stderr": self.paper}
        by_original: dict[int, Any] = {id(sys.stdin): stdin} if sys.stdin else {}
        with ExitStack() as afterwards:
            for names, swaps in _library_swaps():
                by_original |= {id(names[name]): swaps[name] for name in swaps if name in names}
                afterwards.enter_context(swapped(names, swaps))
            for name, value in students_names.items():  # as after `from time import sleep`
                if id(value) in by_original:
                    imported[name] = by_original[id(value)]
            afterwards.enter_context(swapped(students_names, imported))
            afterwards.enter_context(swapped(vars(builtins), built_in))
            afterwards.enter_context(swapped(vars(sys), streams))
            afterwards.callback(self.keyboard.close)  # a script may keep its sys.stdin
            afterwards.enter_context(swapped(vars(_THIS_THREAD), {"surroundings": self}))
            afterwards.callback(_close_figures_but, _open_figures())
            yield

    def _exit(self, *_: object) -> NoReturn:
        """IPython's own exit raises nothing: it ends the kernel once the cell is done."""
        self.stop(Reason.EXIT)


def _library_swaps() -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each namespace of a library, with what to put there."""
    yield vars(queue), {"SimpleQueue": queue.Queue}  # it waits in C, unseen by the guard
    yield vars(time), {"sleep": _during_a_run(time.sleep, _NOTHING)}
    if display := sys.modules.get("IPython.display"):
        yield vars(display), {"display": _during_a_run(display.display, _show)}
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        yield vars(pyplot), {n: _during_a_run(getattr(pyplot, n), _NOTHING) for n in _DRAWING}
    if shell := running_shell():  # every other way to the notebook's output
        yield vars(shell.display_pub), {"publish": _NOTHING, "clear_output": _NOTHING}


@cache
def _during_a_run(real: Callable[..., Any], stand_in: Callable[..., Any]) -> Callable[..., Any]:
    """Other threads get the real one, and so does a script that has imported this one to keep."""

    def either(*args: Any, **options: Any) -> Any:
        chosen = stand_in if Surroundings.of_this_thread() else real
        return chosen(*args, **options)

    return either


def _show(*things: object, **options: object) -> None:
    print(*things, sep="\n")


def _is_ipythons(names: dict[str, Any], name: str) -> bool:
    """As against something of the student's own that has the same name."""
    module = str(getattr(names.get(name), "__module__", ""))
    return module.startswith(("IPython", "ipykernel"))


def _open_figures() -> list[int]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    return list(pyplot.get_fignums()) if pyplot else []


def _close_figures_but(earlier: list[int]) -> None:
    """The notebook would draw the run's figures when the cell ends."""
    for number in _open_figures():
        if number not in earlier:
            sys.modules["matplotlib.pyplot"].close(number)
