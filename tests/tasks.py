"""Each exercise's task as its lesson words it: random inputs, and what counts in an answer.

Nothing here comes from the course's own inputs or its `accepts`, as it is there to judge them.
"""

import random
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from itertools import pairwise, product
from math import comb
from typing import NamedTuple
from unittest.mock import patch

from scipy.stats import chisquare

# ---- Inputs: each function makes a piece of one, from a `random.Random` ----


def size(rng):
    longest = rng.choice([3, 4, 6, 6, 9, 13])
    return rng.randint(1, longest), rng.randint(1, longest)


def cells(rows, cols):
    return list(product(range(rows), range(cols)))


def cells_in(grid, test=lambda tile: True):
    return [(r, c) for r, c in cells(len(grid), len(grid[0])) if test(grid[r][c])]


def some(rng, items, most=1):
    share = rng.random() * most
    return {item for item in items if rng.random() < share}


def block(row, col):
    return set(product((row - 1, row, row + 1), (col - 1, col, col + 1)))


def safe(counts):
    return cells_in(counts, lambda count: count != -1)


def board(rng, shape=None):
    """It has a safe cell."""
    rows, cols = shape or size(rng)
    mines = some(rng, cells(rows, cols), rng.choice([0.15, 0.3, 1]))
    mines.discard(rng.choice(cells(rows, cols)))
    return [
        [-1 if (r, c) in mines else len(block(r, c) & mines) for c in range(cols)]
        for r in range(rows)
    ]


def flood(counts, start):
    """Each cell's distance, and a cell that it can come from."""
    steps, came_from, order = {start: 0}, {start: None}, [start]
    everywhere = set(cells_in(counts))
    for row, col in order:
        if counts[row][col] == 0:
            for cell in sorted((block(row, col) & everywhere).difference(steps)):
                steps[cell], came_from[cell] = steps[row, col] + 1, (row, col)
                order.append(cell)
    return steps, came_from


def placement(rng):
    rows, cols = size(rng)
    return rows, cols, rng.randint(0, min(rows * cols, 20))


def place(rng, margin=0):
    rows, cols = size(rng)
    return rng.randrange(-margin, rows + margin), rng.randrange(-margin, cols + margin), rows, cols


def minefield(rng):
    rows, cols = size(rng)
    return some(rng, cells(rows, cols)), rows, cols


def any_cell(rng):
    counts = board(rng)
    return counts, rng.choice(cells_in(counts))


def any_cell_and_opened(rng):
    counts, cell = any_cell(rng)
    return counts, cell, some(rng, cells_in(counts))


def click(rng):
    counts = board(rng)
    return counts, rng.choice(safe(counts))


def way_back(rng):
    _, came_from = flood(*click(rng))
    return came_from, rng.choice(list(came_from))


def moving(rng):
    everywhere = cells(*size(rng))
    mines, area = some(rng, everywhere, 0.4), some(rng, everywhere, 0.4)
    free = [cell for cell in everywhere if cell not in mines | area]
    if len(free) < len(mines & area):
        return moving(rng)
    return mines, area, rng.sample(free, len(mines & area))


def tossed(rng):
    rows, cols = size(rng)
    coins = [[round(rng.random(), 1) for _ in range(cols)] for _ in range(rows)]
    return coins, rng.choice(cells(rows, cols)), round(rng.random(), 1)


def position(rng):
    counts, cell = click(rng)
    mines = set(cells_in(counts, lambda count: count == -1))
    return counts, cell, {cell} | some(rng, safe(counts)), mines - some(rng, sorted(mines), 0.4)


def game(rng):
    counts, cell = any_cell(rng)
    earlier = rng.choices(safe(counts), k=rng.randint(0, 3))
    return counts, cell, {each for start in earlier for each in flood(counts, start)[0]}


def game_with_a_state(rng):
    counts, cell, opened = game(rng)
    if len(opened) == len(safe(counts)):
        return game_with_a_state(rng)
    hit = some(rng, cells_in(counts, lambda count: count == -1)[:1])
    return counts, cell, {"opened": opened | hit, "lost": bool(hit), "teszt": coin(rng)}


def switch(rng):
    new = coin(rng)
    state = {"opened": some(rng, cells(2, 2)), "lost": coin(rng), "teszt": not new}
    return {"old": not new, "new": new}, state


def ending(rng):
    counts = board(rng)
    return counts, set(safe(counts)) ^ set(rng.choices(cells_in(counts), k=rng.randint(0, 2)))


def shown_board(rng):
    counts = board(rng)
    return counts, some(rng, safe(counts))


def coin(rng):
    return rng.random() < 0.5


def typing(rng, low, high, lines):
    """Mostly numbers in and near the range."""
    junk = ["", "no", "1.5", "-", "2 2", "7a", f" {low}", f"{high} "]
    numbers = (str(rng.randint(low - 2, high + 2)) for _ in range(lines))
    return [number if rng.random() < 0.8 else rng.choice(junk) for number in numbers]


def question(rng):
    low = rng.randint(0, 12)
    high = low + rng.choice([0, 1, 3, 48])
    return rng.choice(["N: ", "K: "]), low, high, [*typing(rng, low, high, 5), str(low)]


def guess(rng):
    n = rng.randint(2, 12)
    return n, some(rng, cells(n, n)), typing(rng, 1, n, 30)


def whole_game(rng):
    n = rng.randint(2, 6)
    counts = board(rng, (n, n))
    order = rng.sample(cells(n, n), n * n)
    if coin(rng):
        order.sort(key=lambda cell: counts[cell[0]][cell[1]] == -1)
    return counts, coin(rng), [str(number + 1) for cell in order for number in cell]


def world(rng, free=".", most_walls=0.8):
    rows, cols = size(rng)
    walls = some(rng, cells(rows, cols), most_walls)
    return [
        ["#" if (r, c) in walls else rng.choice(free) for c in range(cols)] for r in range(rows)
    ]


def trip(rng, free="....abK", key=""):
    maze = world(rng, free, 0.45)
    start, goal, third = rng.choices(cells_in(maze), k=3)
    for (row, col), tile in [(third, key or "."), (goal, "E"), (start, "S")]:
        maze[row][col] = tile
    return maze, start, goal


def graph(rng, both_ways):
    """And one of its nodes."""
    nodes = rng.choice([list("ABCDEFGHIJKL"), list(range(-2, 10)), cells(3, 4)])
    nodes = rng.sample(list("ABCDEFGHIJKL") if both_ways else nodes, rng.randint(1, 12))
    edges = some(rng, [(a, b) for a in nodes for b in nodes if a != b], 0.35)
    if both_ways:
        edges |= {(b, a) for a, b in edges}
    return {a: [b for b in nodes if (a, b) in edges] for a in nodes}, rng.choice(nodes)


def lift(rng):
    top = rng.randint(0, 30)
    return top, rng.randint(1, 12), rng.randint(1, 12), rng.randint(0, top)


def ladder(rng):
    length = rng.randint(1, 5)
    made = ("".join(rng.choices("abc", k=length)) for _ in range(rng.randint(1, 20)))
    words = list(dict.fromkeys(made))
    return words, rng.choice(words), rng.choice(words)


# ---- What counts: each function calls `fn`, and gives what is the same for all right ones ----


def value(fn, *args):
    answer = fn(*args)
    return answer, repr(answer).count(".")  # 2.0 is no row


def in_any_order(fn, *args):
    return sorted(map(repr, fn(*args)))


def state_afterwards(fn, *args):
    fn(*args)
    return {key: args[-1][key] for key in ("opened", "lost", "teszt")}


def without_spaces(fn, *args):
    return fn(*args).replace(" ", "")


def mines_placed(fn, rows, cols, k):
    mines = list(fn(rows, cols, k))
    return len(mines), len(set(mines) & set(cells(rows, cols)))


def is_fair(fn):
    random.seed(0)
    for rows, cols, k in [(1, 5, 1), (5, 1, 2), (2, 3, 2), (3, 2, 4), (6, 7, 1)]:
        drawn = Counter(frozenset(fn(rows, cols, k)) for _ in range(5000))
        if len(drawn) != comb(rows * cols, k) or chisquare(list(drawn.values())).pvalue < 1e-6:
            return False
    return True


def ring_by_ring(fn, counts, start):
    turns, (steps, _) = fn(counts, start), flood(counts, start)
    return sorted(turns), [steps[cell] for cell in turns]


def crumbs(fn, counts, start):
    came_from, (steps, _) = fn(counts, start), flood(counts, start)
    return {
        cell: old and (old in block(*cell), counts[old[0]][old[1]], steps[old])
        for cell, old in came_from.items()
    }


def walk(fn, maze, start, goal):
    path = fn(maze, start, goal)
    strides = [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(path)]
    return path[:1], path[-1:], strides, set(path) <= set(cells_in(maze, lambda tile: tile != "#"))


def pressed(fn, presses):
    told = []
    toggle = fn(lambda change: told.append(change["new"]))
    for _ in range(presses):
        toggle.set_state({"value": not toggle.value})
    toggle.close()
    return type(toggle), toggle.description, told


def talk(fn, *args):
    """The result, and each line that was read, with its question and what was printed before it."""
    *args, lines = args
    read, printed = [], []

    def answer(prompt=""):
        if len(read) == len(lines):
            raise EOFError
        read.append((prompt, printed.copy()))
        printed.clear()
        return lines[len(read) - 1]

    fn.__globals__.update(input=answer, print=lambda *words: printed.append(words))
    try:
        return fn(*args), read
    except EOFError:
        return None, read


def asking(fn, *args):
    """The message after a bad answer may have any words."""
    result, read = talk(fn, *args)
    return result, [(prompt, bool(printed)) for prompt, printed in read]


def reading(fn, *args):
    """The task says nothing of the questions, or of a message."""
    result, read = talk(fn, *args)
    return result, len(read)


def contest_input(rng, letters):
    rows, cols = size(rng)
    cols = max(cols, len(letters))
    walls = some(rng, cells(rows, cols), 0.5)
    marks = dict(zip(rng.sample(cells(rows, cols), len(letters)), letters, strict=True))
    marks = dict.fromkeys(walls, "#") | marks
    lines = ["".join(marks.get((r, c), ".") for c in range(cols)) for r in range(rows)]
    return ("\n".join([f"{rows} {cols}", *lines, ""]),)


def printed(fn, text):
    with patch("sys.stdin", StringIO(text)), redirect_stdout(StringIO()) as output:
        fn()
    return output.getvalue().split()


def swampy_trip(rng):
    rows, cols = size(rng)
    world = [rng.choices("..~~#", k=cols) for _ in range(rows)]
    world[0][0] = "."
    return world, *rng.choices(cells_in(world, lambda tile: tile != "#"), k=2)


def swampy_walk(rng):
    world = [rng.choices(".~", k=rng.randint(1, 9))]
    return world, cells_in(world)[rng.randrange(len(world[0])) :]


def journey(rng):
    towns = [f"town {number}" for number in range(rng.randint(1, 9))]
    roads = {a: {b: rng.randint(1, 20) for b in sorted(some(rng, towns)) if b != a} for a in towns}
    return roads, *rng.choices(towns, k=2)


class Task(NamedTuple):
    make_input: Callable
    counts: Callable = value


TASKS = {
    "to_cell": Task(lambda rng: (rng.randint(0, 2500), rng.randint(1, 50))),
    "retry_mines": Task(placement, mines_placed),
    "all_cells": Task(size, in_any_order),
    "place_mines": Task(placement, mines_placed),
    "on_board": Task(lambda rng: place(rng, margin=5)),
    "neighbors": Task(place, in_any_order),
    "count_by_mine": Task(minefield),
    "count_neighbors": Task(minefield),
    "spreads": Task(any_cell),
    "new_neighbors": Task(any_cell_and_opened, in_any_order),
    "flood_fill": Task(click, in_any_order),
    "flood_turns": Task(click, ring_by_ring),
    "list_flood": Task(click, in_any_order),
    "distances": Task(click),
    "breadcrumbs": Task(click, crumbs),
    "walk_back": Task(way_back),
    "ring": Task(lambda rng: (flood(*click(rng))[0], rng.randint(0, 6)), in_any_order),
    "ring_distances": Task(click),
    "safe_zone": Task(place, in_any_order),
    "move_mines": Task(moving, in_any_order),
    "grow": Task(tossed, in_any_order),
    "safe_around": Task(position, in_any_order),
    "after_click": Task(game),
    "handle_click": Task(game_with_a_state, state_afterwards),
    "teszt_toggle": Task(lambda rng: (rng.randint(0, 5),), pressed),
    "handle_teszt": Task(switch, state_afterwards),
    "has_won": Task(ending),
    "button_text": Task(lambda rng: (*any_cell_and_opened(rng), coin(rng))),
    "read_number": Task(question, asking),
    "read_guess": Task(guess, reading),
    "board_text": Task(shown_board, without_spaces),
    "play_game": Task(whole_game, talk),
    "maze_neighbors": Task(lambda rng: trip(rng)[:2], in_any_order),
    "maze_path": Task(trip, walk),
    "knight_moves": Task(trip),
    "count_islands": Task(lambda rng: (world(rng),)),
    "bfs": Task(lambda rng: graph(rng, False), lambda fn, edges, start: fn(start, edges.get)),
    "friends_of_friends": Task(lambda rng: graph(rng, True), in_any_order),
    "largest_island": Task(lambda rng: (world(rng),)),
    "lift_presses": Task(lift),
    "word_ladder": Task(ladder),
    "fewest_pours": Task(lambda rng: (rng.randint(1, 12), rng.randint(1, 12), rng.randint(0, 13))),
    "locked_maze": Task(lambda rng: trip(rng, ".....D", key="K")),
    "find_start": Task(lambda rng: contest_input(rng, "SE"), printed),
    "escape": Task(lambda rng: contest_input(rng, "SE"), printed),
    "fire": Task(lambda rng: contest_input(rng, "F" * rng.randint(1, 5)), printed),
    "path_cost": Task(swampy_walk),
    "cheapest": Task(swampy_trip),
    "lowest_toll": Task(journey),
}
