"""Finds, from behavior alone, where a flood keeps the cells that it has yet to visit."""

from collections import Counter, deque
from functools import partial
from itertools import accumulate, takewhile
from typing import NamedTuple

import numpy as np

from msw.tracing.holders import Change
from msw.tracing.spelling import Moments, Spelling


class Worklist(NamedTuple):
    kind: str | None  # "queue", "stack", "recursion", "levels", or None for no order
    name: str
    changes: list[Change]  # the cells that left and joined
    takes: Moments  # when each cell's turn came


def find(run: Spelling, named: str | None) -> Worklist | None:
    """Try each way to keep a worklist: popped cell by cell, level by level, or read in place."""
    lists = [(name, changes) for name, changes in run.lists if named in (None, name)]
    popped, levels = [], []
    for name, changes in sorted(lists, key=lambda each: each[1][0].new != [run.start]):
        pops = [(change.step, change.gone[0]) for change in changes if len(change.gone) == 1]
        cleared = sum(len(change.gone) > 1 for change in changes)  # it may be, once, to stop early
        if _is_levels(changes, run.start):
            takes = max((_taken(changes, stream)[0] for stream in run.streams), key=len, default=[])
            levels.append(Worklist("levels", name, _with_turns(changes, takes), takes))
        elif changes[0].new == [run.start] and cleared < min(2, len(pops) / 2):
            popped.append(Worklist(_order(run, changes), name, changes, pops))
    popped += [] if named else _recursion(run)
    found = max(popped, key=partial(_fitness, run)) if popped else next(iter(levels), None)
    sets_last = sorted(lists, key=lambda each: each[1][0].at < 0)
    found = found or next(filter(None, (_indexed(run, *each) for each in sets_last)), None)
    return found or (Worklist(None, *lists[0], []) if named and lists else None)


def _fitness(run: Spelling, work: Worklist) -> tuple[int, int, bool]:
    """The most cells taken, then the most on the board, then a name that the caller knows."""
    return len({cell for _, cell in work.takes}), run.covered(work.takes), "self." not in work.name


def _is_levels(changes: list[Change], start: object) -> bool:
    """It is refilled only when it has been used up, and then as a whole."""
    sizes = accumulate(len(change.new) - len(change.gone) for change in changes)
    in_turn = all(size == len(c.new) for c, size in zip(changes, sizes, strict=True) if c.new)
    # A list of one cell's neighbors is refilled so too, but never spans more than 3 by 3.
    wide = (np.ptp(change.new, axis=0).max() > 2 for change in changes if change.new)
    swapped = changes[0].new == [start] and all(c.gone and c.new for c in changes[1:-1] or changes)
    return in_turn and any(c.gone for c in changes) and (swapped or any(wide))


def _order(run: Spelling, changes: list[Change]) -> str | None:
    """A queue gives back its oldest cell, and a stack its newest. A set has no order."""
    fits = [kind for kind, end in (("queue", 0), ("stack", -1)) if _leaves_at(end, changes)]
    if len(fits) == 2:  # too short a run to tell, so the line that takes a cell decides
        words = run.log.steps[next(change.step for change in changes if change.gone)].words
        fits = ["stack" if "pop" in words and 0 not in words else "queue"]
    return fits[0] if fits and changes[0].at >= 0 else None


def _leaves_at(end: int, changes: list[Change]) -> bool:
    batches: deque[list[object]] = deque()  # cells that joined together are equally old
    for change in takewhile(lambda change: len(change.gone) < 2, changes):
        for cell in change.gone:
            if not batches or cell not in batches[end]:
                return False
            batches[end].remove(cell)
            if not batches[end]:
                del batches[end]
        batches += [list(change.new)] * bool(change.new)
    return True


def _recursion(run: Spelling) -> list[Worklist]:
    running: Counter[int] = Counter()
    for _, code, began in run.log.calls:
        running[id(code)] += 1 if began else -1
        if running[id(code)] > 1 and not code.co_name.startswith("<"):
            break
    else:
        return []
    calls = [(step, began) for step, other, began in run.log.calls if other is code]
    entries = {step for step, began in calls if began}
    passed = ({step: cell for step, cell in stream if step in entries} for stream in run.streams)
    from_start = (cells for cells in passed if run.start in [*cells.values()][:1])
    cells = max(from_start, key=lambda cells: run.covered(cells.items()), default={})
    changes, stack, takes = [], [], []
    for step, began in calls:
        if began:
            stack.append(cells.get(step, run.start))
            changes.append(Change(step, 0, [], stack[-1:]))
            if run.log.steps[step].number == code.co_firstlineno:  # no generator waking up
                takes.append((step, stack[-1]))
        else:
            changes.append(Change(step, 0, [stack.pop()], []))
    return [Worklist("recursion", code.co_name, changes, takes)]


def _indexed(run: Spelling, name: str, changes: list[Change]) -> Worklist | None:
    """Nothing leaves it: an index, or a `for` loop, moves along it while it grows."""
    pushes = [change._replace(gone=[]) for change in changes if 0 < len(change.new) <= 8]
    if not pushes or pushes[0].new != [run.start]:
        pushes.insert(0, Change(0, changes[0].at, [], [run.start]))
    size = sum(len(push.new) for push in pushes)
    for takes, misses in (_taken(pushes, stream) for stream in run.streams):
        moves_along = misses <= 1 and len(takes) >= max(2, size / 2)
        if moves_along and takes[0][0] < pushes[-1].step:
            merged = _with_turns(pushes, takes)
            # Oldest first, though it is a set or is often emptied: so rings keep the order.
            by_rings = changes[0].at < 0 or any(len(change.gone) > 1 for change in changes)
            if by_rings and _leaves_at(0, merged):
                return Worklist("levels", name, merged, takes)
            if kind := _order(run, merged):
                return Worklist(kind, name, merged, takes)
    return None


def _taken(changes: list[Change], stream: Moments) -> tuple[Moments, int]:
    """The moments when the stream names a waiting cell, and how often it names another."""
    waiting: Counter[object] = Counter()
    takes: Moments = []
    coming, misses = deque(changes), 0
    for step, cell in stream:
        while coming and coming[0].step < step:
            waiting.update(coming.popleft().new)
        if waiting[cell]:
            waiting[cell] -= 1
            takes.append((step, cell))
        elif waiting and (coming or waiting.total()) and not (takes and cell == takes[-1][1]):
            misses += 1
            if misses > len(takes) + 2:
                return [], misses
    return takes, misses


def _with_turns(changes: list[Change], takes: Moments) -> list[Change]:
    """As if each cell had left when its turn came."""
    turns = [Change(step, 0, [cell], []) for step, cell in takes]
    return sorted(changes + turns, key=lambda change: change.step)
