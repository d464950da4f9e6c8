"""Findings: the searches of a run, the grid to draw, and how their items stand for its cells."""

from dataclasses import dataclass, field
from itertools import pairwise

from msw.engine.cells import Cell, Shape
from msw.running.grids import as_pair
from msw.stepper.finding.history import ContainerHistory
from msw.stepper.finding.locating import reading_from_start, reading_on
from msw.stepper.finding.loops import is_rebuilt_level_by_level, loop_searches
from msw.stepper.finding.readings import Reading
from msw.stepper.finding.search import Order, Search, recursive_searches
from msw.stepper.recording.frozen import Thing
from msw.stepper.recording.grids import FollowedGrid
from msw.stepper.recording.log import Log
from msw.stepper.setting import GivenBoard, Names

_MOST_GRIDS_TRIED = 6


@dataclass
class Findings:
    history: ContainerHistory
    searches: list[Search]  # one after another. Most runs have one
    order: Order | None
    grid: FollowedGrid | None  # the one to draw
    shape: Shape | None  # of that grid, or of the given board
    readings: dict[Search, Reading] = field(default_factory=dict)  # for all searches, or for none


def find(log: Log, board: GivenBoard | None, names: Names, result: list[Cell] | None) -> Findings:
    history = ContainerHistory(log)
    searches = _searches(log, history, names.queue)
    order = _order(searches, log, history)
    grids = _grids_to_try(log, board, names.grid)
    for tried in grids:
        if readings := _all_or_none(searches, [reading_on(tried, each) for each in searches]):
            return Findings(history, searches, order, tried, tried.shape, readings)
    grid = grids[0] if grids else None
    if board is None or names.grid:
        if grid and not names.grid and _is_a_list_of_neighbors(grid, searches):
            grid = None
        return Findings(history, searches, order, grid, grid.shape if grid else None)
    readings = {}
    if board.start and len(searches) == 1:
        others = [each for each in log.grids if each is not grid][:_MOST_GRIDS_TRIED]
        reading = reading_from_start(searches[0], board.shape, board.start, others, result)
        readings = _all_or_none(searches, [reading])
    return Findings(history, searches, order, grid, board.shape, readings)


def _searches(log: Log, history: ContainerHistory, named: str | None) -> list[Search]:
    loops = _without_lists_of_levels(loop_searches(log, history, named))
    recursions = [each for each in recursive_searches(log) if named in (None, each.name)]
    if _of_several_turns(loops):
        recursions = [each for each in recursions if not _is_a_chain(each)]
    candidates = _of_several_turns(loops + recursions) or loops
    found = [each for each in candidates if not _walks_back(each, candidates)]
    found.sort(key=lambda search: search.begin)
    overlap = any(one.end >= other.begin for one, other in pairwise(found))
    return [] if overlap else found


def _of_several_turns(searches: list[Search]) -> list[Search]:
    return [search for search in searches if len(search.visits) > 1]


def _without_lists_of_levels(searches: list[Search]) -> list[Search]:
    """In `for cell in levels[-1]`, the list of levels looks like a worklist too."""
    if not any(search.order is Order.LEVELS for search in searches):
        return searches
    return [each for each in searches if each.order is Order.LEVELS or not _is_a_chain(each)]


def _walks_back(search: Search, searches: list[Search]) -> bool:
    """In the turn in which another search finds its goal, it follows the path to the start."""
    last_turns = [other.visits[-1] for other in searches if other is not search]
    is_inside = any(turn.step < search.begin and search.end <= turn.end for turn in last_turns)
    return is_inside and _is_a_chain(search)


def _is_a_chain(search: Search) -> bool:
    """Beside a real search, it walks a path back, or goes on to the next level."""
    return all(len(visit.joins) <= 1 for visit in search.visits)


def _order(searches: list[Search], log: Log, history: ContainerHistory) -> Order | None:
    if searches:
        return max(searches, key=lambda search: len(search.visits)).order
    return Order.LEVELS if is_rebuilt_level_by_level(log, history) else None


def _is_a_list_of_neighbors(grid: FollowedGrid, searches: list[Search]) -> bool:
    """A graph's lists may all be equally long. Its nodes are no pairs, and it is never indexed."""
    has_plain_nodes = any(as_pair(search.visits[0].item) is None for search in searches)
    return has_plain_nodes and not grid.accesses and not grid.writes


def _all_or_none(searches: list[Search], readings: list[Reading | None]) -> dict[Search, Reading]:
    found = {search: reading for search, reading in zip(searches, readings, strict=True) if reading}
    return found if len(found) == len(searches) else {}


def _grids_to_try(log: Log, board: GivenBoard | None, named: str | None) -> list[FollowedGrid]:
    grids = [grid for grid in log.grids if grid.is_steady]
    if named:
        return [grid for grid in grids if named in grid.names][:1]
    if board:
        return [grid for grid in grids if grid.value is board.grid]
    grids = [grid for grid in grids if grid.accesses or _looks_like_a_board(grid)]
    return sorted(grids, key=_merit, reverse=True)[:_MOST_GRIDS_TRIED]


def _looks_like_a_board(grid: FollowedGrid) -> bool:
    """As against a list of directions or of names, for one that the code never indexes."""
    rows, cols = grid.shape
    holds_objects = isinstance(grid.first[0, 0], Thing)
    return holds_objects or bool(grid.writes) or (rows > 1 and cols > 2 and _has_few_values(grid))


def _has_few_values(grid: FollowedGrid) -> bool:
    return 2 * len(set(grid.first.values())) <= len(grid.first)


@dataclass(frozen=True, order=True)
class _Merit:
    """How much a grid deserves to be drawn. The fields come in order of weight."""

    is_indexed: bool
    is_a_map: bool  # as against a grid of marks, which begins blank
    is_given: bool
    is_more_than_flags: bool
    looks: int


def _merit(grid: FollowedGrid) -> _Merit:
    values = set(grid.first.values())
    return _Merit(
        is_indexed=bool(grid.accesses),
        is_a_map=len(values) > 1,
        is_given=grid.is_given,
        is_more_than_flags=any(type(value) is not bool for value in values),
        looks=len(grid.accesses),
    )
