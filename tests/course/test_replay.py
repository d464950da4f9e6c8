import pytest

from msw import Field
from msw.common.language import say
from tests.board import students
from tests.board.screen import Screen, displayed
from tests.oracles import textbook
from tests.stepper.playing import Played


def turns(scene):
    return Played(scene).turns


def marked_open(scene):
    layers = Played(scene).ending.layers
    return layers["seen"] | layers["result"]


@pytest.mark.parametrize("teszt", [False, True])
def test_it_replays_the_engines_own_flood_around_flags_and_open_cells(teszt):
    screen = Screen(Field.from_text("....*.\n....*.\n....*."), teszt=teszt)
    screen.right_click(1, 0)
    screen.click(2, 3)
    opened = screen.game.reveal(0, 1)
    screen.right_click(1, 0)
    screen.press("Replay flood")
    film = Played(screen.scene)
    assert film.source[0] == "def flood(counts, start, blocked):"
    assert [film.cell(number) for number in film.grid["open"] + film.grid["flags"]] == [
        (2, 3),
        (1, 0),
    ]
    assert turns(screen.scene) == opened
    assert marked_open(screen.scene) == set(opened)


def test_it_replays_the_last_move_that_opened_a_cell():
    screen = Screen(Field.from_text("*...*...*.*."))
    for col in (2, 9):
        screen.click(0, col)
        screen.right_click(0, 0)
        screen.press("Replay flood")
        assert turns(screen.scene)[0] == (0, col)


@pytest.mark.parametrize("teszt", [False, True])
def test_a_chord_is_replayed_from_each_cell_that_it_clicked(teszt):
    screen = Screen(Field.from_text("*....*.\n.......\n.....*."), teszt=teszt)
    screen.click(1, 0)
    screen.right_click(0, 0)
    opened = screen.game.chord(1, 0)
    screen.press("Replay flood")
    assert (turns(screen.scene), marked_open(screen.scene)) == (opened, set(opened))
    assert Played(screen.scene).shots([0])[0].sentence == say("stepper.called_for", cell=(0, 1))


def test_undo_takes_away_a_replay_that_shows_the_mines():
    screen = Screen(Field.from_text("*...*."))
    screen.click(0, 2)
    screen.click(0, 0)
    screen.press("Replay flood")
    assert len(screen.scene["grid"]["mines"]) == 2
    screen.press("Undo")
    assert screen.scene is None
    screen.press("Replay flood")
    assert screen.scene["grid"]["mines"] is None


@pytest.mark.parametrize(
    "functions",
    [
        {},
        {"flood_fill": textbook},
        {"flood_fill": students.four_ways},
        {"flood_fill": students.peeks},
        {"count_neighbors": students.all_sevens},
    ],
)
def test_jatek_sends_nothing_about_hidden_mines(functions):
    """Two fields that look the same after a click must give the browser the same data."""

    def sent(text):
        screen = Screen(Field.from_text(text), **functions)
        screen.right_click(1, 0)
        screen.click(0, 0)
        data = [screen.view, displayed(screen.ui)["image/png"]]
        screen.press("Replay flood")
        data.append(screen.scene)
        for role, _ in screen.view["notes"]:
            screen.send(do="watch", role=role)
            data.append(screen.scene)
        assert (screen.board.problem, screen.game.status) == ("", "playing")
        return data

    assert sent("...*.*.\n...*...\n...*...") == sent("...*...\n...*...\n...*..*")


def zeros_and_ones(counts, start):
    row, col = start
    return [start, (row, col + 1)] if counts[row][col + 1] in (0, 1) else [start]


def test_a_replay_ends_where_their_flood_uses_a_hidden_cell():
    screen = Screen(Field.from_text("*..*.."), flood_fill=zeros_and_ones)
    screen.click(0, 2)
    screen.press("Replay flood")
    ending = Played(screen.scene).ending
    assert (ending.sentence, marked_open(screen.scene)) == (say("run.secret"), set())
    assert "counts[row][col + 1]" in ending.line


def test_a_second_run_that_differs_from_the_games_says_so():
    def remembers(counts, start, calls=[]):  # noqa: B006
        calls.append(start)
        return [start, (0, 1)] if len(calls) == 1 else [start]

    screen = Screen(Field.from_text("*...*"), flood_fill=remembers)
    screen.click(0, 2)
    screen.press("Replay flood")
    assert say("stand_ins.replay_differs") in screen.scene["notes"]


def test_their_flood_is_not_stopped_at_a_flag_that_it_knew_nothing_of():
    screen = Screen(Field.from_text("*...*"), flood_fill=zeros_and_ones, teszt=True)
    screen.right_click(0, 3)
    screen.click(0, 2)
    screen.press("Replay flood")
    assert marked_open(screen.scene) == {(0, 2), (0, 3)}


def test_the_clicked_cell_keeps_its_count_even_if_their_flood_left_it_shut():
    screen = Screen(Field.from_text("*...*"), flood_fill=lambda counts, start: [])
    screen.click(0, 2)
    screen.send(do="watch", role="flood_fill")
    assert screen.scene["grid"]["faces"] == ["", "", "0", "", ""]


def test_in_teszt_a_note_is_replayed_on_the_games_own_board():
    screen = Screen(Field.from_text("*......"), count_neighbors=students.all_sevens, teszt=True)
    screen.click(0, 2)
    screen.send(do="watch", role="count_neighbors")
    assert (screen.scene["grid"]["rows"], screen.scene["grid"]["cols"]) == (1, 7)
