"""Lesson 04: how many steps the flood takes to each cell."""

from collections.abc import Iterator
from dataclasses import replace

from msw.engine.cells import Cell, cells_of
from msw.exercises import boards
from msw.exercises.attempt import Form
from msw.exercises.case import FLOOD, Kind
from msw.exercises.judge import Judge
from msw.exercises.spec import Spec
from msw.exercises.topics.distances import solutions
from msw.exercises.topics.distances.mistakes import KNOWN
from msw.exercises.topics.flooding import clicks


def _rings() -> Iterator[tuple[dict[Cell, int], int]]:
    for board in boards.scattered(90, 1, 5):
        first_safe_cell = cells_of(~board.mines)[0]
        for k in (0, 1, 2):
            yield solutions.distances(board.counts, first_safe_cell), k


_DISTANCES = Spec(
    Judge(solutions.distances, Form.DICT),
    FLOOD,
    clicks,
    larger=boards.up_to_largest,
    mistakes=KNOWN,
)

SPECS = [
    _DISTANCES,
    replace(_DISTANCES, judge=Judge(solutions.ring_distances, Form.DICT), larger=boards.medium),
    Spec(Judge(solutions.ring, Form.CELLS), (Kind.OTHER, Kind.OTHER), _rings),
]
