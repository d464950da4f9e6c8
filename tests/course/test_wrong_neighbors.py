"""Code for one size of board is told from a wrong edge. The programs are model-written."""

import pytest

from tests.samples import (
    BFS,
    BFS_DISTANCES,
    COUNT_BY_CELL,
    COUNT_BY_MINE,
    DIRECTIONS,
    INSIDE,
    checked,
    edited,
)

SIZE = "n, m = len(g), len(g[0])"
IN_A_CLOSURE = "def make(size):" + BFS.replace("\n", "\n    ") + "return flood_fill\n"
NEIGHBOR_INSIDE = "0 <= y < n and 0 <= x < m"

FIXED_SIZES = {
    "10x10": edited(BFS, SIZE, "n, m = 10, 10"),
    "8x8": edited(BFS, SIZE, "n = m = 8"),
    "9x12": edited(BFS, SIZE, "n, m = 9, 12"),
    "16x30": edited(BFS, SIZE, "n, m = 16, 30"),
    "the columns alone": edited(BFS, SIZE, "n, m = len(g), 10"),
    "last index": edited(BFS, INSIDE, "0 <= y + a <= 9 and 0 <= x + b <= 9"),
    "size and last index": edited(BFS, INSIDE, "0 <= y + a <= 8 and 0 <= x + b < 12"),
    "range": edited(BFS, INSIDE, "y + a in range(10) and x + b in range(10)"),
    "among other numbers": edited(BFS, SIZE, "n, m, _ = 9, 12, (3, 4, 5, 8)"),
    "global": edited(BFS + "ROWS, COLS = 9, 12", SIZE, "n, m = ROWS, COLS"),
    "global pair": edited(BFS + "SHAPE = (9, 12)", SIZE, "n, m = SHAPE"),
    "global dict": edited(BFS + "GAME = {'size': 9}", SIZE, "n = m = GAME['size']"),
    "default": edited(BFS, SIZE, "pass", "(g, s)", "(g, s, n=10, m=10)"),
    "closure": edited(IN_A_CLOSURE + "flood_fill = make(10)", SIZE, "n = m = size"),
    "right on smaller boards": edited(BFS, SIZE, "n, m = min(len(g), 10), min(len(g[0]), 10)"),
    "distances": edited(BFS_DISTANCES, SIZE, "n, m = 10, 10"),
    "neighbors": edited(DIRECTIONS, NEIGHBOR_INSIDE, "0 <= y <= 9 and 0 <= x <= 9"),
    "neighbors 9x12": edited(DIRECTIONS, NEIGHBOR_INSIDE, "0 <= y < 9 and 0 <= x < 12"),
    "count's edges": edited(COUNT_BY_MINE, INSIDE, "0 <= y + a < 10 and 0 <= x + b < 10"),
    "count's grid": edited(COUNT_BY_CELL, "range(n)", "range(8)", "range(m)", "range(8)"),
    "count, right on smaller boards": edited(
        COUNT_BY_CELL, "x + b) in mines:", "x + b) in mines and y + a < 10 and x + b < 10:"
    ),
}


@pytest.mark.parametrize("name", FIXED_SIZES)
def test_a_fixed_size_is_named(name):
    assert checked(FIXED_SIZES[name]).mistake == "fixed-board-size"
