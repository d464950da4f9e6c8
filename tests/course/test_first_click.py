import pytest

from tests.course.solutions import report_on


@pytest.mark.parametrize("taken", ["free[0]", "free[list(mines).index(mine) % len(free)]"])
def test_two_mines_may_not_move_to_one_cell(taken):
    assert report_on("move_mines", "free.pop()", taken).status == "failed"


def test_the_free_cells_may_be_taken_in_any_order():
    assert report_on("move_mines", "free.pop()", "free.pop(0)").passed


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("safe_zone", "(row, col), ", ""),
        ("grow", "< chance", "<= chance"),
        ("grow", "[start])", "[start] * (coins[start[0]][start[1]] < chance))"),
    ],
)
def test_the_click_always_belongs_and_a_coin_must_be_below_the_chance(name, old, new):
    assert report_on(name, old, new).status == "failed"
