"""Lesson 03: the flood fill. Its known mistakes are in `wrong_floods.py`."""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from msw.checker.case import Board
from msw.checker.diagnosis import Evidence
from msw.checker.differences import other_cells
from msw.checker.exercise import Exercise
from msw.common.language import Phrase
from msw.course import boards
from msw.course.advice import advice, known, refuse_for, require
from msw.course.neighbors import neighbors
from msw.course.wrong_floods import OF_A_FLOOD, RIGHT_FLOOD
from msw.engine.cells import Cell, Grid, cells_of, count
from msw.running.display import brief
from msw.running.results import as_cells
from msw.stepper.trace import Trace

# ---- References ----


def spreads(counts: Grid, cell: Cell) -> bool:
    return counts[cell[0]][cell[1]] == 0


def new_neighbors(counts: Grid, cell: Cell, opened: set[Cell]) -> list[Cell]:
    row, col = cell
    new = []
    for other in neighbors(row, col, len(counts), len(counts[0])):
        if other not in opened:
            new.append(other)
    return new


def flood_fill(counts: Grid, start: Cell) -> set[Cell]:
    opened = {start}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if spreads(counts, cell):
            for other in new_neighbors(counts, cell, opened):
                opened.add(other)
                queue.append(other)
    return opened


def flood_turns(counts: Grid, start: Cell) -> list[Cell]:
    turns = []
    opened = {start}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        turns.append(cell)
        if spreads(counts, cell):
            for other in new_neighbors(counts, cell, opened):
                opened.add(other)
                queue.append(other)
    return turns


def list_flood(counts: Grid, start: Cell) -> list[Cell]:
    opened = [start]
    for row, col in opened:
        if counts[row][col] == 0:
            for cell in neighbors(row, col, len(counts), len(counts[0])):
                if cell not in opened:
                    opened.append(cell)
    return opened


# ---- Inputs ----


_EXAMPLE = boards.board_of("......* ....... ....*.. ....... *.....*")


def tiny_clicks() -> Iterator[Board]:
    """Every click on up to 6 cells."""
    for mines in boards.layouts(6, 6):
        yield from (Board(mines, safe) for safe in cells_of(~mines))


def clicks() -> Iterator[Board]:
    """Those, and then every click on a zero: on up to 10 cells, 3x4 and 4x4."""
    yield from tiny_clicks()
    for rows, cols in boards.shapes(16, 7):
        if rows * cols > 6 and (rows * cols <= 10 or max(rows, cols) <= 4):
            for mines in boards.zero_patterns((rows, cols)):
                yield from (Board(mines, zero) for zero in cells_of(count(mines) == 0))


def _examples() -> list[Board]:
    return [_EXAMPLE, boards.empty(4, 4)]


def _cells() -> list[tuple[Grid, Cell]]:
    return [(board.counts, board.start) for board, _ in boards.with_cells_open(_EXAMPLE)]


def _cells_in_a_game() -> list[tuple[Grid, Cell, set[Cell]]]:
    games = boards.with_cells_open(_EXAMPLE)
    return [(board.counts, board.start, opened) for board, opened in games]


def _are_turns(got: Any, expected: list[Cell], counts: Grid, start: Cell) -> bool:
    """Each cell once, ring by ring. Within a ring, the order is free."""
    turns = as_cells(got)
    require(not isinstance(got, set | dict), "no_list", got=brief(got))
    refuse_for(*other_cells(turns, expected, (len(counts), len(counts[0]))))
    steps = RIGHT_FLOOD(counts, start)
    for cell, later in pairwise(turns):
        require(steps[cell] <= steps[later], "out_of_turn", cell=cell, nearer=later)
    return True


def _joins_each_cell_once(trace: Trace) -> None:
    """Code that only tidies its list of turns still has the bug."""
    joined = Counter(cell for turn in trace.turns for cell in turn.joined)
    for cell, times in joined.items():
        require(times == 1, "joins_again", cell=cell, n=times)


def _is_right_but_for_its_joins(evidence: Evidence) -> bool:
    reasons = evidence.failure.reasons
    return any(isinstance(each, Phrase) and each.key == "reasons.joins_again" for each in reasons)


# ---- The exercises ----


EXERCISES = [
    Exercise(spreads, _cells, **advice("spreads")),
    Exercise(
        new_neighbors, _cells_in_a_game, returns="cells", tuples=True, **advice("new_neighbors")
    ),
    Exercise(
        flood_fill,
        boards.as_inputs("counts start", clicks),
        larger=boards.as_inputs("counts start", boards.medium, _examples, boards.largest_flood),
        returns="cells",
        mistakes=OF_A_FLOOD,
        **advice("flood_fill"),
    ),
    Exercise(
        flood_turns,
        boards.as_inputs("counts start", tiny_clicks, _examples),
        larger=boards.as_inputs("counts start", boards.medium),
        returns="cells",
        accepts=_are_turns,
        watched=_joins_each_cell_once,
        mistakes=[known("repeats-hidden", when=_is_right_but_for_its_joins), *OF_A_FLOOD],
        **advice("flood_turns"),
    ),
    Exercise(
        list_flood,
        boards.as_inputs("counts start", clicks),
        larger=boards.as_inputs("counts start", boards.medium, _examples),
        returns="cells",
        mistakes=OF_A_FLOOD,
        **advice("list_flood"),
    ),
]
