"""Lesson 08b: problems that the student's own `bfs` solves, once they see the graph in them."""

from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from msw.checker.attempt import Form
from msw.checker.case import Kind
from msw.checker.judge import Judge
from msw.checker.picking import pick
from msw.checker.spec import Spec
from msw.course.contest import solutions
from msw.course.graphs.mistakes import OF_FEWEST_STEPS
from msw.course.mazes import TRIP, inputs
from msw.course.mazes.inputs import FLOOR, Trip, cells_with, from_text

# These are words in English and in Hungarian alike.
_WORDS = "had hat hit lap lop mag mar nap pad pap rag tag tan tar van vet"
_LONGER_WORDS = "bank mart park part tank tart"
_LOCKED_MAZES = (
    "SE",
    "SDE",
    "SKDE",
    "KSDE",
    "SDKE",
    "SEK",
    "K.SDE",
    "KSDDE",
    "SDE K#. ...",
    "SDE ... ..K",
    "K.SDE ##.#. ##.#. ##.#. ##...",
)


def _lifts() -> Iterator[tuple[int, int, int, int]]:
    for top, up, down in product((3, 5, 8), (1, 2, 3, 5), (1, 2, 3)):
        for goal in range(top + 1):
            yield top, up, down, goal
    yield 20, 7, 4, 1
    yield 100, 13, 8, 99


def _ladders() -> Iterator[tuple[list[str], str, str]]:
    rng = Random(0)
    yield ["tag"], "tag", "tag"
    for size, _ in product((2, 3, 4, 6, 9, 12), range(15)):
        words = pick(_WORDS.split(), size, rng)
        yield sorted(words), words[0], words[1]
    for start, goal in permutations(_LONGER_WORDS.split(), 2):
        yield _LONGER_WORDS.split(), start, goal


def _jugs() -> Iterator[tuple[int, int, int]]:
    for size_a, size_b in product(range(1, 6), (2, 3, 5, 7)):
        for goal in range(1, max(size_a, size_b) + 2):
            yield size_a, size_b, goal
    yield 9, 4, 6


def _locked_mazes() -> Iterator[Trip]:
    for text in _LOCKED_MAZES:
        maze = from_text(text)
        yield maze, cells_with(maze, "S")[0], cells_with(maze, "E")[0]
    rng = Random(0)
    for maze, start, goal in inputs.seeded_trips(inputs.seeded_grids(70, 3, 5, densest=0.3)):
        floor = cells_with(maze, FLOOR)
        places = pick(floor, min(len(floor), 4), rng)
        for (row, col), tile in zip(places, "KDDD", strict=False):
            maze[row][col] = tile
        yield maze, start, goal


SPECS = [
    Spec(Judge(solutions.largest_island, Form.VALUE), (Kind.GRID,), inputs.worlds),
    Spec(
        Judge(solutions.lift_presses, Form.VALUE),
        (Kind.OTHER,) * 4,
        _lifts,
        mistakes=OF_FEWEST_STEPS,
    ),
    Spec(
        Judge(solutions.word_ladder, Form.VALUE),
        (Kind.OTHER,) * 3,
        _ladders,
        mistakes=OF_FEWEST_STEPS,
    ),
    Spec(
        Judge(solutions.fewest_pours, Form.VALUE),
        (Kind.OTHER,) * 3,
        _jugs,
        mistakes=OF_FEWEST_STEPS,
    ),
    Spec(Judge(solutions.locked_maze, Form.VALUE), TRIP, _locked_mazes, mistakes=OF_FEWEST_STEPS),
]
