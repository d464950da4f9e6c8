from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from msw import Field, Game
from tests.oracles import fields
from tests.wording import pattern


def layouts(game, clues, mine_count=None):
    """Every way to put mines on the shut cells that keeps these numbers right, one by one."""
    shut = [tuple(cell) for cell in np.argwhere(~game.opened).tolist()]
    for size in range(len(shut) + 1) if mine_count is None else [mine_count]:
        for mines in combinations(shut, size):
            if all(touching(mines, clue) == game.field.counts[clue] for clue in clues):
                yield mines


def touching(mines, cell):
    return sum(abs(row - cell[0]) <= 1 and abs(col - cell[1]) <= 1 for row, col in mines)


def open_cells(game):
    return [tuple(cell) for cell in np.argwhere(game.opened).tolist()]


@st.composite
def games(draw):
    field = draw(fields(4))
    safe = np.argwhere(~field.mines).tolist()
    assume(safe)
    game = Game.on(field)
    for cell in draw(st.lists(st.sampled_from(safe), max_size=6)):
        game.reveal(*cell)
    assume(game.unknown <= 12)
    return game


@settings(max_examples=300)
@given(games())
def test_odds_equal_counting_every_layout(game):
    every = list(layouts(game, open_cells(game), game.field.mine_count))
    for cell, chance in np.ndenumerate(game.odds()):
        assert chance == float(Fraction(sum(cell in mines for mines in every), len(every)))


@settings(max_examples=300)
@given(games())
def test_a_hint_is_the_safest_cell_and_its_numbers_prove_it(game):
    assume(game.status == "playing")
    hint = game.hint()
    assert hint.chance == game.odds()[hint.cell] == game.odds()[~game.opened].min()
    assert not game.opened[hint.cell]

    def is_proved_by(clues):
        mine_count = game.field.mine_count if hint.counts_mines else None
        return not any(hint.cell in mines for mines in layouts(game, clues, mine_count))

    if hint.chance:
        assert hint.because == []
    else:
        assert set(hint.because) <= set(open_cells(game)) and is_proved_by(hint.because)
        assert len(hint.because) < 3 or not any(is_proved_by([clue]) for clue in hint.because)


def test_flags_are_no_evidence_and_help_costs_the_best_time():
    game = Game.level("medium", seed=2)
    game.reveal(8, 8)
    assert not game.state.had_help
    chances, hint = game.odds(), game.hint()
    game.flag(*hint.cell)
    assert (game.odds() == chances).all() and game.hint() == hint and game.state.had_help
    assert chances.sum() == pytest.approx(40)


@pytest.mark.parametrize("level", ["easy", "medium", "expert"])
@pytest.mark.parametrize("seed", range(3))
def test_hints_alone_win_a_no_guess_board(level, seed):
    game = Game.level(level, seed=seed, first_click="no-guess")
    mine_count = game.field.mine_count
    assert len(game.reveal(seed, 3)) > 1 and game.field.mine_count == mine_count
    while game.status == "playing":
        hint = game.hint()
        assert hint.chance == 0 and hint.because
        for cell in [hint.cell, *np.argwhere(game.odds() == 0)]:
            game.reveal(*cell)
    assert game.status == "won"


def test_a_seed_keeps_its_no_guess_board():
    game = Game(5, 6, 8, seed=1, first_click="no-guess")
    game.reveal(2, 2)
    assert game.field.to_text().split() == ["*****.", "......", "....*.", ".....*", ".*...."]


@pytest.mark.parametrize("size", [(2, 2, 1), (30, 30, 500), (1000, 1000, 200_000)])
def test_a_board_that_cannot_be_dealt_is_refused_and_stays_as_it_was(size):
    game = Game(*size, seed=0, first_click="no-guess")
    before = game.field
    with pytest.raises(ValueError, match=pattern("solver.no_deal")):
        game.reveal(1, 1)
    assert (game.field, game.guess_number) == (before, 1)


def test_a_huge_board_has_odds_until_its_numbers_are_too_tangled():
    game = Game(1000, 1000, 200_000, seed=0)
    game.reveal(500, 500)
    assert game.odds().sum() == pytest.approx(200_000)

    mines = Field.random(60, 60, 1200, seed=0).mines.copy()
    mines[::2, ::2] = False
    game = Game.on(Field(mines))
    for row, col in np.ndindex(30, 30):
        game.reveal(2 * row, 2 * col)
    with pytest.raises(ValueError, match=pattern("solver.too_large")):
        game.odds()
    assert not mines[game.hint().cell]


def test_a_finished_game_has_no_hint():
    game = Game.on(Field.from_text("*."))
    game.reveal(0, 1)
    with pytest.raises(ValueError, match=pattern("solver.over")):
        game.hint()
