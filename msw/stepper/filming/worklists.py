"""The panels of what waits for its turn."""

from dataclasses import replace

from msw.common.language import say
from msw.stepper.filming.film import ChipPanel, Film, Holds
from msw.stepper.filming.panels import Chips, Speller, WaitingLayer, mirror
from msw.stepper.finding.search import Order, Search
from msw.stepper.recording.log import ContainerBinding, Log
from msw.stepper.trace import Trace

_ENDS = {
    Order.QUEUE: ("front", "rear"),
    Order.STACK: ("bottom", "top"),
    Order.RECURSION: ("bottom", "top"),
}


def film_worklists(search: Search, speller: Speller, trace: Trace, film: Film) -> None:
    log, history = trace.log, trace.findings.history
    waiting = WaitingLayer(film)
    ringed = search in trace.findings.readings and search.order in (Order.QUEUE, Order.LEVELS)
    chips = Chips(film, _panel_of(search, ringed), speller, waiting)
    if search.order is Order.RECURSION:
        _film_calls(search, chips, trace.cut_short_at)
    elif not search.is_in_one_container:
        _film_turns(search, chips)
    else:
        read_only = [visit for visit in search.visits if visit.stays_in_source]
        bindings = _bindings(search.name, search, log)
        mirror(chips, bindings, history, read_only, newest_leaves=search.order is Order.STACK)
        if search.next_name:
            panel = ChipPanel(search.next_name, holds=Holds.WAITING, ringed=ringed)
            next_level = Chips(film, panel, speller, waiting)
            mirror(next_level, _bindings(search.next_name, search, log), history, read_only)
    waiting.film_all()


def _panel_of(search: Search, ringed: bool) -> ChipPanel:
    name = search.name
    if search.visits[0].stays_in_source:
        name = say("stepper.to_come", name=name)
    longest = say(f"stepper.longest_{search.order.value}")
    holds = Holds.CALLS if search.order is Order.RECURSION else Holds.WAITING
    panel = ChipPanel(name, longest=longest, holds=holds, kind=_kind_of(search), ringed=ringed)
    if search.order not in _ENDS:
        return panel
    first, last = _ENDS[search.order]
    return replace(panel, first=say(f"stepper.{first}"), last=say(f"stepper.{last}"))


def _kind_of(search: Search) -> str:
    """A variable that is called `queue` may well be used as a stack."""
    if search.order in (Order.QUEUE, Order.STACK) and search.name != search.order.value:
        return say(f"stepper.named_{search.order.value}")
    return ""


def _bindings(name: str, search: Search, log: Log) -> list[ContainerBinding]:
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
