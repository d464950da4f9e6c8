import numpy as np
import pytest

from msw.checker import boards
from tests.oracles import scipy_counts


@pytest.mark.parametrize("shape", [(1, 7), (2, 4), (3, 3)])
def test_zero_patterns_miss_no_pattern_and_repeat_none(shape):
    def zeros(layouts):
        return [(scipy_counts(mines) == 0).tobytes() for mines in layouts]

    assert sorted(zeros(boards.zero_patterns(shape))) == sorted(set(zeros(boards.layouts(shape))))


def test_a_smaller_board_keeps_the_click_on_its_cell():
    mines = np.array([[1, 0, 0]], dtype=bool)
    found = [
        (b.mines.astype(int).tolist(), b.start) for b in boards.smaller(boards.Board(mines, (0, 2)))
    ]
    assert found == [
        ([[0, 0]], (0, 1)),
        ([[1, 0]], (0, 1)),
        ([[1, 0]], (0, 1)),
        ([[0, 0, 0]], (0, 2)),
    ]
