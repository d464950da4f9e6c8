"""Lays searches out as a graph: a node for each item, and an edge for each join that was seen.

A node's column is how far it is from a start, by the way on which it was first reached. Its place
is a Cell, (place in its column, column), so a film treats it as it does a cell of a grid.
"""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Any

from msw.engine.cells import Cell
from msw.stepper.filming.film import NONE, Film
from msw.stepper.filming.narrator import name_in
from msw.stepper.finding.search import Search, Turn
from msw.stepper.recording.frozen import Frozen, may_change


@dataclass(eq=False)
class _Node:
    search: Search
    item: Frozen
    parent: "_Node | None"
    children: list["_Node"] = field(default_factory=list)
    cell: Cell = (0, 0)


@dataclass
class _Part:
    search: Search
    begin: int
    nodes: dict[Frozen, _Node] = field(default_factory=dict)


class Graph:
    def __init__(self, firsts: dict[Search, list[tuple[int, Frozen]]]) -> None:
        """`firsts` has, for each search, items that came to wait, each with its step."""
        self._roots: list[_Node] = []
        self._edges: dict[tuple[_Node, _Node], int] = {}
        self._parts: dict[Search, list[_Part]] = {}  # rings are counted anew in each outing
        self._has_rings = all(search.has_rings for search in firsts)
        for search, waiting in firsts.items():
            outings = search.outings if search.has_rings else [search.turns]
            self._parts[search] = [self._part_of(search, turns) for turns in outings]
            for step, item in waiting:  # it may never have had its turn
                self._node(self._part_at(search, step), item, None)
        self._nodes = self._placed()

    def cell(self, search: Search, item: Frozen, step: int) -> Cell | None:
        node = self._part_at(search, step).nodes.get(item)
        return node.cell if node else None

    def data(self, film: Film) -> dict[str, Any]:
        """The player takes the first cells of the film for the nodes, so ask this first."""
        number = {node: film.cell(node.cell) for node in self._nodes}
        return {
            "labels": [film.text(name_in(node.search, node.item, film)) for node in self._nodes],
            "parents": [number[node.parent] if node.parent else NONE for node in self._nodes],
            "edges": [(number[a], number[b], step) for (a, b), step in self._edges.items()],
            "ringed": self._has_rings,
        }

    def film_changes(self, search: Search, film: Film) -> None:
        """An object may have changed by the time of its turn."""
        for turn in search.turns:
            if may_change(turn.item) and (cell := self.cell(search, turn.item, turn.step)):
                film.face(turn.step, cell, name_in(search, turn.item, film))

    def _part_of(self, search: Search, turns: list[Turn]) -> _Part:
        part = _Part(search, turns[0].waits_from)
        joins = [(join.step, join.item, turn) for turn in turns for join in turn.joins]
        takes = [(turn.step if turn.parent else turn.waits_from, turn.item, None) for turn in turns]
        for step, item, turn in sorted([*joins, *takes], key=lambda event: event[0]):
            origin = self._node(part, turn.item, None) if turn else None
            node = self._node(part, item, origin)
            if origin:
                self._edges.setdefault((origin, node), step)
        return part

    def _part_at(self, search: Search, step: int) -> _Part:
        parts = self._parts[search]
        return parts[max(bisect_right(parts, step, key=lambda part: part.begin) - 1, 0)]

    def _node(self, part: _Part, item: Frozen, parent: _Node | None) -> _Node:
        if item not in part.nodes:
            part.nodes[item] = _Node(part.search, item, parent)
            (parent.children if parent else self._roots).append(part.nodes[item])
        return part.nodes[item]

    def _placed(self) -> list[_Node]:
        """Each column in the order of the one before, so that first edges never cross."""
        placed: list[_Node] = []
        column, number = self._roots, 0
        while column:
            for place, node in enumerate(column):
                node.cell = place, number
            placed += column
            column, number = [child for node in column for child in node.children], number + 1
        return placed
