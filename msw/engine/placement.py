"""Where mines go, and how the first click moves them.

A seed must give the same board for good. So all chance comes from `Random.random()`, the one
stream that Python promises to keep, and neither the order of draws nor a constant may change.
"""

from collections import deque
from enum import StrEnum
from random import Random

import numpy as np

from msw.engine.cells import Cell, Mask, Shape, mask_of, neighbors

GROW_CHANCE = 0.6
AREA_CELLS = 24
AREA_SHARE = 3  # at most a third of the safe cells, or the first click would win small boards


class Promise(StrEnum):
    """Where the first click is sure to find no mine."""

    ANY = "any"  # nowhere: the mines stay where they are
    SAFE = "safe"  # on its own cell
    ZERO = "zero"  # in its 3x3
    AREA = "area"  # in a blob that grows from its 3x3
    NO_GUESS = "no-guess"  # in its 3x3, and logic can do the rest: see solver.py


def draw(places: list[int], k: int, rng: Random) -> list[int]:
    """k of the places, every choice equally likely: the first k steps of a shuffle."""
    for i in range(k):
        j = i + int(rng.random() * (len(places) - i))
        places[i], places[j] = places[j], places[i]
    return places[:k]


def scatter(shape: Shape, k: int, rng: Random) -> Mask:
    """A board with k mines, every layout equally likely."""
    mines = np.zeros(shape, dtype=bool)
    places = list(range(mines.size))
    mines.flat[draw(places, k, rng)] = True
    return mines


def protect(mines: Mask, click: Cell, promise: Promise, rng: Random) -> Mask:
    """Keep a promise: move the mines near the click to free cells further off, chosen uniformly."""
    safe_count = int(np.count_nonzero(~mines))
    area = _promised_area(click, promise, mines.shape, safe_count, rng)
    # On a crowded board the area shrinks, or its mines would have nowhere to go.
    keep_clear = mask_of(area[:safe_count], mines.shape)

    in_the_way = int(np.count_nonzero(mines & keep_clear))
    free_places = np.flatnonzero(~mines & ~keep_clear).tolist()
    moved: Mask = mines & ~keep_clear
    moved.flat[draw(free_places, in_the_way, rng)] = True
    return moved


def _promised_area(
    click: Cell, promise: Promise, shape: Shape, safe_count: int, rng: Random
) -> list[Cell]:
    """The cells that should have no mine, from the click outward."""
    if promise is Promise.SAFE:
        return [click]
    block = [click, *neighbors(click, shape)]
    if promise is Promise.ZERO:
        return block
    most = min(AREA_CELLS, safe_count // AREA_SHARE)
    return _grow(block, shape, most, rng)


def _grow(core: list[Cell], shape: Shape, most: int, rng: Random) -> list[Cell]:
    """Grow a blob from `core` by BFS. Each cell that it meets gets one chance to join."""
    blob = list(core)
    seen = set(core)
    queue = deque(core)
    while queue:
        for cell in neighbors(queue.popleft(), shape):
            if cell not in seen and len(blob) < most:
                seen.add(cell)
                if rng.random() < GROW_CHANCE:
                    blob.append(cell)
                    queue.append(cell)
    return blob
