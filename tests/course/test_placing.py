from collections import Counter

import pytest
from msw.course.fairness import DRAWS, is_uneven
from scipy import stats

from tests.samples import checked


def test_a_fair_placement_is_almost_never_accused():
    """The exact chance for two layouts, where the chi-square approximation is at its worst."""
    draws = DRAWS[1, 2, 1]
    unfair = [n for n in range(draws + 1) if is_uneven(Counter(a=n, b=draws - n), 2)]
    assert 0 < stats.binom.pmf(unfair, draws, 0.5).sum() < 1e-6 / len(DRAWS)


@pytest.mark.parametrize("container", ["list", "set"])
def test_a_report_of_unfair_layouts_gets_no_hint_about_collisions(container):
    report = checked(
        "import random\n"
        "def place_mines(rows, cols, k):\n"
        "    random.seed(2)\n"
        "    cells = [(row, col) for row in range(rows) for col in range(cols)]\n"
        f"    return {container}(random.choice(cells) for _ in range(k))"
    )
    assert "100%" in str(report)
    assert report.mistake not in ("duplicates", "collisions-lost")
