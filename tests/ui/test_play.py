import json

import ipywidgets
import pytest

import msw
from msw.teach import solutions
from msw.teach.boards import DEMO, DEMO_START
from tests.oracles import define, scipy_flood, textbook
from tests.samples import BFS, COUNT, INSIDE, edited, function

FOUR_WAYS = function(edited(BFS, INSIDE, f"a * b == 0 and {INSIDE}"))[1]


def shown(*args, **options):
    ui = msw.play(*args, **options)
    ui._repr_mimebundle_()
    return ui, ui._panel


def notes(ui):
    return [text for _, text in ui._view()["notes"]]


def test_ways_to_ask_for_a_board():
    game = msw.Game.level("hard")
    assert msw.play(game).game is game
    assert msw.play(DEMO).game.field == DEMO
    assert msw.play("expert").game.field.shape == (16, 30)
    assert msw.play(rows=12, cols=20, mines=30, seed=1).game.field == msw.Field.random(
        12, 20, 30, seed=1
    )


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"rows": 101}, ValueError, "1 to 100, not 101"),
        ({"board": msw.Field.random(101, 1, 0)}, ValueError, "1 to 100, not 101"),
        ({"board": "easy", "rows": 5}, ValueError, "rows cannot be used"),
        ({"board": 5}, TypeError, "a level's name"),
        ({"flood_fill": []}, TypeError, "a function"),
    ],
)
def test_bad_arguments(options, error, words):
    with pytest.raises(error, match=words):
        msw.play(**options)


def test_a_mistake_in_a_control_shows_under_the_board():
    ui, panel = shown(DEMO)
    panel.size[2].value = 500
    panel.controls[1].click()
    assert "0 to 47, not 500" in panel.board.problem
    assert ui.game.field == DEMO


def test_200_new_games_leak_no_widget():
    _, panel = shown("easy")

    def game(level):
        panel.level.value = level
        panel.controls[1].click()
        panel.on_message({"do": "open", "row": 1, "col": 1})
        panel.replay.click()

    game("custom")
    before = len(ipywidgets.widget._instances)
    for level in ["easy", "custom"] * 100:
        game(level)
    assert (len(ipywidgets.widget._instances), panel.board.problem) == (before, "")


@pytest.mark.parametrize("flood", [None, textbook, FOUR_WAYS])
def test_jatek_sends_nothing_about_hidden_mines(flood):
    """Two fields that look the same after a click must give the browser the same data."""

    def sent(text):
        ui, panel = shown(msw.Field.from_text(text), flood_fill=flood)
        ui.game.flag(1, 0)
        ui.game.reveal(0, 0)
        panel.replay.click()
        return json.dumps(
            [panel.board.data, panel.stepper._widget.data, ui._repr_mimebundle_()["image/png"]]
        )

    assert sent("...*.*.\n...*...\n...*...") == sent("...*...\n...*...\n...*..*")


def test_only_a_fresh_untouched_level_is_ranked():
    def ranked(ui, action=lambda ui: None):
        ui.game.reveal(5, 5)
        action(ui)
        return ui._view()["ranked"]

    assert ranked(msw.play("hard"))
    assert not ranked(msw.play("hard", seed=1))
    assert not ranked(msw.play("hard", flood_fill=textbook))
    assert not ranked(msw.play("hard"), lambda ui: ui.game.undo())
    assert not ranked(msw.play("hard"), lambda ui: setattr(ui, "teszt", True))
    assert not ranked(msw.play("hard"), lambda ui: ui._again())


def test_right_code_gets_no_note_even_with_flags():
    mine = {
        name: getattr(solutions, name) for name in ("place_mines", "count_neighbors", "flood_fill")
    }
    ui = msw.play(rows=9, cols=9, mines=3, seed=1, **mine)
    field = ui.game.field
    zeros = [(row, col) for row in range(9) for col in range(9) if field.counts[row, col] == 0]
    ui.game.flag(*zeros[1])
    assert set(ui.game.reveal(*zeros[0])) == scipy_flood(field.mines, zeros[0]) - {zeros[1]}
    assert (ui.game.field, notes(ui)) == (field, [])
    assert "place_mines, count_neighbors, flood_fill" in ui._view()["banner"]


def test_a_wrong_flood_looks_wrong():
    ui = msw.play(DEMO, flood_fill=FOUR_WAYS)
    assert set(ui.game.reveal(*DEMO_START)) == FOUR_WAYS(DEMO.counts.tolist(), DEMO_START)
    assert "other cells than the rules" in notes(ui)[0]


def test_wrong_counts_are_shown_and_the_true_mines_decide():
    blind = function(edited(COUNT, "+= p in mines", "+= 0"))[1]
    ui = msw.play(msw.Field.from_text("..*"), count_neighbors=blind)
    ui.game.reveal(0, 0)
    assert (ui._view()["faces"], ui.game.status) == ("0 0 X", "lost")
    ui.game.undo()
    assert ui.game.unknown == 3


@pytest.mark.parametrize("role", ["place_mines", "count_neighbors", "flood_fill"])
@pytest.mark.parametrize(
    "body", ["1 / 0", "return 7", "return [(99, 99)]", "while True: pass", "..."]
)
def test_the_built_in_takes_over_visibly(role, body):
    ui, panel = shown("easy", seed=1, **{role: define(f"def f(*args):\n    {body}")})
    start = divmod(int(abs(ui.game.field.counts).argmin()), 10)
    assert set(ui.game.reveal(*start)) == scipy_flood(ui.game.field.mines, start)
    assert "the built-in one took this move" in notes(ui)[0]
    panel.on_message({"do": "watch", "role": role})
    assert panel.stepper._widget.data["scenes"][0]["title"] == "f"
