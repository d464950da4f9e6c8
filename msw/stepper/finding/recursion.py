"""Finds the searches that are recursions: each call is a turn, and joins its caller's."""

from collections import Counter, defaultdict
from types import CodeType

from msw.stepper.finding.search import Join, Order, Search, Visit
from msw.stepper.recording.log import Call, Log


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
