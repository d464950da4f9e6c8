"""Mistakes that are known by a trait of their results, not by an exact likeness."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from msw.engine.cells import MINE, Cell, around
from msw.teach import solutions
from msw.teach.chance import is_uneven, repeated
from msw.teach.exercise import Attempt
from msw.teach.functions import Function
from msw.teach.tracing import Trace
from msw.teach.values import Unreadable, as_cells

Findings = Iterator[tuple[str, object]]  # a mistake, and whether the evidence shows it
AGAIN = 20  # reads of one cell: more than all its neighbors can account for
HANGS = ("steps", "memory", "depth")


def refine(name: str, fn: Function, attempts: list[Attempt]) -> str:
    """Tell apart mistakes that give the same results."""
    stops_early = name in ("one-ring-only", "never-spreads")
    if stops_early and (work := Trace(fn, attempts[1].case)._worklist):
        if work.kind == "recursion":
            return "result-dropped"
        return "returns-in-loop" if sum(len(c.new) - len(c.gone) for c in work.changes) else name
    if "row" in attempts[0].case.args and name == "missing-direction":
        return "duplicate-direction" if any(map(_has_twice, attempts)) else name
    off_board = "row" in attempts[0].case.args and (-1, -1) in (attempts[0].got or ())
    return "negative-index" if name == "negative-wrap" and off_board else name


def _has_twice(attempt: Attempt) -> bool:
    return isinstance(attempt.got, list) and len(set(map(tuple, attempt.got))) < len(attempt.got)


def _draws(fn: Function, *args: int, times: int) -> list[list[Cell]]:
    try:
        return [as_cells(v) for v in repeated(fn, args, times).value or ()]
    except Unreadable:
        return []


def place_mines(fn: Function, attempts: list[Attempt]) -> Findings:
    failure, rows, cols, k = attempts[0], 3, 5, 4
    draws, lone = _draws(fn, rows, cols, k, times=300), _draws(fn, rows, cols, 1, times=300)
    yield "count-off-by-one", draws and {len(draw) for draw in draws} in ({k - 1}, {k + 1})
    yield "endless-retry", failure.run.stopped == "steps" and lone
    if not (cells := [cell for draw in draws for cell in draw]):
        return
    as_one = {cell for draw in lone for cell in draw} == set(cells)  # one mine reaches as far as k
    low, high = tuple(np.min(cells, axis=0)), tuple(np.max(cells, axis=0) - (rows - 1, cols - 1))
    sizes = {len(draw) for draw in draws}
    yield "one-based", low == high == (1, 1)
    yield "swapped-rows-cols", high == (cols - rows, rows - cols)
    yield "square-only", high in ((0, rows - cols), (cols - rows, 0))
    yield "inclusive-randint", low == (0, 0) and max(high) == 1 and min(high) >= 0
    yield "duplicates", any(len(set(draw)) < len(draw) for draw in draws) and sizes == {k}
    yield "probability-per-cell", min(sizes) < k < max(sizes)
    yield "collisions-lost", min(sizes) < k == max(sizes)
    yield "returns-in-loop", sizes == {1}
    yield "first-k-cells", set(cells) == set(solutions.all_cells(rows, cols)[:k])
    yield "same-every-time", len(set(cells)) == k
    yield "last-row-never", as_one and min(high) == -1 and max(high) <= 0
    yield "first-row-never", as_one and max(low) == 1 and high == (0, 0)
    if failure.fault == "unfair":
        tally = Counter(map(tuple, _draws(fn, 1, 3, 1, times=14_000)))
        yield "biased-shuffle-or-scan", tally and is_uneven(tally, 3)
        draws = _draws(fn, 1, 8, 2, times=3000)
        pairs = Counter(abs(draw[0][1] - draw[1][1]) % 6 for draw in draws)
        side_by_side = pairs[1] / max(pairs.total(), 1)  # fair: 8 of the 28 layouts, with the wrap
        yield "collision-moves-right", math.isclose(side_by_side, 3 / 8, abs_tol=0.04)
        yield "uneven-layouts", True


def neighbors(fn: Function, attempts: list[Attempt]) -> Findings:
    if any(attempt.got is None for attempt in attempts):
        return
    pairs = [(set(a.got), set(a.expected)) for a in attempts]
    yield "duplicates-in-result", all(got == expected for got, expected in pairs)
    one_line = all(np.ptp(list(got), axis=0).min() == 0 for got, _ in pairs if got)
    partly = all(got <= expected for got, expected in pairs) and any(got for got, _ in pairs)
    yield "returns-in-loop", one_line and partly
    yield "bad-bounds", not any(a.fault for a in attempts if len(a.expected) == len(around(0, 0)))


def count_neighbors(fn: Function, attempts: list[Attempt]) -> Findings:
    tall = [a.run.value for a in attempts if a.got and a.got[1:] and isinstance(a.run.value, list)]
    yield "aliased-rows", tall and all(grid[0] is grid[1] for grid in tall)
    yield "returns-in-loop", all(a.got == a.expected[:1] for a in attempts)
    if any(np.shape(a.got) != a.case.shape for a in attempts):
        return
    lines = (line for a in attempts for line in zip(a.got, a.expected, strict=True))
    rows = [list(zip(*line, strict=True)) for line in lines]
    on_mines = {got for row in rows for got, expected in row if expected == MINE}
    safe = [[(got, expected) for got, expected in row if expected != MINE] for row in rows]
    yield "star-for-mine", on_mines and all(isinstance(got, str) for got in on_mines)
    one_mine_works = not any(a.fault for a in attempts if len(a.case.mines) < 2)
    yield "mutates-input-wrongly", one_mine_works and any(a.changed_input for a in attempts)
    if all(got == expected for row in safe for got, expected in row):
        yield "overwrites-mine" if MINE in on_mines else "mines-not-marked", True
    steps = (pair for row in safe for pair in pairwise([(0, 0), *row]))
    adds_up = all(after - before >= expected for (before, _), (after, expected) in steps)
    yield "counter-not-reset", adds_up and on_mines == {MINE}
    yield "bad-bounds", all(np.equal(a.got, a.expected)[1:-1, 1:-1].all() for a in attempts)


def flood_fill(fn: Function, attempts: list[Attempt]) -> Findings:
    wrong = [attempt for attempt in attempts if attempt.fault]
    on_number = [a for a in attempts if len(a.expected) == 1 < a.case.size]
    demo = attempts[1]  # clicked on a zero, away from the edges
    trace, start = Trace(fn, demo.case), demo.case.args["start"]
    holders = trace._log.holders.values()
    firsts = [holder.changes[0].new for holder in holders if holder.changes]
    yield "start-unpacked", any(all(type(n) is int for n in f) and {*f} == {*start} for f in firsts)
    yield "aliased-rows", any(h.is_grid and h.value[0] is h.value[1] for h in holders if h.writes)
    if on_number and all(a.run.stopped in HANGS and a not in on_number for a in wrong):
        again = [n for n in Counter(cell for _, cell in trace._log.reads).values() if n > AGAIN]
        yield "no-visited", len(again) > (wrong[0].run.stopped != "depth")
    if all(attempt.got is not None for attempt in attempts):
        differences = [set(a.got) ^ set(a.expected) for a in wrong]
        yield "start-missing", differences == [{a.case.start} for a in wrong]
        yield "duplicates-in-result", all(map(_has_twice, wrong)) and not any(differences)
        block, changes = set(around(*start)), trace._worklist.changes if trace._worklist else []
        *queued, fifth = [cell for change in changes for cell in change.new][1:6] or [start]
        straight = {cell for cell in block if cell[0] == start[0] or cell[1] == start[1]}
        opens_all = block <= set(demo.got) <= set(demo.expected)
        yield "diagonals-not-expanded", opens_all and {*queued} == straight and fifth not in block
    reads = ([min(cell) for _, cell in Trace(fn, attempt.case)._log.reads] for attempt in wrong)
    floods_inland = len(wrong) < len(attempts) - len(on_number)
    yield "negative-wrap", floods_inland and all(min(indexes, default=0) < 0 for indexes in reads)


def distances(fn: Function, attempts: list[Attempt]) -> Findings:
    if not all(a.got is not None and a.got.keys() == a.expected.keys() for a in attempts):
        yield from flood_fill(fn, attempts)
        return
    pairs = [sorted((a.expected[cell], got) for cell, got in a.got.items()) for a in attempts]
    yield "starts-at-one", all(got == expected + 1 for row in pairs for expected, got in row)
    yield "start-overwritten", all(got == expected for row in pairs for expected, got in row[1:])
    gaps = [(n, abs(np.subtract(c, a.case.start or 0))) for a in attempts for c, n in a.got.items()]
    yield "straight-line-distance", any(all(n == f(gap) for n, gap in gaps) for f in (max, sum))
    if all(row[0] == (0, 0) and all(got >= expected for expected, got in row) for row in pairs):
        yield "stack-not-queue", Trace(fn, attempts[1].case).worklist in ("stack", "recursion")
        yield "counts-turns-not-rings", all(a[1] <= b[1] for row in pairs for a, b in pairwise(row))


FINDINGS = {f.__name__: f for f in (place_mines, neighbors, count_neighbors, flood_fill, distances)}
