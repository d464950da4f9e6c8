"""The exercises of the lessons: each solution, with its inputs."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product
from random import Random
from typing import Any

import numpy as np

from msw.engine.cells import cells_of, count
from msw.teach import boards, solutions
from msw.teach.case import FLOOD, Case
from msw.teach.exercise import Exercise
from msw.teach.functions import Function

EXERCISES: dict[str, Exercise] = {}
MAIN = ("place_mines", "neighbors", "count_neighbors", "flood_fill", "distances")


def add(returns: str, inputs: Callable[[], Iterable[Any]], *fns: Function) -> None:
    """Where the first function is one of the five main exercises, the rest are forms of it."""
    for fn in fns:
        exercise = EXERCISES[fn.__name__] = Exercise(fn, inputs, returns=returns)
        exercise._is_ours = True
        exercise._family = fns[0].__name__ if fns[0].__name__ in MAIN else None


def placements() -> Iterator[Case]:
    sizes = [(*shape, k) for shape in boards.shapes(9, 4) for k in range(shape[0] * shape[1] + 1)]
    for rows, cols, k in sorted(sizes, key=lambda size: size[2] == 0):
        for seed in reversed(range(12)):  # the test of fairness follows seed 0
            yield Case({"rows": rows, "cols": cols, "k": k}, seed=seed)


def places(margin: int = 0) -> Iterator[tuple[int, int, int, int]]:
    for rows, cols in boards.shapes(25, 5):
        for row, col in product(range(-margin, rows + margin), range(-margin, cols + margin)):
            yield row, col, rows, cols


def minefields() -> Iterator[tuple[Any, ...]]:
    for shape in boards.shapes(9, 6):
        yield from ((set(cells_of(mines)), *shape) for mines in boards.layouts(shape))


@cache
def floods() -> list[Case]:
    return [Case.about(FLOOD, *board) for board in boards.clicks()]


def positions(*names: str) -> Iterator[tuple[Any, ...]]:
    """Games under way, as the arguments with these names."""
    rng = Random(0)
    for mines, _ in boards.scattered(90, 1, 5):
        counts, safe = count(mines).tolist(), cells_of(~mines)
        for share in (0, 0.5, 1):
            cell = divmod(int(rng.random() * mines.size), mines.shape[1])
            opened = {other for other in safe if rng.random() < share}
            known = {"counts": counts, "cell": cell, "opened": opened, "teszt": rng.random() < 0.5}
            known["opened_too"] = opened | {cell} if rng.random() < 0.5 else opened
            known["steps"], known["k"] = solutions.distances(counts, safe[0]), int(share * 2)
            yield tuple(known[name] for name in names)


def moves() -> Iterator[tuple[Any, ...]]:
    yield {(0, 0), (0, 1)}, {(0, 0), (0, 1)}, [(1, 0), (1, 1)]
    for mines, start in boards.scattered(60, 2, 5):
        area = set(solutions.safe_zone(*start, *mines.shape))
        inner = set(cells_of(mines)) & area
        free = [cell for cell in cells_of(~mines) if cell not in area][: len(inner)]
        if len(free) == len(inner):  # exactly enough, so that any way to pick them is right
            yield set(cells_of(mines)), area, free


def tosses() -> Iterator[tuple[Any, ...]]:
    rng = Random(0)
    for mines, start in boards.scattered(200, 1, 6):
        coins = [[int(rng.random() * 10) / 10 for _ in row] for row in mines]
        yield coins, start, int(2 + rng.random() * 6) / 10


def answers() -> Iterator[Case]:
    for typed in ("3", "2", "50", "1|2", "51|7", "tíz|10", "|4", " 8 ", "2.5|-3|99|x|49"):
        yield Case({"question": "N: ", "low": 2, "high": 50}, tuple(typed.split("|")))
    yield Case({"question": "K: ", "low": 0, "high": 4}, ("5", "0"))


def guesses() -> Iterator[Case]:
    for opened, typed in (([], "12"), ([], "33"), ([(0, 0)], "1121"), ([(1, 2)], "23423031")):
        yield Case({"n": 3, "opened": set(opened)}, (*typed, "3"))
    yield Case({"n": 3, "opened": {(1, 1)}}, tuple("1122"))


def games() -> Iterator[Case]:
    rng = Random(0)
    for mines, _ in boards.scattered(60, 2, 4):
        if mines.shape[0] == mines.shape[1]:
            cells = sorted(np.ndindex(mines.shape), key=lambda c: rng.random() + mines[c] * 0.5)
            typed = tuple(str(index + 1) for cell in cells for index in cell)
            yield Case({"counts": count(mines).tolist(), "teszt": rng.random() < 0.5}, typed)


s = solutions
add("cells", placements, s.place_mines, s.retry_mines)
add("cells", places, s.neighbors)
add("grid", minefields, s.count_neighbors, s.count_by_mine)
add("cells", floods, s.flood_fill, s.list_flood)
add("dict", floods, s.distances, s.ring_distances)
add("value", lambda: ((n, cols) for cols in (3, 4, 1, 10) for n in range(4 * cols)), s.to_cell)
add("cells", lambda: boards.shapes(25, 5), s.all_cells)
add("value", lambda: places(margin=2), s.on_board)
add("value", lambda: positions("counts", "cell"), s.spreads)
add("cells", lambda: positions("counts", "cell", "opened_too"), s.new_neighbors)
add("cells", lambda: positions("steps", "k"), s.ring)
add("cells", places, s.safe_zone)
add("cells", moves, s.move_mines)
add("cells", tosses, s.grow)
LOST = [([[-1, 1]], {(0, 0)}), ([[-1, 1]], {(0, 0), (0, 1)})]
add("value", lambda: [*LOST, *positions("counts", "opened")], s.has_won)
add("cells", lambda: positions("counts", "cell", "opened"), s.after_click)
add("value", lambda: positions("counts", "cell", "opened_too", "teszt"), s.button_text)
add("value", answers, s.read_number)
add("text", lambda: positions("counts", "opened"), s.board_text)
add("value", guesses, s.read_guess)
add("value", games, s.play_game)
EXERCISES["play_game"]._phrases = ["Aktuális állás", "A rejtett aknák"]
EXERCISES["play_game"]._phrases += [f"Tipp sorszáma: {number}\n" for number in (1, 2, 3)]
