"""Findings: the searches of a run, the grid to draw, and how their items stand for its cells."""

from dataclasses import dataclass, field

from msw.engine.cells import Cell
from msw.stepper.finding.locating import reading_from_start, reading_on, speaks_against
from msw.stepper.finding.loops import is_rebuilt_level_by_level, loop_searches
from msw.stepper.finding.readings import Reading
from msw.stepper.finding.search import Order, Search, recursive_searches
from msw.stepper.recording.grids import FollowedGrid
from msw.stepper.recording.log import Log
from msw.stepper.setting import GivenBoard, Names

_MOST_GRIDS_TRIED = 6


@dataclass
class Findings:
    searches: list[Search]  # one after another. Most runs have one
    left_out: list[Search]  # those that run inside them, or whose turns are not known
    order: Order | None
    grid: FollowedGrid | None = None  # the one to draw
    readings: dict[Search, Reading] = field(default_factory=dict)  # for all searches, or for none


def find(log: Log, board: GivenBoard | None, names: Names, result: list[Cell] | None) -> Findings:
    searches, left_out = _searches(log, names.queue)
    longest = max(searches, key=lambda search: len(search.turns), default=None)
    order = longest.order if longest else Order.LEVELS if is_rebuilt_level_by_level(log) else None
    findings = Findings(searches, left_out, order)
    grids = _grids_to_try(log, board, names.grid)
    readings: list[Reading | None] = []
    for grid in grids if searches else ():
        readings = [reading_on(grid, search) for search in searches]
        if all(readings):
            findings.grid = grid
            break
    if board and board.start and len(searches) == 1 and not names.grid and not any(readings):
        readings = [reading_from_start(searches[0], board.shape, board.start, result)]

    found = {search: each for search, each in zip(searches, readings, strict=False) if each}
    is_refuted = any(speaks_against(found[search], search, log, board) for search in found)
    if len(found) == len(searches) and not is_refuted:
        findings.readings = found
    elif not (board or names.grid):
        return Findings(searches, left_out, order)
    drawable = [grid for grid in grids if board or names.grid or _is_used(grid)]
    findings.grid = findings.grid or next(iter(drawable), None)
    return findings


def _searches(log: Log, named: str | None) -> tuple[list[Search], list[Search]]:
    """Those to show, and those that are left out."""
    found = [*loop_searches(log), *recursive_searches(log)]
    found = [each for each in found if named is None or _goes_by(each, named, log)]
    sure = [each for each in found if each.is_sure]
    real = [each for each in sure if not _only_serves(each, sure)]
    shown: list[Search] = []
    for search in sorted(real or sure, key=lambda each: (each.begin, -each.end)):
        if not any(map(search.overlaps, shown)):
            shown.append(search)
    unclear = [each for each in found if not each.is_sure and not any(map(each.overlaps, shown))]
    return shown, [each for each in real if each not in shown] + unclear


def _goes_by(search: Search, name: str, log: Log) -> bool:
    bindings = [each for each in log.bindings if each.container in search.containers]
    return name in search.names or any(each.name == name for each in bindings)


def _only_serves(search: Search, searches: list[Search]) -> bool:
    """A chain of turns may walk a path back, or go from one level to the next."""
    if not _is_a_chain(search):
        return False
    is_worked_off = search.order is Order.LEVELS or not search.turns[0].stays_in_source
    has_a_worklist = search.loop is not None and is_worked_off and len(search.turns) > 1
    branching = [other for other in searches if not _is_a_chain(other)]
    return not has_a_worklist or any(map(search.overlaps, branching))


def _is_a_chain(search: Search) -> bool:
    return all(len(turn.joins) <= 1 for turn in search.turns)


def _grids_to_try(log: Log, board: GivenBoard | None, named: str | None) -> list[FollowedGrid]:
    grids = [grid for grid in log.grids if grid.is_steady]
    if named:
        return [grid for grid in grids if named in grid.names][:1]
    if board:
        return [grid for grid in grids if grid.value is board.grid]
    grids = [grid for grid in grids if _is_used(grid) or grid.cells_by_object]
    return sorted(grids, key=_merit, reverse=True)[:_MOST_GRIDS_TRIED]


def _is_used(grid: FollowedGrid) -> bool:
    """As a grid. A list of words or of directions has only the shape of one."""
    return bool(grid.accesses or grid.writes)


def _merit(grid: FollowedGrid) -> tuple[bool, bool, bool, bool, int]:
    """How much it deserves to be drawn."""
    values = set(grid.first.values())
    is_a_map = len(values) > 1  # a grid of marks begins blank
    is_more_than_flags = any(type(value) is not bool for value in values)
    return bool(grid.accesses), is_a_map, grid.is_given, is_more_than_flags, len(grid.accesses)
