"""What a guarded function finds in place of things that would block, end or flood the kernel.

Chance is among its surroundings too: `seeded` makes a run repeatable.
"""

import builtins
import queue
import random
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cache
from types import BuiltinMethodType, FunctionType, MethodType
from typing import Any, NoReturn

import numpy as np

from msw.common.shell import running_shell
from msw.running.functions import Function
from msw.running.reach import lasting_values
from msw.running.run import Reason
from msw.running.terminal import Terminal, Typed

Swap = tuple[dict[str, Any], dict[str, Any]]  # a namespace, and what to put there

_DRAWING = (
    *("show", "pause", "draw", "figure", "subplots", "clf", "cla"),
    *("imshow", "matshow", "plot", "scatter", "title", "axis", "colorbar"),
)
_METHODS = (BuiltinMethodType, MethodType)
_THIS_THREAD = threading.local()
_UNSET = object()


def swapped(names: dict[str, Any], swaps: dict[str, Any]) -> AbstractContextManager[None]:
    """Give some names other values for a while."""
    return _all_swapped([(names, swaps)])


@contextmanager
def _all_swapped(swaps: list[Swap]) -> Iterator[None]:
    saved = [(names, name, names.get(name, _UNSET)) for names, new in swaps for name in new]
    for names, new in swaps:
        names.update(new)
    try:
        yield
    finally:
        for names, name, value in saved:
            if value is _UNSET:
                names.pop(name, None)
            else:
                names[name] = value


@contextmanager
def seeded(fn: Function, seed: int | None) -> Iterator[None]:
    """Seed `random` and numpy, and afterwards leave the student's random state as it was."""
    if seed is None:
        yield
        return
    with ExitStack() as afterwards:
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


class _Nothing:
    """Takes any call, and does nothing. It also passes for a figure and its axes."""

    def __call__(self, *args: object, **options: object) -> "_Nothing":
        return self

    def __getattr__(self, name: str) -> "_Nothing":
        if name.startswith("__"):  # Python asks so, to tell what kind of thing it is
            raise AttributeError(name)
        return self

    def __getitem__(self, index: object) -> "_Nothing":
        return self

    def __iter__(self) -> Iterator["_Nothing"]:
        return iter((self, self))


NOTHING = _Nothing()


class Surroundings:
    """The keyboard, the screen, the clock and the way out, for one run."""

    def __init__(
        self, typed: Typed, stop: Callable[[Reason], NoReturn], *, is_a_program: bool
    ) -> None:
        self.terminal = Terminal(typed, stop)
        self.stop = stop
        self._is_a_program = is_a_program

    @staticmethod
    def of_this_thread() -> "Surroundings | None":
        """Those of the run that is under way, if one is."""
        return getattr(_THIS_THREAD, "surroundings", None)

    @contextmanager
    def installed(self, students_names: dict[str, Any]) -> Iterator[None]:
        built_in = {
            "input": self.terminal.input,
            "open": self.terminal.open,
            "display": _show,
            "exit": self._exit,
            "quit": self._exit,
        }
        swaps = [*_library_swaps(), (vars(sys), self.terminal.streams), (vars(builtins), built_in)]
        if self._is_a_program:
            swaps.append((vars(sys), {"argv": [students_names.get("__file__", "")]}))
            swaps.append((vars(threading), {"Thread": _ThreadInLine}))
        own_names = _taken_from(swaps, students_names)
        for name in built_in.keys() & students_names.keys():
            if _is_ipythons(students_names[name]):
                own_names[name] = built_in[name]
        swaps += [(students_names, own_names), (vars(_THIS_THREAD), {"surroundings": self})]
        figures = _open_figures()
        with _all_swapped(swaps):
            try:
                yield
            finally:
                _flush()
                _close_figures_but(figures)
                self.terminal.close()  # a script may keep its sys.stdin

    def _exit(self, code: object = None) -> NoReturn:
        """IPython's own exit raises nothing: it ends the kernel once the cell is done."""
        if self._is_a_program:
            raise SystemExit(code)
        self.stop(Reason.EXIT)


class _ThreadInLine(threading.Thread):
    """Contest programs start a thread only to get a deeper stack. The guard must see it run."""

    def start(self) -> None:
        if Surroundings.of_this_thread():
            self.run()
        else:
            super().start()

    def join(self, timeout: float | None = None) -> None:
        if self.is_alive():
            super().join(timeout)


def _flush() -> None:
    """The code may have wrapped sys.stdout in a stream of its own, or have broken it."""
    with suppress(Exception):
        sys.stdout.flush()


def _taken_from(swaps: list[Swap], students_names: dict[str, Any]) -> dict[str, Any]:
    """The swaps for names of the student's own, as after `from time import sleep`."""
    by_original = {
        id(names[name]): new[name] for names, new in swaps for name in new if name in names
    }
    by_original.pop(id(None), None)  # a stream may be missing
    for stream in (sys.stdin, sys.stdout):
        if hasattr(stream, "buffer"):
            by_original.setdefault(id(stream.buffer), by_original[id(stream)].buffer)
    found = {}
    for name, value in students_names.items():
        if id(value) in by_original:
            found[name] = by_original[id(value)]
        elif type(value) in _METHODS and id(value.__self__) in by_original:  # sys.stdin.readline
            found[name] = getattr(by_original[id(value.__self__)], value.__name__, value)
        elif type(value) is FunctionType and value.__name__ == "write" and _is_ipythons(value):
            found[name] = by_original[id(sys.stdout)].write  # IPython wraps it anew in each cell
    return found


def _library_swaps() -> Iterator[Swap]:
    yield vars(queue), {"SimpleQueue": queue.Queue}  # it waits in C, unseen by the guard
    yield vars(time), {"sleep": _during_a_run(time.sleep, NOTHING)}
    if display := sys.modules.get("IPython.display"):
        yield vars(display), {"display": _during_a_run(display.display, _show)}
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        yield vars(pyplot), {n: _during_a_run(getattr(pyplot, n), NOTHING) for n in _DRAWING}
    if shell := running_shell():  # every other way to the notebook's output
        yield vars(shell.display_pub), {"publish": NOTHING, "clear_output": NOTHING}


@cache
def _during_a_run(real: Callable[..., Any], stand_in: Callable[..., Any]) -> Callable[..., Any]:
    """Other threads get the real one, and so does a script that has imported this one to keep."""

    def either(*args: Any, **options: Any) -> Any:
        chosen = stand_in if Surroundings.of_this_thread() else real
        return chosen(*args, **options)

    return either


def _show(*things: object, **options: object) -> None:
    print(*things, sep="\n")


def _is_ipythons(value: object) -> bool:
    """As against something of the student's own that has the same name."""
    module = str(getattr(value, "__module__", ""))
    return module.startswith(("IPython", "ipykernel")) or module in ("io", "_io")


def _open_figures() -> list[int]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    return list(pyplot.get_fignums()) if pyplot else []


def _close_figures_but(earlier: list[int]) -> None:
    """The notebook would draw the run's figures when the cell ends."""
    for number in _open_figures():
        if number not in earlier:
            sys.modules["matplotlib.pyplot"].close(number)
