"""The solver against ms-toollib: pip install ms-toollib; python -m tests.benchmarks.solver"""

import time
from statistics import median

import ms_toollib
import numpy as np

import msw

HIDDEN = 10  # to ms-toollib


def timed(action, *arguments):
    began = time.perf_counter()
    result = action(*arguments)
    return time.perf_counter() - began, result


def odds(games=60):
    """Every position of these games. Each turn opens all the sure cells, or makes one guess."""
    ratios, hints, worst, wins = [], [], 0, 0
    for seed in range(games):
        game = msw.Game.level("expert", seed=seed, first_click="zero")
        game.reveal(8, 15)
        while game.status == "playing":
            view = np.where(game.opened, game.field.counts, HIDDEN).tolist()
            ours, chances = timed(game.odds)
            theirs, (expected, _) = timed(ms_toollib.cal_probability_onboard, view, 99)
            ratios.append(ours / theirs)
            worst = max(worst, np.abs(chances - expected)[~game.opened].max())
            seconds, hint = timed(game.hint)
            hints.append(seconds)
            for cell in [hint.cell, *np.argwhere(chances == 0)]:
                game.reveal(*cell)
        wins += game.status == "won"
    print(f"odds, {len(ratios)} Expert positions: {median(ratios):.2f}x the time at the median")
    print(f"  the largest difference in a chance: {worst:.0e}; games won: {wins} of {games}")
    print(f"  a hint: {median(hints) * 1000:.0f} ms at the median, {max(hints):.2f} s at most")


def dealing(deals=60):
    ours, theirs = [], []
    for seed in range(deals):
        game = msw.Game.level("expert", seed=seed, first_click="no-guess")
        ours.append(timed(game.reveal, 8, 15)[0])
        theirs.append(timed(ms_toollib.laymine_solvable, 16, 30, 99, 8, 15, 100_000)[0])
    print(f"an Expert deal: {median(ours) / median(theirs):.1f}x the time at the median")
    print(f"  {median(ours):.2f} s at the median, {max(ours):.2f} s at most")


if __name__ == "__main__":
    odds()
    dealing()
