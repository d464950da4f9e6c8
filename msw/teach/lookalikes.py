"""Known mistakes, written out as functions. Code that behaves just like one has that mistake."""

from collections.abc import Iterator
from functools import partial
from math import inf
from typing import Any

from msw.engine.cells import MINE, Cell, Grid, around
from msw.teach import solutions
from msw.teach.functions import Function
from msw.teach.values import by_cell

Named = Iterator[tuple[str, Function]]

EIGHT = list(around(0, 0))
SLIPS = [(1, 1, 0, 0), (0, 0, 1, 1), (0, 0, -1, -1), (1, 1, 1, 1), (1, 1, -1, -1)]
SLIPS += [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1), (0, 0, -1, 0), (0, 0, 0, -1)]


def near(*args: int, steps: list[Cell] = EIGHT, slip: Any = (0, 0, 0, 0)) -> list[Cell]:
    """Neighbors, if the top, left, bottom and right edges have slipped by so much."""
    (row, col, rows, cols), (top, left, bottom, right) = args, slip
    cells = [(row + down, col + across) for down, across in steps]
    return [(r, c) for r, c in cells if top <= r < rows + bottom and left <= c < cols + right]


FOUR = partial(near, steps=[step for step in EIGHT if 0 in step])


def wrong_neighbors() -> Named:
    yield "four-directions", FOUR
    yield "skips-row-and-column", partial(near, steps=[step for step in EIGHT if 0 not in step])
    yield "range-minus1-1", partial(near, steps=[step for step in EIGHT if 1 not in step])
    for lost in [*([step] for step in EIGHT), [(-1, -1), (1, 1)], [(-1, 1), (1, -1)]]:
        yield "missing-direction", partial(near, steps=[s for s in EIGHT if s not in lost])
    yield "negative-wrap", partial(near, slip=(-inf, -inf, 0, 0))
    yield "no-bounds", partial(near, slip=(-inf, -inf, inf, inf))
    yield "negative-wrap", lambda *args: near(*args, slip=(-args[2], -args[3], 0, 0))
    yield "swapped-rows-cols", lambda r, c, rows, cols: near(r, c, cols, rows)
    yield "square-only", lambda r, c, rows, cols: near(r, c, rows, rows)
    yield "square-only", lambda r, c, rows, cols: near(r, c, cols, cols)
    yield from (("edge-off-by-one", partial(near, slip=slip)) for slip in SLIPS)
    yield "negative-wrap", lambda r, c, rows, cols: [(a % rows, b % cols) for a, b in around(r, c)]


def neighbors() -> Named:
    yield from wrong_neighbors()
    yield "negative-wrap", lambda r, c, h, w: {(a % h, b % w) for a, b in around(r, c)} - {(r, c)}
    yield "includes-self", solutions.safe_zone
    yield "returns-offsets", lambda r, c, *size: [(a - r, b - c) for a, b in near(r, c, *size)]
    yield "swapped-rows-cols", lambda *args: [(c, r) for r, c in near(*args)]
    yield "swapped-rows-cols", lambda r, c, rows, cols: near(c, r, cols, rows)


def tallied(touching: Function, how: str, mines: set[Cell], rows: int, cols: int) -> Grid:
    """Each cell looks for mines in the "set" or in a "grid", or else each mine "adds" 1 around."""
    counts = [[0] * cols for _ in range(rows)]
    grid = [[(row, col) in mines for col in range(cols)] for row in range(rows)]
    for (row, col), is_mine in by_cell(grid).items():
        for r, c in touching(row, col, rows, cols) if is_mine == (how == "adds") else ():
            if how == "adds":
                counts[r][c] += 1
            else:
                counts[row][col] += (r, c) in mines if how == "set" else grid[r][c]
    return [[MINE if grid[r][c] else counts[r][c] for c in range(cols)] for r in range(rows)]


def count_neighbors() -> Named:
    for name, wrong in wrong_neighbors():
        yield from ((name, partial(tallied, wrong, how)) for how in ("set", "grid", "adds"))
    right, unbounded = solutions.count_neighbors, partial(tallied, lambda *a: around(*a[:2]), "set")
    yield "assigns-one", lambda *args: [[min(n, 1) for n in row] for row in right(*args)]
    yield "swapped-rows-cols", lambda *args: list(zip(*right(*args), strict=True))
    for count in (right, unbounded):
        yield "swapped-rows-cols", lambda m, *size, f=count: f({(c, r) for r, c in m}, *size)
        yield "swapped-rows-cols", lambda mines, rows, cols, f=count: f(mines, cols, rows)


def spread(
    counts: Grid,
    start: Cell,
    touching: Function = near,
    goes_on: Function = lambda count, is_start: count == 0,
    opens: Function = lambda count: True,
) -> list[Cell]:
    cells = [start]
    for row, col in cells:
        if goes_on(counts[row][col], (row, col) == start):
            found = dict.fromkeys(touching(row, col, len(counts), len(counts[0])))
            cells += [(r, c) for r, c in found if (r, c) not in cells and opens(counts[r][c])]
    return cells


def with_shores(counts: Grid, start: Cell, cells: Any) -> set[Cell]:
    zeros = [(r, c) for r, c in cells if counts[r][c] == counts[start[0]][start[1]] == 0]
    return {start}.union(*(solutions.safe_zone(*z, len(counts), len(counts[0])) for z in zeros))


def same_number(touching: Function, counts: Grid, start: Cell) -> list[Cell]:
    return spread(counts, start, touching, lambda *_: True, counts[start[0]][start[1]].__eq__)


SPREADING: list[tuple[str, Function]] = [
    ("one-ring-only", lambda count, is_start: is_start and count == 0),
    ("never-spreads", lambda count, is_start: False),
    ("flood-from-number", lambda count, is_start: is_start or count == 0),
    ("floods-through-numbers", lambda count, is_start: True),
    ("floods-through-numbers", lambda count, is_start: count != MINE),
    ("floods-through-numbers", lambda count, is_start: count <= 1),
    ("floods-through-numbers", lambda count, is_start: count == 0 or not is_start),
]


def flood_fill() -> Named:
    yield from ((name, partial(spread, touching=wrong)) for name, wrong in wrong_neighbors())
    for name, goes_on in SPREADING:
        yield name, partial(spread, goes_on=goes_on)
        yield name, partial(spread, goes_on=goes_on, opens=lambda count: count != MINE)
    yield "diagonals-not-expanded", lambda g, start: with_shores(g, start, spread(g, start, FOUR))
    yield "ignores-connectivity", lambda g, start: with_shores(g, start, by_cell(g))
    yield "zeros-only", partial(spread, opens=lambda count: count == 0)
    yield "zeros-only", lambda g, start: [(r, c) for r, c in spread(g, start) if g[r][c] == 0]
    yield "empty-result", lambda g, start: []
    yield from (("paint-bucket", partial(same_number, touching)) for touching in (near, FOUR))
    yield "swapped-rows-cols", lambda g, start: [(c, r) for r, c in spread(g, start)]
    yield "swapped-rows-cols", lambda g, start: [(c, r) for r, c in spread(g, start[::-1])]
    yield "swapped-rows-cols", lambda g, start: spread(g, start[::-1])


LOOKALIKES = {fn.__name__: fn for fn in (neighbors, count_neighbors, flood_fill)}
LOOKALIKES["distances"] = flood_fill
