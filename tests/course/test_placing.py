from collections import Counter

from scipy import stats

from msw.course.fairness import DRAWS, is_uneven


def test_a_fair_placement_is_almost_never_accused():
    """The exact chance for two layouts, where the chi-square approximation is at its worst."""
    draws = DRAWS[1, 2, 1]
    unfair = [n for n in range(draws + 1) if is_uneven(Counter(a=n, b=draws - n), 2)]
    assert 0 < stats.binom.pmf(unfair, draws, 0.5).sum() < 1e-6 / len(DRAWS)
