import ipywidgets
import pytest

from msw import Field
from msw.common.language import say
from tests.board.screen import Screen
from tests.stepper.films import unpacked

FIELD = Field.from_text("*...*.")


def test_a_click_opens_and_on_an_open_number_chords():
    screen = Screen(FIELD)
    screen.click(0, 1)
    screen.right_click(0, 0)
    assert screen.view["faces"] == "F 1 # # # #"
    screen.click(0, 1)
    assert screen.view["faces"] == "F 1 0 1 # #"


def test_in_flag_mode_a_click_flags_but_still_chords():
    screen = Screen(FIELD)
    screen.click(0, 1)
    screen.press("Flag mode")
    screen.click(0, 0)
    screen.click(0, 1)
    assert screen.view["faces"] == "F 1 0 1 # #"


def test_buttons_are_enabled_only_when_they_can_act():
    screen = Screen(FIELD)

    def enabled():
        return [word for word in ("undo", "quit", "replay") if word not in screen.view["disabled"]]

    assert enabled() == ["quit"]
    screen.click(0, 1)
    assert enabled() == ["undo", "quit", "replay"]
    screen.press("Quit")
    assert (enabled(), screen.game.status) == (["undo", "replay"], "lost")
    screen.press("Undo")
    assert (screen.game.status, screen.view["faces"]) == ("playing", "# 1 # # # #")


def test_quitting_shows_the_mines_so_they_no_longer_move():
    screen = Screen("easy", seed=1)
    screen.press("Quit")
    screen.press("Undo")
    screen.click(*min(screen.game.field.mine_cells))
    assert screen.game.status == "lost"


def test_the_teszt_switch_and_the_attribute_follow_each_other():
    screen = Screen(FIELD)
    screen.press("Teszt")
    assert (screen.ui.teszt, screen.view["mines"]) == (True, [0, 4])
    screen.ui.teszt = False
    assert (screen.view["pressed"]["teszt"], screen.view["mines"]) == (False, [])


def test_teszt_fixes_the_mines_of_the_next_game_too():
    screen = Screen("easy", teszt=True)
    screen.press("New game")
    screen.click(*min(screen.game.field.mine_cells))
    assert screen.game.status == "lost"


def test_same_board_starts_afresh_on_the_same_mines():
    screen = Screen("easy", seed=1)
    screen.click(5, 5)
    old = screen.game
    screen.press("Same board")
    assert (screen.game.field, screen.game.unknown) == (old.field, 100)
    assert screen.view["level"] == "easy"
    assert old.state.listeners == []


def test_a_choice_deals_at_once_only_if_nothing_is_lost():
    screen = Screen("easy")
    screen.send(do="choose", level="expert", no_guess=False)
    expert = screen.game
    assert (expert.field.shape, screen.view["level"]) == ((16, 30), "expert")
    screen.click(0, 0)
    for under_way in (screen, Screen(FIELD)):
        game = under_way.game
        under_way.send(do="choose", level="easy", no_guess=False)
        assert (under_way.game, under_way.view["remark"]) == (game, say("board.press_new"))


def test_the_board_says_no_guessing_only_while_that_is_true():
    screen = Screen("medium")
    screen.press("New game", no_guess=True)
    screen.click(3, 3)
    assert (screen.view["no_guess"], screen.view["message"]) == (True, "no_guess_on")
    faces = screen.view["faces"]
    screen.press("Same board")
    assert (screen.view["faces"], screen.view["message"]) == (faces, "no_guess_on")
    screen.press("Undo")
    assert screen.view["message"] == "no_guess_off"
    screen.press("New game", level="custom", size=["2", "2", "1"])
    screen.click(0, 0)
    assert (screen.view["remark"], screen.view["faces"]) == (say("solver.no_deal"), "# # # #")
    screen.press("New game", no_guess=False)
    assert screen.view["message"] == "help"


def bad_size(box, low, high, value):
    return say("board.bad_size", box=say(f"board.{box}"), low=low, high=high, value=value)


@pytest.mark.parametrize(
    ("size", "remark"),
    [
        (["2", "3", "6"], bad_size("mines", 0, 5, 6)),
        (["2", "3", "-1"], bad_size("mines", 0, 5, -1)),
        (["101", "3", "1"], bad_size("rows", 1, 100, 101)),
        (["5.5", "3", "1"], bad_size("rows", 1, 100, 5.5)),
        (["2", "0", "1"], bad_size("cols", 1, 100, 0)),
        (["2", "", "1"], say("board.empty_size", box=say("board.cols"), low=1, high=100)),
    ],
)
def test_a_bad_size_is_explained_until_the_next_move(size, remark):
    screen = Screen(FIELD)
    screen.press("New game", size=size)
    assert (screen.view["remark"], screen.board.problem, screen.game.field) == (remark, "", FIELD)
    screen.click(0, 1)
    assert screen.view["remark"] == ""


def test_a_new_game_has_the_size_that_the_browser_read():
    screen = Screen(FIELD)
    screen.press("New game", size=["4", "5", "6"])
    assert (screen.game.field.shape, screen.game.field.mine_count) == ((4, 5), 6)


def test_an_error_shows_until_the_next_move():
    screen = Screen(FIELD)
    screen.click(0, 6)
    assert say("engine.whole", name="col", low=0, high=5, value=6) in screen.board.problem
    screen.click(0, 1)
    assert screen.board.problem == ""


@pytest.mark.parametrize("do", ["teszt", "flag_mode"])
def test_the_kernel_sets_a_toggle_that_the_browser_asks_for(do):
    screen = Screen(FIELD)
    screen.send(do=do)
    assert (screen.view["pressed"][do], screen.view["message"]) == (True, f"{do}_on")
    screen.send(do=do)
    assert (screen.view["pressed"][do], screen.view["message"]) == (False, "help")


@pytest.mark.parametrize("label", ["New game", "Same board"])
def test_flag_mode_ends_with_its_game(label):
    screen = Screen("hard")
    screen.press("Flag mode")
    screen.press(label)
    screen.click(0, 0)
    assert (screen.view["pressed"]["flag_mode"], screen.game.guess_number) == (False, 2)


def test_it_says_why_a_flagged_cell_stays_shut():
    screen = Screen(FIELD)
    screen.right_click(0, 1)
    screen.click(0, 1)
    assert (screen.view["remark"], screen.game.unknown) == (say("board.flagged"), 6)


def test_it_says_when_no_flag_is_left():
    screen = Screen(FIELD)
    screen.click(0, 1)
    remarks = []
    for col in (2, 3, 1, 4, 3):  # two flags, an open cell, one flag too many, one taken off
        screen.right_click(0, col)
        remarks.append(screen.view["remark"])
    assert remarks == ["", "", "", say("board.no_flags"), ""]


def test_the_stepper_closes_on_its_button_on_leaving_teszt_and_on_a_new_game():
    for label in ("Close the stepper", "Teszt", "Same board"):
        screen = Screen(FIELD, teszt=True)
        screen.click(0, 2)
        screen.press("Replay flood")
        stepper = screen.box.children[1]
        screen.right_click(0, 0)
        assert screen.scene["grid"]["mines"]
        screen.press(label)
        assert (screen.scene, unpacked(stepper.data)["scenes"]) == (None, [])


def test_new_games_leak_no_widget():
    screen = Screen("easy")

    def play_once(level):
        screen.press("New game", level=level)
        screen.click(1, 1)
        screen.press("Replay flood")

    play_once("custom")
    before = len(ipywidgets.widget._instances)
    for level in ["easy", "custom"] * 5:
        play_once(level)
    assert (len(ipywidgets.widget._instances), screen.board.problem) == (before, "")
