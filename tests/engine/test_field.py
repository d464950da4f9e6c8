import copy
import pickle
from collections import Counter
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from scipy import stats

from msw import Field
from tests.oracles import fields, scipy_counts
from tests.wording import pattern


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


whole = partial(pattern, "engine.whole")
kind = partial(pattern, "engine.kind")


@pytest.mark.parametrize(
    ("make", "error", "words"),
    [
        (lambda: Field.random(0, 3, 0), ValueError, whole(name="rows", low=1, high=1000, value=0)),
        (lambda: Field.random(3, 10**9, 0), ValueError, whole(name="cols", low=1, high=1000)),
        (lambda: Field.random(3, 3, 10), ValueError, whole(name="mines", high=9, value=10)),
        (lambda: Field.random(3, 3.0, 1), TypeError, whole(value=3.0)),
        (lambda: Field.random(3, 3, True), TypeError, whole(value=True)),
        (lambda: Field.random(3, 3, 1, seed=-1), ValueError, kind(name="seed", value=-1)),
        (lambda: Field.random(3, 3, 1, seed="a"), TypeError, kind(name="seed", value="'a'")),
        (lambda: Field([[1, 0], [1]]), ValueError, kind(name="mines")),
        (lambda: Field([["*", "."]]), ValueError, kind(name="mines")),
        (lambda: Field([[-1, 1]]), ValueError, kind(name="mines")),
        (lambda: Field([True, False]), ValueError, kind(name="mines")),
        (lambda: Field([[]]), ValueError, whole(name="cols", value=0)),
        (lambda: Field([[0]]).draw([(0, 1)]), ValueError, whole(name="col", high=0, value=1)),
    ],
)
def test_bad_arguments(make, error, words):
    with pytest.raises(error, match=words):
        make()
