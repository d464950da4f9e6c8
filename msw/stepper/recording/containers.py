"""Follows a list, deque, set, dict or queue.Queue: which items come and go, and where."""

from collections import defaultdict, deque
from dataclasses import dataclass
from queue import LifoQueue, Queue
from typing import Any, NamedTuple

from msw.running.expressions import UNKNOWN, WHOLE, is_plain
from msw.stepper.recording.frozen import LEFT_OUT, Frozen, freeze, may_change
from msw.stepper.recording.statements import Edit


@dataclass(eq=False, slots=True)
class Slot:
    """One stay of one item in a container. The items of a dict are its keys."""

    original: Any
    item: Frozen  # as it was when it came
    came: int
    now: Frozen  # as it was last seen
    value: Frozen = UNKNOWN  # in a dict


Held = tuple[Slot, Frozen, Frozen]  # with its item and its value at that moment
Splice = tuple[int, int, int, list[Held]]  # the step, the place, how many go, and those that come


class Difference(NamedTuple):
    gone: list[Slot]
    new: list[Slot]
    is_at_the_front: bool
    is_at_the_back: bool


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
    """Items are told apart by identity, as `==` is the student's to define.

    Those of a set stand in the order in which they came.
    """

    def __init__(self, name: str, value: Any, step: int) -> None:
        self.name = name  # the first that it was seen under
        self.value = value
        self.since = step
        self.is_set = isinstance(value, set | frozenset)
        self.is_dict = isinstance(value, dict)
        self.is_sure = True  # no change has gone unseen
        self.has_changed = False
        self.was_shuffled = False
        self.slots: list[Slot] = []
        self.splices: list[Splice] = []
        self._members = set(value) if self.is_set else None
        self._by_key: dict[Any, Slot] = {}  # in a set or a dict
        if len(value):
            self._splice(step, 0, 0, [self._slot_for(item, step) for item in value])

    def look(self, step: int, edit: Edit, operand: Any, is_done: bool) -> Difference | None:
        """What has come or gone, if anything has. `is_done`: the line has run to its end."""
        growth = len(self.value) - len(self.slots)
        if edit is Edit.SHUFFLE:
            self.was_shuffled = True
            if not is_done:
                return None  # a list looks empty while it is being sorted
        if edit is Edit.ASSIGN and growth == 0:
            return self._after_assignment(step, operand, is_done)
        if growth == 0 and edit not in (Edit.OTHER, Edit.REBIND, Edit.SHUFFLE, Edit.UNSEEN):
            return None
        if self.is_set:
            return self._set_difference(step, operand if growth == 1 else UNKNOWN)
        if growth == 1 and edit in (Edit.APPEND, Edit.ASSIGN, Edit.ADD):
            return self._add(step, len(self.slots), next(reversed(self.value)))
        if growth == 1 and edit is Edit.PREPEND:
            return self._add(step, 0, self.value[0])
        if growth == -1 and edit in (Edit.POP_FIRST, Edit.POP_LAST):
            return self._remove(step, 0 if edit is Edit.POP_FIRST else len(self.slots) - 1)
        return self._whole_difference(step)

    def refresh(self, step: int, slot: Slot) -> None:
        """Something inside this item may have changed."""
        if not self.has_changed:  # such as a grid, whose rows are not worth a copy for each write
            self.is_sure = False
        elif slot in self.slots:
            slot.now = freeze(slot.original)
            self._splice(step, self.slots.index(slot), 1, [slot])

    def check_at_the_end(self, step: int) -> None:
        known = len(self.splices)
        self.look(step, Edit.OTHER, UNKNOWN, is_done=True)
        self.is_sure = self.is_sure and len(self.splices) == known

    def _slot_for(self, original: Any, step: int) -> Slot:
        item = freeze(original)
        slot = Slot(original, item, step, item)
        if self.is_set or self.is_dict:
            self._by_key[_key_of(original)] = slot
        return slot

    def _splice(self, step: int, at: int, gone: int, new: list[Slot]) -> None:
        if self.is_dict:
            for slot in new:
                slot.value = self._value_at(slot)
        self.slots[at : at + gone] = new
        self.splices.append((step, at, gone, [(slot, slot.now, slot.value) for slot in new]))

    def _value_at(self, slot: Slot) -> Frozen:
        """One that can change unseen, as a list can, is left out."""
        value = dict.get(self.value, slot.original)
        return freeze(value) if is_plain(value) else LEFT_OUT

    def _add(self, step: int, at: int, original: Any) -> Difference:
        slot = self._slot_for(original, step)
        difference = Difference([], [slot], at == 0, at == len(self.slots))
        self._splice(step, at, 0, [slot])
        return difference

    def _remove(self, step: int, at: int) -> Difference:
        slot = self.slots[at]
        self._splice(step, at, 1, [])
        return Difference([_as_it_leaves(slot)], [], at == 0, at == len(self.slots))

    def _after_assignment(self, step: int, key: Any, is_done: bool) -> Difference | None:
        if not is_done:
            return None
        if self.is_dict and (slot := self._by_key.get(_key_of(key))):
            self._splice(step, self.slots.index(slot), 1, [slot])
            return None
        is_an_index = isinstance(key, WHOLE) and -len(self.value) <= key < len(self.value)
        if self.is_dict or not is_an_index:
            return self._whole_difference(step)
        at = int(key) % len(self.value)
        old, new = self.slots[at], self._slot_for(self.value[at], step)
        self._splice(step, at, 1, [new])
        return Difference([old], [new], False, True)

    def _set_difference(self, step: int, likely_new: Any) -> Difference | None:
        assert self._members is not None
        if is_plain(likely_new) and likely_new in self.value and likely_new not in self._members:
            self._members.add(likely_new)
            return self._add(step, len(self.slots), likely_new)
        left, came = self._members - self.value, self.value - self._members
        self._members -= left
        self._members |= came
        gone = [self._by_key.pop(_key_of(member)) for member in left]
        for slot in gone:
            self._remove(step, self.slots.index(slot))
        was_empty = not self.slots
        if new := [self._slot_for(member, step) for member in came]:
            self._splice(step, len(self.slots), 0, new)
        return Difference(gone, new, was_empty, True) if gone or new else None

    def _whole_difference(self, step: int) -> Difference | None:
        old = list(self.slots)
        unmatched: dict[int, deque[Slot]] = defaultdict(deque)
        for slot in old:
            unmatched[id(slot.original)].append(slot)
        now, new = [], []
        for original in self.value:
            if same := unmatched.get(id(original)):
                now.append(same.popleft())
            else:
                new.append(self._slot_for(original, step))
                now.append(new[-1])
        self._rearrange(step, old, now)
        gone = [_as_it_leaves(slot) for same in unmatched.values() for slot in same]
        if self.is_dict:
            self._by_key = {_key_of(slot.original): slot for slot in now}
            for at, slot in enumerate(now):
                if slot.value is not (value := self._value_at(slot)) and slot.value != value:
                    self._splice(step, at, 1, [slot])
        some, among = (new, now) if new else (gone, old)
        if not some:
            return None
        return Difference(gone, new, among[: len(some)] == some, among[-len(some) :] == some)

    def _rearrange(self, step: int, old: list[Slot], now: list[Slot]) -> None:
        """In few splices: a heap moves only some of its items."""
        growth = len(now) - len(old)
        first = next((at for at, slot in enumerate(now[: len(old)]) if slot is not old[at]), None)
        if first is not None and old[first + max(-growth, 0) :] == now[first + max(growth, 0) :]:
            self._splice(step, first, max(-growth, 0), now[first : first + max(growth, 0)])
            return
        for at, (before, after) in enumerate(zip(old, now, strict=False)):
            if before is not after:
                self._splice(step, at, 1, [after])
        if growth:
            self._splice(step, min(len(old), len(now)), max(-growth, 0), now[len(old) :])


def _key_of(original: Any) -> Any:
    return original if is_plain(original) else (UNKNOWN, id(original))


def _as_it_leaves(slot: Slot) -> Slot:
    if slot.item is not slot.original and may_change(slot.item):
        slot.now = freeze(slot.original)
    return slot
