"""A hint and the odds, as the board shows them: marks on cells, and a sentence."""

from collections.abc import Callable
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


def advice(kind: Callable[[Position], Advice], state: State, rules: Rules) -> Advice:
    """`kind` is `a_hint` or `the_odds`."""
    if state.promise is not Promise.ANY:
        return Advice(say("board.first_is_safe"), {})
    try:
        return kind(ask_for_help(state, rules))
    except ValueError as error:
        return Advice(str(error), {})


def the_odds(position: Position) -> Advice:
    chances = odds(position, Effort())
    numbers = {cell: _percent(chances[cell]) for cell in cells_of(~position.opened)}
    return Advice(say("board.odds_on"), numbers)


def a_hint(position: Position) -> Advice:
    found = hint(position)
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
    shut = {clue: shut_neighbors(position, clue) for clue in found.because}
    names = {clue: say("board.clue", n=position.numbers[clue], cell=clue) for clue in shut}
    clue = next(clue for clue in shut if found.cell in shut[clue])
    others = [other for other in shut if other != clue]
    words = {"clue": names[clue], "others": say("board.and").join(names[each] for each in others)}
    if not others:
        return say("board.by_a_zero", **words), []
    if all(len(shut[other]) == position.numbers[other] for other in others):
        return say("board.by_its_mines", **words), [mine for each in others for mine in shut[each]]
    return say("board.by_sharing" if len(others) == 1 else "board.by_trying", **words), []


def _percent(chance: float) -> str:
    """Only a sure cell reads 0 or 100."""
    if 0 < chance < 0.01:
        return "<1"
    if 0.99 < chance < 1:
        return ">99"
    return f"{100 * chance:.0f}"
