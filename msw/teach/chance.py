"""Functions that use chance: repeatable runs, and a test of fairness."""

import math
import random
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack

import numpy as np

from msw.engine.cells import Cell
from msw.teach.functions import Function, in_place_of, lasting_values
from msw.teach.guard import Run, guarded
from msw.teach.values import settled

Tally = Counter[tuple[Cell, ...]]  # how often each layout came up

# Draws for (rows, cols, k). The naive shuffle is the faintest common bias, and shows on 1x3.
DRAWS = {(1, 2, 1): 1000, (2, 1, 1): 1000, (1, 3, 1): 14000, (3, 1, 1): 1000, (1, 3, 2): 2000}
DRAWS |= {(2, 2, 1): 1000, (2, 2, 2): 3000, (1, 4, 2): 2000, (2, 3, 3): 2000, (3, 2, 2): 2000}
DRAWS |= {(3, 3, 2): 3000, (4, 5, 1): 2000}
FALSE_ALARMS = 1e-7 / len(DRAWS)


def repeated(fn: Function, args: Iterable[int], times: int) -> Run:
    """Many calls under one guard. The run's value is a list of their results."""
    batch = in_place_of(fn, lambda: [settled(fn(*args)) for _ in range(times)])
    return guarded(batch, (), 10**6)


def is_uneven(tally: Tally, layouts: int) -> bool:
    """A chi-square test on whole layouts. The threshold is Laurent and Massart's tail bound."""
    mean, free, x = tally.total() / layouts, layouts - 1, -math.log(FALSE_ALARMS)
    chi_square = sum(n * n for n in tally.values()) / mean - tally.total()
    return chi_square > free + 2 * math.sqrt(free * x) + 2 * x


def seeded(fn: Function, seed: int | None) -> ExitStack:
    """For `with`: seed `random` and numpy, then leave the student's random state as it was."""
    afterwards = ExitStack()
    if seed is not None:
        for rng in (random, *lasting_values(fn)):
            if rng is random or type(rng) is random.Random:
                afterwards.callback(rng.setstate, rng.getstate())
            elif isinstance(rng, np.random.Generator):
                afterwards.callback(setattr, rng.bit_generator, "state", rng.bit_generator.state)
        afterwards.callback(np.random.set_state, np.random.get_state())
        random.seed(seed)
        np.random.seed(seed)
    return afterwards
