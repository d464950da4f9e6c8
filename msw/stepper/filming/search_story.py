"""The film of a run in which a search was recognized."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from msw.engine.cells import Cell
from msw.stepper.filming.backdrop import Cover, is_drawn, landing
from msw.stepper.filming.faces import face_text
from msw.stepper.filming.film import ChipPanel, Film
from msw.stepper.filming.narrator import Facts, Narrator
from msw.stepper.filming.panels import Chips, Speller
from msw.stepper.filming.plain_story import mark_result
from msw.stepper.filming.variables import as_one, short_text, spelled_by
from msw.stepper.filming.worklists import film_worklists
from msw.stepper.finding.marks import Marking, Marks, SearchOnGrid, agreeing_marks, named_marks
from msw.stepper.finding.readings import Reading, TwoNumbers, part_of
from msw.stepper.finding.search import Order, Search, Visit
from msw.stepper.recording.frozen import Frozen, FrozenList, Thing
from msw.stepper.trace import Trace


def tell_searches(trace: Trace, cover: Cover, film: Film) -> set[Cell]:
    """Returns the cells that were marked, or that a search went on from."""
    findings = trace.findings
    entered = set()
    for search in findings.searches:
        reading = findings.readings.get(search)
        speller = speller_for(search, trace)
        film_worklists(search, speller, trace, film)
        narrator = Narrator(film, search, speller, _facts(trace, search, speller, cover))
        if not any(other.visit_at(search.begin - 1) for other in findings.searches):
            narrator.tell_setup(findings.history)
        narrator.tell_turns()
        if reading:
            film.explain("current")
            film.explain("waiting", "called" if search.order is Order.RECURSION else "waiting")
            narrator.tell_rings()
            _film_next_cell(trace, search, speller, film)
            entered |= {speller.cell(visit.item) for visit in search.visits if visit.joins}
    longest = max(findings.searches, key=lambda search: len(search.visits))
    marked = _film_marks(trace, longest, film)
    _film_result(trace, longest, marked, film)
    return {cell for cell in entered | marked if cell}


def speller_for(search: Search, trace: Trace) -> Speller:
    if reading := trace.findings.readings.get(search):
        return Speller(cache(reading.cell))
    if search.order is not Order.RECURSION:
        return Speller()
    columns = zip(*(visit.item for visit in search.visits), strict=True)
    varying = {place: column for place, column in enumerate(columns) if len(set(column)) > 1}
    simple = [place for place, column in varying.items() if all(map(_is_simple, column))]

    def telling_arguments(item: Frozen) -> str:
        return (
            ", ".join(short_text(item[place]) for place in simple or varying) or f"{search.name}()"
        )

    return Speller(own_text=telling_arguments)


def _is_simple(argument: Frozen) -> bool:
    """As against a grid or a path, which is handed from call to call."""
    return not isinstance(argument, FrozenList | Thing)


def _facts(trace: Trace, search: Search, speller: Speller, cover: Cover) -> Facts:
    grid, board = trace.findings.grid, trace.setting.board
    numbers = {}
    if grid and board and grid.value is board.grid:
        unsure = {write.cell for write in grid.writes} | (cover.secret or set())
        numbers = {cell: n for cell, n in grid.first.items() if cell not in unsure}
    wraps: dict[Visit, Cell] = {}
    for access in grid.accesses if grid else ():
        if grid and access.is_sure and min(access.cell) < 0:
            visit, landed = search.visit_at(access.step), landing(grid, access.cell)
            if visit and landed and speller.cell(visit.item) == access.cell:
                wraps[visit] = landed
    return Facts(trace.findings.shape, numbers, wraps, trace.cut_short_at)


def _film_next_cell(trace: Trace, search: Search, speller: Speller, film: Film) -> None:
    """Point at the cell that the variables of a join spell, also when it does not join."""
    joins = {join.step: join for visit in search.visits for join in visit.joins}
    spellings = {join.variables for join in joins.values()}
    variables = spellings.pop() if len(spellings) == 1 else ()
    if not any(variables):
        return
    moves = []
    for step, item in spelled_by(trace.log, variables, min(joins)):
        if search.visit_at(step):
            moves.append((step, speller.cell(item)))
    pointed_at = {cell for _, cell in moves}
    if any(speller.cell(join.item) not in pointed_at for join in joins.values()):
        return
    for step, cell in moves:
        film.point(step, "look", cell)
    for visit in search.visits:
        film.point(visit.step, "look", None)
        film.point(visit.end, "look", None)
    film.explain("look", "variables", names=as_one([name for name in variables if name]))


def _film_marks(trace: Trace, search: Search, film: Film) -> set[Cell | None]:
    findings = trace.findings
    turns = SearchOnGrid(
        search, findings.readings.get(search), findings.shape or (1, 1), findings.grid
    )
    candidates = agreeing_marks(trace.log, findings.history, turns)
    if trace.names.opened:
        seen = named_marks(trace.names.opened, candidates, trace.log)
    else:
        returned = [marks for marks in candidates if marks.holder is trace.value]
        seen = next(iter(returned + candidates), None)
    drawn = findings.grid.value if findings.grid else None
    numbered = [marks for marks in candidates if marks.has_numbers and marks.holder is not drawn]
    numbers = numbered[0] if numbered else None
    are_on_the_grid = bool(numbers and numbers.reading) and is_drawn(findings.shape)
    if numbers and are_on_the_grid:
        _film_labels(numbers, film)
    if seen:
        _film_panel(seen, film, with_values=not (seen is numbers and are_on_the_grid))
    if numbers and numbers is not seen and numbers.has_known_values and not are_on_the_grid:
        _film_panel(numbers, film, with_values=True)
    return _film_seen(seen, film) if seen else set()


def _film_panel(marks: Marks, film: Film, *, with_values: bool) -> None:
    chips = Chips(film, ChipPanel(marks.name), Speller(marks.cell))
    for mark, before, after in _counted(marks):
        step = min(mark.step, film.last)
        if after > before:
            chips.add(step, [mark.item])
        elif after < before:
            chips.remove(step, mark.item, newest=True)
        if mark.is_on and with_values and marks.has_known_values:
            chips.show_value(step, mark.item, mark.value)


def _film_seen(marks: Marks, film: Film) -> set[Cell | None]:
    """Returns the cells that are marked in the end."""
    held: dict[Frozen, int] = {}
    for mark, before, after in _counted(marks):
        held[mark.item] = after
        if bool(before) != bool(after) and (cell := marks.cell(mark.item)):
            film.mark(min(mark.step, film.last), "seen", cell, mark.is_on)
    if marks.reading:
        film.explain("seen", "changed" if marks.are_writes else "in", name=marks.name)
    return {marks.cell(item) for item, times in held.items() if times}


def _counted(marks: Marks) -> Iterator[tuple[Marking, int, int]]:
    """Each mark, with how many times its item is held before it and after it."""
    times: Counter[Frozen] = Counter()
    for mark in marks.events:
        before = times[mark.item]
        if not mark.is_on:
            times[mark.item] = max(before - 1, 0)
        elif marks.may_repeat or before == 0:
            times[mark.item] = before + 1
        yield mark, before, times[mark.item]


def _film_labels(marks: Marks, film: Film) -> None:
    for mark in marks.events:
        if cell := marks.cell(mark.item):
            film.label(
                min(mark.step, film.last), cell, face_text(mark.value) if mark.is_on else None
            )
    film.explain("label", "value", name=marks.name)


def _film_result(trace: Trace, search: Search, marked: set[Cell | None], film: Film) -> None:
    """Such as a maze's path. It is left out where it is just what was marked."""
    if len(trace.setting.calls) > 1:
        mark_result(trace, film)
        return
    reading = trace.findings.readings.get(search)
    if not trace.result or reading is None:
        return
    cells = trace.result if trace.setting.board else _respelled(trace.result, search, reading)
    may_be_a_path = not trace.setting.board and isinstance(trace.value, list)
    if may_be_a_path or set(cells) != marked:
        for cell in cells:
            film.mark(film.last, "result", cell)
            film.explain("result")


def _respelled(pairs: list[Cell], search: Search, reading: Reading) -> list[Cell]:
    """They are spelled as the search's items are, if they lead on from its first, turn by turn."""
    if not isinstance(reading, TwoNumbers) or {reading.row[-1], reading.col[-1]} != {0, 1}:
        return []
    first = part_of(search.visits[0].item, reading.row[:-1])
    of_a_pair = replace(reading, row=reading.row[-1:], col=reading.col[-1:])
    cells = [cell for pair in pairs if (cell := of_a_pair.cell(pair))]
    reached = {reading.cell(join.item) for visit in search.visits for join in visit.joins}
    strangers = set(cells) - reached - {reading.cell(search.visits[0].item)}
    is_the_goal_at_most = len(strangers) <= 1
    return cells if tuple(first[:2]) in pairs and is_the_goal_at_most else []
