"""The exact chance of a mine on each cell, from what a player sees. It is one more use of BFS.

A *layout* is a way to place all the mines, so that every open number is right. A cell's chance is
the share of the layouts that have a mine on it. They are too many to list, so they are counted:

1. `settle` finds the cells that one number decides.
2. The other cells that touch the same numbers are alike, and make a *group*.
3. A BFS puts the groups in order, so that a number's groups stand close together.
4. `_count_forward` gives each group 0, 1, 2... mines in turn. All ways that leave the numbers
   *lacking* the same are counted together. Few numbers are unfinished at once, thanks to the BFS.
5. The mines that are left over lie on the *rest*: the cells that touch no number. So the ways are
   kept apart by their total of mines, and each is multiplied by the ways to place those.
6. `_count_backward` adds up, for each group, the layouts that have a mine there.

Say two 1s stand side by side, with the groups A (only the left one touches it), B (both) and C. A
gets 0 mines or 1, so the left 1 lacks 1 or 0. B must get just that, so the right 1 lacks 0 or 1,
and C must get that. In the end nothing is lacking, and the total is 1 or 2.
"""

from collections import Counter, defaultdict, deque
from math import comb, perm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from msw.common.language import say
from msw.engine.cells import Cell, Mask, around, cells_of, in_each_block

Odds = NDArray[np.float64]
Lacking = tuple[int, ...]  # how many mines each unfinished number still lacks
Tally = dict[int, int]  # for each total of mines so far, a number of ways
Choice = tuple[Lacking, int, Lacking]  # before, the mines that a group gets, and after

STEPS_FOR_ODDS = 1_000_000  # about a second


class Position(NamedTuple):
    """All that a player knows."""

    opened: Mask
    numbers: NDArray[np.int_]  # 0 where it is not open
    mines: int


class Group(NamedTuple):
    clues: tuple[Cell, ...]  # the open numbers that its cells touch
    cells: list[Cell]


class TooMuchWork(ValueError):
    """An answer would take too long."""


class Effort:
    """Work is counted, not timed, so that every machine gives up at the same point."""

    def __init__(self, steps: int = STEPS_FOR_ODDS) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooMuchWork(say("solver.too_large"))


def odds(position: Position, effort: Effort) -> Odds:
    mines, unsure = settle(position, effort)
    missing = position.numbers - in_each_block(mines)
    clues = position.opened & (in_each_block(unsure) > 0)
    lacking = dict(zip(cells_of(clues), missing[clues].tolist(), strict=True))
    frontier = unsure & (in_each_block(clues) > 0)
    rest = unsure & ~frontier
    rest_size, mines_left = np.count_nonzero(rest), position.mines - np.count_nonzero(mines)

    groups = groups_of(cells_of(frontier), lacking)
    tallies, choices = _count_forward(groups, lacking, effort)
    totals = tallies[-1].get((), {})
    weights = _ways_to_place_the_rest(list(totals), int(mines_left), int(rest_size))
    layouts = sum(totals[total] * weight for total, weight in weights.items())
    if layouts == 0:
        raise ValueError(say("solver.no_layout"))

    chances = mines.astype(float)
    for group, found in _count_backward(groups, tallies, choices, weights):
        chance = _share(found, layouts * len(group.cells))
        for cell in group.cells:
            chances[cell] = chance
    if rest_size:
        found = sum(totals[total] * weights[total] * int(mines_left - total) for total in weights)
        chances[rest] = _share(found, layouts * int(rest_size))
    return chances


def _share(part: int, whole: int) -> float:
    """Only a sure cell gets 0 or 1, however large the numbers are."""
    if 0 < part < whole:
        return min(max(part / whole, 1e-300), 1 - 1e-16)
    return part / whole


def settle(position: Position, effort: Effort) -> tuple[Mask, Mask]:
    """The sure mines, and the cells that are still unsure, by the two rules of every player."""
    opened = position.opened
    mines, unsure = np.zeros_like(opened), ~opened
    while True:
        effort.spend(50 + opened.size // 50)
        missing = position.numbers - in_each_block(mines)
        room = in_each_block(unsure)
        has_all_its_mines = opened & (missing == 0)
        needs_all_its_cells = opened & (missing == room) & ~has_all_its_mines
        new_mines = unsure & (in_each_block(needs_all_its_cells) > 0)
        decided = new_mines | (unsure & (in_each_block(has_all_its_mines) > 0))
        if not decided.any():
            break
        mines |= new_mines
        unsure &= ~decided
    if (opened & ((missing < 0) | (missing > room))).any():
        raise ValueError(say("solver.no_layout"))
    return mines, unsure


def groups_of(cells: list[Cell], lacking: dict[Cell, int]) -> list[Group]:
    """In BFS order. Two groups are neighbors if they touch the same number."""
    cells_by_clues = defaultdict(list)
    for cell in cells:
        cells_by_clues[tuple(near for near in around(*cell) if near in lacking)].append(cell)
    touching = defaultdict(list)
    for clues in cells_by_clues:
        for clue in clues:
            touching[clue].append(clues)

    in_order = []
    seen = set()
    for start in cells_by_clues:
        queue = deque([] if start in seen else [start])
        seen.add(start)
        while queue:
            clues = queue.popleft()
            in_order.append(Group(clues, cells_by_clues[clues]))
            for clue in clues:
                for neighbor in touching[clue]:
                    if neighbor not in seen:
                        seen.add(neighbor)
                        queue.append(neighbor)
    return in_order


def possible_totals(groups: list[Group], lacking: dict[Cell, int], effort: Effort) -> list[int]:
    """How many mines these groups can hold, all together."""
    tallies, _ = _count_forward(groups, lacking, effort)
    return list(tallies[-1].get((), {}))


def _count_forward(
    groups: list[Group], lacking: dict[Cell, int], effort: Effort
) -> tuple[list[dict[Lacking, Tally]], list[list[Choice]]]:
    """The ways to fill the groups before each one, and the choices that each one has."""
    room = Counter(clue for group in groups for clue in group.clues * len(group.cells))
    unfinished: list[Cell] = []
    tallies: list[dict[Lacking, Tally]] = [{(): {0: 1}}]
    choices: list[list[Choice]] = []
    for clues, cells in groups:
        for clue in clues:
            room[clue] -= len(cells)
        begun = [clue for clue in clues if clue not in unfinished]
        at_first = tuple([lacking[clue] for clue in begun])
        unfinished += begun
        # A state is a plain tuple, for speed. So note the places in it that matter here.
        touched = [(unfinished.index(clue), room[clue]) for clue in clues]
        kept = [(at, clue in clues) for at, clue in enumerate(unfinished) if room[clue]]
        unfinished = [unfinished[at] for at, _ in kept]

        reached: dict[Lacking, Tally] = {}
        choices.append([])
        for state, tally in tallies[-1].items():
            lacks = state + at_first
            fewest, most = 0, len(cells)
            for at, cells_left in touched:
                fewest, most = max(fewest, lacks[at] - cells_left), min(most, lacks[at])
            for mines in range(fewest, most + 1):
                effort.spend(10 + len(tally))
                after = tuple([lacks[at] - mines * is_touched for at, is_touched in kept])
                choices[-1].append((state, mines, after))
                placings = comb(len(cells), mines)
                later = reached.setdefault(after, {})
                for total, ways in tally.items():
                    later[total + mines] = later.get(total + mines, 0) + ways * placings
        tallies.append(reached)
    return tallies, choices


def _count_backward(
    groups: list[Group],
    tallies: list[dict[Lacking, Tally]],
    choices: list[list[Choice]],
    last: Tally,
) -> list[tuple[Group, int]]:
    """Each group, with how many mines it has in all the layouts together."""
    found = []
    endings: dict[Lacking, Tally] = {(): last}  # the ways to finish a layout from there
    for index, group in reversed(list(enumerate(groups))):
        earlier: dict[Lacking, Tally] = defaultdict(lambda: defaultdict(int))
        mines_in_it = 0
        for state, mines, after in choices[index]:
            placings, ending = comb(len(group.cells), mines), endings.get(after, {})
            for total, ways in tallies[index][state].items():
                if finishes := placings * ending.get(total + mines, 0):
                    earlier[state][total] += finishes
                    mines_in_it += mines * ways * finishes
        found.append((group, mines_in_it))
        endings = earlier
    return found


def _ways_to_place_the_rest(totals: list[int], mines: int, cells: int) -> Tally:
    """For each total, comb(cells, mines - total), less a factor that they all share and that
    could have a million digits."""
    rests = {total: mines - total for total in totals if 0 <= mines - total <= cells}
    low, high = min(rests.values(), default=0), max(rests.values(), default=0)
    return {
        total: perm(cells - low, rest - low) * perm(high, high - rest)
        for total, rest in rests.items()
    }
