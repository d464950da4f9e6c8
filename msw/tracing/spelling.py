"""How a run writes its cells: (row, col), (x, y), one number, with a border, with a distance..."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import combinations, permutations
from typing import Any

import numpy as np

from msw.engine.cells import Cell, inside
from msw.tracing.holders import Change
from msw.tracing.recorder import Recorder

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
    """Reads a run's variables as cells, in whichever way makes the run begin at its start."""

    def __init__(self, log: Recorder, start: Cell | None) -> None:
        self.log, self.start, cols = log, start or (0, 0), log.shape[1]
        flat: list[Callable[[Numbers], Cell]] = [lambda n: divmod(n[0], cols)]
        flat += [lambda n: (n[0] // (cols + 2) - 1, n[0] % (cols + 2) - 1)]
        pairs: list[Callable[[Numbers], Cell]] = [lambda n: (n[0], n[1]), lambda n: (n[-2], n[-1])]
        pairs += [lambda n: (n[1], n[0]), lambda n: (n[0] - 1, n[1] - 1)]
        fits = []
        for holder in log.holders.values():
            items = [numbers(item) for change in holder.changes[:SAMPLE] for item in change.new[:9]]
            width = next((len(item) for item in items if item), 0)
            items = [item for item in items if len(item) == width]
            for rank, way in enumerate(pairs if width > 1 else flat * width):
                if way(items[0]) == start if start else rank == 0:
                    on_board = sum(inside(way(item), log.shape) for item in items) / len(items)
                    fits.append(((round(on_board), -holder.changes[0].step, -rank), width, way))
        self.ways = {1: flat[0], 2: pairs[0]}  # by how many numbers an item has
        self.ways |= {width: way for _, width, way in sorted(fits, key=lambda fit: fit[0])}

    def cells(self, items: Iterable[Any]) -> list[Cell]:
        return [self.ways[len(n)](n) for n in map(numbers, items) if len(n) in self.ways]

    def covered(self, moments: Iterable[tuple[int, Cell]]) -> int:
        """How many cells of the board they name, less twice those off the board."""
        return sum(1 if inside(cell, self.log.shape) else -2 for cell in {c for _, c in moments})

    @cached_property
    def lists(self) -> list[tuple[str, list[Change]]]:
        """Each container, with the cells that left and joined it. Rows and columns may be apart."""
        found = [(h.name, h.changes) for h in self.log.holders.values() if h.changes]
        for (one, rows), (other, cols) in permutations(found[::-1], 2):
            starts = [numbers(changes[0].new, 1) for changes in (rows, cols)]
            if abs(len(rows) - len(cols)) <= 1 and starts == [self.start[:1], self.start[1:]]:
                found.insert(0, (f"{one}, {other}", [*map(_zipped, rows, cols)]))
        read = ((name, [*filter(None, map(self._read, changes))]) for name, changes in found)
        return [(name, changes) for name, changes in read if changes]

    def _read(self, change: Change) -> Change | None:
        gone, new = self.cells(change.gone), self.cells(change.new)
        if gone and new:  # a slice, a heap or a sort may have only moved some of them
            before, after = Counter(gone), Counter(new)
            gone, new = [*(before - after).elements()], [*(after - before).elements()]
        return Change(change.step, change.at, gone, new) if gone or new else None

    @cached_property
    def streams(self) -> list[Moments]:
        """Each variable that may name a cell, and each pair such as r and c, with its history."""
        functions: dict[int, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
        for step, name, value in self.log.values:
            if digits := numbers(value):
                functions[id(self.log.steps[step].code)][name].append((step, digits))
        found, singles = [], []
        for variables in functions.values():
            singles += (whole := [past for past in variables.values() if len(past[0][1]) == 1])
            found += [past for past in variables.values() if len(past[0][1]) > 1]
            close = (pair for pair in combinations(range(len(whole)), 2) if pair[1] - pair[0] <= 2)
            found += [[*_paired(whole[i], whole[j])] for i, j in close]
        found, ways = found + singles, self.ways
        return [[(step, ways[len(n)](n)) for step, n in past if len(n) in ways] for past in found]


def _zipped(row: Change, col: Change) -> Change:
    gone, new = zip(row.gone, col.gone, strict=False), zip(row.new, col.new, strict=False)
    return Change(col.step, col.at, [*gone], [*new])


def _paired(first: list[Any], second: list[Any]) -> Iterator[tuple[int, Numbers]]:
    """Each time the second is set, with the value that the first has then."""
    index = 0
    for step, digits in second:
        while index + 1 < len(first) and first[index + 1][0] <= step:
            index += 1
        yield step, first[index][1] + digits
