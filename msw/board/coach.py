"""A hint and the odds, as the board shows them: marks on cells, and a sentence."""

from typing import NamedTuple

from msw.common.language import say
from msw.engine.cells import Cell, cells_of
from msw.engine.moves import ask_for_help
from msw.engine.odds import Effort, Position, odds
from msw.engine.placement import Promise
from msw.engine.solver import Hint, hint, shut_neighbors
from msw.engine.state import Rules, State


class Advice(NamedTuple):
    sentence: str
    cells: dict[Cell, str]  # a hint's marks, which are keys of board.toml, or the odds' numbers


def a_hint(state: State, rules: Rules) -> Advice:
    if state.promise is not Promise.ANY:
        return Advice(say("board.first_is_safe"), {})
    try:
        position = ask_for_help(state, rules)
        found = hint(position)
    except ValueError as error:
        return Advice(str(error), {})
    if found.chance:
        sentence = say("board.only_a_guess", cell=found.cell, chance=_percent(found.chance))
        return Advice(sentence, {found.cell: "best_guess"})
    reason, mines = _reason_for(found, position)
    marks = dict.fromkeys(found.because, "proof") | dict.fromkeys(mines, "sure_mine")
    sentence = f"{say('board.is_safe', cell=found.cell)} {reason}"
    return Advice(sentence, marks | {found.cell: "sure_safe"})


def _reason_for(found: Hint, position: Position) -> tuple[str, list[Cell]]:
    """In words, and the mines that those speak of."""
    if found.counts_mines:
        return say("board.by_the_count", mines=position.mines), []
    shut = {clue: set(shut_neighbors(position, clue)) for clue in found.because}
    full = [clue for clue in shut if len(shut[clue]) == position.numbers[clue]]
    sure_mines = {cell for clue in full for cell in shut[clue]}

    def named(clue: Cell) -> str:
        return say("board.clue", n=position.numbers[clue], cell=clue)

    beside = [clue for clue in shut if found.cell in shut[clue]]
    for clue in beside:
        mines = sorted(shut[clue] & sure_mines)
        if position.numbers[clue] == 0:
            return say("board.by_a_zero", clue=named(clue)), []
        if len(mines) == position.numbers[clue]:
            key = "board.by_one_mine" if len(mines) == 1 else "board.by_its_mines"
            return say(key, clue=named(clue)), mines
    if len(shut) == 2:
        [other] = shut.keys() - beside
        return say("board.by_sharing", clue=named(beside[0]), other=named(other)), []
    return say("board.by_trying"), []


def the_odds(state: State, rules: Rules) -> Advice:
    if state.promise is not Promise.ANY:
        return Advice(say("board.first_is_safe"), {})
    try:
        position = ask_for_help(state, rules)
        chances = odds(position, Effort())
    except ValueError as error:
        return Advice(str(error), {})
    numbers = {cell: _percent(chances[cell]) for cell in cells_of(~position.opened)}
    return Advice(say("board.odds_on"), numbers)


def _percent(chance: float) -> str:
    """Only a sure cell reads 0 or 100."""
    if 0 < chance < 0.01:
        return "<1"
    if 0.99 < chance < 1:
        return ">99"
    return f"{100 * chance:.0f}"
