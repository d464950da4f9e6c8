"""Finds each place in the code that takes one item after another."""

from bisect import bisect_right
from collections import defaultdict, deque
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby, zip_longest

from msw.stepper.finding.search import Turn
from msw.stepper.recording.containers import Container, Slot
from msw.stepper.recording.frozen import Frozen, flattened
from msw.stepper.recording.log import Change, Lap, Log, Pick
from msw.stepper.recording.statements import Edit, Loop

_ENOUGH_TAKES = 6  # to tell by behavior alone, where there is no source


class End(Enum):
    """Where in its container the source says that an item is taken from."""

    FIRST = auto()
    LAST = auto()
    ANY = auto()


@dataclass(slots=True)
class Take:
    step: int
    item: Frozen
    container: Container
    lap: Lap
    slot: Slot | None = None  # a `for` loop's is looked up only if it is a search


@dataclass(frozen=True)
class Site:
    name: str
    takes: list[Take]
    end: End
    removes: bool = False  # or else it only reads
    passes: bool = False  # it reads one item after the other, each for good

    @property
    def loop(self) -> Loop:
        return self.takes[0].lap.loop

    def turns(self) -> list[Turn]:
        """Each is the rest of its round of the loop, or lasts until the next take."""
        turns: list[Turn] = []
        for take, following in zip_longest(self.takes, self.takes[1:]):
            number = bisect_right(take.lap.rounds, take.step) - 1
            begin, end = take.lap.rounds[number], take.lap.end_of(number)
            if turns:
                begin = max(begin, turns[-1].end + 1)
            if following:
                end = min(end, following.step - 1)
            turn = Turn(take.item, take.step, begin, end, self.name, take.slot, not self.removes)
            turns.append(turn)
        return turns

    def find_slots(self, turns: list[Turn]) -> bool:
        """A loop's variables may have taken an item apart. False if one is in no slot."""
        pairs = zip(self.takes, turns, strict=True)
        for (container, lap), some in groupby(pairs, lambda pair: (pair[0].container, pair[0].lap)):
            lacking = [turn for _, turn in some if turn.slot is None]
            slots = _slots_by_item(container, lap) if lacking else {}
            for turn in lacking:
                if not (same := slots.get(flattened(turn.item))):
                    return False
                turn.slot = same.popleft()
                turn.item = turn.slot.item if isinstance(turn.item, tuple) else turn.item
        return True


def _slots_by_item(container: Container, lap: Lap) -> dict[Frozen, deque[Slot]]:
    """Those that it had when the lap began, and those that came during it."""
    at_first: list[Slot] = []
    later: list[Slot] = []
    for step, at, gone, new in container.splices:
        if step <= lap.rounds[0]:
            at_first[at : at + gone] = [slot for slot, _, _ in new]
        elif step <= lap.end:
            later += [slot for slot, _, _ in new]
    slots: dict[Frozen, deque[Slot]] = defaultdict(deque)
    for slot in dict.fromkeys(at_first + later):
        slots[flattened(slot.item)].append(slot)
    return slots


def sites_in(log: Log) -> list[Site]:
    return [*_removals(log), *_picks(log), *_for_loops(log)]


def _removals(log: Log) -> list[Site]:
    by_place: dict[object, list[Change]] = defaultdict(list)
    for change in log.changes:
        if len(change.gone) == 1 and change.edit not in (Edit.CLEAR, Edit.ASSIGN):
            by_place[change.name, change.lap and change.lap.loop].append(change)
    sites = []
    for changes in by_place.values():
        # With no loop to see, a turn lasts until the next take. A bare `pop()` then only undoes.
        no_loop = Lap(Loop(None), [change.step for change in changes], len(log.steps) - 1)
        if changes[0].lap or log.steps[changes[0].step].statement.stores:
            takes = [
                Take(each.step, each.gone[0].now, each.container, each.lap or no_loop, each.gone[0])
                for each in changes
            ]
            sites.append(Site(changes[0].name, takes, _end_of(changes), removes=True))
    return sites


def _end_of(removals: list[Change]) -> End:
    """A heap or a random pick can take the first for a while, so the source must agree."""
    edits = {change.edit for change in removals}
    goes_by_behavior = edits <= {Edit.UNSEEN, Edit.REBIND} and len(removals) >= _ENOUGH_TAKES
    if edits == {Edit.POP_FIRST} or (goes_by_behavior and all(c.is_at_the_front for c in removals)):
        return End.FIRST
    if edits == {Edit.POP_LAST} or (goes_by_behavior and all(c.is_at_the_back for c in removals)):
        return End.LAST
    return End.ANY


def _picks(log: Log) -> list[Site]:
    """`todo[0]`, `todo[-1]`, or `todo[head]` with a `head` that counts up."""
    by_place: dict[object, list[Pick]] = defaultdict(list)
    for pick in log.picks:
        by_place[log.steps[pick.step], pick.name, pick.lap.loop].append(pick)
    sites = []
    for picks in by_place.values():
        first = picks[0]
        if first.is_constant or _counts_up(picks):
            takes = [Take(p.step, p.item, p.container, p.lap, p.slot) for p in picks]
            end = End.LAST if first.index < 0 else End.FIRST
            sites.append(Site(first.name, takes, end, passes=not first.is_constant))
    return sites


def _counts_up(picks: list[Pick]) -> bool:
    for _, in_one_lap in groupby(picks, key=lambda pick: pick.lap):
        indexes = [pick.index for pick in in_one_lap]
        if indexes != list(range(indexes[0], indexes[0] + len(indexes))):
            return False
    return True


def _for_loops(log: Log) -> list[Site]:
    by_loop: dict[Loop, list[Lap]] = defaultdict(list)
    for lap in log.laps:
        if lap.items:
            by_loop[lap.loop].append(lap)
    sites = []
    for laps in by_loop.values():
        sources = {lap.source for lap in laps if lap.source}
        is_a_table = len(sources) == 1 and not any(each.has_changed for each in sources)
        if not is_a_table:  # such as one of directions
            takes = [
                Take(step, values[0] if len(values) == 1 else values, lap.source, lap)
                for lap in laps
                if lap.source
                for step, values in zip(lap.rounds, lap.items, strict=False)
            ]
            takes.sort(key=lambda take: take.step)
            sites.append(Site(laps[0].source_name, takes, End.FIRST, passes=True))
    return sites
