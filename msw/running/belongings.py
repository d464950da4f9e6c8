"""Takes back what a run that was stopped for its memory has piled up outside itself.

A global that has doubled to the limit would otherwise double once more in each later run.
"""

from collections import deque
from itertools import islice
from types import FrameType
from typing import Any

import numpy as np

from msw.running.expressions import UNKNOWN, attribute_of, length_of, own_attributes

_HUGE = 100_000  # items. What has stayed smaller is left as the run made it


class Belongings:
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
