"""Lesson 08b: one search for any graph.

The student's own `bfs` then solves contest problems, once they see the graph in them.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import combinations, permutations, product
from random import Random
from typing import Any, TypeVar

from msw.checker.attempt import Attempt, Fault, Form
from msw.checker.boards import pick
from msw.checker.case import Kind
from msw.checker.judge import Comparison, Judge, Quote, beginning
from msw.checker.mistakes import Evidence, Mistakes
from msw.checker.spec import Spec
from msw.common.language import say
from msw.course.mazes import (
    FLOOR,
    OF_FEWEST_STEPS,
    TRIP,
    Tiles,
    Trip,
    cells_with,
    from_text,
    maze_neighbors,
    runs_away,
    seeded_grids,
    seeded_trips,
    takes_the_newest,
    worlds,
)
from msw.engine.arguments import is_whole
from msw.engine.cells import Cell
from msw.running.display import brief
from msw.running.results import Unreadable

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
_NUMBERS = (5, 0, -3, 40, 1, 7, 2, 100)
_PAIRS = ((0, 0), (4, 1), (-1, 2), (0, 1), (9, 9), (2, 0), (1, 1), (3, 5))
_TRIPLES = tuple(product((0, 1), repeat=3))


@dataclass(frozen=True)
class Neighbors:
    """A graph as a function, which a report can write out as code that works when pasted."""

    graph: Graph

    def __call__(self, node: Any) -> list[Any]:
        return self.graph[node]

    def __repr__(self) -> str:
        return f"lambda node: {self.graph!r}[node]"


def searches() -> list[tuple[Any, Neighbors]]:
    """A start and a graph, the fewest nodes first. An edge may lead only one way."""
    graphs = [graph for size in (1, 2, 3) for graph in _every_graph(NAMES[:size])]
    graphs += [_ring(NAMES[:5]), _ring(range(40)), _ring(range(250)), {0: [0, 1, 1], 1: [1]}]
    rng = Random(0)
    for nodes, size in product((NAMES, _NUMBERS, _PAIRS, _TRIPLES), range(3, 9)):
        graphs += [_seeded_graph(nodes[:size], rng) for _ in range(5)]
    return [(next(iter(graph)), Neighbors(graph)) for graph in sorted(graphs, key=len)]


def friendships() -> Iterator[tuple[Graph, str]]:
    """A graph whose edges all lead both ways, and a name in it."""
    for size in (1, 2, 3, 4):
        names = NAMES[:size]
        for pairs in _subsets(list(combinations(names, 2))):
            yield _both_ways(names, pairs), names[0]
    rng = Random(0)
    for size, _ in product(range(5, 9), range(10)):
        names = NAMES[:size]
        pairs = pick(combinations(names, 2), size, rng)
        yield _both_ways(names, pairs), pick(names, 1, rng)[0]


def _subsets(edges: Sequence[Any]) -> Iterator[Sequence[Any]]:
    for how_many in range(len(edges) + 1):
        yield from combinations(edges, how_many)


def _graph(nodes: Sequence[Any], edges: Sequence[Any]) -> Graph:
    return {node: [end for origin, end in edges if origin == node] for node in nodes}


def _both_ways(nodes: Sequence[Any], edges: Sequence[Any]) -> Graph:
    backwards = [(end, origin) for origin, end in edges]
    return _graph(nodes, [*edges, *backwards])


def _every_graph(nodes: Sequence[Any]) -> list[Graph]:
    return [_graph(nodes, edges) for edges in _subsets(list(permutations(nodes, 2)))]


def _ring(nodes: Sequence[Any]) -> Graph:
    return _both_ways(nodes, [(nodes[place - 1], node) for place, node in enumerate(nodes)])


def _seeded_graph(nodes: Sequence[Any], rng: Random) -> Graph:
    shuffled = pick(nodes, len(nodes), rng)
    return _graph(shuffled, pick(permutations(nodes, 2), 2 * len(nodes) - 1, rng))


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
    for maze, start, goal in seeded_trips(seeded_grids(70, 3, 5, densest=0.3)):
        floor = cells_with(maze, FLOOR)
        places = pick(floor, min(len(floor), 4), rng)
        for (row, col), tile in zip(places, "KDDD", strict=False):
            maze[row][col] = tile
        yield maze, start, goal


# ---- Judges of results that hold nodes, which need not be cells ----


@dataclass(frozen=True)
class StepsJudge(Judge):
    """For `bfs(start, neighbors)`, which returns a dict from nodes to their distances."""

    def read(self, answer: Any) -> Any:
        if not isinstance(answer, Mapping) or not all(map(is_whole, answer.values())):
            raise Unreadable
        return dict(answer)

    def compare(self, attempt: Attempt) -> Comparison:
        start, neighbors = attempt.case.args
        calls = [f"neighbors({node!r}) == {near!r}" for node, near in neighbors.graph.items()]
        quotes = [
            Quote(say("judges.graph_from", start=repr(start)), beginning("\n".join(calls))),
            Quote(say("check.expected"), brief(attempt.expected)),
        ]
        if attempt.fault is Fault.DIFFERS:
            quotes.append(Quote(say("check.got"), brief(attempt.got)))
            comparison = self.compare_saying(attempt, _difference(attempt.got, attempt.expected))
        elif attempt.fault is Fault.UNREADABLE:
            sentence = say("judges.no_steps", got=brief(attempt.run.value))
            comparison = self.compare_saying(attempt, sentence)
        elif _uses_neighbors_as_data(attempt):
            comparison = self.compare_saying(attempt, say("judges.not_called"))
        else:
            comparison = super().compare(attempt)
        return replace(comparison, quotes=[*quotes, *comparison.quotes])


@dataclass(frozen=True)
class NamesJudge(Judge):
    """For a function of a dict of friends and a name. It returns names, in any order."""

    def read(self, answer: Any) -> Any:
        is_a_collection = isinstance(answer, Sequence | Set) and not isinstance(answer, str)
        if not is_a_collection or not all(isinstance(name, str) for name in answer):
            raise Unreadable
        return sorted(answer)

    def compare(self, attempt: Attempt) -> Comparison:
        friends, name = attempt.case.args
        lines = [f"{person!r}: {near!r}" for person, near in friends.items()]
        graph = Quote(say("judges.graph_from", start=repr(name)), beginning("\n".join(lines)))
        comparison = super().compare(attempt)
        return replace(comparison, quotes=[graph, *comparison.quotes])


def _uses_neighbors_as_data(attempt: Attempt) -> bool:
    """Python's own words for that would name a class of ours, which the student has never met."""
    error = attempt.run.error
    return isinstance(error, TypeError | AttributeError) and f"'{Neighbors.__name__}'" in str(error)


def _difference(got: dict[Any, int], expected: dict[Any, int]) -> str:
    for node in expected:
        if node not in got:
            return say("judges.node_missing", node=brief(node), expected=expected[node])
    for node in got:
        if node not in expected:
            return say("judges.node_extra", node=brief(node))
    node = next(node for node in expected if got[node] != expected[node])
    return say("judges.node_differs", node=brief(node), got=got[node], expected=expected[node])


# ---- Known mistakes ----


OF_BFS = Mistakes()


OF_BFS.add("never-finishes")(runs_away)


@OF_BFS.add("start-in-pieces")
def looks_up_a_letter_of_the_start(evidence: Evidence) -> bool:
    error, start = evidence.failure.run.error, evidence.failure.case.args[0]
    if not isinstance(error, KeyError) or not isinstance(start, str):
        return False
    return error.args in [(letter,) for letter in start]


@OF_BFS.lookalike("starts-at-one")
def counted_from_one(start: Any, neighbors: Any) -> dict[Any, int]:
    return {node: steps + 1 for node, steps in bfs(start, neighbors).items()}


@OF_BFS.add("detour-by-stack")
def some_nodes_too_far(evidence: Evidence) -> bool:
    got, expected = evidence.failure.got, evidence.failure.expected
    if got is None or got.keys() != expected.keys():
        return False
    start = evidence.failure.case.args[0]
    is_never_too_small = all(got[node] >= expected[node] for node in got)
    return got[start] == 0 and is_never_too_small and takes_the_newest(evidence)


# ---- The exercises ----


SPECS = [
    Spec(
        StepsJudge(bfs, Form.VALUE),
        (Kind.OTHER, Kind.OTHER),
        searches,
        mistakes=OF_BFS,
        has_a_common_name=True,
    ),
    Spec(
        NamesJudge(friends_of_friends, Form.VALUE),
        (Kind.OTHER, Kind.OTHER),
        friendships,
    ),
    Spec(Judge(largest_island, Form.VALUE), (Kind.GRID,), worlds),
    Spec(
        Judge(lift_presses, Form.VALUE),
        (Kind.OTHER,) * 4,
        _lifts,
        mistakes=OF_FEWEST_STEPS,
    ),
    Spec(
        Judge(word_ladder, Form.VALUE),
        (Kind.OTHER,) * 3,
        _ladders,
        mistakes=OF_FEWEST_STEPS,
    ),
    Spec(
        Judge(fewest_pours, Form.VALUE),
        (Kind.OTHER,) * 3,
        _jugs,
        mistakes=OF_FEWEST_STEPS,
    ),
    Spec(Judge(locked_maze, Form.VALUE), TRIP, _locked_mazes, mistakes=OF_FEWEST_STEPS),
]
