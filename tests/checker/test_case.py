import numpy as np
import pytest

from msw.checker.case import Board
from msw.course import boards
from tests.oracles import scipy_counts


@pytest.mark.parametrize("shape", [(1, 7), (2, 4), (3, 3)])
def test_zero_patterns_miss_no_pattern_and_repeat_none(shape):
    def zeros(layouts):
        return [(scipy_counts(mines) == 0).tobytes() for mines in layouts]

    every = [mines for mines in boards.layouts(9, 7) if mines.shape == shape]
    assert sorted(zeros(boards.zero_patterns(shape))) == sorted(set(zeros(every)))


def test_a_smaller_board_keeps_the_click_on_its_cell():
    mines = np.array([[1, 0, 0]], dtype=bool)
    found = [(b.mines.astype(int).tolist(), b.start) for b in Board(mines, (0, 2)).smaller()]
    assert found == [
        ([[0, 0]], (0, 1)),
        ([[1, 0]], (0, 1)),
        ([[1, 0]], (0, 1)),
        ([[0, 0, 0]], (0, 2)),
    ]
