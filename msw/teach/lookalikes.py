"""Known mistakes, written out as functions. Code that behaves just like one has that mistake."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from typing import Any

from msw.engine.cells import MINE, Cell, Grid, around
from msw.teach import solutions
from msw.teach.functions import Function
from msw.teach.values import by_cell

Near = Callable[[int, int, int, int], list[Cell]]
Named = Iterator[tuple[str, Function]]
Limits = tuple[float, float, float, float]  # lowest row and column; one past the highest

EIGHT = list(around(0, 0))
STRAIGHT = [step for step in EIGHT if 0 in step]
DIRECTIONS = [
    ("four-directions", STRAIGHT),
    ("skips-row-and-column", [step for step in EIGHT if 0 not in step]),
    ("range-minus1-1", [step for step in EIGHT if 1 not in step]),
    *(("missing-direction", [step for step in EIGHT if step != lost]) for lost in EIGHT),
    *(("missing-direction", [s for s in EIGHT if s[0] != sign * s[1]]) for sign in (1, -1)),
]
LIMITS: list[tuple[str, Callable[[int, int], Limits]]] = [
    ("negative-wrap", lambda rows, cols: (-inf, -inf, rows, cols)),
    ("no-bounds", lambda rows, cols: (-inf, -inf, inf, inf)),
    ("swapped-rows-cols", lambda rows, cols: (0, 0, cols, rows)),
    ("square-only", lambda rows, cols: (0, 0, rows, rows)),
    ("square-only", lambda rows, cols: (0, 0, cols, cols)),
]
SLIPS = [(1, 1, 0, 0), (0, 0, 1, 1), (0, 0, -1, -1), (1, 1, 1, 1), (1, 1, -1, -1)]
SLIPS += [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1), (0, 0, -1, 0), (0, 0, 0, -1)]


def slipped(slip: Limits, rows: int, cols: int) -> Limits:
    return slip[0], slip[1], rows + slip[2], cols + slip[3]


def near(steps: list[Cell], limits: Any, row: int, col: int, rows: int, cols: int) -> list[Cell]:
    top, left, bottom, right = limits(rows, cols)
    cells = [(row + down, col + across) for down, across in steps]
    return [(r, c) for r, c in cells if top <= r < bottom and left <= c < right]


def wrong_neighbors() -> Iterator[tuple[str, Near]]:
    for name, steps in DIRECTIONS:
        yield name, partial(near, steps, partial(slipped, (0, 0, 0, 0)))
    for name, limits in LIMITS + [("edge-off-by-one", partial(slipped, s)) for s in SLIPS]:
        yield name, partial(near, EIGHT, limits)
    yield "negative-wrap", lambda r, c, rows, cols: [(a % rows, b % cols) for a, b in around(r, c)]


def neighbors() -> Named:
    right = solutions.neighbors
    yield from wrong_neighbors()
    yield "negative-wrap", lambda r, c, h, w: {(a % h, b % w) for a, b in around(r, c)} - {(r, c)}
    yield "includes-self", solutions.safe_zone
    yield "returns-offsets", lambda r, c, *size: [(a - r, b - c) for a, b in right(r, c, *size)]
    yield "swapped-rows-cols", lambda *args: [(c, r) for r, c in right(*args)]
    yield "swapped-rows-cols", lambda r, c, rows, cols: right(c, r, cols, rows)


def tallied(touching: Near, how: str, mines: set[Cell], rows: int, cols: int) -> Grid:
    """Each cell counts the mines around it ("gather"), or each mine adds 1 to those around it."""
    counts = [[0] * cols for _ in range(rows)]
    board = solutions.count_neighbors(mines, rows, cols)
    gather = how.startswith("gather")
    for row, col in solutions.all_cells(rows, cols):
        for r, c in touching(row, col, rows, cols) if ((row, col) in mines) != gather else ():
            try:
                if gather:
                    counts[row][col] += (r, c) in mines if "set" in how else board[r][c] == MINE
                else:
                    counts[r][c] += 1
            except IndexError:
                if "quiet" not in how:
                    raise
    for row, col in mines:
        counts[row][col] = MINE
    return counts


def count_neighbors() -> Named:
    right = solutions.count_neighbors
    for name, wrong in wrong_neighbors():
        for how in ("gather set", "gather", "gather quiet", "scatter", "scatter quiet"):
            yield name, partial(tallied, wrong, how)
    yield "assigns-one", lambda *args: [[min(n, 1) for n in row] for row in right(*args)]
    yield "swapped-rows-cols", lambda *args: list(zip(*right(*args), strict=True))
    yield "swapped-rows-cols", lambda mines, *size: right({(c, r) for r, c in mines}, *size)
    yield "swapped-rows-cols", lambda mines, rows, cols: right(mines, cols, rows)
    yield "swapped-rows-cols", lambda mines, *size: _by_cell({(c, r) for r, c in mines}, *size)
    yield "swapped-rows-cols", lambda mines, rows, cols: _by_cell(mines, cols, rows)


def _by_cell(mines: set[Cell], rows: int, cols: int) -> Grid:
    """Counts that also see mines which are off the board."""
    return [
        [MINE if (r, c) in mines else len(mines.intersection(around(r, c))) for c in range(cols)]
        for r in range(rows)
    ]


def spread(
    counts: Grid,
    start: Cell,
    touching: Near = solutions.neighbors,
    goes_on: Callable[[int, bool], bool] = lambda count, is_start: count == 0,
    opens: Callable[[int], bool] = lambda count: True,
    quiet: bool = False,
) -> list[Cell]:
    cells, seen = [start], {start}
    for row, col in cells:
        if goes_on(counts[row][col], (row, col) == start):
            for r, c in touching(row, col, len(counts), len(counts[0])):
                try:
                    cells += [(r, c)] * ((r, c) not in seen and opens(counts[r][c]))
                except IndexError:
                    if not quiet:
                        raise
                seen.add((r, c))
    return cells


FOUR = partial(near, STRAIGHT, partial(slipped, (0, 0, 0, 0)))


def _with_shores(counts: Grid, start: Cell, cells: list[Cell]) -> set[Cell]:
    zeros = [(r, c) for r, c in cells if counts[r][c] == counts[start[0]][start[1]] == 0]
    return {start}.union(*(solutions.safe_zone(*z, len(counts), len(counts[0])) for z in zeros))


def _same_number(touching: Near, counts: Grid, start: Cell) -> list[Cell]:
    same = counts[start[0]][start[1]]
    return spread(counts, start, touching, lambda *_: True, lambda count: count == same)


SPREADING: list[tuple[str, Callable[[int, bool], bool]]] = [
    ("one-ring-only", lambda count, is_start: is_start and count == 0),
    ("never-spreads", lambda count, is_start: False),
    ("flood-from-number", lambda count, is_start: is_start or count == 0),
    ("floods-through-numbers", lambda count, is_start: True),
    ("floods-through-numbers", lambda count, is_start: count != MINE),
    ("floods-through-numbers", lambda count, is_start: count <= 1),
    ("floods-through-numbers", lambda count, is_start: count == 0 or not is_start),
]


def flood_fill() -> Named:
    for name, wrong in wrong_neighbors():
        yield from ((name, partial(spread, touching=wrong, quiet=quiet)) for quiet in (False, True))
    for name, goes_on in SPREADING:
        yield name, partial(spread, goes_on=goes_on)
        yield name, partial(spread, goes_on=goes_on, opens=lambda count: count != MINE)
    yield "diagonals-not-expanded", lambda g, start: _with_shores(g, start, spread(g, start, FOUR))
    yield "ignores-connectivity", lambda g, start: _with_shores(g, start, list(by_cell(g)))
    yield "zeros-only", partial(spread, opens=lambda count: count == 0)
    yield "zeros-only", lambda g, start: [(r, c) for r, c in spread(g, start) if g[r][c] == 0]
    yield "empty-result", lambda g, start: []
    for touching in (solutions.neighbors, FOUR):
        yield "paint-bucket", partial(_same_number, touching)
    yield "swapped-rows-cols", lambda g, start: [(c, r) for r, c in spread(g, start)]
    yield "swapped-rows-cols", lambda g, start: [(c, r) for r, c in spread(g, start[::-1])]
    yield "swapped-rows-cols", lambda g, start: spread(g, start[::-1])


LOOKALIKES: dict[str, Callable[[], Named]] = {
    "neighbors": neighbors,
    "count_neighbors": count_neighbors,
    "flood_fill": flood_fill,
    "distances": flood_fill,
}
