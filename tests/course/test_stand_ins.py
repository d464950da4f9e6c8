import re

import pytest

import msw
from msw import Field, Game
from tests.board import students
from tests.board.screen import Screen, displayed
from tests.oracles import define, scipy_flood, textbook
from tests.wording import pattern, says

FIELD = Field.from_text("*...*...*.")


def test_right_code_gets_no_note_even_with_flags():
    screen = Screen(
        rows=9,
        cols=9,
        mines=3,
        seed=1,
        place_mines=students.place_mines,
        count_neighbors=students.count_neighbors,
        flood_fill=textbook,
    )
    field = screen.game.field
    zeros = [(row, col) for row in range(9) for col in range(9) if field.counts[row, col] == 0]
    screen.game.flag(*zeros[1])
    assert set(screen.game.reveal(*zeros[0])) == scipy_flood(field.mines, zeros[0]) - {zeros[1]}
    assert (screen.game.field, screen.notes) == (field, [])
    assert "place_mines, count_neighbors, textbook" in screen.view["banner"]


def test_their_cells_open_in_bfs_order_and_each_once():
    def backwards_twice(counts, start):
        return sorted(textbook(counts, start), reverse=True) * 2

    game = msw.play(FIELD, flood_fill=backwards_twice).game
    assert game.reveal(0, 2) == [(0, 2), (0, 1), (0, 3)]


def test_their_mines_are_used_and_never_move():
    screen = Screen("easy", place_mines=lambda rows, cols, k: [(0, 0)] * k)
    assert screen.game.field.mine_cells == {(0, 0)}
    assert says(screen.notes[0], "stand_ins.differs_place_mines")
    screen.click(0, 0)
    assert screen.game.status == "lost"


def test_a_seed_repeats_their_mines():
    def field(seed):
        return msw.play(seed=seed, place_mines=students.place_mines).game.field

    assert field(1) == field(1) != field(2)


def test_a_wrong_flood_looks_wrong_until_the_next_game():
    screen = Screen(FIELD, flood_fill=students.only_the_click)
    assert screen.game.reveal(0, 2) == [(0, 2)]
    assert says(screen.notes[0], "stand_ins.differs_flood_fill", cell=(0, 2), name="only_the_click")
    screen.press("Same board")
    assert screen.notes == []


def test_a_flood_that_opens_nothing_is_no_move_but_gets_its_note():
    screen = Screen(FIELD, flood_fill=lambda counts, start: [])
    screen.click(0, 2)
    assert screen.game.guess_number == 1
    assert says(screen.notes[0], "stand_ins.differs_flood_fill")


def test_wrong_counts_are_shown_and_the_true_mines_decide():
    screen = Screen(Field.from_text("..*"), count_neighbors=students.all_zeros)
    screen.click(0, 0)
    assert (screen.view["faces"], screen.game.status) == ("0 0 X", "lost")
    screen.press("Undo")
    assert screen.game.unknown == 3


def test_their_count_runs_once_and_only_after_the_mines_have_moved():
    calls = []

    def counting(mines, rows, cols):
        calls.append(mines)
        return students.count_neighbors(mines, rows, cols)

    screen = Screen("hard", seed=1, count_neighbors=counting)
    screen.click(*min(screen.game.field.mine_cells))
    screen.click(*divmod(int(screen.game.field.counts.argmax()), 22))
    assert calls == [screen.game.field.mine_cells]


@pytest.mark.parametrize("role", ["place_mines", "count_neighbors", "flood_fill"])
@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("return 7", pattern("stand_ins.nonsense")),
        ("return [(99, 99)]", pattern("stand_ins.nonsense")),
        ("input()", pattern("run.input")),
        ("...", pattern("check.nothing")),
    ],
)
def test_the_built_in_takes_over_visibly(role, body, why):
    screen = Screen("easy", seed=1, **{role: define(f"def f(*args):\n    {body}")})
    start = divmod(int(abs(screen.game.field.counts).argmin()), 10)
    assert set(screen.game.reveal(*start)) == scipy_flood(screen.game.field.mines, start)
    [note] = screen.notes
    assert says(note, "stand_ins.took_over", name="f")
    assert re.search(why, note)
    screen.send(do="watch", role=role)
    assert screen.scene["title"] == "f"


@pytest.mark.parametrize(
    "options",
    [
        {"place_mines": lambda rows, cols, k: [(0, 0), (0, 1)]},
        {"count_neighbors": lambda mines, rows, cols: [[1000, 1000]]},
        {"flood_fill": define("def endless(counts, start):\n    while True: pass")},
    ],
)
def test_a_full_board_a_huge_count_and_an_endless_loop_are_unusable(options):
    screen = Screen(rows=1, cols=2, mines=0, **options)
    screen.click(0, 0)
    assert screen.view["faces"] == "0 0"
    assert says(screen.notes[0], "stand_ins.took_over")


def test_an_error_is_quoted_without_the_cells_that_it_names():
    def tells(mines, rows, cols):
        raise ValueError(sorted(mines))

    screen = Screen(FIELD, count_neighbors=tells)
    screen.click(0, 2)
    assert "ValueError" in screen.notes[0]
    assert "(0, 8)" not in screen.notes[0]


# Two boards on one game.


def test_each_board_clicks_with_its_own_flood():
    game = Game.on(FIELD)
    theirs = Screen(game, flood_fill=students.only_the_click)
    plain = Screen(game)
    plain.click(0, 2)
    assert (plain.view["faces"], theirs.notes) == ("# 1 0 1 # # # # # #", [])
    theirs.click(0, 6)
    assert theirs.view["faces"] == plain.view["faces"] == "# 1 0 1 # # 0 # # #"
    assert (len(theirs.notes), plain.notes, plain.view["banner"]) == (1, [], "")


def test_each_board_shows_and_chords_by_its_own_counts():
    game = Game.on(FIELD)
    theirs = Screen(game, count_neighbors=students.all_sevens)
    theirs.click(0, 1)
    theirs.right_click(0, 0)
    plain = Screen(game)
    theirs.click(0, 1)
    assert theirs.view["faces"].startswith("F 7 # #")
    assert plain.view["faces"].startswith("F 1 # #")
    plain.click(0, 1)
    assert theirs.view["faces"].startswith("F 7 7 7")
    assert plain.view["faces"].startswith("F 1 0 1")
    assert displayed(theirs.ui)["image/png"] != displayed(plain.ui)["image/png"]


@pytest.mark.parametrize("clicked", ["older", "newer"])
@pytest.mark.parametrize(
    ("older", "newer", "opened"),
    [
        (students.only_the_click, None, [(0, 2), (0, 1), (0, 3)]),
        (None, students.only_the_click, [(0, 2)]),
    ],
)
def test_python_plays_by_the_newest_board_whichever_was_clicked(older, newer, opened, clicked):
    game = Game.on(FIELD)
    screens = {"older": Screen(game, flood_fill=older), "newer": Screen(game, flood_fill=newer)}
    screens[clicked].click(0, 9)
    assert game.reveal(0, 2) == opened
