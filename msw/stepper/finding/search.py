"""Search: a run's turns, in the code's own items. Which cells those are is found out later.

A recursion is read off the log here: each call is a turn, and joins its caller's. For a loop, see
loops.py.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from types import CodeType

from msw.stepper.recording.containers import Container
from msw.stepper.recording.frozen import Frozen
from msw.stepper.recording.log import Call, Log
from msw.stepper.recording.statements import Loop


class Order(Enum):
    """Which waiting item is next."""

    QUEUE = "queue"
    STACK = "stack"
    LEVELS = "levels"
    RECURSION = "recursion"
    OTHER = "other"  # as with a set, a heap or a random pick


@dataclass(frozen=True, slots=True)
class Join:
    step: int
    item: Frozen
    variables: tuple[str, ...] = ()  # those that the line made it of


@dataclass(eq=False, slots=True)
class Visit:
    """One item's turn, as the code had it. `Turn` in trace.py is the same in cells."""

    item: Frozen
    step: int  # at which it was taken
    begin: int
    end: int  # in a recursion, the turns of its callees lie in between
    joins: list[Join] = field(default_factory=list)
    parent: "Visit | None" = None  # the turn in which it joined
    ring: int = 0  # how many parents it has in a row
    begins_anew: bool = False  # nothing of an earlier search is waiting, as on a new island
    source: Container | None = None
    stays_in_source: bool = False  # it was only read, as a `for` loop does


@dataclass(eq=False)
class Search:
    """One loop or one recursion, however many times it starts anew."""

    order: Order
    name: str  # of the worklist, or of the function
    visits: list[Visit]
    loop: Loop | None = None
    next_name: str | None = None  # of the container that gathers the next level
    containers: set[Container] = field(default_factory=set)  # all that go by those names
    is_in_one_container: bool = True  # as against rows in one list, and columns in another

    @property
    def begin(self) -> int:
        return self.visits[0].begin

    @cached_property
    def end(self) -> int:
        return max(visit.end for visit in self.visits)

    @cached_property
    def _begins(self) -> list[int]:
        return [visit.begin for visit in self.visits]

    def visit_at(self, step: int) -> Visit | None:
        """Whose turn it is."""
        place = bisect_right(self._begins, step)
        visit = self.visits[place - 1] if place else None
        while visit and visit.end < step:
            visit = visit.parent if self.order is Order.RECURSION else None
        return visit


def recursive_searches(log: Log) -> list[Search]:
    callees: dict[CodeType, set[CodeType]] = defaultdict(set)
    for call in log.calls:
        if call.caller:
            callees[call.caller.code].add(call.code)
    reach = {code: _reachable(code, callees) for code in list(callees)}
    times_called = Counter(call.code for call in log.calls)
    searches = []
    done: set[CodeType] = set()
    # Of functions that call each other, the one that is called for every cell is called most.
    for code, _ in times_called.most_common():
        if code in reach.get(code, ()) and code not in done:
            done |= {other for other in reach[code] if code in reach.get(other, ())}
            searches.append(_search_of(code, log))
    return [search for search in searches if any(visit.joins for visit in search.visits)]


def _reachable(start: CodeType, callees: dict[CodeType, set[CodeType]]) -> set[CodeType]:
    found = set(callees[start])
    waiting = list(found)
    while waiting:
        new = callees[waiting.pop()] - found
        found |= new
        waiting += new
    return found


def _search_of(code: CodeType, log: Log) -> Search:
    visits = []
    turn_of: dict[Call | None, Visit | None] = {None: None}  # in which each call runs
    for call in log.calls:
        parent = turn_of[call] = turn_of[call.caller]
        if call.code != code:
            continue
        visit = turn_of[call] = Visit(call.arguments, call.begin, call.begin, call.end)
        if parent:
            visit.parent, visit.ring = parent, parent.ring + 1
            parent.joins.append(Join(call.begin, call.arguments))
        visits.append(visit)
    return Search(Order.RECURSION, code.co_name, visits)
