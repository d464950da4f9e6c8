from collections import Counter

from scipy import stats

from msw.checker.fairness import _FALSE_ALARMS, _is_uneven
from msw.course.catalog import EXERCISES
from tests.course.solutions import report_on
from tests.wording import says


def test_a_fair_placement_is_almost_never_accused():
    """The exact chance for two layouts, where the chi-square approximation is at its worst."""
    fair = EXERCISES["place_mines"].fair
    draws, allowed = fair[1, 2, 1], _FALSE_ALARMS / len(fair)
    unfair = [n for n in range(draws + 1) if _is_uneven(Counter(a=n, b=draws - n), 2, allowed)]
    assert 0 < stats.binom.pmf(unfair, draws, 0.5).sum() < 1e-6 / len(fair)


def test_placing_that_recurses_too_deep_is_not_told_to_use_a_queue():
    again = "return {*mines} if len({*mines}) == k else place_mines(rows, cols, k)"
    drawn = "hat.pop(random.randrange(len(hat)))", "random.choice(hat)"
    text = str(report_on("place_mines", *drawn, "return mines", again))
    assert says(text, "check.cure_draw_again")
    assert not says(text, "check.cure_queue")


def test_a_seed_that_is_set_in_each_call_is_named():
    report = report_on("place_mines", "mines = []", "mines = []; random.seed(2)")
    assert report.mistake == "same-every-time"
    assert "100%" in str(report)


def test_all_cells_must_be_something_to_draw_from():
    assert report_on("all_cells", "return cells", "return tuple(cells)").passed
    assert says(str(report_on("all_cells", "return cells", "return set(cells)")), "reasons.no_hat")
