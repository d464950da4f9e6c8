import pytest

from msw import Field, Game
from msw.common.language import say
from tests.board.screen import Screen
from tests.wording import says


def screen_of(text, **options):
    """A board on which each cell that is written as a number is open."""
    rows = text.split()
    screen = Screen(Field.from_text("\n".join(rows)), **options)
    for row, line in enumerate(rows):
        for col, mark in enumerate(line):
            if mark.isdigit() and not screen.game.opened[row, col]:
                screen.click(row, col)
    return screen


@pytest.mark.parametrize(
    ("text", "key", "marks"),
    [
        ("01*1.", "by_its_mines", {1: "proof", 2: "sure_mine", 3: "proof", 4: "sure_safe"}),
        ("2*2.* 2*2..", "by_its_mines", None),
        ("*..* 11..", "by_sharing", {2: "sure_safe", 4: "proof", 5: "proof"}),
        ("*1..", "by_the_count", {1: "proof", 3: "sure_safe"}),
        ("*. .1", "only_a_guess", {0: "best_guess"}),
    ],
)
def test_a_hint_frames_its_proof_and_says_why(text, key, marks):
    screen = screen_of(text)
    screen.press("Hint")
    assert says(screen.view["advice"], f"board.{key}")
    assert marks is None or screen.board.data["marks"] == marks


def test_the_two_rules_of_lesson_00_explain_each_hint_of_its_board():
    screen = Screen(Game(6, 8, 8, seed=2, first_click="no-guess"))
    screen.click(0, 0)
    while screen.game.status == "playing":
        screen.press("Hint")
        assert says(screen.view["advice"], "board.by_its_mines")
        screen.click(*screen.game.hint().cell)


def test_a_hint_outlasts_a_flag_and_the_odds_follow_each_move():
    screen = screen_of("*1..*.")
    screen.press("Hint")
    screen.press("Odds")
    screen.right_click(0, 0)
    assert screen.view["marks"]
    assert list(screen.view["odds"].values()) == ["50", "50", "33", "33", "33"]
    screen.click(0, 2)
    assert (screen.view["marks"], list(screen.view["odds"].values())) == ({}, ["100", "100", "0"])
    screen.press("Same board")
    assert (screen.view["odds"], screen.view["advice"]) == ({}, "")


@pytest.mark.parametrize("label", ["Hint", "Odds"])
def test_advice_tells_nothing_of_hidden_mines(label):
    views = []
    for text in ("*1..*.", ".1*..*"):
        screen = screen_of(text)
        screen.press(label)
        views.append(screen.view | {"seconds": 0})
    assert views[0] == views[1]


@pytest.mark.parametrize("label", ["Hint", "Odds"])
def test_advice_costs_the_best_time_but_not_before_a_safe_first_click(label):
    screen = Screen("hard")
    screen.press(label)
    assert (screen.view["advice"], screen.view["ranked"]) == (say("board.first_is_safe"), True)
    screen.click(5, 5)
    screen.press(label)
    assert not screen.view["ranked"]


@pytest.mark.parametrize("label", ["Hint", "Odds"])
@pytest.mark.parametrize(("number", "key"), [(5, "no_layout"), (2, "wrong_numbers")])
def test_wrong_counts_prove_nothing(label, number, key):
    def count_neighbors(mines, rows, cols):
        return [[number] * cols for _ in range(rows)]

    screen = screen_of("*1..*.", count_neighbors=count_neighbors)
    screen.press(label)
    assert screen.view["advice"] == say(f"solver.{key}")
    assert screen.view["marks"] == screen.view["odds"] == {}


def test_a_small_chance_does_not_read_as_none():
    screen = Screen(Game(20, 20, 1, first_click="any"))
    screen.press("Odds")
    assert set(screen.view["odds"].values()) == {"<1"}
