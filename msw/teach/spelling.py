"""How a run writes its cells: (row, col), (x, y), one number, with a border, with a distance..."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any

import numpy as np

from msw.engine.cells import Cell, Shape, inside
from msw.teach.recorder import Recorder

Numbers = tuple[int, ...]
Moments = list[tuple[int, Cell]]  # (step, cell), in order
SAMPLE = 200


def numbers(item: Any, depth: int = 2) -> Numbers:
    """The whole numbers that an item is made of."""
    if type(item) is int or isinstance(item, np.integer):
        return (int(item),)
    if isinstance(item, complex):
        return int(item.real), int(item.imag)
    if isinstance(item, str):
        return tuple(int(part) for part in item.split(",") if part.strip().isdecimal())
    parts = item if isinstance(item, tuple | list) else [*getattr(item, "__dict__", {}).values()]
    return tuple(n for part in parts[:4] for n in numbers(part, depth - 1)) if depth else ()


class Spelling:
    """Reads items as cells, in whichever way makes the run begin at its start."""

    def __init__(self, log: Recorder, start: Cell | None) -> None:
        self.log = log
        self.ways: dict[int, Callable[[Numbers], Cell]] = {2: lambda n: (n[0], n[1])}
        self.ways[1] = _ways(1, log.shape)[0]
        fits = []
        for holder in log.holders.values():
            items = [numbers(item) for change in holder.changes[:SAMPLE] for item in change.new[:9]]
            width = next((len(item) for item in items if item), 0)
            items = [item for item in items if len(item) == width]
            for rank, way in enumerate(_ways(width, log.shape) if width else ()):
                if way(items[0]) == start if start else rank == 0:
                    on_board = sum(inside(way(item), log.shape) for item in items) / len(items)
                    fits.append(((round(on_board), -holder.changes[0].step, -rank), width, way))
        self.ways |= {width: way for _, width, way in sorted(fits, key=lambda fit: fit[0])}

    def cell(self, item: Any) -> Cell | None:
        digits = numbers(item)
        way = self.ways.get(len(digits))
        return way(digits) if way else None

    def cells(self, items: list[Any]) -> list[Cell]:
        return [cell for item in items if (cell := self.cell(item)) is not None]

    def streams(self) -> Iterator[Moments]:
        """Each variable that may name a cell, and each pair such as r and c, with its history."""
        steps = self.log.steps
        functions: dict[int, dict[str, list[tuple[int, Numbers]]]] = {}
        for step, name, value in self.log.values:
            if digits := numbers(value):
                variables = functions.setdefault(id(steps[step].code), {})
                variables.setdefault(name, []).append((step, digits))
        singles = []
        for variables in functions.values():
            whole = [history for history in variables.values() if len(history[0][1]) == 1]
            singles += whole
            for history in variables.values():
                if len(history[0][1]) > 1:
                    yield self._read(history)
            for (i, first), (j, second) in combinations(enumerate(whole), 2):
                if j - i <= 2:
                    yield self._read(list(_paired(first, second)))
        yield from map(self._read, singles)

    def _read(self, history: list[tuple[int, Numbers]]) -> Moments:
        return [(step, self.ways[len(n)](n)) for step, n in history if len(n) in self.ways]


def _paired(
    first: list[tuple[int, Numbers]], second: list[tuple[int, Numbers]]
) -> Iterator[tuple[int, Numbers]]:
    """Each time the second is set, with the value that the first has then."""
    index = 0
    for step, digits in second:
        while index + 1 < len(first) and first[index + 1][0] <= step:
            index += 1
        yield step, first[index][1] + digits


def _ways(width: int, shape: Shape) -> list[Callable[[Numbers], Cell]]:
    cols = shape[1]
    if width == 1:
        return [
            lambda n: divmod(n[0], cols),
            lambda n: (n[0] // (cols + 2) - 1, n[0] % (cols + 2) - 1),
        ]
    return [
        lambda n: (n[0], n[1]),
        lambda n: (n[-2], n[-1]),
        lambda n: (n[1], n[0]),
        lambda n: (n[0] - 1, n[1] - 1),
    ]
