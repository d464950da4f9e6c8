"""Lesson 11: when steps cost. With a heap in place of the queue, the loop is Dijkstra's."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import combinations, product
from random import Random

from msw.checker.exercise import Exercise
from msw.course.advice import advice, known
from msw.course.boards import pick
from msw.course.mazes import Tiles, Trip, cells_with, from_text, maze_neighbors, seeded_grids
from msw.engine.cells import Cell

Roads = dict[str, dict[str, int]]  # from each town, the toll to each of the next

# ---- The references ----


def step_cost(world: Tiles, cell: Cell) -> int:
    return 5 if world[cell[0]][cell[1]] == "~" else 1


def path_cost(world: Tiles, path: list[Cell]) -> int:
    total = 0
    for cell in path[1:]:
        total += step_cost(world, cell)
    return total


# The price belongs to the cell that is entered, so the first way to a cell is its cheapest.
def cheapest(world: Tiles, start: Cell, goal: Cell) -> int:
    costs = {start: 0}
    heap = [(0, start)]
    while heap:
        cost, cell = heappop(heap)
        if cell == goal:
            return cost
        for near in maze_neighbors(world, cell):
            if near not in costs:
                costs[near] = cost + step_cost(world, near)
                heappush(heap, (costs[near], near))
    return -1


def lowest_toll(roads: Roads, start: str, goal: str) -> int:
    costs = {start: 0}
    heap = [(0, start)]
    while heap:
        cost, town = heappop(heap)
        if town == goal:
            return cost
        for near, toll in roads[town].items():
            if near not in costs or cost + toll < costs[near]:
                costs[near] = cost + toll
                heappush(heap, (costs[near], near))
    return -1


# ---- The inputs ----

_WORLD = "S.~~~.E ..~~~.. ......."
_ROADS = {"A": {"B": 7, "C": 2}, "B": {"D": 1}, "C": {"B": 3, "D": 9}, "D": {}}


def _with_swamps(how_many: int, longest: int) -> Iterator[Tiles]:
    rng = Random(2)
    for world in seeded_grids(how_many, 2, longest, 0.25):
        share = rng.random() * 0.6
        for row, col in cells_with(world, "."):
            world[row][col] = "~" if rng.random() < share else "."
        if len(cells_with(world, ".~")) > 1:
            yield world


def _trips() -> Iterator[Trip]:
    for rows, cols in [(1, 1), (1, 2), (2, 1), (1, 3), (2, 2)]:
        for layout in product(".~#", repeat=rows * cols):
            world = [list(layout[row * cols : (row + 1) * cols]) for row in range(rows)]
            for start, goal in product(cells_with(world, ".~"), repeat=2):
                yield world, start, goal
    yield from_text(_WORLD), (0, 0), (0, 6)
    rng = Random(3)
    for world in _with_swamps(250, 9):
        start, goal = pick(cells_with(world, ".~"), 2, rng)
        yield world, start, goal


def _walks() -> Iterator[tuple[Tiles, list[Cell]]]:
    rng = Random(4)
    yield from ((from_text(text), [(0, 0)]) for text in ".~")
    yield from_text(_WORLD), [(0, col) for col in range(7)]
    for world in _with_swamps(150, 6):
        path = pick(cells_with(world, ".~"), 1, rng)
        for _ in range(int(rng.random() * 12)):
            ahead = [near for near in maze_neighbors(world, path[-1]) if near not in path]
            path += pick(ahead, min(len(ahead), 1), rng)
        yield world, path


def _journeys() -> Iterator[tuple[Roads, str, str]]:
    """Every map of three towns whose roads lead onward, and then seeded ones."""
    yield {"A": {}}, "A", "A"
    for tolls in product([None, 1, 3], repeat=3):
        roads: Roads = {town: {} for town in "ABC"}
        for (one, other), toll in zip(combinations("ABC", 2), tolls, strict=True):
            roads[one] |= {other: toll} if toll else {}
        yield roads, "A", "C"
    yield _ROADS, "A", "D"
    rng = Random(5)
    for number in range(400):
        towns = "ABCDEFGHIJ"[: 3 + number // 50]
        roads = {town: {} for town in towns}
        for one, other in product(towns, repeat=2):
            if one != other and rng.random() < 0.4:
                roads[one][other] = 1 + int(rng.random() * 9)
        start, goal = pick(towns, 2, rng)
        yield roads, start, goal


# ---- The mistakes ----


def keeps_the_first_price(roads: Roads, start: str, goal: str) -> int:
    costs, heap = {start: 0}, [(0, start)]
    while heap:
        cost, town = heappop(heap)
        for near in roads[town].keys() - costs.keys():
            costs[near] = cost + roads[town][near]
            heappush(heap, (costs[near], near))
    return costs.get(goal, -1)


def pays_for_the_start(world: Tiles, path: list[Cell]) -> int:
    return sum(step_cost(world, cell) for cell in path)


# ---- The exercises ----


EXERCISES = [
    Exercise(
        path_cost,
        _walks,
        mistakes=[known("pays-for-the-start", pays_for_the_start)],
        **advice("path_cost"),
    ),
    Exercise(cheapest, _trips, **advice("cheapest")),
    Exercise(
        lowest_toll,
        _journeys,
        mistakes=[known("keeps-the-first-price", keeps_the_first_price)],
        **advice("lowest_toll"),
    ),
]
