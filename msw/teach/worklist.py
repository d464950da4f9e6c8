"""Finds, from behavior alone, where a flood keeps the cells that it has yet to visit."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import permutations

import numpy as np

from msw.engine.cells import Cell, inside
from msw.teach.holders import Change, Holder
from msw.teach.recorder import Recorder
from msw.teach.spelling import Moments, Spelling, numbers


@dataclass
class Worklist:
    kind: str | None  # "queue", "stack", "recursion", "levels", or None for no order
    name: str
    changes: list[Change]  # of a list of cells
    takes: Moments = field(default_factory=list)  # when each cell's turn came


class Finder:
    """Each method tries one way to keep a worklist. `find` takes the first that fits."""

    def __init__(self, log: Recorder, spelling: Spelling, start: Cell, name: str | None) -> None:
        self.log, self.spelling, self.start = log, spelling, start
        holders = [holder for holder in log.holders.values() if name in (None, holder.name)]
        self.named = name is not None
        self.lists = [*self._zipped(holders), *((h.name, self._in_cells(h)) for h in holders)]
        self.lists = [(name, changes) for name, changes in self.lists if changes]

    def find(self) -> Worklist | None:
        found = self._popped() or (None if self.named else self._recursion())
        found = found or self._levels() or self._indexed()
        return found or (Worklist(None, *self.lists[0]) if self.named and self.lists else None)

    @cached_property
    def streams(self) -> list[Moments]:
        return [stream for stream in self.spelling.streams() if stream]

    def _in_cells(self, holder: Holder) -> list[Change]:
        changes = []
        for step, at, *items in holder.changes:
            gone, new = map(self.spelling.cells, items)
            if gone and not set(gone).isdisjoint(new):  # a heap or a sort has moved them about
                left, came = Counter(gone) - Counter(new), Counter(new) - Counter(gone)
                at, gone, new = -1, list(left.elements()), list(came.elements())
            changes += [Change(step, at, gone, new)] * bool(gone or new)
        return changes

    def _zipped(self, holders: list[Holder]) -> Iterator[tuple[str, list[Change]]]:
        """Rows in one list, and columns in another that changes in the same way."""
        for pair in permutations([holder for holder in holders if holder.changes], 2):
            rows, cols = (holder.changes for holder in pair)
            if numbers(rows[0].new + cols[0].new, 2) == self.start and len(rows[0].new) == 1:
                changes = [
                    Change(c.step, c.at, _zip(r.gone, c.gone), _zip(r.new, c.new))
                    for r, c in zip(rows, cols, strict=False)
                ]
                if abs(len(rows) - len(cols)) <= 1 and numbers(rows[0].new) == self.start[:1]:
                    yield ", ".join(holder.name for holder in pair), changes

    def _popped(self) -> Worklist | None:
        """Cells leave it one at a time."""
        found = []
        for name, changes in self.lists:
            takes = [(c.step, c.gone[0]) for c in changes if len(c.gone) == 1 and not c.new]
            swaps = sum(len(c.gone) > 1 and not c.new for c in changes)  # emptied in one go
            if takes and swaps * 2 < len(takes) and changes[0].new == [self.start]:
                refills = [c for c in changes[1:] if c.new]
                whole = len(refills) > 1 and all(self._rebinds(c, name) for c in refills)
                kind = "levels" if whole and _only_when_empty(changes) else self._order(changes)
                found.append(Worklist(kind, name, changes, takes))
        found = [w for w in found if w.kind == "levels" or not self._is_levels(w.changes)]
        return max(found, key=lambda w: self._spread([cell for _, cell in w.takes]), default=None)

    def _rebinds(self, change: Change, name: str) -> bool:
        return name in self.log.steps[change.step].stored

    def _order(self, changes: list[Change]) -> str | None:
        """A queue gives back its oldest cell, and a stack its newest."""
        ages: list[int] = []
        votes: Counter[str | None] = Counter()
        for age, (_, at, gone, new) in enumerate(changes):
            if at < 0 or (len(gone) > 1 and new):  # a set, a heap or a sorted list
                votes[None] += 1
                continue
            if len(gone) == 1 and not new and len(ages) > 1 and at < len(ages):
                newest = at in (0, len(ages) - 1) and ages[at] >= max(ages[0], ages[-1])
                oldest = at in (0, len(ages) - 1) and ages[at] <= min(ages[0], ages[-1])
                if newest and oldest:  # they came together, so their places decide
                    newest, oldest = at > 0, at == 0
                votes["queue" if oldest else "stack" if newest else None] += 1
            ages[at : at + len(gone)] = [age] * len(new)
        if votes:
            return votes.most_common(1)[0][0]
        line = self.log.steps[next(change.step for change in changes if change.gone)]
        return "stack" if "pop" in line.words and 0 not in line.words else "queue"

    def _recursion(self) -> Worklist | None:
        running: Counter[int] = Counter()
        for _, code, began in self.log.calls:
            running[id(code)] += 1 if began else -1
            if running[id(code)] > 1 and not code.co_name.startswith("<"):
                break
        else:
            return None
        calls = [(step, began) for step, other, began in self.log.calls if other is code]
        entries = {step for step, began in calls if began}
        passed = [{step: cell for step, cell in s if step in entries} for s in self.streams]
        cells = max(passed, key=lambda p: self._spread(list(p.values())), default={})
        changes, stack, takes = [], [], []
        for step, began in calls:
            if began:
                stack.append(cells.get(step, self.start))
                changes.append(Change(step, len(stack) - 1, [], stack[-1:]))
                if self.log.steps[step].number == code.co_firstlineno:  # no generator waking up
                    takes.append((step, stack[-1]))
            else:
                changes.append(Change(step, len(stack) - 1, [stack.pop()], []))
        return Worklist("recursion", code.co_name, changes, takes)

    def _spread(self, cells: list[Cell]) -> tuple[bool, int]:
        return self.start in cells[:1], sum(inside(cell, self.log.shape) for cell in set(cells))

    def _is_levels(self, changes: list[Change]) -> bool:
        """It is only ever emptied as a whole, and then holds cells that it has not held before."""
        levels: list[list[Cell]] = [[]]
        for change in changes:
            if change.gone and len(change.gone) != len(levels[-1]):
                return False
            levels += [[]] * bool(change.gone)
            levels[-1] += change.new
        cells = [cell for level in levels for cell in level]
        # A list of one cell's new neighbors is refilled too, but never spans more than 3 by 3.
        wide = any(np.ptp(level, axis=0).max() > 2 for level in levels if level)
        swapped = levels[0] == [self.start] and all(len(c.new) != 1 or c.gone for c in changes[1:])
        return sum(map(bool, levels)) > 1 and len(set(cells)) == len(cells) and (wide or swapped)

    def _levels(self) -> Worklist | None:
        for name, changes in self.lists:
            if self._is_levels(changes):
                takes = max((_taken(changes, s)[0] for s in self.streams), key=len, default=[])
                return Worklist("levels", name, changes, takes)
        return None

    def _indexed(self) -> Worklist | None:
        """Nothing leaves it: an index, or a `for` loop, moves along it while it grows."""
        for name, changes in sorted(self.lists, key=lambda found: found[1][0].at < 0):  # sets last
            pushes = [Change(c.step, -1, [], c.new) for c in changes[1:] if len(c.new) <= 8]
            if not pushes or pushes[0].new != [self.start]:
                pushes.insert(0, Change(changes[0].step, -1, [], [self.start]))
            size = sum(len(push.new) for push in pushes)
            for stream in self.streams:
                takes, misses = _taken(pushes, stream)
                if misses <= 1 and len(takes) >= max(2, size / 2) and takes[0][0] < pushes[-1].step:
                    merged = _with_pops(pushes, takes)
                    if kind := self._order(merged):
                        in_a_set = changes[0].at < 0  # so it is rings that keep the order
                        kind = "levels" if in_a_set and kind == "queue" else kind
                        return Worklist(kind, name, merged, takes)
        return None


def _zip(rows: list[int], cols: list[int]) -> list[Cell]:
    return list(zip(rows, cols, strict=False))


def _only_when_empty(changes: list[Change]) -> bool:
    size = 0
    for change in changes:
        if change.new and size:
            return False
        size += len(change.new) - len(change.gone)
    return True


def _taken(changes: list[Change], stream: Moments) -> tuple[Moments, int]:
    """The moments when the stream names a waiting cell, and how often it names another."""
    waiting: Counter[Cell] = Counter()
    takes: Moments = []
    index = misses = 0
    for step, cell in stream:
        while index < len(changes) and changes[index].step < step:
            waiting.update(changes[index].new)
            index += 1
        if waiting[cell]:
            waiting[cell] -= 1
            takes.append((step, cell))
        elif takes and cell == takes[-1][1]:
            continue  # a comprehension sets its variables again on each pass over its line
        elif index and (index < len(changes) or waiting.total()):
            misses += 1
            if misses > len(takes) + 2:
                return [], misses
    return takes, misses


def _with_pops(pushes: list[Change], takes: Moments) -> list[Change]:
    """The changes that the list would have had, if each cell had left it when its turn came."""
    waiting: list[Cell] = []
    changes = []
    for step, _, gone, new in sorted([*pushes, *(Change(s, 0, [c], []) for s, c in takes)]):
        at = waiting.index(gone[0]) if gone else len(waiting)
        waiting[at : at + len(gone)] = new
        changes.append(Change(step, at, gone, new))
    return changes
