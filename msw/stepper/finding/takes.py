"""Finds each place in the code that takes one item after another, in a loop."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from msw.stepper.finding.search import Visit
from msw.stepper.recording.containers import Container
from msw.stepper.recording.frozen import Frozen
from msw.stepper.recording.log import Change, Lap, Log, Pick
from msw.stepper.recording.statements import Edit, Loop


class End(Enum):
    """Where in its container the source says that an item is taken from."""

    FIRST = auto()
    LAST = auto()
    ANY = auto()
    UNSEEN = auto()


_ENDS = {Edit.POP_FIRST: End.FIRST, Edit.POP_LAST: End.LAST, Edit.UNSEEN: End.UNSEEN}


@dataclass(frozen=True, slots=True)
class Take:
    step: int
    item: Frozen
    container: Container
    lap: Lap
    end: End
    change: Change | None = None  # if the item left its container there and then
    index: int = 0  # how many items stand before it that were taken earlier


@dataclass(frozen=True)
class Stretch:
    """The takes from one container in one lap."""

    container: Container
    lap: Lap
    takes: list[Take]

    def visits(self) -> list[Visit] | None:
        """Each take's turn is its round of the loop. None if a round has two."""
        visits: list[Visit] = []
        for take in self.takes:
            number = bisect_right(self.lap.rounds, take.step) - 1
            begin, end = self.lap.rounds[number], self.lap.end_of(number)
            if visits and visits[-1].begin == begin:
                return None
            visit = Visit(take.item, take.step, begin, end, source=self.container)
            visit.stays_in_source = take.change is None
            visits.append(visit)
        return visits


@dataclass(frozen=True)
class Site:
    """One place that takes items."""

    name: str
    loop: Loop
    stretches: list[Stretch]


def sites_in(log: Log) -> list[Site]:
    return [*_removals(log), *_picks(log), *_for_loops(log)]


def _removals(log: Log) -> list[Site]:
    by_place: dict[object, list[Change]] = defaultdict(list)
    for change in log.changes:
        if len(change.gone) == 1 and not change.new and change.edit is not Edit.CLEAR:
            by_place[change.touch, change.lap and change.lap.loop].append(change)
    sites = []
    for changes in by_place.values():
        stand_in = _lap_between(changes, log) if not log.has_source else None
        takes = []
        for change in changes:
            if lap := change.lap or stand_in:
                end = _ENDS.get(change.edit, End.ANY)
                takes.append(Take(change.step, change.gone[0], change.container, lap, end, change))
        if takes:
            sites.append(_site(changes[0].name, takes))
    return sites


def _lap_between(removals: list[Change], log: Log) -> Lap:
    """With no source there are no loops to see. A turn then lasts until the next removal."""
    return Lap(Loop(None), [change.step for change in removals], len(log.steps) - 1)


def _picks(log: Log) -> list[Site]:
    by_place: dict[object, list[Pick]] = defaultdict(list)
    for pick in log.picks:
        by_place[log.steps[pick.step], pick.name, pick.lap.loop].append(pick)
    sites = []
    for picks in by_place.values():
        takes = []
        for _, in_one_lap in groupby(picks, key=lambda pick: pick.lap):
            takes += _takes_of_picks(list(in_one_lap))
        sites.append(_site(picks[0].name, takes))
    return sites


def _takes_of_picks(picks: list[Pick]) -> list[Take]:
    indexes = [pick.index for pick in picks]
    if picks[0].is_constant:
        end, skipped = (End.FIRST if indexes[0] == 0 else End.LAST), 0
    elif indexes == list(range(indexes[0], indexes[0] + len(picks))):
        end, skipped = End.FIRST, indexes[0]
    else:
        end, skipped = End.ANY, 0
    return [Take(p.step, p.item, p.container, p.lap, end, index=skipped) for p in picks]


def _for_loops(log: Log) -> list[Site]:
    by_loop: dict[Loop, list[Lap]] = defaultdict(list)
    for lap in log.laps:
        if lap.items:
            by_loop[lap.loop].append(lap)
    sites = []
    for loop, laps in by_loop.items():
        if loop.source and _goes_through_something_that_grew(laps, log):
            sites.append(Site(loop.source.text, loop, [_stretch_of(lap) for lap in laps]))
    return sites


def _goes_through_something_that_grew(laps: list[Lap], log: Log) -> bool:
    """A table of directions is gone through thousands of times, and needs no closer look."""
    sources = {lap.source for lap in laps}
    return len(sources) > 1 or any(change.container in sources for change in log.changes)


def _stretch_of(lap: Lap) -> Stretch:
    assert lap.source
    takes = []
    for step, values in zip(lap.rounds, lap.items, strict=False):
        item = values[0] if len(values) == 1 else values
        takes.append(Take(step, item, lap.source, lap, End.FIRST))
    return Stretch(lap.source, lap, takes)


def _site(name: str, takes: list[Take]) -> Site:
    groups = groupby(takes, key=lambda take: (take.container, take.lap))
    stretches = [Stretch(container, lap, list(some)) for (container, lap), some in groups]
    return Site(name, takes[0].lap.loop, stretches)
