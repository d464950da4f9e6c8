"""The sentences about a search's turns. Each is about the framed cell, and true to the log."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import groupby

from msw.common.language import say
from msw.engine.cells import MINE, Cell, Shape, around, inside
from msw.stepper.filming.film import NONE, Film
from msw.stepper.filming.panels import Speller
from msw.stepper.finding.history import ContainerHistory
from msw.stepper.finding.search import Order, Search, Visit

_MOST_NAMED = 3


@dataclass(frozen=True)
class Facts:
    """What else the sentences may draw on."""

    shape: Shape | None
    numbers: dict[Cell, int]  # of a Minesweeper board
    wraps: dict[Visit, Cell]  # where a turn's own negative index landed
    cut_short_at: int | None  # the last step of a run that did not return


def _listed(texts: list[str]) -> str:
    *others, last = texts
    return say("stepper.and", others=", ".join(others), last=last) if others else last


class Narrator:
    def __init__(self, film: Film, search: Search, speller: Speller, facts: Facts) -> None:
        self._film = film
        self._search = search
        self._speller = speller
        self._facts = facts
        self._had_a_turn: set[Hashable] = set()

    def tell_setup(self, history: ContainerHistory) -> None:
        """The stop before the first turn."""
        search, first = self._search, self._search.visits[0]
        step = search.begin - 1
        if step < 1:  # the film's own first sentence is there
            return
        waiting = []
        if first.source and first.source.since <= step and search.is_in_one_container:
            waiting = history.items_before(first.source, search.begin)
        if search.order is Order.RECURSION:
            self._film.tell(step, "ready_to_call", name=search.name)
        elif len(waiting) == 1 and search.order in (Order.QUEUE, Order.STACK):
            cell = self._speller.text(waiting[0])
            self._film.tell(step, f"ready_{search.order.value}", cell=cell)
        else:
            self._film.tell(step, "ready")

    def tell_turns(self) -> None:
        visits = self._search.visits
        self._film.cell_stops.add(max(visits[0].begin - 1, 0))
        for visit, following in zip(visits, [*visits[1:], None], strict=True):
            self._tell_take(visit)
            if self._search.order is Order.RECURSION:
                self._tell_call(visit, following)
            else:
                self._tell_round(visit, following)

    def tell_rings(self) -> None:
        """A ring is what the ring before it brought. Only a queue and levels keep rings apart."""
        if self._search.order not in (Order.QUEUE, Order.LEVELS):
            return
        searches: list[list[Visit]] = []
        for visit in self._search.visits:
            if visit.begins_anew or not searches:
                searches.append([])
            searches[-1].append(visit)
        shown: set[Cell] = set()
        for visits in searches:
            if any(self._speller.cell(visit.item) in shown for visit in visits):
                for cell in sorted(shown):  # two searches over the same cells must not be mixed
                    self._film.ring(visits[0].begin, cell, NONE)
                shown.clear()
            ring_of: dict[Cell, int] = {}
            for ring, same in groupby(visits, key=lambda visit: visit.ring):
                self._tell_ring(ring, list(same), ring_of)
            shown.update(ring_of)

    def _tell_ring(self, ring: int, visits: list[Visit], ring_of: dict[Cell, int]) -> None:
        members = [cell for cell in ring_of if ring_of[cell] == ring]
        for visit in visits:
            self._number(visit.item, visits[0].step, ring, ring_of)
        for visit in visits:
            for join in visit.joins:
                self._number(join.item, join.step, ring + 1, ring_of)
        if self._is_cut_short(visits[-1]):
            return
        cells = [cell for visit in visits if (cell := self._speller.cell(visit.item))]
        if not set(members) <= set(cells):
            key = "stepper.part_of_ring"
        else:
            key = "stepper.ring" if ring else "stepper.first_ring"
        self._film.end_ring(visits[-1].end, say(key, n=ring, before=ring - 1), cells)

    def _number(self, item: object, step: int, ring: int, ring_of: dict[Cell, int]) -> None:
        cell = self._speller.cell(item)
        if cell and cell not in ring_of:
            ring_of[cell] = ring
            self._film.ring(step, cell, ring)

    def _tell_take(self, visit: Visit) -> None:
        film, order = self._film, self._search.order
        cell = self._speller.cell(visit.item)
        film.turns.append((visit.step, film.cell(cell)))
        film.point(visit.step, "current", cell)
        if visit.stays_in_source:
            key = "take_read"
        elif order is Order.LEVELS:
            key = "take_other"
        else:
            key = f"take_{order.value}"
        film.tell(visit.step, key, cell=self._speller.text(visit.item), name=self._search.name)

    def _tell_round(self, visit: Visit, following: Visit | None) -> None:
        film, text = self._film, self._speller.text
        for step, same in groupby(visit.joins, key=lambda join: join.step):
            new = [text(join.item) for join in same]
            if len(new) <= _MOST_NAMED:
                film.tell(
                    step, "join", cell=text(visit.item), new=", ".join(new), place=self._place
                )
        if self._is_cut_short(visit):
            return
        if self._speller.cell(visit.item):
            film.say(visit.end, f"{self._subject(visit)}: {self._who_joined(visit)}")
        else:
            film.say(visit.end, self._turn_of_an_item(visit))
        film.cell_stops.add(visit.end)
        if following is None or following.begin > visit.end + 1:
            self._tell_nobody(visit.end + 1)

    def _tell_call(self, visit: Visit, following: Visit | None) -> None:
        """A call is summed up just before its first callee, or else at its end."""
        film = self._film
        is_cut_short = self._is_cut_short(visit)
        if visit.joins and following:
            film.say(following.begin - 1, f"{self._subject(visit)}: {say('stepper.calls')}")
            film.cell_stops.add(following.begin - 1)
        elif not is_cut_short:
            film.say(visit.end, f"{self._subject(visit)}: {say('stepper.returns')}")
            film.cell_stops.add(visit.end)
        if is_cut_short:
            return
        if visit.parent:
            film.point(visit.end + 1, "current", self._speller.cell(visit.parent.item))
            film.tell(visit.end + 1, "back", cell=self._speller.text(visit.parent.item))
        else:
            self._tell_nobody(visit.end + 1)

    def _tell_nobody(self, step: int) -> None:
        self._film.point(step, "current", None)
        self._film.tell(step, "between")

    def _is_cut_short(self, visit: Visit) -> bool:
        return visit.end == self._facts.cut_short_at

    def _note_turn(self, visit: Visit) -> bool:
        """Returns whether its item has had a turn before."""
        who = self._speller.cell(visit.item) or visit.item
        is_again = who in self._had_a_turn
        self._had_a_turn.add(who)
        return is_again

    def _turn_of_an_item(self, visit: Visit) -> str:
        """With no framed cell to look at, the words must tell whose turn it is."""
        key = "stepper.turn_again" if self._note_turn(visit) else "stepper.turn"
        whose = say(key, cell=self._speller.text(visit.item))
        new = [self._speller.text(join.item) for join in visit.joins]
        if not new:
            what = say("stepper.adds_nothing", place=self._place)
        elif len(new) > _MOST_NAMED:
            what = say("stepper.adds_many", n=len(new), place=self._place)
        else:
            what = say("stepper.adds", new=_listed(new), place=self._place)
        return f"{whose} {what}"

    def _subject(self, visit: Visit) -> str:
        cell, text = self._speller.cell(visit.item), self._speller.text(visit.item)
        if cell is None:
            key = "stepper.call_again" if self._note_turn(visit) else "stepper.call"
            return say(key, cell=text)
        if self._facts.shape and not inside(cell, self._facts.shape):
            if visit in self._facts.wraps:
                return say("stepper.outside_wraps", cell=cell, landed=self._facts.wraps[visit])
            return say("stepper.outside", cell=cell)
        is_again = self._note_turn(visit)
        if cell not in self._facts.numbers:
            return say("stepper.again_alone", subject=text) if is_again else text
        number = self._facts.numbers[cell]
        subject = say("stepper.is_mine" if number == MINE else "stepper.is", cell=cell, n=number)
        return say("stepper.again", subject=subject) if is_again else subject

    def _who_joined(self, visit: Visit) -> str:
        count = len(visit.joins)
        if count == 0:
            return say("stepper.nothing_joins", place=self._place)
        if self._are_neighbors(visit):
            key = "one_neighbor" if count == 1 else "neighbors"
            return say(f"stepper.{key}", n=count, place=self._place)
        if count > _MOST_NAMED:
            cells = {self._speller.cell(join.item) for join in visit.joins} - {None}
            key = "many_cells" if len(cells) == count else "many_items"
            return say(f"stepper.{key}", n=count, place=self._place)
        new = ", ".join(self._speller.text(join.item) for join in visit.joins)
        return say(
            "stepper.one_joins" if count == 1 else "stepper.few_join", new=new, place=self._place
        )

    def _are_neighbors(self, visit: Visit) -> bool:
        """Whether those that joined are different cells of the grid, which all touch this one."""
        cell = self._speller.cell(visit.item)
        if cell is None or self._facts.shape is None:
            return False
        touching = {other for other in around(*cell) if inside(other, self._facts.shape)}
        joined = {self._speller.cell(join.item) for join in visit.joins}
        return len(joined) == len(visit.joins) and joined <= touching

    @property
    def _place(self) -> str:
        search = self._search
        if search.order in (Order.QUEUE, Order.STACK):
            return say(f"stepper.into_{search.order.value}")
        return say("stepper.into_named", name=search.next_name or search.name)
