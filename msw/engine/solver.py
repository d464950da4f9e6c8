"""What the odds are good for: a hint with its proof, and a board that needs no guess."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from random import Random
from typing import NamedTuple

import numpy as np

from msw.common.language import say
from msw.engine.cells import Cell, Mask, cells_of, count, in_each_block, neighbors
from msw.engine.odds import (
    STEPS_FOR_ODDS,
    Effort,
    Position,
    TooMuchWork,
    groups_of,
    odds,
    possible_totals,
    settle,
)
from msw.engine.placement import Promise, protect, scatter

_STEPS_FOR_A_DEAL = 3_000_000  # a seed keeps its board, so this may only grow
_MOST_CELLS_TRIED = 12  # each costs a search for its proof, and one of them mostly has a short one


class Hint(NamedTuple):
    cell: Cell
    chance: float  # of a mine
    because: list[Cell]  # the open cells that prove it safe; none for a guess
    counts_mines: bool = False  # whether the proof also needs the number of mines


def hint(position: Position) -> Hint:
    """A safe cell with a proof that is easy to follow, or else the best guess."""
    clues = cells_of(position.opened & (in_each_block(~position.opened) > 0))
    if plain := min(_by_the_two_rules(position, clues), key=_length, default=None):
        return plain
    chances = np.where(position.opened, np.inf, odds(position, Effort()))
    safest = cells_of(chances == chances.min())
    if chances.min() > 0:
        return Hint(safest[0], float(chances.min()), [])

    for reach in (1, 3, max(position.opened.shape)):  # a proof from close by is easier
        hints = []
        for cell in safest[:_MOST_CELLS_TRIED]:
            near = Hint(cell, 0.0, [clue for clue in clues if _distance(cell, clue) <= reach])
            if _is_proved(position, near, Effort()):
                hints.append(_shortened(position, near))
        if hints:
            return min(hints, key=_length)
    return _shortened(position, Hint(safest[0], 0.0, clues, counts_mines=True))


def _by_the_two_rules(position: Position, clues: list[Cell]) -> Iterator[Hint]:
    """All the shut neighbors of some numbers are mines, and so another has all of its own."""
    shut = {clue: shut_neighbors(position, clue) for clue in clues}
    full = [clue for clue in clues if len(shut[clue]) == position.numbers[clue]]
    proved_by = {mine: clue for clue in full for mine in shut[clue]}
    for clue in clues:
        mines = [cell for cell in shut[clue] if cell in proved_by]
        others = [cell for cell in shut[clue] if cell not in proved_by]
        if others and len(mines) == position.numbers[clue]:
            yield Hint(others[0], 0.0, [clue, *sorted({proved_by[mine] for mine in mines})])


def _length(hint: Hint) -> int:
    return len(hint.because)


def _shortened(position: Position, hint: Hint) -> Hint:
    """Drop each number that the proof can do without, the furthest first."""
    effort = Effort(STEPS_FOR_ODDS // _MOST_CELLS_TRIED)
    with suppress(TooMuchWork):
        for clue in sorted(hint.because, key=lambda clue: -_distance(hint.cell, clue)):
            shorter = hint._replace(because=[other for other in hint.because if other != clue])
            if _is_proved(position, shorter, effort):
                hint = shorter
    return hint


def _is_proved(position: Position, hint: Hint, effort: Effort) -> bool:
    """Put a mine on the cell, and see whether its numbers can still be right."""
    lacking, touched = {}, set()
    for clue in hint.because:
        shut = set(shut_neighbors(position, clue))
        lacking[clue] = int(position.numbers[clue]) - (hint.cell in shut)
        if shut == {hint.cell} and lacking[clue]:
            return True
        touched |= shut - {hint.cell}
    effort.spend(10 * len(lacking))
    totals = possible_totals(groups_of(sorted(touched), lacking), lacking, effort)
    if hint.counts_mines:
        rest_size = np.count_nonzero(~position.opened) - len(touched) - 1
        totals = [total for total in totals if 0 <= position.mines - 1 - total <= rest_size]
    return not totals


def shut_neighbors(position: Position, cell: Cell) -> list[Cell]:
    return [near for near in neighbors(cell, position.opened.shape) if not position.opened[near]]


def _distance(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


# ---- Dealing ----


def deal_with_no_guess(mines: Mask, click: Cell, rng: Random) -> Mask:
    """Deal again and again, until logic wins from this click. A failure changes nothing."""
    rng = copy(rng)
    effort = Effort(_STEPS_FOR_A_DEAL)
    try:
        while True:
            effort.spend(1000 + mines.size)
            mines = protect(mines, click, Promise.ZERO, rng)
            if _logic_wins(mines, click, effort):
                return mines
            mines = scatter(mines.shape, int(mines.sum()), rng)
    except TooMuchWork:
        raise TooMuchWork(say("solver.no_deal")) from None


def _logic_wins(mines: Mask, click: Cell, effort: Effort) -> bool:
    counts, mine_count = count(mines), int(np.count_nonzero(mines))
    opened = np.zeros_like(mines)
    opened[click] = True
    while not (opened | mines).all():
        position = Position(opened, counts * opened, mine_count)
        sure_mines, unsure = settle(position, effort)
        safe = ~(sure_mines | unsure)
        if (safe == opened).all():  # the two rules found nothing new
            safe = odds(position, effort) == 0
        if (safe == opened).all():
            return False
        opened = safe
    return True
