import hashlib
from collections import Counter

import pytest

import msw
from tests.samples import says


def shape(grid):
    return len(grid), len(grid[0])


def test_every_grid_of_the_smallest_shapes_comes_first():
    grids = msw.grids(".#")
    assert grids[:4] == [[["."]], [["#"]], [[".", "."]], [[".", "#"]]]
    times = Counter(map(shape, grids))
    assert list(times)[:3] == [(1, 1), (1, 2), (2, 1)]
    assert (times[2, 2], times[2, 3], times[3, 3]) == (2**4, 2**6, 2**9)


@pytest.mark.parametrize(
    ("tiles", "once"),
    [(".#", "SE"), ((0, 1), ""), (".", "S"), (range(3000), ()), ([0, None], ["go", 2.5, *"abcde"])],
)
def test_they_differ_grow_and_hold_only_their_tiles(tiles, once):
    grids = msw.grids(tiles, once=once)
    assert len(set(map(repr, grids))) == len(grids) <= 5_000
    sizes = [rows * cols for rows, cols in map(shape, grids)]
    assert sizes == sorted(sizes)
    assert (sizes[0], shape(grids[-1])) == (max(1, len(once)), (8, 8))
    allowed = {*tiles, *once}
    for grid in grids:
        times = Counter(tile for row in grid for tile in row)
        assert times.keys() <= allowed
        assert [times[tile] for tile in once] == [1] * len(once)


def test_the_larger_ones_are_from_nearly_empty_to_nearly_full():
    larger = [grid for grid in msw.grids((0, 1)) if min(shape(grid)) >= 5]
    fifths = {5 * sum(map(sum, grid)) // (len(grid) * len(grid[0])) for grid in larger}
    assert fifths >= {0, 1, 2, 3, 4}


def test_they_are_the_same_for_good():
    text = repr([msw.grids(".#", once="SE"), msw.grids((0, 1, 2))])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "beeaca2bc0752368"


@pytest.mark.parametrize(
    ("tiles", "once", "error", "message"),
    [
        (2, "", TypeError, "teacher.bad_tiles"),
        ({0, 1}, "", TypeError, "teacher.bad_tiles"),
        ([[0], [1]], "", TypeError, "teacher.bad_tiles"),
        ((0, 1), 2, TypeError, "teacher.bad_tiles"),
        ("", "S", ValueError, "teacher.no_tiles"),
        (".#.", "", ValueError, "teacher.tile_twice"),
        (".#", "S#", ValueError, "teacher.tile_twice"),
        (".", range(65), ValueError, "teacher.too_many_once"),
    ],
)
def test_bad_arguments(tiles, once, error, message):
    with pytest.raises(error) as refusal:
        msw.grids(tiles, once=once)
    assert says(refusal.value, message)
