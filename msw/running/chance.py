"""Makes a function that uses chance repeatable."""

import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import numpy as np

from msw.running.functions import Function
from msw.running.reach import lasting_values


@contextmanager
def seeded(fn: Function, seed: int | None) -> Iterator[None]:
    """Seed `random` and numpy, and afterwards leave the student's random state as it was."""
    with ExitStack() as afterwards:
        if seed is not None:
            afterwards.callback(random.setstate, random.getstate())
            afterwards.callback(np.random.set_state, np.random.get_state())
            for value in lasting_values(fn):
                if type(value) is random.Random:
                    afterwards.callback(value.setstate, value.getstate())
                elif isinstance(value, np.random.Generator):
                    bits = value.bit_generator
                    afterwards.callback(setattr, bits, "state", bits.state)
            random.seed(seed)
            np.random.seed(seed)
        yield
