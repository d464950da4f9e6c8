"""Functions that use chance: repeatable runs, and a test of fairness."""

import math
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from msw.engine.cells import Cell
from msw.teach.functions import Function, lasting_values

Tally = Counter[tuple[Cell, ...]]  # how often each layout came up

# Draws for (rows, cols, k). The naive shuffle is the faintest common bias, and shows on 1x3.
DRAWS = {(1, 2, 1): 1000, (2, 1, 1): 1000, (1, 3, 1): 14000, (3, 1, 1): 1000, (1, 3, 2): 2000}
DRAWS |= {(2, 2, 1): 1000, (2, 2, 2): 3000, (1, 4, 2): 2000, (2, 3, 3): 2000, (3, 2, 2): 2000}
DRAWS |= {(3, 3, 2): 3000, (4, 5, 1): 2000}
FALSE_ALARMS = 1e-7 / len(DRAWS)


def is_uneven(tally: Tally, layouts: int) -> bool:
    """A chi-square test on whole layouts. The threshold is Laurent and Massart's tail bound."""
    mean, free, x = tally.total() / layouts, layouts - 1, -math.log(FALSE_ALARMS)
    chi_square = sum(n * n for n in tally.values()) / mean - tally.total()
    return chi_square > free + 2 * math.sqrt(free * x) + 2 * x


@contextmanager
def seeded(fn: Function, seed: int | None) -> Iterator[None]:
    """Seed `random` and numpy for a while, then leave the student's random state as it was."""
    if seed is None:
        yield
        return
    own = lasting_values(fn)
    pythons = [(r, r.getstate()) for r in own if type(r) is random.Random]
    numpys = [(r, r.bit_generator.state) for r in own if isinstance(r, np.random.Generator)]
    python, numpy = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(seed)
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)
        for rng, state in pythons:
            rng.setstate(state)
        for generator, bits in numpys:
            generator.bit_generator.state = bits
