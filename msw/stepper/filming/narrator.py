"""The sentences about a search's turns. They name each item as the code has it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby, zip_longest

from msw.common.language import say
from msw.engine.cells import MINE, Cell, Shape, inside, neighbors
from msw.stepper.filming.film import NONE, Film
from msw.stepper.finding.search import Order, Search, Turn
from msw.stepper.recording.frozen import Frozen

Locate = Callable[[Frozen, int], Cell | None]  # where an item is drawn, at a step

_MOST_NAMED = 3


@dataclass(frozen=True)
class Facts:
    """What else the sentences may draw on."""

    cut_short_at: int | None  # the last step of a run that did not return
    shape: Shape | None = None  # of the grid, if the items are its cells
    numbers: dict[Cell, int] = field(default_factory=dict)  # of a Minesweeper board
    wraps: dict[Turn, Cell] = field(default_factory=dict)  # where a negative index landed


class Narrator:
    def __init__(self, film: Film, search: Search, locate: Locate, facts: Facts) -> None:
        self._film = film
        self._search = search
        self._locate = locate
        self._facts = facts
        self._had_a_turn: set[Frozen] = set()

    def tell_setup(self) -> None:
        """The stop before the first turn."""
        search, step = self._search, self._search.begin - 1
        self._film.cell_stops.add(max(step, 0))
        if step >= 1:  # or else the film's own first sentence is there
            key = "ready_to_call" if search.order is Order.RECURSION else "ready"
            self._film.tell(step, key, name=search.names[0])

    def tell_turns(self) -> None:
        turns = self._search.turns
        firsts = {outing[0] for outing in self._search.outings if self._search.has_rings}
        for turn, following in zip_longest(turns, turns[1:]):
            if turn in firsts:
                self._had_a_turn.clear()
            self._tell_take(turn)
            if self._search.order is Order.RECURSION:
                self._tell_call(turn, following)
            else:
                self._tell_round(turn, following)

    def tell_rings(self) -> None:
        """A ring is what the ring before it brought."""
        shown: set[Cell] = set()
        for turns in self._search.outings:
            if any(self._cell_of(turn) in shown for turn in turns):
                for cell in sorted(shown):  # two searches over the same cells must not be mixed
                    self._film.ring(turns[0].begin, cell, NONE)
                shown.clear()
            ring_of: dict[Cell, int] = {}
            members: list[Cell] = []
            for ring, same in groupby(turns, key=lambda turn: turn.ring):
                members = self._tell_ring(ring, list(same), members, ring_of)
            shown.update(ring_of)

    def _tell_ring(
        self, ring: int, turns: list[Turn], members: list[Cell], ring_of: dict[Cell, int]
    ) -> list[Cell]:
        """`members` are those that the ring before has brought. Returns those that this brings."""

        def number(cell: Cell | None, step: int, its_ring: int) -> bool:
            if cell is None or cell in ring_of:
                return False
            ring_of[cell] = its_ring
            self._film.ring(step, cell, its_ring)
            return True

        cells = [cell for turn in turns if (cell := self._cell_of(turn))]
        for cell in cells:
            number(cell, turns[0].step, ring)
        joins = [(self._locate(j.item, j.step), j.step) for turn in turns for j in turn.joins]
        brought = [cell for cell, step in joins if number(cell, step, ring + 1) and cell]
        cells = [cell for cell in cells if ring_of[cell] == ring]  # one may come again later
        if cells and turns[-1].end != self._facts.cut_short_at:
            key = "part_of_ring" if set(members) - set(cells) else "ring" if ring else "first_ring"
            sentence = say(f"stepper.{key}", n=ring, before=ring - 1)
            self._film.end_ring(turns[-1].end, sentence, cells)
        return brought

    def _cell_of(self, turn: Turn) -> Cell | None:
        return self._locate(turn.item, turn.step)

    def _tell_take(self, turn: Turn) -> None:
        film, order = self._film, self._search.order
        film.turns.append((turn.step, film.cell(self._cell_of(turn))))
        film.point(turn.step, "current", self._cell_of(turn))
        if not turn.source:
            key = "take_first"
        elif turn.stays_in_source:
            key = "take_read"
        else:
            key = "take_other" if order is Order.LEVELS else f"take_{order.value}"
        film.tell(turn.step, key, item=self._name(turn.item), name=turn.source)

    def _tell_round(self, turn: Turn, following: Turn | None) -> None:
        film, item = self._film, self._name(turn.item)
        for step, same in groupby(turn.joins, key=lambda join: join.step):
            joins = list(same)
            if len(joins) <= _MOST_NAMED:
                new = _listed([self._name(join.item) for join in joins])
                film.tell(step, "join", item=item, new=new, place=self._place(turn))
        if turn.end == self._facts.cut_short_at:
            return
        film.say(turn.end, f"{self._subject(turn)}: {self._who_joined(turn)}")
        film.cell_stops.add(turn.end)
        if following is None or following.begin > turn.end + 1:
            self._tell_nobody(turn.end + 1)

    def _tell_call(self, turn: Turn, following: Turn | None) -> None:
        """A call is summed up just before its first callee, or else at its end."""
        film = self._film
        is_cut_short = turn.end == self._facts.cut_short_at
        if turn.joins and following:
            film.say(following.begin - 1, f"{self._subject(turn)}: {say('stepper.calls')}")
            film.cell_stops.add(following.begin - 1)
        elif not is_cut_short:
            film.say(turn.end, f"{self._subject(turn)}: {say('stepper.returns')}")
            film.cell_stops.add(turn.end)
        if is_cut_short:
            return
        if turn.parent:
            film.point(turn.end + 1, "current", self._cell_of(turn.parent))
            film.tell(turn.end + 1, "back", item=self._name(turn.parent.item))
        else:
            self._tell_nobody(turn.end + 1)

    def _tell_nobody(self, step: int) -> None:
        self._film.point(step, "current", None)
        self._film.tell(step, "between")

    def _name(self, item: Frozen) -> str:
        return name_in(self._search, item, self._film)

    def _subject(self, turn: Turn) -> str:
        facts, cell, item = self._facts, self._cell_of(turn), self._name(turn.item)
        is_again = turn.item in self._had_a_turn
        self._had_a_turn.add(turn.item)
        if cell and facts.shape and not inside(cell, facts.shape):
            if turn in facts.wraps:
                return say("stepper.outside_wraps", item=item, landed=facts.wraps[turn])
            return say("stepper.outside", item=item)
        if cell not in facts.numbers or cell is None:
            return say("stepper.turn_again" if is_again else "stepper.turn", item=item)
        kind = "mine" if facts.numbers[cell] == MINE else "number"
        key = f"is_{kind}" if self._search.own(turn.item) == cell else f"stands_on_{kind}"
        subject = say(f"stepper.{key}", item=item, n=facts.numbers[cell])
        return say("stepper.again", subject=subject) if is_again else subject

    def _who_joined(self, turn: Turn) -> str:
        count, place = len(turn.joins), self._place(turn)
        if count == 0:
            return say("stepper.nothing_joins", place=place)
        if self._are_neighbors(turn):
            key = "one_neighbor" if count == 1 else "neighbors"
            return say(f"stepper.{key}", n=count, place=place)
        if count > _MOST_NAMED:
            return say("stepper.many_join", n=count, place=place)
        new = _listed([self._name(join.item) for join in turn.joins])
        return say("stepper.one_joins" if count == 1 else "stepper.few_join", new=new, place=place)

    def _are_neighbors(self, turn: Turn) -> bool:
        """Whether those that joined are different cells of the grid, which all touch this one."""
        cell, shape = self._cell_of(turn), self._facts.shape
        if cell is None or shape is None:
            return False
        joined = {self._locate(join.item, join.step) or cell for join in turn.joins}
        are_different = len(joined) == len(turn.joins)
        return bool(joined) and are_different and joined.issubset(neighbors(cell, shape))

    def _place(self, turn: Turn) -> str:
        search = self._search
        if search.order in (Order.QUEUE, Order.STACK) and len(search.names) == 1:
            return say(f"stepper.into_{search.order.value}")
        gathers = search.names[-1] if search.order is Order.LEVELS else turn.source
        name = turn.joins[0].into if turn.joins else gathers or search.names[0]
        return say("stepper.into_named", name=name)


def name_in(search: Search, item: Frozen, film: Film) -> str:
    """A call in which no argument differs goes by the name of its function."""
    return search.names[0] if search.differing == [] else film.name(search.own(item))


def _listed(texts: list[str]) -> str:
    *others, last = texts
    return say("stepper.and", others=", ".join(others), last=last) if others else last
