"""What each move does to a game. A move that is not allowed does nothing."""

from collections.abc import Container
from itertools import chain

import numpy as np

from msw.common.language import say
from msw.engine.cells import Cell, neighbors
from msw.engine.field import Field
from msw.engine.odds import Effort, Position, odds
from msw.engine.placement import Promise, protect
from msw.engine.solver import deal_with_no_guess
from msw.engine.state import FlagToggle, GiveUp, Guess, Rules, State


def reveal(state: State, cell: Cell, rules: Rules) -> list[Cell]:
    """Click a cell. Returns the newly opened cells."""
    if state.is_over or not _can_open(state, cell):
        return []
    if state.promise is Promise.NO_GUESS:
        state.field = Field(deal_with_no_guess(state.field.mines, cell, state.rng))
        state.no_guess_from = cell
    elif state.promise is not Promise.ANY:
        state.field = Field(protect(state.field.mines, cell, state.promise, state.rng))
    state.promise = Promise.ANY
    return _guess(state, [cell], rules)


def chord(state: State, cell: Cell, rules: Rules) -> list[Cell]:
    """On an open number with that many flags around it, click all its other neighbors at once."""
    if state.is_over or cell not in state.opened:
        return []
    row, col = cell
    touching = neighbors(cell, state.field.shape)
    flagged = state.flags.intersection(touching)
    if len(flagged) != rules.counts(state.field)[row][col]:
        return []
    clicks = [other for other in touching if _can_open(state, other)]
    return _guess(state, clicks, rules)


def flag(state: State, cell: Cell) -> None:
    """Put a flag on a cell, or take it off."""
    if state.is_over or cell in state.opened:
        return
    if cell in state.flags or state.flags_left > 0:
        _toggle_flag(state, cell)
        state.moves.append(FlagToggle(cell))
        state.announce_change()


def give_up(state: State) -> None:
    if state.is_over:
        return
    state.promise = Promise.ANY  # the end of a game shows the mines, and undo can revive it
    state.moves.append(GiveUp())
    state.announce_change()


def undo(state: State) -> None:
    """Take back the last move. Mines that have moved stay where they are."""
    if not state.moves:
        return
    move = state.moves.pop()
    if isinstance(move, Guess):
        state.opened.difference_update(move.opened)
        state.guesses -= 1
    elif isinstance(move, FlagToggle):
        _toggle_flag(state, move.cell)
    state.had_help = True
    state.announce_change()


def show_mines(state: State) -> None:
    """Mines that have been seen must stay put, so this cancels the first click's promise."""
    state.promise = Promise.ANY
    state.had_help = True
    state.announce_change()


def ask_for_help(state: State, rules: Rules) -> Position:
    """What the player sees, for the solver. It costs the best time."""
    if not state.had_help:
        state.had_help = True
        state.announce_change()
    opened = state.opened_mask()
    position = Position(opened, state.field.counts * opened, state.field.mine_count)
    if state.opened and not rules.counts_rightly(state.field):
        shown = np.array(rules.counts(state.field)) * opened
        odds(position._replace(numbers=shown), Effort())  # which may find that they fit no layout
        raise ValueError(say("solver.wrong_numbers"))
    return position


def _can_open(state: State, cell: Cell) -> bool:
    return cell not in state.opened and cell not in state.flags


def _toggle_flag(state: State, cell: Cell) -> None:
    if cell in state.flags:
        state.flags.remove(cell)
    else:
        state.flags.add(cell)


def _guess(state: State, clicks: list[Cell], rules: Rules) -> list[Cell]:
    """Click these cells as one move. Returns the newly opened cells."""
    guess = _outcome(state, clicks, rules)
    if guess is None:
        state.announce_change()  # a listener may still have news from its rules
        return []
    state.opened.update(guess.opened)
    state.guesses += 1
    state.moves.append(guess)
    state.announce_change()
    return list(guess.opened)  # a copy, which the caller may change


def _outcome(state: State, clicks: list[Cell], rules: Rules) -> Guess | None:
    """What the clicks come to, or None if they do nothing. If one is on a mine, nothing opens."""
    clicked_mines = [cell for cell in clicks if state.field.mines[cell]]
    if clicked_mines:
        return Guess(clicks[0], opened=[], exploded=clicked_mines[0], floods={})

    floods = _flood_from_each(state, clicks, rules)
    flooded = list(chain.from_iterable(floods.values()))
    if not flooded:
        return None

    origin = max(floods, key=lambda click: len(floods[click]))
    flooded_mines = rules.mines_among(flooded, state.field)
    if flooded_mines:
        safe = [cell for cell in flooded if not state.field.mines[cell]]
        return Guess(origin, opened=safe, exploded=flooded_mines[0], floods=floods)
    return Guess(origin, opened=flooded, exploded=None, floods=floods)


def _flood_from_each(state: State, clicks: list[Cell], rules: Rules) -> dict[Cell, list[Cell]]:
    """The cells that each click reaches. No cell is reached twice."""
    counts = rules.counts(state.field)
    floods: dict[Cell, list[Cell]] = {}
    for click in clicks:
        flooded = set(chain.from_iterable(floods.values()))
        blocked = _blocked_cells(state, flooded)
        if click not in blocked:
            floods[click] = rules.flood(counts, click, blocked)
    return floods


def _blocked_cells(state: State, flooded: set[Cell]) -> Container[Cell]:
    """The cells that a flood must not enter."""
    if state.opened or state.flags or flooded:
        return _Blocked(state.opened, state.flags, flooded)
    return ()  # quicker to ask, and a game's first flood is often its largest


class _Blocked:
    """Three sets that answer `in` together. Joining them would copy a huge board on each move."""

    def __init__(self, opened: set[Cell], flags: set[Cell], flooded: set[Cell]) -> None:
        self.opened = opened
        self.flags = flags
        self.flooded = flooded  # earlier in the same move

    def __contains__(self, cell: object) -> bool:
        return cell in self.opened or cell in self.flags or cell in self.flooded
