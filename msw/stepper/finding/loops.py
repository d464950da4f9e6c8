"""Finds the searches that are loops.

A loop is a search if its turns add items to the container that it takes from, or to one that
becomes its next level.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import replace
from itertools import groupby, pairwise

from msw.stepper.finding.search import Join, Order, Search, Turn
from msw.stepper.finding.takes import End, Site, sites_in
from msw.stepper.recording.containers import Container
from msw.stepper.recording.frozen import Frozen, flattened
from msw.stepper.recording.log import Change, Log
from msw.stepper.recording.statements import Edit, Loop

Addition = tuple[Turn, Change]  # and the turn in which it was made


def loop_searches(log: Log) -> list[Search]:
    grids = {id(grid.value) for grid in log.grids if grid.accesses}
    changes: dict[Container, list[Change]] = defaultdict(list)
    for change in log.changes:
        changes[change.container].append(change)
    by_loop: dict[Loop, list[Search]] = defaultdict(list)
    for site in sites_in(log):
        containers = {take.container for take in site.takes}
        if any(id(each.value) in grids for each in containers):
            continue  # its rows are read and replaced, which is no taking and joining
        own = sorted((c for each in containers for c in changes[each]), key=lambda c: c.step)
        if search := _with_one_worklist(site, own, log) or _by_levels(site, log):
            by_loop[site.loop].append(search)
    return [search for searches in by_loop.values() for search in _of_one_loop(searches)]


# One worklist.


def _with_one_worklist(site: Site, changes: list[Change], log: Log) -> Search | None:
    laps = sorted({take.lap for take in site.takes}, key=lambda lap: lap.rounds[0])
    begins = [lap.rounds[0] for lap in laps]
    taken_from = {(take.container, take.lap) for take in site.takes}
    during = []
    for change in changes:
        lap = laps[max(bisect_right(begins, change.step) - 1, 0)]
        if lap.rounds[0] <= change.step <= lap.end and (change.container, lap) in taken_from:
            during.append(change)
    additions = [c for c in during if c.new and c.step != log.crashed_at]
    if not additions and not _is_a_lone_take(site):
        return None
    if site.end is End.LAST and not any(change.gone for change in during):
        return None  # it only builds on the last item, as a running sum does

    turns = site.turns()
    containers = {take.container for take in site.takes}
    search = Search(_order(site, additions), [site.name], turns, site.loop, containers)
    search.passes = site.passes
    search.fills_an_array = any(change.edit is Edit.ASSIGN for change in additions)
    search.is_backwards = not all(change.is_at_the_back for change in additions)
    if search.fills_an_array and not _fills_up(site, additions):
        return None
    search.is_sure = site.find_slots(turns)
    if any(turn.begin <= change.step < turn.step for turn, change in _in_turns(additions, turns)):
        search.is_sure &= _begin_at_the_takes(site, turns, log)
    search.is_sure &= len(_in_turns(additions, turns)) == len(additions)
    for turn, change in _in_turns(during, turns):
        is_a_second_take = len(change.gone) == 1 and change.gone[0] is not turn.slot
        if is_a_second_take and change.edit is not Edit.CLEAR and not change.new:
            search.is_sure = False
        if change.step != log.crashed_at:  # a heappush that fails leaves its item behind
            turn.joins += _joins_of(change, site.name)
    search.turns = [turn for turn in turns if turn.item is not None]  # it may part the levels
    brought_by = {join.slot: turn for turn in turns for join in turn.joins}
    for turn in search.turns:
        _adopt(turn, brought_by.get(turn.slot))
    return search if search.turns else None


def _is_a_lone_take(site: Site) -> bool:
    """A search whose only first item brings nothing new."""
    container = site.takes[0].container
    ever_held = sum(len(new) for _, _, _, new in container.splices)
    return site.removes and len(site.takes) == ever_held == 1


def _fills_up(site: Site, additions: list[Change]) -> bool:
    """As an array with a head and a tail does. A table of distances or of sums does not."""
    joined = {slot for change in additions for slot in change.new}
    is_overwritten = any(slot in joined for change in additions for slot in change.gone)
    return site.passes and not is_overwritten


def _begin_at_the_takes(site: Site, turns: list[Turn], log: Log) -> bool:
    """For a loop that takes the next item at its end. Its variables hold the first beforehand."""
    takes = list(zip(site.takes, turns, strict=True))
    names = log.steps[site.takes[0].step].statement.stores
    turns.clear()
    for lap, some in groupby(takes, key=lambda pair: pair[0].lap):
        first = log.values_before(names, lap.rounds[0])
        own = [turn for _, turn in some]
        if first is None:
            turns[:] = [turn for _, turn in takes]
            return False
        item = first[0] if len(first) == 1 else first
        own.insert(0, Turn(item, lap.rounds[0], lap.rounds[0], lap.end))
        for turn, following in pairwise(own):
            turn.end, following.begin, following.end = following.step - 1, following.step, lap.end
        turns += own
    return True


def _order(site: Site, additions: list[Change]) -> Order:
    containers = {take.container for take in site.takes}
    slots = [take.slot for take in site.takes if take.slot]
    rereads_the_first = site.end is End.FIRST and len(set(slots)) < len(slots)
    if rereads_the_first or any(each.was_shuffled or each.is_set for each in containers):
        return Order.OTHER
    if all(change.is_at_the_back for change in additions):
        return {End.FIRST: Order.QUEUE, End.LAST: Order.STACK}.get(site.end, Order.OTHER)
    if all(change.is_at_the_front for change in additions):
        return {End.FIRST: Order.STACK, End.LAST: Order.QUEUE}.get(site.end, Order.OTHER)
    return Order.OTHER


# Level by level.


def _by_levels(site: Site, log: Log) -> Search | None:
    turns = site.turns()
    pairs = groupby(zip(site.takes, turns, strict=True), lambda pair: pair[0].lap)
    levels = [[turn for _, turn in some] for _, some in pairs]
    if len(levels) < 2:
        return None
    by_name: dict[str, list[Addition]] = defaultdict(list)
    for turn, change in _in_turns([change for change in log.changes if change.new], turns):
        if change.container.since < turn.step:  # it is no list that the turn makes for itself
            by_name[change.name].append((turn, change))
    sources = {take.container for take in site.takes}
    feeders = [name for name in by_name if _feeds(by_name[name], levels, sources)]
    if len(feeders) > 1:
        feeders = [name for name in feeders if by_name[name][0][1].container in sources]
    if len(feeders) != 1:
        return None

    for turn, change in by_name[feeders[0]]:
        turn.joins += _joins_of(change, feeders[0])
    if all(join.item == turn.item for turn in turns for join in turn.joins):
        return None  # it only sifts a list of neighbors
    containers = sources | {change.container for _, change in by_name[feeders[0]]}
    search = Search(Order.LEVELS, [site.name, *feeders], turns, site.loop, containers)
    search.is_sure, search.passes = site.find_slots(turns), site.passes
    by_slot = {join.slot: turn for turn in turns for join in turn.joins}
    for level, following in pairwise(levels):
        joins = [(flattened(join.item), turn) for turn in level for join in turn.joins]
        brought_by = dict(reversed(joins))
        is_a_copy = all(flattened(turn.item) in brought_by for turn in following)
        for turn in following:
            by_item = brought_by[flattened(turn.item)] if is_a_copy else None
            _adopt(turn, by_slot.get(turn.slot) or by_item)
    return search


def _feeds(additions: list[Addition], levels: list[list[Turn]], sources: set[Container]) -> bool:
    """Whether what some level adds there is what the next is made of, and no level adds to more.

    The set of seen items gets the same additions, but it does not begin each level empty.
    """
    changes: dict[Turn, list[Change]] = defaultdict(list)
    for turn, change in additions:
        changes[turn].append(change)
    first = additions[0][1]
    has_fed = first.container in sources and "[" not in first.name  # a later level, if not the next
    for level, following in pairwise(levels):
        made = [change for turn in level for change in changes.get(turn, ())]
        was_empty = made and made[0].is_at_the_front and made[0].is_at_the_back
        if made and not (was_empty or made[0].container in sources):
            return False
        added = {flattened(slot.item) for change in made for slot in change.new}
        has_fed = has_fed or all(flattened(turn.item) in added for turn in following)
    return has_fed


def is_rebuilt_level_by_level(log: Log) -> bool:
    """As by `wave = {... for cell in wave ...}`, in which no single item's turn can be seen."""
    levels: dict[Container, list[list[Frozen]]] = defaultdict(list)
    for change in log.changes:
        if change.edit is Edit.REBIND and change.lap and change.gone and change.is_at_the_front:
            levels[change.container].append([slot.item for slot in change.gone])
    for some in levels.values():
        items = [item for level in some for item in level]
        if 1 < len(some) < len(items) == len(set(items)):
            return True
    return False


# What both kinds need.


def _in_turns(changes: list[Change], turns: list[Turn]) -> list[Addition]:
    steps = [change.step for change in changes]
    return [
        (turn, change)
        for turn in turns
        for change in changes[bisect_left(steps, turn.begin) : bisect_right(steps, turn.end)]
    ]


def _joins_of(change: Change, into: str) -> list[Join]:
    variables = change.touch.variables if len(change.new) == 1 else ()
    new = [slot for slot in change.new if slot.item is not None]
    return [Join(change.step, slot.item, into, variables, slot) for slot in new]


def _adopt(turn: Turn, parent: Turn | None) -> None:
    turn.parent, turn.ring = parent, parent.ring + 1 if parent else 0


# Several places that take in one loop.


def _of_one_loop(searches: list[Search]) -> list[Search]:
    """`todo[0]` and `del todo[0]` are one search. So are two that take turns, or go in step."""
    by_name: dict[str, Search] = {}
    for search in sorted(searches, key=_how_telling, reverse=True):
        by_name.setdefault(search.names[0], search)
    sure = sorted((s for s in by_name.values() if s.is_sure), key=lambda s: s.turns[0].step)
    if sure and _may_index_a_table(sure[0]):
        sure = [sure[0], *(search for search in sure[1:] if not search.fills_an_array)]
    if len(sure) < 2:
        return sure or searches[:1]
    first_joins = [join.step for join in sure[0].turns[0].joins]
    outlines = {tuple(len(turn.joins) for turn in search.turns) for search in sure}
    are_alike = len(outlines) == len({search.turns[0].stays_in_source for search in sure}) == 1
    is_in_step = are_alike and all(sure[-1].turns[0].step < step for step in first_joins)
    turns = _zipped(sure) if is_in_step else _in_turn(sure)
    names = list(dict.fromkeys(name for search in sure for name in search.names))
    containers = set().union(*(search.containers for search in sure))
    is_sure = all(join.step <= turn.end for turn in turns for join in turn.joins)
    merged = replace(sure[0], names=names, turns=turns, containers=containers)
    return [replace(merged, is_zipped=is_in_step, is_sure=is_sure)]


def _may_index_a_table(search: Search) -> bool:
    """Nodes that happen to come as 0, 1, 2 make `far[node]` look like a worklist too."""
    items = [turn.item for turn in search.turns]
    return type(items[0]) is int and items == list(range(items[0], items[0] + len(items)))


def _how_telling(search: Search) -> tuple[bool, int, bool]:
    return search.is_sure, len(search.turns), search.order is not Order.OTHER


def _zipped(searches: list[Search]) -> list[Turn]:
    names = ", ".join(search.names[0] for search in searches)
    for turns in zip(*(search.turns for search in searches), strict=True):
        joins = zip(*(turn.joins for turn in turns), strict=True)
        first = turns[0]
        first.joins = [Join(each[-1].step, tuple(j.item for j in each), names) for each in joins]
        first.item, first.step = tuple(turn.item for turn in turns), turns[-1].step
        first.source = names
    return searches[0].turns


def _in_turn(searches: list[Search]) -> list[Turn]:
    turns = sorted((turn for each in searches for turn in each.turns), key=lambda turn: turn.step)
    for turn, following in pairwise(turns):
        turn.end = min(turn.end, following.step - 1)
        following.begin = max(following.begin, turn.end + 1)
    return turns
