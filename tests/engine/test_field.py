import copy
import pickle
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from scipy import stats

from msw import Field
from tests.oracles import fields, scipy_counts


@given(fields())
def test_counts_match_scipy(field):
    assert np.array_equal(field.counts, scipy_counts(field.mines))
    assert field.mine_count == len(field.mine_cells) == field.mines.sum()


def test_every_layout_is_equally_likely():
    tally = Counter(Field.random(2, 3, 2, seed=seed) for seed in range(6000))
    assert len(tally) == 15
    assert stats.chisquare(list(tally.values())).pvalue > 0.001


def test_a_seed_keeps_its_board():
    assert Field.random(4, 4, 2, seed=0).to_text() == "....\n....\n....\n**.."
    assert Field.random(3, 7, 6, seed=np.int64(358)).to_text() == ".....**\n***....\n..*...."


def test_is_immutable_and_compares_by_layout():
    grid = np.eye(3, dtype=bool)
    field = Field(grid)
    grid[0, 1] = True
    assert field == Field(np.eye(3)) != Field(grid)
    assert len({field, Field(np.eye(3)), Field([[0] * 9]), Field([[0]] * 9)}) == 3
    for same in (field, copy.deepcopy(field), pickle.loads(pickle.dumps(field))):
        assert same == field
        for array in (same.mines, same.counts):
            with pytest.raises(ValueError, match="read-only"):
                array[0, 0] = 0
    with pytest.raises(AttributeError):
        field.mines = grid


@pytest.mark.parametrize(
    ("make", "error", "words"),
    [
        (lambda: Field.random(0, 3, 0), ValueError, "rows .* 1 to 1000, not 0"),
        (lambda: Field.random(3, 10**9, 0), ValueError, "cols .* 1 to 1000"),
        (lambda: Field.random(3, 3, 10), ValueError, "0 to 9, not 10"),
        (lambda: Field.random(3, 3.0, 1), TypeError, "not 3.0"),
        (lambda: Field.random(3, 3, True), TypeError, "not True"),
        (lambda: Field.random(3, 3, 1, seed=-1), ValueError, "from 0 up, not -1"),
        (lambda: Field.random(3, 3, 1, seed="a"), TypeError, "not 'a'"),
        (lambda: Field([[1, 0], [1]]), ValueError, "equally long"),
        (lambda: Field([["*", "."]]), ValueError, "True and False"),
        (lambda: Field([[-1, 1]]), ValueError, "True and False"),
        (lambda: Field([True, False]), ValueError, "a grid"),
        (lambda: Field([[]]), ValueError, "cols"),
        (lambda: Field([[0]]).draw([(0, 1)]), ValueError, "col .* 0 to 0, not 1"),
    ],
)
def test_bad_arguments(make, error, words):
    with pytest.raises(error, match=words):
        make()
