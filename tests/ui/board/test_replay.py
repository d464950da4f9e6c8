import pytest

from msw import Field
from tests.oracles import textbook
from tests.ui.board import students
from tests.ui.board.screen import Screen, displayed


def turns(scene):
    return [tuple(scene["cells"][number]) for _, number in scene["takes"]]


def marked_open(scene):
    changes = [change for _, *changes in scene["steps"] for change in changes]
    numbers = [change[2] for change in changes if change[:2] == ["mark", "opened"]]
    return {tuple(scene["cells"][number]) for number in numbers}


@pytest.mark.parametrize("teszt", [False, True])
def test_it_replays_the_engines_own_flood_around_flags_and_open_cells(teszt):
    screen = Screen(Field.from_text("....*.\n....*.\n....*."), teszt=teszt)
    screen.right_click(1, 0)
    screen.click(2, 3)
    opened = screen.game.reveal(0, 1)
    screen.right_click(1, 0)
    screen.press("Replay flood")
    assert screen.scene["source"][0] == "def flood(counts, start, blocked):"
    assert screen.scene["row"] == {"name": "queue", "kind": "queue"}
    assert turns(screen.scene) == opened
    assert marked_open(screen.scene) == set(opened)


def test_it_prefers_the_last_move_that_opened_several_cells():
    screen = Screen(Field.from_text("*...*...*.*."))
    for col, replayed in [(1, 1), (2, 2), (6, 6), (9, 6)]:
        screen.click(0, col)
        screen.press("Replay flood")
        assert turns(screen.scene)[0] == (0, replayed)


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


def test_a_disguise_stops_their_flood_where_it_really_stopped():
    screen = Screen(Field.from_text("*..*.."), flood_fill=zeros_and_ones)
    screen.click(0, 2)
    screen.press("Replay flood")
    assert marked_open(screen.scene) == {(0, 2)}


def test_their_flood_is_not_stopped_at_a_flag_that_it_knew_nothing_of():
    screen = Screen(Field.from_text("*...*"), flood_fill=zeros_and_ones)
    screen.right_click(0, 3)
    screen.click(0, 2)
    screen.press("Replay flood")
    assert marked_open(screen.scene) == {(0, 2), (0, 3)}


def test_the_clicked_cell_keeps_its_count_even_if_their_flood_left_it_shut():
    screen = Screen(Field.from_text("*...*"), flood_fill=lambda counts, start: [])
    screen.click(0, 2)
    screen.send(do="watch", role="flood_fill")
    scene = screen.scene
    assert [(scene["cells"][number], count) for number, count in scene["faces"]] == [([0, 2], 0)]


def test_in_teszt_a_note_is_replayed_on_the_games_own_board():
    screen = Screen(Field.from_text("*......"), count_neighbors=students.all_sevens, teszt=True)
    screen.click(0, 2)
    screen.send(do="watch", role="count_neighbors")
    assert (screen.scene["rows"], screen.scene["cols"]) == (1, 7)
