"""The panels of what waits for its turn."""

from msw.messages import say
from msw.tracing.filming.film import Film, Panel
from msw.tracing.filming.panels import Chips, Speller, Waiting, mirror
from msw.tracing.finding.search import Order, Search
from msw.tracing.recording.log import Binding, Log
from msw.tracing.trace import Trace

_ENDS = {
    Order.QUEUE: ("front", "rear"),
    Order.STACK: ("bottom", "top"),
    Order.RECURSION: ("bottom", "top"),
}


def film_worklists(search: Search, speller: Speller, trace: Trace, film: Film) -> None:
    log, history = trace.log, trace.findings.history
    waiting = Waiting(film)
    chips = Chips(film, _panel_of(search), speller, waiting)
    if search.order is Order.RECURSION:
        _film_calls(search, chips, trace.cut_short_at)
    elif not search.is_in_one_container:
        _film_turns(search, chips)
    else:
        read_only = [visit for visit in search.visits if visit.stays_in_source]
        bindings = _bindings(search.name, search, log)
        mirror(chips, bindings, history, read_only, newest_leaves=search.order is Order.STACK)
        if search.next_name:
            next_level = Chips(film, Panel(search.next_name), speller, waiting)
            mirror(next_level, _bindings(search.next_name, search, log), history, read_only)
    waiting.film_all()


def _panel_of(search: Search) -> Panel:
    name = search.name
    if search.visits[0].stays_in_source:
        name = say("stepper.to_come", name=name)
    longest = say(f"stepper.longest_{search.order.value}")
    if search.order not in _ENDS:
        return Panel(name, longest=longest)
    first, last = _ENDS[search.order]
    return Panel(name, say(f"stepper.{first}"), say(f"stepper.{last}"), longest)


def _bindings(name: str, search: Search, log: Log) -> list[Binding]:
    """Another function may have a variable of the same name."""
    named = [binding for binding in log.bindings if binding.name == name]
    codes = {id(binding.code) for binding in named if binding.container in search.containers}
    return [binding for binding in named if id(binding.code) in codes]


def _film_calls(search: Search, chips: Chips, cut_short_at: int | None) -> None:
    begins = [(visit.begin, True, visit.item) for visit in search.visits]
    ends = [(visit.end + 1, False, visit.item) for visit in reversed(search.visits)]
    for step, is_beginning, item in sorted(ends + begins, key=lambda event: event[0]):
        if is_beginning:
            chips.add(step, [item])
        elif step - 1 != cut_short_at:  # the calls that a crash broke off stay in sight
            chips.remove(step, item, newest=True)


def _film_turns(search: Search, chips: Chips) -> None:
    """Where no one container holds the items, the turns tell what is waiting."""
    for visit in search.visits:
        if visit.parent is None:
            chips.add(max(visit.begin - 1, 0), [visit.item])
        chips.remove(visit.step, visit.item, newest=search.order is Order.STACK)
        for join in visit.joins:
            chips.add(join.step, [join.item])
