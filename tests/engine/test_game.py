import tracemalloc
from collections import Counter

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from msw import Field, Game
from tests.oracles import bfs_states, fields, scipy_flood
from tests.wording import pattern


def on(text):
    return Game.on(Field.from_text(text))


def state(game):
    return game.opened.tolist(), game.flags.tolist(), game.status, game.unknown, game.guess_number


@given(fields(), st.randoms())
def test_flood_matches_scipy_in_bfs_order(field, rng):
    assume(not field.mines.all())
    start = tuple(rng.choice(np.argwhere(~field.mines).tolist()))
    game = Game.on(field)
    opened = game.reveal(*start)
    assert set(opened) == scipy_flood(field.mines, start)
    assert opened == [cell for cell, _, _ in bfs_states(field.counts, start)]
    assert game.unknown == field.mines.size - game.opened.sum() == field.mines.size - len(opened)


MOVES = st.tuples(
    st.sampled_from(["reveal", "chord", "flag"]), st.integers(0, 8), st.integers(0, 8)
)


@given(fields(5), st.lists(MOVES, max_size=30))
def test_undo_retraces_every_move(field, moves):
    assume(not field.mines.all())
    game = Game.on(field)
    states = [state(game)]
    for name, row, col in moves:
        getattr(game, name)(row % field.shape[0], col % field.shape[1])
        assert not (game.opened & (game.flags | field.mines)).any()
        assert game.flags.sum() <= field.mine_count
        if state(game) != states[-1]:
            states.append(state(game))
    for earlier in [*reversed(states[:-1]), states[0]]:
        game.undo()
        assert state(game) == earlier


@given(st.integers(1, 7), st.integers(1, 7), st.floats(0, 1), st.integers(0, 10**6))
def test_promises(rows, cols, density, seed):
    mines, (row, col) = int(density * (rows * cols - 1)), divmod(seed % (rows * cols), cols)
    block = np.s_[max(row - 1, 0) : row + 2, max(col - 1, 0) : col + 2]
    for promise in ("safe", "zero", "area"):
        game = Game(rows, cols, mines, seed=seed, first_click=promise)
        assert game.reveal(row, col)
        assert game.field.mine_count == mines
        if promise != "safe":
            forced = max(0, game.field.mines[block].size - (rows * cols - mines))
            assert game.field.mines[block].sum() == forced


def after_click(game, *cell):
    game.reveal(*cell)
    return game.field


@pytest.mark.parametrize(("promise", "layouts"), [("safe", 21), ("zero", 6)])
def test_layouts_stay_uniform_after_the_first_click(promise, layouts):
    games = (Game(2, 4, 2, seed=seed, first_click=promise) for seed in range(3000))
    tally = Counter(after_click(game, 0, 0) for game in games)
    assert len(tally) == layouts
    assert stats.chisquare(list(tally.values())).pvalue > 0.001


def test_area_opens_more_than_zero():
    def total(promise):
        games = [Game.level("hard", seed=seed, first_click=promise) for seed in range(300)]
        return sum(len(game.reveal(n % 22, n * 7 % 22)) for n, game in enumerate(games))

    assert total("area") >= 1.2 * total("zero")


@pytest.mark.parametrize(
    ("promise", "mines"),
    [
        ("any", "2 15 16 23 27 28 36 37 43 52 53 61"),
        ("safe", "2 15 16 23 28 36 37 43 52 53 61 63"),
        ("zero", "2 4 15 16 23 37 43 52 53 56 61 63"),
        ("area", "4 15 16 22 23 30 43 52 53 59 60 61"),
    ],
)
def test_seed_promise_and_click_keep_their_board(promise, mines):
    field = after_click(Game(8, 8, 12, seed=10, first_click=promise), 3, 3)
    assert " ".join(map(str, np.flatnonzero(field.mines))) == mines


def test_a_game_picks_a_seed_that_repeats_it():
    game = Game.level("expert")
    assert game.field == Field.random(16, 30, 99, seed=game.seed)
    assert Game.on(game.field).seed is None


def test_show_mines_cancels_the_promise_but_reading_the_field_does_not():
    peeked, shown = Game.level("easy", seed=1), Game.level("easy", seed=1)
    mine = min(peeked.field.mine_cells)
    shown.show_mines()
    assert peeked.reveal(*mine)
    assert shown.reveal(*mine) == []
    assert shown.status == "lost"


def test_undo_neither_moves_mines_back_nor_renews_the_promise():
    game = Game.level("hard", seed=1)
    field = after_click(game, 5, 5)
    game.undo()
    game.reveal(*min(field.mine_cells))
    assert (game.field, game.status) == (field, "lost")


def test_chord():
    game = on("*..\n...\n..*")
    game.reveal(0, 1)
    game.flag(0, 2)
    assert game.chord(0, 1) == []
    assert (game.status, game.guess_number) == ("lost", 3)
    game.undo()
    game.undo()
    game.flag(0, 0)
    assert sorted(game.chord(0, 1)) == [(0, 2), (1, 0), (1, 1), (1, 2)]


def test_a_chord_opens_each_cell_once_where_its_floods_meet():
    game = on("*...\n....\n....")
    game.reveal(1, 1)
    game.flag(0, 0)
    opened = game.chord(1, 1)
    assert (len(opened), len(set(opened)), game.status) == (10, 10, "won")


def test_a_flood_does_not_open_a_cell_again():
    game = on("*...")
    game.reveal(0, 1)
    assert game.reveal(0, 3) == [(0, 3), (0, 2)]


def test_a_hidden_cell_cannot_be_chorded():
    game = on("*...")
    assert (game.chord(0, 3), game.unknown) == ([], 4)


def test_a_flag_comes_off_even_when_none_is_left():
    game = on("*..")
    game.flag(0, 1)
    game.flag(0, 2)
    assert game.flags.tolist() == [[False, True, False]]
    game.flag(0, 1)
    assert not game.flags.any()


def test_an_open_cell_takes_no_flag():
    game = on("*..")
    game.reveal(0, 1)
    game.flag(0, 1)
    assert not game.flags.any()


def test_opened_follows_each_move_and_an_earlier_answer_stays_as_it_was():
    game = on("*..")
    before = game.opened
    game.reveal(0, 1)
    assert (before.any(), game.opened.tolist()) == (False, [[False, True, False]])
    game.undo()
    assert not game.opened.any()


def test_a_finished_game_takes_no_move():
    game = on("*...*")
    game.reveal(0, 1)
    game.flag(0, 0)
    game.reveal(0, 4)
    before = state(game)
    game.reveal(0, 3)
    game.chord(0, 1)
    game.flag(0, 2)
    assert state(game) == before


def test_changing_a_result_does_not_change_the_game():
    game = on("*..")
    game.reveal(0, 2).clear()
    game.undo()
    assert game.unknown == 3


def test_status_is_a_plain_string():
    assert repr(on("*.").status) == "'playing'"


def test_a_later_move_copies_nothing_of_a_large_board():
    mines = np.zeros((200, 200), dtype=bool)
    mines[-2] = True
    game = Game.on(Field(mines))
    game.reveal(0, 0)
    tracemalloc.start()
    opened = game.reveal(199, 0)
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert opened == [(199, 0)]
    assert peak_bytes < 10_000


def test_a_running_games_picture_hides_its_mines():
    first, second = on("*..\n..."), on("..*\n...")
    assert first._repr_mimebundle_() == second._repr_mimebundle_()
    first.reveal(0, 0)
    assert first._repr_mimebundle_()["text/plain"] == "<Game 2x3, lost, unknown: 6>\nX # #\n# # #"


def test_a_won_games_picture_has_a_flag_on_each_mine():
    game = on("*..*")
    game.flag(0, 0)
    game.reveal(0, 1)
    game.reveal(0, 2)
    assert game._repr_mimebundle_()["text/plain"].endswith("\nF 1 1 F")


def test_a_lost_games_picture_shows_its_mines():
    game = on("*..*")
    game.reveal(0, 0)
    assert game._repr_mimebundle_()["text/plain"].endswith("\nX # # *")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Game(2, 2, 4), pattern("engine.whole", high=3, value=4)),
        (lambda: on("**"), pattern("engine.all_mines", high=1)),
        (lambda: Game.level("insane"), "easy, medium.*'insane'"),
        (lambda: Game(2, 2, 1, first_click="no"), "any, safe, zero, area"),
        (lambda: on("*.").reveal(0, -1), pattern("engine.whole", high=1, value=-1)),
        (lambda: on("*.").flag(1, 0), pattern("engine.whole", high=0, value=1)),
    ],
)
def test_bad_arguments(make, words):
    with pytest.raises(ValueError, match=words):
        make()


# Faults that players of other Minesweepers have reported. The legend is in the browser tests.


def test_an_empty_50x50_opens_in_one_click():
    game = Game(50, 50, 0)
    assert (len(game.reveal(0, 0)), game.status) == (2500, "won")


def test_a_crowded_board_does_not_hang():
    assert all(Game(5, 5, 21, seed=seed).reveal(2, 2) for seed in range(50))


def test_the_first_click_is_safe_after_a_flag():
    game = Game(5, 5, 15, seed=0)
    game.flag(4, 4)
    assert game.reveal(*min(game.field.mine_cells))
    assert game.flags[4, 4]


def test_a_flood_leaves_a_flag_alone():
    game = on("...*\n....")
    game.flag(1, 0)
    assert (1, 0) not in game.reveal(0, 0)
    assert game.flags[1, 0]


def test_a_flagged_cell_cannot_be_clicked():
    game = on("*..")
    game.flag(0, 0)
    assert (game.reveal(0, 0), game.status, game.guess_number) == ([], "playing", 1)


def test_a_number_opens_only_itself():
    assert on("*...").reveal(0, 1) == [(0, 1)]


def test_only_opening_wins():
    flagged, opened = on("*.."), on("*..")
    flagged.flag(0, 0)
    opened.reveal(0, 2)
    assert (flagged.status, opened.status) == ("playing", "won")


def test_a_chord_needs_its_flags():
    game = on("*..")
    game.reveal(0, 1)
    assert (game.chord(0, 1), game.status, game.guess_number) == ([], "playing", 2)


@pytest.mark.parametrize("name", ["field", "seed", "unknown", "guess_number", "status"])
def test_only_moves_change_a_game(name):
    with pytest.raises(AttributeError):
        setattr(Game(2, 2, 1), name, 0)
