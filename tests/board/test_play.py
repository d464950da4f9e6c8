import copy
import subprocess
import sys
from unittest.mock import Mock

import pytest
from IPython.core.events import EventManager, available_events

import msw
from msw import Field, Game
from tests.board.screen import Screen, displayed
from tests.oracles import define
from tests.wording import pattern, says


def test_ways_to_ask_for_a_board():
    game = Game.level("hard")
    assert msw.play(game).game is game
    assert msw.play(game.field).game.field == game.field
    assert msw.play(seed=1).game.field == Field.random(10, 10, 10, seed=1)
    assert msw.play("expert", seed=1).game.field == Field.random(16, 30, 99, seed=1)
    assert msw.play(rows=2, cols=20, mines=3, seed=1).game.field == Field.random(2, 20, 3, seed=1)
    assert msw.play(rows=4, seed=1).game.field == Field.random(4, 10, 6, seed=1)
    assert msw.play(mines=0).game.field == Field.random(10, 10, 0)


@pytest.mark.parametrize("size", [{"board": "easy"}, {"mines": 10}])
@pytest.mark.parametrize(("first_click", "status"), [("any", "lost"), ("safe", "playing")])
def test_first_click_is_passed_on(size, first_click, status):
    game = msw.play(**size, seed=1, first_click=first_click).game
    game.reveal(*min(game.field.mine_cells))
    assert game.status == status


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"rows": 101}, ValueError, pattern("engine.whole", high=100, value=101)),
        (
            {"board": Field.random(101, 1, 0)},
            ValueError,
            pattern("engine.whole", high=100, value=101),
        ),
        ({"board": "easy", "rows": 5}, ValueError, pattern("board.conflict", name="rows")),
        ({"board": Field([[0]]), "seed": 0}, ValueError, pattern("board.conflict", name="seed")),
        (
            {"board": Field([[0]]), "place_mines": print},
            ValueError,
            pattern("board.conflict", name="place_mines"),
        ),
        ({"board": Field([[0]]), "first_click": "no"}, ValueError, "any, safe, zero, area"),
        ({"board": "insane"}, ValueError, "easy, medium"),
        ({"board": 5}, TypeError, pattern("engine.kind", name="board")),
        ({"flood_fill": []}, TypeError, pattern("engine.kind", name="flood_fill")),
    ],
)
def test_bad_arguments(options, error, words):
    with pytest.raises(error, match=words):
        msw.play(**options)


def test_the_saved_picture_shows_mines_only_in_teszt():
    def png(text, teszt):
        return displayed(msw.play(Field.from_text(text), teszt=teszt))["image/png"]

    assert png("*..", teszt=False) == png("..*", teszt=False)
    assert png("*..", teszt=True) != png("..*", teszt=True)


def test_a_board_shown_twice_is_one_widget():
    ui = msw.play(Field.from_text("*.."), teszt=True)
    assert displayed(ui) == displayed(ui)
    assert displayed(ui)["text/plain"] == "<Board, Teszt: <Game 1x3, playing, unknown: 3>>"


def test_no_widget_library_loads_until_a_board_is_displayed():
    code = "import msw, sys; msw.play(flood_fill=max).game.reveal(0, 0); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"ipywidgets", "anywidget", "IPython"}.isdisjoint(loaded)


def test_a_board_says_when_its_function_has_been_redefined(monkeypatch):
    shell = Mock(spec=["events", "displayhook"], events=EventManager(None, available_events))
    monkeypatch.setattr("IPython.get_ipython", lambda: shell)
    fill = define("def fill(counts, start):\n    return [start]")
    screen = Screen(flood_fill=fill)
    shell.events.trigger("post_run_cell", None)
    assert screen.notes == []
    fill.__globals__["fill"] = max
    shell.events.trigger("post_run_cell", None)
    [(role, text)] = screen.view["notes"]
    assert role is None
    assert says(text, "stand_ins.redefined", name="fill")


def test_a_copy_of_a_shown_game_plays_on_by_itself():
    screen = Screen(Field.from_text("*..."))
    ahead = copy.deepcopy(screen.game)
    ahead.reveal(0, 3)
    assert (ahead.status, screen.view["faces"]) == ("won", "# # # #")
