"""Lesson 09: one search for any graph.

The student's own `bfs` then solves contest problems, once they see the graph in them.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations, product
from random import Random
from typing import Any, TypeVar

from msw.checker.diagnosis import Evidence
from msw.checker.exercise import Exercise
from msw.course.advice import advice, known
from msw.course.boards import pick, subsets
from msw.course.mazes import (
    FLOOR,
    OF_FEWEST_STEPS,
    Tiles,
    Trip,
    cells_with,
    from_text,
    maze_neighbors,
    runs_away,
    seeded_grids,
    seeded_trips,
    turned,
    worlds,
)
from msw.course.wrong_floods import takes_the_newest, takes_the_start_apart
from msw.engine.cells import Cell

# ---- References: each problem only says what its graph is ----


Node = TypeVar("Node")


def bfs(start: Node, neighbors: Callable[[Node], Iterable[Node]]) -> dict[Node, int]:
    steps = {start: 0}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        for near in neighbors(node):
            if near not in steps:
                steps[near] = steps[node] + 1
                queue.append(near)
    return steps


def friends_of_friends(friends: dict[str, list[str]], name: str) -> list[str]:
    def neighbors(person: str) -> list[str]:
        return friends[person]

    steps = bfs(name, neighbors)
    return [person for person in steps if steps[person] == 2]


Jugs = tuple[int, int]  # how much is in each
CellAndKey = tuple[Cell, bool]  # where the walker is, and whether they have the key


def largest_island(world: Tiles) -> int:
    def neighbors(cell: Cell) -> list[Cell]:
        return maze_neighbors(world, cell)

    largest = 0
    seen: set[Cell] = set()
    for row in range(len(world)):
        for col in range(len(world[0])):
            if world[row][col] != "#" and (row, col) not in seen:
                island = bfs((row, col), neighbors)
                seen.update(island)
                largest = max(largest, len(island))
    return largest


def lift_presses(top: int, up: int, down: int, goal: int) -> int:
    def neighbors(floor: int) -> list[int]:
        return [near for near in (floor + up, floor - down) if 0 <= near <= top]

    steps = bfs(0, neighbors)
    return steps.get(goal, -1)


def word_ladder(words: list[str], start: str, goal: str) -> int:
    def neighbors(word: str) -> list[str]:
        found = []
        for other in words:
            changes = [i for i in range(len(word)) if word[i] != other[i]]
            if len(changes) == 1:
                found.append(other)
        return found

    steps = bfs(start, neighbors)
    return steps.get(goal, -1)


def fewest_pours(size_a: int, size_b: int, goal: int) -> int:
    def neighbors(jugs: Jugs) -> list[Jugs]:
        a, b = jugs
        into_a = min(b, size_a - a)
        into_b = min(a, size_b - b)
        filled = [(size_a, b), (a, size_b)]
        emptied = [(0, b), (a, 0)]
        poured = [(a + into_a, b - into_a), (a - into_b, b + into_b)]
        return filled + emptied + poured

    steps = bfs((0, 0), neighbors)
    return min([steps[jugs] for jugs in steps if goal in jugs], default=-1)


def locked_maze(maze: Tiles, start: Cell, goal: Cell) -> int:
    def neighbors(node: CellAndKey) -> list[CellAndKey]:
        cell, has_key = node
        found = []
        for r, c in maze_neighbors(maze, cell):
            if has_key or maze[r][c] != "D":
                found.append(((r, c), has_key or maze[r][c] == "K"))
        return found

    steps = bfs((start, False), neighbors)
    return min([steps[node] for node in steps if node[0] == goal], default=-1)


# ---- Inputs: nodes are of several types, so that a search can assume none ----


Graph = dict[Any, list[Any]]

NAMES = ("Anna", "Bence", "Csilla", "Dani", "Emma", "Feri", "Gabi", "Hanna")
_FRIENDSHIPS = ((0, 1), (0, 2), (1, 2), (1, 3), (2, 4), (3, 4), (3, 5), (6, 7))  # the lesson's
_NUMBERS = (5, 0, -3, 40, 1, 7, 2, 100)
_PAIRS = ((0, 0), (4, 1), (-1, 2), (0, 1), (9, 9), (2, 0), (1, 1), (3, 5))
_TRIPLES = tuple(product((0, 1), repeat=3))


@dataclass(frozen=True)
class GraphFunction:
    """A graph as a function, which a report can write out as code that works when pasted."""

    graph: Graph

    def __call__(self, node: Any) -> list[Any]:
        return self.graph[node]

    def __repr__(self) -> str:
        return f"lambda node: {self.graph!r}[node]"


GraphFunction.__name__ = "function"  # which is what Python's errors should call it


def searches() -> list[tuple[Any, GraphFunction]]:
    """A start and a graph, the fewest nodes first. An edge may lead only one way."""
    graphs = [graph for size in (1, 2, 3) for graph in _every_graph(NAMES[:size])]
    graphs += [_ring(NAMES[:5]), _ring(range(40)), _ring(range(250)), {0: [0, 1, 1], 1: [1]}]
    rng = Random(0)
    for nodes, size in product((NAMES, _NUMBERS, _PAIRS, _TRIPLES), range(3, 9)):
        graphs += [_seeded_graph(nodes[:size], rng) for _ in range(5)]
    graphs.append(_lessons_friends())
    return [(next(iter(graph)), GraphFunction(graph)) for graph in sorted(graphs, key=len)]


def friendships() -> Iterator[tuple[Graph, str]]:
    """A graph whose edges all lead both ways, and a name in it."""
    for size in (1, 2, 3, 4):
        names = NAMES[:size]
        for pairs in subsets(list(combinations(names, 2))):
            yield _both_ways(names, pairs), names[0]
    rng = Random(0)
    for size, _ in product(range(5, 9), range(10)):
        names = NAMES[:size]
        some = pick(combinations(names, 2), size, rng)
        yield _both_ways(names, some), pick(names, 1, rng)[0]
    for name in NAMES:
        yield _lessons_friends(), name


def _lessons_friends() -> Graph:
    graph = _both_ways(NAMES, [(NAMES[one], NAMES[other]) for one, other in _FRIENDSHIPS])
    return {name: sorted(friends) for name, friends in graph.items()}


def _graph(nodes: Sequence[Any], edges: Sequence[Any]) -> Graph:
    return {node: [end for origin, end in edges if origin == node] for node in nodes}


def _both_ways(nodes: Sequence[Any], edges: Sequence[Any]) -> Graph:
    backwards = [(end, origin) for origin, end in edges]
    return _graph(nodes, [*edges, *backwards])


def _every_graph(nodes: Sequence[Any]) -> list[Graph]:
    return [_graph(nodes, edges) for edges in subsets(list(permutations(nodes, 2)))]


def _ring(nodes: Sequence[Any]) -> Graph:
    return _both_ways(nodes, [(nodes[place - 1], node) for place, node in enumerate(nodes)])


def _seeded_graph(nodes: Sequence[Any], rng: Random) -> Graph:
    shuffled = pick(nodes, len(nodes), rng)
    return _graph(shuffled, pick(permutations(nodes, 2), 2 * len(nodes) - 1, rng))


_WORDS = "had hat hit lap lop mag mar nap pad pal pap pop rag rat tag tan tap tar van vet"
_LONGER_WORDS = "bank mart park part tank tart"
_LOCKED_MAZES = (
    "K.SDE",
    "SDE K#. ...",
    "SDE ... ..K",
    "K.SDE ##.#. ##.#. ##.#. ##...",
)


def _lifts() -> Iterator[tuple[int, int, int, int]]:
    for top, up, down in product((3, 1, 0, 2, 5, 8), (1, 2, 3, 5, 9), (1, 2, 3, 5)):
        for goal in range(top + 1):
            yield top, up, down, goal
    yield from ((20, 7, 4, 1), (100, 13, 8, 99), (100, 1, 3, 100), (60, 31, 30, 29))


def _ladders() -> Iterator[tuple[list[str], str, str]]:
    rng = Random(0)
    yield from ((["tag"], "tag", "tag"), (["a", "I"], "a", "I"))
    for size, _ in product((2, 3, 4, 6, 9, 12, 16), range(20)):
        words = pick(_WORDS.split(), size, rng)
        yield sorted(words), words[0], words[1]
    for start, goal in permutations(_LONGER_WORDS.split(), 2):
        yield _LONGER_WORDS.split(), start, goal
    yield ["tag", "tar"], "tag", "tan"  # a step must give a word of the list
    yield ["car", "rag", "tag", "tar"], "car", "rag"


def _jugs() -> Iterator[tuple[int, int, int]]:
    for size_a, size_b in product((2, 1, 3, 4, 5, 7), repeat=2):
        for goal in [*range(1, max(size_a, size_b) + 2), 0]:
            yield size_a, size_b, goal
    yield from ((9, 4, 6), (4, 9, 6), (11, 13, 6))


def _locked_mazes() -> Iterator[Trip]:
    lines = []
    for more in ("", "D", "K", "KD", "KDD", "K#"):
        lines += sorted({"".join(tiles) for tiles in permutations(f"SE{more}")})
    for text in [*lines, *_LOCKED_MAZES]:
        for maze in (from_text(text), turned(from_text(text))):
            yield maze, cells_with(maze, "S")[0], cells_with(maze, "E")[0]
    yield from_text("S."), (0, 0), (0, 0)
    rng = Random(0)
    for maze, start, goal in seeded_trips(seeded_grids(150, 3, 6, densest=0.35)):
        floor = cells_with(maze, FLOOR)
        places = pick(floor, min(len(floor), 5), rng)
        for (row, col), tile in zip(places, "KDDDD", strict=False):
            maze[row][col] = tile
        yield maze, start, goal


# ---- Known mistakes ----


def counts_from_one(start: Any, neighbors: Any) -> dict[Any, int]:
    return {node: steps + 1 for node, steps in bfs(start, neighbors).items()}


def has_some_nodes_too_far(evidence: Evidence) -> bool:
    got, expected = evidence.failure.got, evidence.failure.expected
    is_never_too_small = got.keys() == expected.keys() and all(got[n] >= expected[n] for n in got)
    return is_never_too_small and min(got.values()) == 0 and takes_the_newest(evidence)


_OF_BFS = [
    known("never-finishes", when=runs_away),
    known("start-in-pieces", when=takes_the_start_apart),
    known("starts-at-one", counts_from_one),
    known("detour-by-stack", when=has_some_nodes_too_far),
]


# ---- The exercises ----


EXERCISES = [
    Exercise(bfs, searches, mistakes=_OF_BFS, **advice("bfs")),
    Exercise(friends_of_friends, friendships, returns="items", **advice("friends_of_friends")),
    Exercise(largest_island, worlds, **advice("largest_island")),
    Exercise(lift_presses, _lifts, mistakes=OF_FEWEST_STEPS, **advice("lift_presses")),
    Exercise(word_ladder, _ladders, mistakes=OF_FEWEST_STEPS, **advice("word_ladder")),
    Exercise(fewest_pours, _jugs, mistakes=OF_FEWEST_STEPS, **advice("fewest_pours")),
    Exercise(locked_maze, _locked_mazes, mistakes=OF_FEWEST_STEPS, **advice("locked_maze")),
]
