"""How many steps, how much time and how much memory one run may use."""

from collections import deque
from time import perf_counter
from types import FrameType

from msw.running.results import MOST_ITEMS
from msw.running.run import Reason

SECONDS = 3.0
_SLOW_STEP = 0.005  # a step this slow may be copying something huge
_LONGEST_STEP = 1.0  # one step counts for no more, so that a slow import is not a hang
_STEPS_BETWEEN_LOOKS = 1024


class Budget:
    def __init__(self, steps: int) -> None:
        self._steps_left = steps
        self._last_step = perf_counter()
        self._deadline = self._last_step + SECONDS

    def spend_step(self, frame: FrameType) -> Reason | None:
        """Count one step. Returns what has run out, if anything has."""
        now = perf_counter()
        took = now - self._last_step
        self._last_step = now
        self._steps_left -= 1
        if took > _SLOW_STEP or self._steps_left % _STEPS_BETWEEN_LOOKS == 0:
            self._deadline += max(0, took - _LONGEST_STEP)
            if _holds_too_much(frame):
                return Reason.MEMORY
        if self._steps_left < 0 or now > self._deadline:
            return Reason.STEPS
        return None


def _holds_too_much(frame: FrameType) -> bool:
    values = frame.f_locals.values()
    containers = [value for value in values if type(value) in (list, deque, set, str)]
    return any(len(container) > MOST_ITEMS for container in containers)
