"""How many steps, how much processor time and how much memory a run may use.

Time is the processor's, and not the clock's: on a busy server, right code only takes longer.
Memory that a stopped run has piled up outside itself is taken back.
"""

import sys
import time
from collections import deque
from functools import cache
from itertools import islice
from time import monotonic, perf_counter
from types import FrameType
from typing import Any

import numpy as np

from msw.common.shell import IN_A_BROWSER
from msw.running import pyodide
from msw.running.expressions import UNKNOWN, attribute_of, length_of, own_attributes
from msw.running.run import Reason

thread_time = getattr(time, "thread_time", monotonic)  # a browser has only the clock

SECONDS = 3.0
MOST_GROWTH = 48_000_000  # bytes. Doubled once more, it still fits in Binder's 450 MB

_PATIENCE = 40  # seconds on the clock for each of the processor's: code may wait and use none
_SLOW_STEP = 0.0025  # a step this slow may be copying something huge. A browser may tick in 0.001
_LONGEST_STEP = 1.0  # one step counts for no more, so that a slow import is not a hang
_HUGE = 100_000  # items. What has stayed smaller is left as the run made it
_STEPS_BETWEEN_LOOKS = 1024
_SECONDS_BETWEEN_WEIGHINGS = 0.1 if IN_A_BROWSER else 0  # there, one takes milliseconds


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._on_the_processor = thread_time() + seconds * pyodide.SLOWNESS
        self._on_the_clock = monotonic() + seconds * _PATIENCE

    def postpone(self, seconds: float) -> None:
        self._on_the_processor += seconds

    def has_passed(self) -> bool:
        return thread_time() > self._on_the_processor or monotonic() > self._on_the_clock


class Budget:
    # So many steps are paid for at once. More than one is quicker, but a list can double in each
    # step, so that is only for where something else limits the memory.
    stride = 1

    def __init__(self, steps: int, seconds: float = SECONDS, bytes_per_step: int = 0) -> None:
        """`bytes_per_step` is for a recorder, whose own notes are no fault of the code."""
        self._steps = steps
        self._bytes_per_step = bytes_per_step
        self.steps_taken = 0
        self._deadline = Deadline(seconds)
        self._last_step = perf_counter()
        self._last_look = thread_time()
        self._last_weighing = self._last_look
        self._memory_at_first = 0
        self._modules = 0  # how many were loaded when that was measured

    def spend(self, steps: int) -> Reason | None:
        """Returns what has run out, if anything has."""
        now = perf_counter()
        was_slow = now - self._last_step > _SLOW_STEP
        self._last_step = now
        self.steps_taken += steps
        if self.steps_taken > self._steps:
            return Reason.STEPS
        if was_slow or self.steps_taken % _STEPS_BETWEEN_LOOKS < steps:
            return self._look(was_slow)
        return None

    def _look(self, was_slow: bool) -> Reason | None:
        """At the memory and the time. To be out of time counts as being out of steps."""
        now = thread_time()
        self._deadline.postpone(max(0, now - self._last_look - _LONGEST_STEP))
        self._last_look = now
        if was_slow or now - self._last_weighing >= _SECONDS_BETWEEN_WEIGHINGS:
            if self._has_grown_too_much():
                return Reason.MEMORY
            self._last_weighing = now
            self._last_step = perf_counter()  # or the weighing would make the next step slow
        return Reason.STEPS if self._deadline.has_passed() else None

    def _has_grown_too_much(self) -> bool:
        memory = _bytes_in_use()
        if self._modules != len(sys.modules):  # the first look, or an import, which takes memory
            self._memory_at_first, self._modules = memory, len(sys.modules)
        allowed = MOST_GROWTH + self.steps_taken * self._bytes_per_step
        return memory - self._memory_at_first > allowed


def _bytes_in_use() -> int:
    if IN_A_BROWSER:
        return pyodide.bytes_in_use()
    return int(_this_process().memory_info().rss)


@cache
def _this_process() -> Any:
    import psutil  # here, so that `import msw` stays light

    return psutil.Process()


class Belongings:
    """What outlives a run. A global that has doubled to the limit must not double once more."""

    def __init__(self) -> None:
        self._bindings: list[tuple[Any, str, Any]] = []  # a namespace or an object, name, value
        self._lengths: list[tuple[Any, int]] = []

    def note(self, frame: FrameType) -> None:
        """Remember what this function can reach, before it runs."""
        names = frame.f_code.co_names
        reachable = list(frame.f_locals.values())
        for name in names:
            if name in frame.f_globals:
                reachable.append(frame.f_globals[name])
                self._bindings.append((frame.f_globals, name, frame.f_globals[name]))
        for value in reachable:
            self._note_length(value)
            for name in own_attributes(value).keys() & names:
                self._bindings.append((value, name, attribute_of(value, name)))
                self._note_length(attribute_of(value, name))

    def restore(self) -> None:
        for holder, name, value in reversed(self._bindings):
            if isinstance(holder, dict):
                if _is_huge(holder.get(name)):
                    holder[name] = value
            elif _is_huge(attribute_of(holder, name)):
                setattr(holder, name, value)
        for items, length in self._lengths:
            if len(items) > length + _HUGE:
                _cut(items, length)

    def _note_length(self, value: Any) -> None:
        if type(value) in (list, deque, bytearray):
            self._lengths.append((value, len(value)))


def _is_huge(value: Any) -> bool:
    size = value.size if isinstance(value, np.ndarray) else length_of(value)
    return size is not UNKNOWN and bool(size > _HUGE)


def _cut(items: Any, length: int) -> None:
    """Not by `del items[length:]`, which first makes a copy of all that it removes."""
    kept = list(islice(items, length))
    items.clear()
    items.extend(kept)
