"""Graphs in dicts. Their nodes are of several types, so that a search can assume none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations, product
from random import Random
from typing import Any

from msw.checker.picking import pick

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
