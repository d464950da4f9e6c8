"""Search: a run's visits, in the code's own values.

A recursion is read off the log here: each call is a visit, and joins its caller's. For a loop, see
loops.py.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import pairwise
from types import CodeType
from typing import NamedTuple

from msw.stepper.recording.containers import Container, Slot
from msw.stepper.recording.frozen import Frozen, may_change
from msw.stepper.recording.log import Call, Log
from msw.stepper.recording.statements import Loop


class Order(Enum):
    """Which waiting item is next."""

    QUEUE = "queue"
    STACK = "stack"
    LEVELS = "levels"
    RECURSION = "recursion"
    OTHER = "other"  # as with a set, a heap or a random pick


class Join(NamedTuple):
    step: int
    item: Frozen
    into: str = ""  # the name of what it joins
    variables: tuple[str, ...] = ()  # those that the line made it of
    slot: Slot | None = None


@dataclass(eq=False, slots=True)
class Turn:
    """One item's turn."""

    item: Frozen
    step: int  # at which it was taken
    begin: int
    end: int  # in a recursion, the turns of its callees lie in between
    source: str = ""  # the name of what it was taken from
    slot: Slot | None = None  # in that
    stays_in_source: bool = False  # it was only read, as by a `for` loop
    joins: list[Join] = field(default_factory=list)
    parent: "Turn | None" = None  # the turn in which it joined
    ring: int = 0  # how many parents it has in a row

    @property
    def waits_from(self) -> int:
        return self.slot.came if self.slot else self.begin


@dataclass(eq=False)
class Search:
    """One loop or one recursion, however many times it starts anew."""

    order: Order
    names: list[str]  # of the worklists, or of the function
    turns: list[Turn]
    loop: Loop | None = None
    containers: set[Container] = field(default_factory=set)  # all that go by those names
    is_zipped: bool = False  # an item is spread over the worklists, as its row and its column
    is_sure: bool = True  # or else it only looks like a search, and its turns are not known
    passes: bool = False  # it reads one item after the other, and removes none
    fills_an_array: bool = False  # whose other items are filler
    is_backwards: bool = False  # items join at the front
    # A recursion's item also has the numbers that never differ, as one of them may be its row.
    differing: list[int] | None = None  # the places of the others

    def own(self, item: Frozen) -> Frozen:
        """The item as it is shown."""
        if self.differing is None:
            return item
        parts = tuple(item[place] for place in self.differing)
        return parts[0] if len(parts) == 1 else parts

    @property
    def begin(self) -> int:
        return self.turns[0].begin

    @cached_property
    def end(self) -> int:
        return max(turn.end for turn in self.turns)

    @cached_property
    def outings(self) -> list[list[Turn]]:
        """A new one begins with an item that was put in after the last began, by no turn."""
        outings = [[self.turns[0]]]
        for turn in self.turns[1:]:
            if turn.parent is None and turn.waits_from > outings[-1][0].step:
                outings.append([])
            outings[-1].append(turn)
        return outings

    @cached_property
    def has_rings(self) -> bool:
        pairs = (pair for turns in self.outings for pair in pairwise(turns))
        is_in_order = all(one.ring <= other.ring for one, other in pairs)
        return self.order in (Order.QUEUE, Order.LEVELS) and is_in_order

    @cached_property
    def _begins(self) -> list[int]:
        return [turn.begin for turn in self.turns]

    def turn_at(self, step: int) -> Turn | None:
        place = bisect_right(self._begins, step)
        turn = self.turns[place - 1] if place else None
        while turn and turn.end < step:
            turn = turn.parent if self.order is Order.RECURSION else None
        return turn

    def overlaps(self, other: "Search") -> bool:
        return self is not other and self.begin <= other.end and other.begin <= self.end


def recursive_searches(log: Log) -> list[Search]:
    callees: dict[CodeType, set[CodeType]] = defaultdict(set)
    for call in log.calls:
        if call.caller:
            callees[call.caller.code].add(call.code)
    reach = {code: _reachable(code, callees) for code in list(callees)}
    times_called = Counter(call.code for call in log.calls)
    searches = []
    done: set[CodeType] = set()
    # Of functions that call each other, the one that is called for every item is called most.
    for code, _ in times_called.most_common():
        if code in reach.get(code, ()) and code not in done:
            done |= {other for other in reach[code] if code in reach.get(other, ())}
            searches.append(_search_of(code, log))
    return [search for search in searches if any(turn.joins for turn in search.turns)]


def _reachable(start: CodeType, callees: dict[CodeType, set[CodeType]]) -> set[CodeType]:
    found = set(callees[start])
    waiting = list(found)
    while waiting:
        new = callees[waiting.pop()] - found
        found |= new
        waiting += new
    return found


def _search_of(code: CodeType, log: Log) -> Search:
    inside: dict[Call | None, Call | None] = {None: None}  # the call of `code` in which each runs
    parents: dict[Call, Call | None] = {}
    for call in log.calls:
        inside[call] = inside[call.caller]
        if call.code == code:
            parents[call], inside[call] = inside[call], call
    first = next(iter(parents)).arguments
    places = range(len(first))
    pairs = [(call, parent) for call, parent in parents.items() if parent]
    differing = [place for place in places if any(_differ(*pair, place) for pair in pairs)]
    kept = [place for place in places if place in differing or type(first[place]) is int]

    turns: dict[Call | None, Turn] = {}
    for call, caller in parents.items():
        item = tuple(call.arguments[place] for place in kept)
        turn = turns[call] = Turn(item, call.begin, call.begin, call.end, code.co_name)
        if parent := turns.get(caller):
            turn.parent, turn.ring = parent, parent.ring + 1
            parent.joins.append(Join(call.begin, item))
    search = Search(Order.RECURSION, [code.co_name], list(turns.values()))
    search.differing = [kept.index(place) for place in differing]
    return search


def _differ(call: Call, caller: Call, place: int) -> bool:
    """The same list or object, passed on, does not."""
    if call.originals[place] is caller.originals[place]:
        return False
    one, other = call.arguments[place], caller.arguments[place]
    return may_change(one) or bool(one != other)
