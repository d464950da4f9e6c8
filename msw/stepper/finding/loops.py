"""Finds the searches that are loops.

A loop is a search if the items that it takes were put there in its own earlier turns: into the
same container, or into one that becomes the next level.
"""

from collections import Counter, defaultdict, deque
from dataclasses import replace
from itertools import pairwise

from msw.stepper.finding.history import ContainerHistory, between
from msw.stepper.finding.search import Join, Order, Search, Visit
from msw.stepper.finding.takes import End, Site, Stretch, sites_in
from msw.stepper.recording.frozen import Frozen, flattened
from msw.stepper.recording.log import Change, Log
from msw.stepper.recording.statements import Edit, Loop

_POPS = (Edit.POP_FIRST, Edit.POP_LAST, Edit.POP_OTHER)
_ENOUGH_TURNS = 6  # to tell a queue from a heap by behavior alone

Key = tuple[Frozen, ...]


def loop_searches(log: Log, history: ContainerHistory, named: str | None) -> list[Search]:
    by_loop: dict[Loop, list[Search]] = defaultdict(list)
    grids = {id(grid.value) for grid in log.grids if grid.accesses}
    for site in sites_in(log):
        if id(site.stretches[0].container.value) in grids:
            continue  # its rows are read and replaced, which is no taking and joining
        search = _with_one_worklist(site, history) or _by_levels(site, history)
        if search and (named is None or _goes_by(search, named, log)):
            by_loop[site.loop].append(search)
    return [search for searches in by_loop.values() for search in _of_one_loop(searches)]


def _goes_by(search: Search, name: str, log: Log) -> bool:
    return any(each.name == name and each.container in search.containers for each in log.bindings)


def _of_one_loop(searches: list[Search]) -> list[Search]:
    """`todo[0]` and `del todo[0]` are one search. So are a list of rows and one of columns."""
    by_name: dict[str, Search] = {}
    for search in sorted(searches, key=_how_telling, reverse=True):
        by_name.setdefault(search.name, search)
    distinct = list(by_name.values())
    outlines = {tuple(len(visit.joins) for visit in search.visits) for search in distinct}
    return [_zipped(distinct)] if len(distinct) > 1 and len(outlines) == 1 else distinct


def _how_telling(search: Search) -> tuple[int, bool, int]:
    return len(search.visits), search.order is not Order.OTHER, -search.visits[0].step


def _zipped(searches: list[Search]) -> Search:
    leader = searches[0]
    for visits in zip(*(search.visits for search in searches), strict=True):
        joins = zip(*(visit.joins for visit in visits), strict=True)
        visits[0].joins = [Join(parts[-1].step, tuple(j.item for j in parts)) for parts in joins]
        visits[0].item = tuple(visit.item for visit in visits)
    name = ", ".join(search.name for search in searches)
    return replace(leader, name=name, is_in_one_container=False)


# One worklist.


def _with_one_worklist(site: Site, history: ContainerHistory) -> Search | None:
    if not any(_additions_in(stretch, history) for stretch in site.stretches):
        return _of_one_turn(site, history)
    waiting = _Waiting()
    visits: list[Visit] = []
    for stretch in site.stretches:
        own = stretch.visits()
        if own is None or (visits and own[0].begin <= visits[-1].end):
            return None
        if not _share_out_changes(stretch, own, history):
            return None
        if not waiting.follow(_seeds(stretch, own, history), own):
            return None
        visits += own
    visits = [visit for visit in visits if visit.item is not None]  # None may stand between levels
    if not any(join.item != () for visit in visits for join in visit.joins):
        return None
    containers = {stretch.container for stretch in site.stretches}
    order = _order(site, waiting, history, len(visits))
    return Search(order, site.name, visits, site.loop, containers=containers)


def _of_one_turn(site: Site, history: ContainerHistory) -> Search | None:
    """A search whose only first item brings nothing new."""
    first = site.stretches[0]
    visits = first.visits()
    if len(site.stretches) > 1 or not visits or not first.takes[0].change:
        return None
    if len(history.items_before(first.container, visits[0].step)) != 1 or len(visits) != 1:
        return None
    order = _order(site, _Waiting(), history, 1)
    return Search(order, site.name, visits, site.loop, containers={first.container})


def _additions_in(stretch: Stretch, history: ContainerHistory) -> bool:
    changes = history.by_container[stretch.container]
    return any(change.new for change in between(changes, stretch.takes[0].step, stretch.lap.end))


def _share_out_changes(stretch: Stretch, visits: list[Visit], history: ContainerHistory) -> bool:
    """Give each turn its joins. False if the container also changed in a way that fits no turn."""
    changes = history.by_container[stretch.container]
    shared_out = 0
    for take, visit in zip(stretch.takes, visits, strict=True):
        for change in between(changes, visit.begin, visit.end):
            shared_out += 1
            if change is take.change:
                continue
            if change.new and change.step < take.step:
                return False  # as when one of two stacks refills the other
            if visit.stays_in_source and _removes(change, visit.item):
                visit.stays_in_source = False
            elif change.gone and change.edit in _POPS:
                return False  # a second take
            if change.step != history.crashed_at:  # a heappush that fails leaves its item behind
                visit.joins += _joins_of(change)
    return shared_out == len(between(changes, stretch.lap.rounds[0], stretch.lap.end))


def _removes(change: Change, item: Frozen) -> bool:
    return change.edit is not Edit.ASSIGN and change.gone == [item]


def _joins_of(change: Change) -> list[Join]:
    variables = change.touch.variables if len(change.new) == 1 else ()
    return [Join(change.step, item, variables) for item in change.new if item is not None]


def _seeds(stretch: Stretch, visits: list[Visit], history: ContainerHistory) -> list[Frozen]:
    """What waits when the loop begins."""
    if stretch.container.writes and not isinstance(stretch.container.value, dict):
        return [visits[0].item]  # an array that is filled up as it goes: the rest is filler
    items = history.items_before(stretch.container, visits[0].begin)
    return items[stretch.takes[0].index :]


class _Waiting:
    """Replays the turns, to see that each taken item was waiting, and who had brought it."""

    def __init__(self) -> None:
        self.took_oldest = True
        self.took_newest = True
        self._arrivals: dict[Key, deque[tuple[int, Visit | None]]] = defaultdict(deque)
        self._batches: Counter[int] = Counter()  # how many still wait of those that came at a step

    def follow(self, seeds: list[Frozen], visits: list[Visit]) -> bool:
        self._keep_only(seeds)
        parents = [parent for arrivals in self._arrivals.values() for _, parent in arrivals]
        visits[0].begins_anew = not any(parents)
        for visit in visits:
            if visit.item is None:
                continue
            if not self._take(visit):
                return False
            for join in visit.joins:
                self._add(flattened(join.item), join.step, visit)
        return True

    def _keep_only(self, seeds: list[Frozen]) -> None:
        """Those that an earlier lap brought keep their parents."""
        earlier = self._arrivals
        self._arrivals, self._batches = defaultdict(deque), Counter()
        for key in (flattened(seed) for seed in seeds if seed is not None):
            parent = earlier[key].popleft()[1] if earlier[key] else None
            self._add(key, -1, parent)

    def _add(self, key: Key, step: int, parent: Visit | None) -> None:
        self._arrivals[key].append((step, parent))
        self._batches[step] += 1

    def _take(self, visit: Visit) -> bool:
        arrivals = self._arrivals[flattened(visit.item)]
        if not arrivals:
            return False
        self.took_oldest &= arrivals[0][0] == next(iter(self._batches))
        self.took_newest &= arrivals[-1][0] == next(reversed(self._batches))
        is_stack = self.took_newest and not self.took_oldest
        step, visit.parent = arrivals.pop() if is_stack else arrivals.popleft()
        visit.ring = visit.parent.ring + 1 if visit.parent else 0
        self._batches[step] -= 1
        if self._batches[step] == 0:
            del self._batches[step]
        return True


def _order(site: Site, waiting: _Waiting, history: ContainerHistory, turns: int) -> Order:
    """A heap or a random pick can act as a queue for a while, so the source must agree."""
    containers = {stretch.container for stretch in site.stretches}
    ends = {stretch.takes[0].end for stretch in site.stretches}
    if any(each.was_shuffled or each.is_set for each in containers) or len(ends) > 1:
        return Order.OTHER
    [end] = ends
    edits = {change.edit for each in containers for change in history.by_container[each]}
    oldest_end, newest_end = End.FIRST, End.LAST
    if Edit.PREPEND in edits:
        oldest_end, newest_end = newest_end, oldest_end
    behavior_is_enough = end is End.UNSEEN and turns >= _ENOUGH_TURNS
    if waiting.took_oldest and (end is oldest_end or behavior_is_enough):
        return Order.QUEUE
    if waiting.took_newest and (end is newest_end or behavior_is_enough):
        return Order.STACK
    return Order.OTHER


# Level by level.


def _by_levels(site: Site, history: ContainerHistory) -> Search | None:
    feeders = [name for name in history.additions_by_name if _feeds(name, site, history)]
    if len(feeders) > 1:
        sources = {stretch.container for stretch in site.stretches}
        by_name = history.additions_by_name
        feeders = [name for name in feeders if by_name[name][0].container in sources]
    if len(feeders) != 1:
        return None
    additions = history.additions_by_name[feeders[0]]
    waiting = _Waiting()
    visits: list[Visit] = []
    for stretch in site.stretches:
        own = stretch.visits()
        if own is None or (visits and own[0].begin <= visits[-1].end):
            return None
        for visit in own:
            for change in between(additions, visit.begin, visit.end):
                visit.joins += _joins_of(change)
        if not waiting.follow(history.items_before(stretch.container, own[0].begin), own):
            return None
        visits += own
    containers = {stretch.container for stretch in site.stretches}
    containers |= {change.container for change in additions}
    return Search(Order.LEVELS, site.name, visits, site.loop, feeders[0], containers)


def _feeds(name: str, site: Site, history: ContainerHistory) -> bool:
    """Whether what is added under this name during one level is what the next level is made of."""
    has_fed = False
    taken: set[Key] = set()
    for level, following in pairwise(site.stretches):
        last_step = min(level.lap.end, following.takes[0].step - 1)
        additions = between(history.additions_by_name[name], level.takes[0].step, last_step)
        if additions and not _is_for_one_level(additions[0], level, following, history):
            return False
        added = {flattened(item) for change in additions for item in change.new}
        taken |= {flattened(take.item) for take in level.takes}
        if all(flattened(take.item) in added for take in following.takes):
            has_fed = True
        elif not added <= taken:  # otherwise this search is over, and another begins
            return False
    return has_fed


def _is_for_one_level(
    change: Change, level: Stretch, following: Stretch, history: ContainerHistory
) -> bool:
    """The set of seen cells gets the same additions as the next level, but it is never empty."""
    if change.container is level.container:
        return False
    if change.container is following.container:
        return True
    return not history.items_before(change.container, change.step)


def is_rebuilt_level_by_level(log: Log, history: ContainerHistory) -> bool:
    """As by `wave = {... for cell in wave ...}`, in which no single cell's turn can be seen."""
    for container, changes in history.by_container.items():
        if len(changes) < 2 or any(
            each.edit is not Edit.REBIND or not each.lap for each in changes
        ):
            continue
        levels = [container.first, *(change.new for change in changes)]
        is_replaced = all(set(c.gone) == set(old) for c, old in zip(changes, levels, strict=False))
        items = [item for level in levels for item in level]
        never_repeats = len(items) == len(set(items))
        has_a_wide_level = len(items) > len(levels)
        if is_replaced and never_repeats and has_a_wide_level:
            return True
    return False
