import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from msw.running.grids import shape_if_grid, tiles_of


@given(st.integers(2, 5), st.integers(1, 5))
def test_every_form_of_a_grid_has_numpys_shape(rows, cols):
    array = np.array(list(".#" * 13))[: rows * cols].reshape(rows, cols)
    table = array.tolist()
    of_rows = [array, table, tuple(map(tuple, table)), ["".join(row) for row in table]]
    of_dicts = [dict(enumerate(table)), dict(np.ndenumerate(array))]
    assert {shape_if_grid(form) for form in of_rows + of_dicts} == {array.shape}
    assert all(tiles_of(form) == table for form in [*of_rows, list(array)])
    assert not any(map(tiles_of, of_dicts))


@pytest.mark.parametrize(
    "value", [None, "ab", [], [[]], [1, 2], [[1, 2], [3]], [[1], 2], {(0, 0): 1, (1, 1): 1}]
)
def test_what_is_no_grid(value):
    assert (shape_if_grid(value), tiles_of(value)) == (None, [])


def test_a_grid_of_lists_has_no_tiles():
    assert (shape_if_grid([[[], []]]), tiles_of([[[], []]])) == ((1, 2), [])
