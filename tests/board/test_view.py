from types import SimpleNamespace

import numpy as np
import pytest

from msw import Field, Game
from msw.common.language import say
from tests.board.screen import Screen
from tests.oracles import textbook

FIELD = Field.from_text("*...*.")


def test_what_the_browser_is_told():
    screen = Screen(FIELD)
    screen.game.flag(0, 0)
    screen.game.reveal(0, 2)
    view = screen.view
    assert view.pop("words")["undo"] == say("board.undo")
    assert view.pop("levels")["expert"] == "16x30"
    assert view == {
        "shape": [1, 6],
        "faces": "F 1 0 1 # #",
        "mines": [],
        "origin": [0, 2],
        "status": "playing",
        "message": "help",
        "remark": "",
        "guess": 2,
        "unknown": 3,
        "flags": 1,
        "seconds": 0,
        "ticking": True,
        "level": None,
        "ranked": False,
        "banner": "",
        "notes": [],
        "advice": "",
        "marks": {},
        "odds": {},
        "pressed": {"teszt": False, "flag_mode": False, "odds": False},
        "disabled": ["close"],
        "game": 1,
        "mine_count": 2,
        "no_guess": False,
    }


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda screen: screen.click(0, 5), "won"),
        (lambda screen: screen.click(0, 4), "lost"),
        (lambda screen: screen.press("Quit"), "gave_up"),
    ],
)
def test_the_end_of_a_game_shows_the_mines(action, message):
    screen = Screen(FIELD)
    screen.click(0, 2)
    action(screen)
    assert (screen.view["message"], screen.view["mines"]) == (message, [0, 4])


def test_it_warns_when_the_first_click_is_not_protected():
    assert Screen(FIELD).view["message"] == "help"
    screen = Screen("hard", seed=1)
    assert screen.view["message"] == "help"
    screen.press("Teszt")
    assert screen.view["message"] == "teszt_on"
    screen.press("Teszt")
    assert screen.view["message"] == "fixed"
    screen.click(*divmod(int(screen.game.field.counts.argmax()), 22))
    assert screen.view["message"] == "help"


def test_a_chord_spreads_from_its_largest_flood():
    screen = Screen(Field.from_text("*...\n....\n...."))
    screen.click(1, 1)
    screen.right_click(0, 0)
    screen.click(1, 1)
    assert screen.view["origin"] == [0, 2]


def test_the_clock_runs_from_the_first_guess_to_the_end(monkeypatch):
    time = SimpleNamespace(now=0, monotonic=lambda: time.now)
    monkeypatch.setattr("msw.board.match.time", time)
    screen = Screen(FIELD)
    for second, col in [(10, 1), (12, 2), (17, 4)]:
        time.now = second
        screen.click(0, col)
    assert (screen.view["seconds"], screen.view["ticking"]) == (7, False)
    time.now = 100
    screen.press("Undo")
    assert (screen.view["seconds"], screen.view["ticking"]) == (7, True)
    screen.press("Same board")
    assert (screen.view["seconds"], screen.view["ticking"]) == (0, False)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda screen: screen.press("Undo"),
        lambda screen: screen.press("Teszt"),
        lambda screen: screen.press("Same board"),
        lambda screen: screen.game.show_mines(),
    ],
)
def test_help_spoils_a_best_time(spoil):
    screen = Screen("hard")
    screen.click(5, 5)
    assert screen.view["ranked"]
    spoil(screen)
    assert not screen.view["ranked"]
    screen.ui.teszt = False
    screen.press("New game")
    assert screen.view["ranked"]


def test_only_a_fresh_random_level_on_the_built_in_rules_is_ranked():
    fresh = Screen(Game.level("hard")).view
    assert (fresh["ranked"], fresh["level"]) == (True, "hard")
    assert not Screen("hard", seed=1).view["ranked"]
    assert not Screen(rows=22, cols=22, mines=99).view["ranked"]

    under_way = Game.level("hard")
    under_way.reveal(5, 5)
    assert not Screen(under_way).view["ranked"]

    theirs = Screen("hard", flood_fill=textbook)
    assert not theirs.view["ranked"]
    assert not Screen(theirs.game).view["ranked"]


def win(screen):
    game = screen.game
    if game.seed is not None:  # the first click may still move mines
        game.reveal(*np.argwhere(~game.field.mines)[0])
    for row, col in np.argwhere(~game.field.mines):
        game.reveal(row, col)
    assert game.status == "won"


def pressed(label):
    screen = Screen("hard")
    screen.click(5, 5)
    screen.press(label)
    return screen


def under_way():
    game = Game.level("hard")
    game.reveal(5, 5)
    return Screen(game)


@pytest.mark.parametrize(
    ("make_screen", "reason"),
    [
        (lambda: pressed("Undo"), "help"),
        (lambda: pressed("Teszt"), "help"),
        (lambda: pressed("Same board"), "same_board"),
        (under_way, "untimed_moves"),
        (lambda: Screen("easy", seed=1), "not_a_random_level"),
        (lambda: Screen(FIELD), "not_a_random_level"),
        (lambda: Screen("easy", flood_fill=textbook), "student_code"),
    ],
)
def test_a_win_says_why_it_earned_no_best_time(make_screen, reason):
    screen = make_screen()
    assert screen.view["remark"] == ""
    win(screen)
    assert (screen.view["ranked"], screen.view["remark"]) == (False, say(f"board.no_best_{reason}"))


def test_a_win_on_the_first_click_earns_no_best_time():
    screen = Screen("easy")
    screen.game.state.field = Field([[True] * 10] + [[False] * 10] * 9)
    screen.click(9, 5)
    assert (screen.view["status"], screen.view["ranked"]) == ("won", False)
    assert screen.view["remark"] == say("board.no_best_one_click")


def test_teszt_after_a_win_does_not_deny_its_time():
    screen = Screen("hard")
    win(screen)
    screen.press("Teszt")
    assert (screen.view["ranked"], screen.view["remark"]) == (True, "")


def test_same_board_says_that_the_first_click_is_not_protected():
    screen = pressed("Same board")
    assert screen.view["message"] == "same_mines"
    screen.click(5, 5)
    assert screen.view["message"] == "help"


def test_same_board_keeps_the_note_on_a_students_mines():
    def one_mine(rows, cols, k):
        return [(0, 0)]

    screen = Screen("easy", place_mines=one_mine)
    screen.press("Same board")
    assert screen.notes == [say("stand_ins.differs_place_mines", name="one_mine")]
    screen.send(do="watch", role="place_mines")
    assert screen.scene["title"] == "one_mine"


def test_a_browser_that_asks_for_the_time_gets_news_however_soon(monkeypatch):
    time = SimpleNamespace(now=0, monotonic=lambda: time.now)
    monkeypatch.setattr("msw.board.match.time", time)
    screen = Screen(FIELD)
    screen.click(0, 1)
    for time.now in (0.02, 58):
        screen.send(do="tell_time")
        assert screen.view["seconds"] == pytest.approx(time.now)
