"""Where mines go, and how the first click moves them.

A seed must give the same board for good. So all chance comes from `Random.random()`, the one
stream that Python promises to keep, and neither the order of draws nor a constant may change.
"""

from collections import deque
from random import Random

import numpy as np

from msw.engine.cells import Cell, Mask, Shape, mask_of, neighbors

PROMISES = ("any", "safe", "zero", "area")
GROW_CHANCE = 0.6
AREA_CELLS = 24
AREA_SHARE = 3  # at most a third of the safe cells, or the first click would win small boards


def draw(places: list[int], k: int, rng: Random) -> list[int]:
    """k of the places, every choice equally likely: the first k steps of a shuffle."""
    for i in range(k):
        j = i + int(rng.random() * (len(places) - i))
        places[i], places[j] = places[j], places[i]
    return places[:k]


def scatter(shape: Shape, k: int, rng: Random) -> Mask:
    mines = np.zeros(shape, dtype=bool)
    mines.flat[draw(list(range(mines.size)), k, rng)] = True
    return mines


def grow(core: list[Cell], shape: Shape, most: int, rng: Random) -> list[Cell]:
    """Grow a blob from `core` by BFS. Each cell that it meets gets one chance to join."""
    blob, seen, queue = list(core), set(core), deque(core)
    while queue:
        for cell in neighbors(queue.popleft(), shape):
            if cell not in seen and len(blob) < most:
                seen.add(cell)
                if rng.random() < GROW_CHANCE:
                    blob.append(cell)
                    queue.append(cell)
    return blob


def protect(mines: Mask, click: Cell, promise: str, rng: Random) -> Mask:
    """Keep a promise: move the mines near the click to free cells further off, chosen uniformly."""
    safe = int(np.count_nonzero(~mines))
    area = [click] if promise == "safe" else [click, *neighbors(click, mines.shape)]
    if promise == "area":
        area = grow(area, mines.shape, min(AREA_CELLS, safe // AREA_SHARE), rng)
    keep_out = mask_of(area[:safe], mines.shape)
    moved: Mask = mines & ~keep_out
    free = np.flatnonzero(~mines & ~keep_out).tolist()
    moved.flat[draw(free, int((mines & keep_out).sum()), rng)] = True
    return moved
