"""Follows a list, deque, set, dict or queue.Queue, and notes which items come and go."""

from collections import Counter, deque
from dataclasses import dataclass
from queue import LifoQueue, Queue
from typing import Any

from msw.running.expressions import UNKNOWN, WHOLE, is_plain
from msw.stepper.recording.frozen import Frozen, freeze, may_change
from msw.stepper.recording.statements import Edit


@dataclass(frozen=True, slots=True)
class Write:
    """`container[key]` got this value."""

    step: int
    key: Frozen
    value: Frozen


Difference = tuple[list[Frozen], list[Frozen]]  # the items that are gone, and the new ones


def real_edit(edit: Edit, value: Any) -> Edit:
    """What `get()` and `pop()` do depends on what they are called on."""
    if edit is Edit.GET and type(value) is Queue:
        return Edit.POP_FIRST
    if edit is Edit.GET and type(value) is LifoQueue:
        return Edit.POP_LAST
    if edit is Edit.GET:
        return Edit.POP_OTHER if isinstance(value, Queue) else Edit.PASS
    if edit in (Edit.POP_FIRST, Edit.POP_LAST) and isinstance(value, set | dict):
        return Edit.POP_OTHER
    return edit


class Container:
    """The items of a dict are its keys."""

    def __init__(self, name: str, value: Any, step: int) -> None:
        self.name = name  # the first that it was seen under
        self.value = value
        self.since = step
        self.first: list[Frozen] = [freeze(item) for item in value]
        self.writes: list[Write] = []
        self.was_shuffled = False
        self.is_set = isinstance(value, set | frozenset)
        # The items as last seen. Outside a set they are compared by identity, as `==` is the
        # student's to define.
        self._items: Any = set(value) if self.is_set else deque(value)
        self._frozen = deque(self.first)
        if isinstance(value, dict):
            self._note_values(step, list(value.items()))

    def look(self, step: int, edit: Edit, operand: Any, is_done: bool) -> Difference | None:
        """What has changed, if anything has. `is_done` tells that the line has run to its end."""
        growth = len(self.value) - len(self._items)
        if edit is Edit.SHUFFLE:
            self.was_shuffled = True
            if not is_done:
                return None  # a list looks empty while it is being sorted
        if edit is Edit.ASSIGN:
            return self._after_assignment(step, operand, is_done)
        if growth == 0 and edit not in (Edit.OTHER, Edit.REBIND, Edit.SHUFFLE):
            return None
        if self.is_set:
            return self._set_difference(operand if growth == 1 else UNKNOWN)
        if not isinstance(self.value, dict) and (quick := self._at_an_end(edit, growth)):
            return quick
        return self._whole_difference(step)

    def has_known_values(self) -> bool:
        """Whether it is a dict whose `writes` tell its values. They miss what `update` replaces."""
        if not isinstance(self.value, dict):
            return False
        noted = {write.key: write.value for write in self.writes}
        now = [(freeze(key), freeze(value, 1)) for key, value in self.value.items()]
        return all(may_change(value) or noted.get(key) == value for key, value in now)

    def _at_an_end(self, edit: Edit, growth: int) -> Difference | None:
        """The usual edits, which need no look at the other items."""
        if growth == 1 and edit is Edit.APPEND:
            self._items.append(self.value[-1])
            self._frozen.append(freeze(self.value[-1]))
            return [], [self._frozen[-1]]
        if growth == 1 and edit is Edit.PREPEND:
            self._items.appendleft(self.value[0])
            self._frozen.appendleft(freeze(self.value[0]))
            return [], [self._frozen[0]]
        if growth == -1 and edit is Edit.POP_FIRST:
            self._frozen.popleft()
            return [freeze(self._items.popleft())], []  # anew: it may have changed as it waited
        if growth == -1 and edit is Edit.POP_LAST:
            self._frozen.pop()
            return [freeze(self._items.pop())], []
        return None

    def _set_difference(self, likely_new: Any) -> Difference | None:
        if is_plain(likely_new) and likely_new in self.value and likely_new not in self._items:
            self._items.add(likely_new)
            return [], [freeze(likely_new)]
        gone, new = self._items - self.value, self.value - self._items
        self._items -= gone
        self._items |= new
        if not gone and not new:
            return None
        return [freeze(item) for item in gone], [freeze(item) for item in new]

    def _after_assignment(self, step: int, key: Any, is_done: bool) -> Difference | None:
        if isinstance(self.value, dict):
            return self._after_a_key_was_set(step, key, is_done)
        if not isinstance(key, WHOLE) or len(self.value) != len(self._items):
            return self._whole_difference(step)
        if not -len(self.value) <= key < len(self.value):
            return None
        if not is_done and self.value[key] is self._items[key]:
            return None
        old = self._frozen[key]
        self._items[key] = self.value[key]
        self._frozen[key] = freeze(self.value[key])
        self.writes.append(Write(step, int(key) % len(self.value), self._frozen[key]))
        return [old], [self._frozen[key]]

    def _after_a_key_was_set(self, step: int, key: Any, is_done: bool) -> Difference | None:
        growth = len(self.value) - len(self._items)
        if growth == 0:
            if is_done and is_plain(key) and key in self.value:
                self._note_values(step, [(key, self.value[key])])
            return None
        if growth != 1:
            return self._whole_difference(step)
        newest, its_value = next(reversed(self.value.items()))
        self._items.append(newest)
        self._frozen.append(freeze(newest))
        self._note_values(step, [(newest, its_value)])
        return [], [self._frozen[-1]]

    def _whole_difference(self, step: int) -> Difference | None:
        frozen_by_id = dict(zip(map(id, self._items), self._frozen, strict=True))
        before, now = Counter(map(id, self._items)), Counter(map(id, self.value))
        items_by_id = dict(zip(map(id, self._items), self._items, strict=True))
        gone = [freeze(items_by_id[identity]) for identity in (before - now).elements()]
        arrived = now - before
        new = []
        for item in self.value if arrived else ():
            if arrived[id(item)] > 0:
                arrived[id(item)] -= 1
                frozen_by_id[id(item)] = freeze(item)
                new.append(frozen_by_id[id(item)])
        if new and isinstance(self.value, dict):
            added = [pair for pair in self.value.items() if id(pair[0]) not in before]
            self._note_values(step, added)
        self._items = deque(self.value)
        self._frozen = deque(map(frozen_by_id.__getitem__, map(id, self.value)))
        return (gone, new) if gone or new else None

    def _note_values(self, step: int, pairs: list[tuple[Any, Any]]) -> None:
        self.writes += [Write(step, freeze(key), freeze(value, 1)) for key, value in pairs]
