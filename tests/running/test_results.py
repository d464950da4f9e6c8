import numpy as np
import pytest

from msw.running import results


@pytest.mark.parametrize(
    "value",
    [[(1, 2)], {(1, 2)}, [[1, 2]], np.array([[1, 2]]), {(1, 2): 9}, iter([(np.int8(1), 2)])],
)
def test_cells_in_any_form(value):
    assert results.as_cells(value) == [(1, 2)]


@pytest.mark.parametrize(
    "value", [None, "12", [1, 2], [{1, 2}], [(1, 2, 3)], [(1.0, 2)], [(True, 2)]]
)
def test_what_is_no_list_of_cells(value):
    with pytest.raises(results.Unreadable):
        results.as_cells(value)


def test_text_ignores_spaces_but_not_lines():
    assert results.as_text("\n#  1\n##\n") == "# 1\n# #"
