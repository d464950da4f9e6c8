"""Whether every layout of mines comes up equally often."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from msw.engine.cells import Cell
from msw.running.functions import Function, in_place_of
from msw.running.guard import guarded
from msw.running.results import settled
from msw.running.run import Run

Layout = tuple[Cell, ...]  # in order
Tally = Counter[Layout]

# How many layouts to draw for each (rows, cols, k).
DRAWS = {
    (1, 2, 1): 1000,
    (2, 1, 1): 1000,
    (1, 3, 1): 14000,  # the naive shuffle is the faintest common bias, and shows here
    (3, 1, 1): 1000,
    (1, 3, 2): 2000,
    (2, 2, 1): 1000,
    (2, 2, 2): 3000,
    (1, 4, 2): 2000,
    (2, 3, 3): 2000,
    (3, 2, 2): 2000,
    (3, 3, 2): 3000,
    (4, 5, 1): 2000,
}
_FALSE_ALARMS = 1e-7 / len(DRAWS)  # the chance that one tally of a fair function looks uneven
_STEPS = 10**6


def repeated(fn: Function, args: Sequence[int], times: int) -> Run:
    """Many calls under one guard. The run's value is a list of their results."""

    def calls() -> list[Any]:
        return [settled(fn(*args)) for _ in range(times)]

    return guarded(in_place_of(fn, calls), (), _STEPS)


def is_uneven(tally: Tally, layouts: int) -> bool:
    """A chi-square test on whole layouts. The threshold is Laurent and Massart's tail bound."""
    draws = tally.total()
    fair_share = draws / layouts
    chi_square = sum(times**2 for times in tally.values()) / fair_share - draws
    freedom = layouts - 1
    rarity = -math.log(_FALSE_ALARMS)
    return chi_square > freedom + 2 * math.sqrt(freedom * rarity) + 2 * rarity
