"""Finds, from behavior alone, where a flood keeps the cells that it has yet to visit."""

from collections import Counter, deque
from itertools import accumulate
from typing import NamedTuple

from msw.teach.holders import Change
from msw.teach.spelling import Moments, Spelling


class Worklist(NamedTuple):
    kind: str | None  # "queue", "stack", "recursion", "levels", or None for no order
    name: str
    changes: list[Change]  # the cells that left and joined
    takes: Moments  # when each cell's turn came


def find(run: Spelling, named: str | None) -> Worklist | None:
    """Try each way to keep a worklist. Whichever it is, it begins with the start alone."""
    lists = [(name, changes) for name, changes in run.lists if named in (None, name)]
    begun = [(name, changes) for name, changes in lists if changes[0].new == [run.start]]
    popped, levels = [], []
    for name, changes in begun:
        if _is_levels(changes):
            takes = max((_taken(changes, stream)[0] for stream in run.streams), key=len, default=[])
            levels.append(Worklist("levels", name, _with_turns(changes, takes), takes))
        elif max(len(change.gone) for change in changes) == 1:
            takes = [(change.step, change.gone[0]) for change in changes if change.gone]
            popped.append(Worklist(_order(run, changes), name, changes, takes))
    popped += [] if named else _recursion(run)
    popped.sort(key=lambda work: (-len({cell for _, cell in work.takes}), -len(work.changes)))
    found = next(iter(popped + levels), None)
    sets_last = sorted(lists, key=lambda each: each[1][0].at < 0)
    found = found or next(filter(None, (_indexed(run, *each) for each in sets_last)), None)
    return found or (Worklist(None, *lists[0], []) if named and lists else None)


def _is_levels(changes: list[Change]) -> bool:
    """It is refilled only when it has been used up, and then as a whole."""
    sizes = accumulate(len(change.new) - len(change.gone) for change in changes)
    in_turn = all(size == len(c.new) for c, size in zip(changes, sizes, strict=True) if c.new)
    swapped = any(len(c.gone) > 1 or (c.gone and c.new) for c in changes)
    return in_turn and (swapped or any(len(change.new) > 1 for change in changes[3:]))


def _order(run: Spelling, changes: list[Change]) -> str | None:
    """A queue gives back its oldest cell, and a stack its newest. A set has no order."""
    fits = [kind for kind, end in (("queue", 0), ("stack", -1)) if _leaves_at(end, changes)]
    if len(fits) == 2:  # too short a run to tell, so the line that takes a cell decides
        words = run.log.steps[next(change.step for change in changes if change.gone)].words
        del fits[0 if "pop" in words and 0 not in words else 1]
    return fits[0] if fits and changes[0].at >= 0 else None


def _leaves_at(end: int, changes: list[Change]) -> bool:
    batches: deque[list[object]] = deque()  # cells that joined together are equally old
    for change in changes:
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
        stack += [cells.get(step, run.start)] * began
        changes.append(Change(step, 0, [] if began else [stack.pop()], stack[-1:] * began))
        if began and run.log.steps[step].number == code.co_firstlineno:  # no generator waking up
            takes.append((step, stack[-1]))
    return [Worklist("recursion", code.co_name, changes, takes)]


def _indexed(run: Spelling, name: str, changes: list[Change]) -> Worklist | None:
    """Nothing leaves it: an index, or a `for` loop, moves along it while it grows."""
    pushes = [change._replace(gone=[]) for change in changes[1:] if len(change.new) <= 8]
    if not pushes or pushes[0].new != [run.start]:
        pushes.insert(0, changes[0]._replace(gone=[], new=[run.start]))
    size = sum(len(push.new) for push in pushes)
    for takes, misses in (_taken(pushes, stream) for stream in run.streams):
        moves_along = misses <= 1 and len(takes) >= max(2, size / 2)
        if moves_along and takes[0][0] < pushes[-1].step:
            merged = _with_turns(pushes, takes)
            if changes[0].at < 0 and _leaves_at(0, merged):  # a set: so rings keep the order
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
