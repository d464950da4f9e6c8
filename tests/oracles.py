"""Independent answers to compare msw with, and ways to make test inputs."""

import linecache
from collections import deque
from itertools import count

import numpy as np
from hypothesis import strategies as st
from scipy import ndimage

import msw

BLOCK = np.ones((3, 3), dtype=int)
NUMBERS = count()


@st.composite
def fields(draw, longest=9):
    shape = draw(st.integers(1, longest)), draw(st.integers(1, longest))
    density = draw(st.sampled_from([0, 0.05, 0.15, 0.3, 0.9]))
    return msw.Field(np.random.default_rng(draw(st.integers(0, 10**6))).random(shape) < density)


def scipy_counts(mines):
    return np.where(mines, -1, ndimage.convolve(mines.astype(int), BLOCK, mode="constant"))


def scipy_flood(mines, start):
    lakes, _ = ndimage.label(scipy_counts(mines) == 0, BLOCK)
    if not lakes[start]:
        return {start}
    return set(map(tuple, np.argwhere(ndimage.binary_dilation(lakes == lakes[start], BLOCK))))


def textbook(counts, start):
    rows, cols = len(counts), len(counts[0])
    seen = {start}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        if counts[r][c] == 0:
            for dr, dc in ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)):
                nr, nc = r + dr, c + dc
                if 0 <= nr < rows and 0 <= nc < cols and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    queue.append((nr, nc))
    return seen


def bfs_states(counts, start):
    """After each cell's turn: that cell, the queue, and all the cells seen."""
    seen, queue = [start], [start]
    while queue:
        cell = queue.pop(0)
        if counts[cell[0]][cell[1]] == 0:
            places = np.ndindex(len(counts), len(counts[0]))
            new = [p for p in places if np.abs(np.subtract(p, cell)).max() == 1 and p not in seen]
            seen, queue = seen + new, queue + new
        yield cell, list(queue), set(seen)


def define(code, name=None):
    """Run code as a notebook cell would, and return its last function, or the named one."""
    filename, names = f"<cell {next(NUMBERS)}>", {"__name__": "__main__"}
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    exec(compile(code, filename, "exec"), names)
    return names[name] if name else [value for value in names.values() if callable(value)][-1]
