import numpy as np

import msw


def test_a_win_with_an_open_mine_is_no_win():
    def has_won(counts, opened):
        return len(opened) == np.count_nonzero(np.array(counts) != -1)

    assert msw.check(has_won).case.shape == (1, 2)
