"""The film of a run with a search in it: on its grid, or else as a graph."""

from dataclasses import replace
from functools import cache, partial
from typing import Any

from msw.common.language import say
from msw.engine.cells import Cell
from msw.stepper.filming.backdrop import LARGEST_SIDE, Cover, landing
from msw.stepper.filming.faces import face_text
from msw.stepper.filming.film import ChipPanel, Film, Holds
from msw.stepper.filming.graph import Graph
from msw.stepper.filming.narrator import Facts, Locate, Narrator, name_in
from msw.stepper.filming.panels import film_panel
from msw.stepper.filming.plain_story import mark_result
from msw.stepper.filming.variables import as_one, spelled_by
from msw.stepper.finding.marks import Marks, kept_by, marks_in, marks_on
from msw.stepper.finding.readings import Reading, TwoNumbers, bare
from msw.stepper.finding.search import Order, Search, Turn
from msw.stepper.finding.variables import Stay, variable_of
from msw.stepper.trace import Trace

_ENDS = {
    Order.QUEUE: ("front", "rear"),
    Order.STACK: ("bottom", "top"),
    Order.RECURSION: ("bottom", "top"),
}
_MOST_KEPT = 2  # panels beside the worklists


class SearchStory:
    def __init__(self, trace: Trace, cover: Cover, film: Film) -> None:
        self._trace = trace
        self._cover = cover
        self._film = film
        self._searches = trace.findings.searches
        self._readings = trace.findings.readings
        self._longest = max(self._searches, key=lambda search: len(search.turns))
        self._worklists = {
            search: [variable_of(trace.log, name, search.containers) for name in search.names]
            for search in self._searches
        }
        self._waiting = {search: self._waiting_in(search) for search in self._searches}
        self._marked: set[Cell | None] = set()  # in the end
        self._graph: Graph | None = None
        self.graph: Any = None  # as the player takes it
        self.entered: set[Cell | None] = set()  # those that it marked, or went on from
        if trace.shape is None or max(trace.shape) > LARGEST_SIDE:
            self._readings = {}
            firsts = {
                search: [(stay.begin, stay.item) for stay in self._waiting[search]]
                for search in self._searches
            }
            self._graph = Graph(firsts)
            self.graph = self._graph.data(film)

    def locate(self, search: Search) -> Locate:
        if self._graph:
            return partial(self._graph.cell, search)
        if search not in self._readings:
            return lambda item, step: None
        cell_of = cache(self._readings[search].cell)
        return lambda item, step: cell_of(item)

    def tell(self) -> None:
        for search in self._searches:
            self._film_worklists(search)
            locate = self.locate(search)
            narrator = Narrator(self._film, search, locate, self._facts(search))
            narrator.tell_setup()
            narrator.tell_turns()
            if self._graph or self._readings:
                self._film_waiting(search, locate)
            if search.has_rings and (self._graph or self._readings):
                narrator.tell_rings()
            if self._graph:
                self._graph.film_changes(search, self._film)
            elif self._readings:
                self._film_next_cell(search, self._readings[search])
                self.entered |= {locate(t.item, t.step) for t in search.turns if t.joins}
        seen = self._film_marks()
        self._film_kept(seen)
        self._film_result()

    # What waits.

    def _waiting_in(self, search: Search) -> list[Stay]:
        """In a recursion, the calls under way. Those that a crash broke off stay in sight."""
        if search.order is Order.RECURSION:
            last = self._trace.cut_short_at
            return [
                Stay(t.item, t.begin, None if t.end == last else t.end + 1) for t in search.turns
            ]
        stays = [variable.stays for variable in self._worklists[search]]
        if search.is_zipped:
            parts = zip(*stays, strict=False)
            stays = [[each[0]._replace(item=tuple(s.item for s in each)) for each in parts]]
        passed = _passed_in(search)
        taken = {turn.slot for turn in search.turns}
        joined = {join.slot for turn in search.turns for join in turn.joins}
        waiting = []
        for stay in (stay for some in stays for stay in some):
            is_filler = search.fills_an_array and stay.slot not in taken and stay.slot not in joined
            ends = [end for end in (stay.end, passed.get(stay.slot)) if end is not None]
            end = min(ends, default=None)
            if stay.item is not None and not is_filler and (end is None or stay.begin < end):
                waiting.append(Stay(stay.item, stay.begin, end))
        return waiting

    def _film_worklists(self, search: Search) -> None:
        film = self._film
        longest = say(f"stepper.longest_{search.order.value}")
        panel = ChipPanel(search.names[0], longest=longest, holds=Holds.WAITING)
        panel = replace(panel, ringed=search.has_rings and bool(self._readings))
        if search.order in _ENDS and not (search.is_backwards or search.passes):
            first, last = _ENDS[search.order]
            panel = replace(panel, first=say(f"stepper.{first}"), last=say(f"stepper.{last}"))
        if search.order is Order.RECURSION:
            self._film_calls(search, replace(panel, holds=Holds.CALLS))
            return
        for variable in self._worklists[search]:
            # A variable that is called `queue` may well be used as a stack.
            is_misnamed = search.order in _ENDS and variable.name != search.order.value
            kind = say(f"stepper.named_{search.order.value}") if is_misnamed else ""
            own = replace(panel, name=variable.name, kind=kind)
            film_panel(film, own, variable, _passed_in(search))
            panel = replace(panel, longest="")

    def _film_calls(self, search: Search, panel: ChipPanel) -> None:
        film, number = self._film, self._film.add_panel(panel)
        calls = list(zip(search.turns, self._waiting[search], strict=True))
        for turn, stay in reversed(calls):
            if stay.end is not None:
                film.splice(stay.end, number, turn.ring, 1, [])
        for turn, stay in calls:
            film.splice(stay.begin, number, turn.ring, 0, [name_in(search, turn.item, film)])

    def _film_waiting(self, search: Search, locate: Locate) -> None:
        film = self._film
        stays = [(locate(stay.item, stay.begin), stay) for stay in self._waiting[search]]
        film.shade("waiting", [(cell, stay.begin, stay.end) for cell, stay in stays])
        film.explain("current")
        film.explain("waiting", "called" if search.order is Order.RECURSION else "waiting")
        if self._graph:
            film.explain("unreached")
        if search.has_rings and self._readings:
            for cell, stay in stays:
                film.cells_of_chips[film.text(film.name(stay.item))] = film.cell(cell)

    # On a grid.

    def _facts(self, search: Search) -> Facts:
        trace, reading = self._trace, self._readings.get(search)
        grid, board = trace.findings.grid, trace.setting.board
        if reading is None:
            return Facts(trace.cut_short_at)
        facts = Facts(trace.cut_short_at, trace.shape)
        if grid and board and grid.value is board.grid:
            unsure = {write.cell for write in grid.writes} | (self._cover.secret or set())
            facts.numbers.update({cell: n for cell, n in grid.first.items() if cell not in unsure})
        for access in grid.accesses if grid else ():
            if grid and access.is_sure and min(access.cell) < 0:
                turn, landed = search.turn_at(access.step), landing(grid, access.cell)
                if turn and landed and reading.cell(turn.item) == access.cell:
                    facts.wraps[turn] = landed
        return facts

    def _film_next_cell(self, search: Search, reading: Reading) -> None:
        """Point at the cell that the variables of a join spell, also when it does not join."""
        film, locate = self._film, self.locate(search)
        joins = {join.step: join for turn in search.turns for join in turn.joins}
        spellings = {join.variables for join in joins.values()}
        variables = spellings.pop() if len(spellings) == 1 else ()
        if not any(variables):
            return
        spelled = spelled_by(self._trace.log, variables, min(joins))
        moves = [(step, locate(item, step)) for step, item in spelled if search.turn_at(step)]
        pointed_at = {cell for _, cell in moves}
        if any(locate(join.item, step) not in pointed_at for step, join in joins.items()):
            return
        for step, cell in moves:
            film.point(step, "look", cell)
        for turn in search.turns:
            film.point(turn.step, "look", None)
            film.point(turn.end, "look", None)
        film.explain("look", "variables", names=as_one(_of_the_cell(variables, reading)))

    def _film_marks(self) -> Marks | None:
        """Returns those that are drawn as seen."""
        trace, film, search = self._trace, self._film, self._longest
        found = []
        if self._readings:
            found = marks_on(trace.findings.grid, search, self._readings[search], trace.log)
        if not self._graph:
            given = list(filter(self._are_as_given, map(marks_in, kept_by(search, trace.log))))
            found = given + [marks for marks in found if not self._are_as_given(marks)]
        found.sort(key=lambda marks: not self._is_returned(marks))
        drawn = trace.findings.grid.value if trace.findings.grid else None
        if numbers := [marks for marks in found if marks.has_numbers and not marks.is_in(drawn)]:
            _film_labels(numbers[0], film)
        seen = next((marks for marks in found if self._is_wanted(marks)), None)
        if seen:
            stays = [(seen.reading.cell(stay.item), stay.begin, stay.end) for stay in seen.stays]
            film.shade("seen", stays)
            film.explain("seen", "in" if seen.variable else "changed", name=seen.name)
            self._marked = {cell for cell, _, end in stays if end is None}
            self.entered |= self._marked
        elif self._graph or (self._readings and not trace.setting.board):
            turns = [(self.locate(each), turn) for each in self._searches for turn in each.turns]
            film.shade("seen", [(at(turn.item, turn.step), turn.step, None) for at, turn in turns])
            film.explain("seen", "visited")
        return seen

    def _is_returned(self, marks: Marks) -> bool:
        return marks.is_in(self._trace.run.value)

    def _are_as_given(self, marks: Marks) -> bool:
        """On msw's own board, what is returned, or begins with the click, is (row, col)."""
        board = self._trace.setting.board
        if board is None:
            return False
        return self._is_returned(marks) or any(s.item is board.start for s in marks.stays[:1])

    def _is_wanted(self, marks: Marks) -> bool:
        """Any is, unless the user has named one."""
        name, log = self._trace.names.opened, self._trace.log
        holders = [each.container.value for each in log.bindings if each.name == name]
        holders += [grid.value for grid in log.grids if name in grid.names]
        return name is None or any(map(marks.is_in, holders))

    def _film_kept(self, seen: Marks | None) -> None:
        kept = [seen.variable] if seen and seen.variable else []
        if not kept:
            kept = kept_by(self._longest, self._trace.log)
            kept.sort(key=lambda each: not self._is_wanted(marks_in(each)))
        shown = {panel.name for panel in self._film.panels}
        for variable in [each for each in kept if each.name not in shown][:_MOST_KEPT]:
            film_panel(self._film, ChipPanel(variable.name), variable)

    def _film_result(self) -> None:
        """Such as a maze's path. It is left out where it is just what was marked."""
        trace, reading = self._trace, self._readings.get(self._longest)
        if trace.setting.board and not self._graph:
            if len(trace.setting.calls) > 1 or set(trace.result or ()) != self._marked:
                mark_result(trace, self._film)
            return
        if not trace.result or not isinstance(reading, TwoNumbers):
            return
        cells = {bare(reading).cell(pair) for pair in trace.result}
        turns = self._longest.turns
        reached = {reading.cell(join.item) for turn in turns for join in turn.joins}
        reached.add(reading.cell(turns[0].item))
        is_a_way = reading.cell(turns[0].item) in cells and len(cells - reached) <= 1  # the goal
        if is_a_way and (isinstance(trace.run.value, list) or cells != self._marked):
            self._film.shade("result", [(cell, self._film.last, None) for cell in cells])
            self._film.explain("result")


def _passed_in(search: Search) -> dict[Any, int]:
    """When each slot was read, in a worklist from which nothing is removed."""
    turns: list[Turn] = search.turns if search.passes else []
    return {turn.slot: turn.step for turn in reversed(turns)}


def _of_the_cell(variables: tuple[str, ...], reading: Reading) -> list[str]:
    """A distance beside it is no part of a place."""
    routes = [reading.row, reading.col] if isinstance(reading, TwoNumbers) else [reading.route]
    places = sorted({route[0] for route in routes if route and isinstance(route[0], int)})
    return [variables[place] for place in places] if len(variables) > 1 else list(variables)


def _film_labels(marks: Marks, film: Film) -> None:
    cells = [(marks.reading.cell(stay.item), stay) for stay in marks.stays]
    for cell, stay in cells:
        if cell and stay.end is not None:
            film.label(stay.end, cell, None)
    for cell, stay in cells:
        if cell and stay.end != stay.begin:
            film.label(stay.begin, cell, face_text(stay.value))
    film.explain("label", "value", name=marks.name)
