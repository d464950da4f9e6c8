"""Code for one size of board is told from a wrong edge. The programs are model-written."""

import pytest

from tests.samples import (
    BFS,
    BFS_DISTANCES,
    COUNT_BY_MINE,
    DIRECTIONS,
    INSIDE,
    checked,
    edited,
)

SIZE = "n, m = len(g), len(g[0])"
NEIGHBOR_INSIDE = "0 <= y < n and 0 <= x < m"

FIXED_SIZES = {
    "10x10": edited(BFS, SIZE, "n, m = 10, 10"),
    "8x8": edited(BFS, SIZE, "n = m = 8"),
    "last index": edited(BFS, INSIDE, "0 <= y + a <= 9 and 0 <= x + b <= 9"),
    "global": edited(BFS + "ROWS, COLS = 9, 12", SIZE, "n, m = ROWS, COLS"),
    "distances": edited(BFS_DISTANCES, SIZE, "n, m = 10, 10"),
    "neighbors": edited(DIRECTIONS, NEIGHBOR_INSIDE, "0 <= y <= 9 and 0 <= x <= 9"),
    "count's edges": edited(COUNT_BY_MINE, INSIDE, "0 <= y + a < 10 and 0 <= x + b < 10"),
}


@pytest.mark.parametrize("name", FIXED_SIZES)
def test_a_fixed_size_is_named(name):
    assert checked(FIXED_SIZES[name]).mistake == "fixed-board-size"
