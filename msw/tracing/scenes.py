"""Turns a trace into a scene for the player. Each kind of exercise has its own small adapter."""

from bisect import bisect_left
from collections.abc import Collection
from contextlib import suppress
from itertools import product
from typing import Any

from msw.engine.cells import MINE, Cell, Grid, inside, neighbors
from msw.messages import say
from msw.running.display import brief
from msw.running.functions import name_of
from msw.running.results import Unreadable, as_dict, as_table, by_cell
from msw.tracing import roles
from msw.tracing.film import Film
from msw.tracing.setting import Story
from msw.tracing.spelling import Moments
from msw.tracing.trace import Trace
from msw.tracing.worklist import Worklist


def scene(trace: Trace, hidden: Collection[Cell] | None = None) -> dict[str, Any]:
    """With `hidden`, the scene tells nothing about those cells, and has no mines at all."""
    case, run, film = trace.setting, trace.run, Film(trace.log)
    rows, cols = case.shape or (0, 0)
    known = by_cell(case.counts if case.counts_at is not None else [])
    known = {cell: n for cell, n in known.items() if cell not in (hidden or ())}
    found: dict[str, Any] = {"title": name_of(trace.fn), "rows": rows, "cols": cols}
    film.tell(0, "begin")
    counts_mines = case.story is Story.COUNTING
    if case.story is Story.FLOODING:
        found |= _flood(trace, film, known)
    elif case.shape:
        found |= (_counting if counts_mines else _collecting)(trace, film)
    for step, (row, col) in trace.log.reads:  # each read of the board, where it really landed
        film.add(step, "at", "read", landed := (row + rows * (row < 0), col + cols * (col < 0)))
        if landed != (row, col) and inside(landed, (rows, cols)):
            film.tell(step, "wraps", row=row, col=col, cell=landed)
            film.add(step, "mark", "wrapped", landed, 1)
    for layer in ("current", "look", "read"):
        film.add(film.last, "at", layer, None)
    if run.value is None:
        ending = say("check.nothing") if run.returned else run.explanation()
        film.add(film.last, "say", film.text(ending))
    else:
        key = "done" if trace.result is None or counts_mines else "done_cells"
        film.tell(film.last, key, n=len(trace.result or ()), value=brief(run.value)[:60])
    found["faces"] = [[film.cell(cell), n] for cell, n in known.items() if n != MINE]
    mines = [cell for cell, n in by_cell(case.counts).items() if n == MINE]
    found["mines"] = None if hidden is not None else [film.cell(cell) for cell in mines]
    return found | {"showMines": counts_mines} | film.data(run.place)


def _turns(film: Film, takes: Moments) -> list[tuple[int, int, Cell]]:
    """Each cell's turn, from its first step to its last. Stepping by cell stops on the last."""
    ends = [step - 1 for step, _ in takes[1:]] + [film.last - 1] * bool(takes)
    film.stops["cell"] |= {max(step - 1, 0) for step, _ in takes[:1]} | set(ends)
    return [(step, max(step, end), cell) for (step, cell), end in zip(takes, ends, strict=True)]


def _follow(trace: Trace, film: Film, current: Moments) -> None:
    for step, cell in current:
        film.add(step, "at", "current", cell)
        film.add(step, "at", "look", None)
    for step, cell in roles.looks(trace.spelling, current):
        film.add(step, "at", "look", cell)


def _flood(trace: Trace, film: Film, known: dict[Cell, int]) -> dict[str, Any]:
    case, work, result = trace.setting, trace.work, trace.result
    start, shape = case.start or (0, 0), trace.log.shape
    takes = (work.takes if work else []) or roles.visits(trace.spelling) or trace.log.reads
    target = set(result or [cell for _, cell in takes if inside(cell, shape)])
    opened = roles.collected(trace.spelling, target, trace.opened)[1] or (takes if work else [])
    at_the_end = [(film.last, cell) for cell in result or ()]
    first = {cell: step for step, cell in reversed(opened + at_the_end)}
    for cell, step in first.items():
        film.add(step, "mark", "opened", cell, 1)
        if result is not None and not (result and cell in target):
            film.add(film.last, "mark", "opened", cell, 0)
        if min(cell) < 0:
            film.add(step, "mark", "wrapped", (cell[0] % shape[0], cell[1] % shape[1]), 1)
    kind = (work.kind or "bag") if work else "none"
    film.tell(0, "start" if work else "unknown", cell=start)
    tops = _waiting(film, work, kind) if work else []
    _follow(trace, film, tops or takes)
    joined = [c.step for c in work.changes for _ in c.new] if work and kind != "levels" else None
    joins = joined or sorted(first.values())
    rings = _rings(case.counts, start) if case.counts else {}
    done, ring = set[Cell](), None
    for step, end, cell in _turns(film, takes):
        new = bisect_left(joins, end + 1) - bisect_left(joins, step)
        film.tell(step, f"take_{kind}", cell=cell)
        if not inside(cell, shape) or (cell in done and not new and work):
            film.tell(end, "again" if inside(cell, shape) else "outside", cell=cell)
        elif work and cell in known:
            film.add(end, "say", film.text(_summary(cell, known[cell], new, kind)))
        film.add(end, "at", "look", None)
        done.add(cell)
        if rings.get(cell, ring) != ring:
            ring = rings[cell]
            film.stops["ring"].add(max(step - 1, 0))
    labels: dict[Cell, Any] = rings
    with suppress(Unreadable):
        labels = as_dict(trace.run.value)
    return {
        "row": {"name": work.name, "kind": kind} if work else None,
        "start": film.cell(start),
        "takes": [[step, film.cell(cell)] for step, cell in takes],
        "rings": [[film.cell(cell), brief(n)] for cell, n in labels.items()],
        "showRings": labels is not rings,
    }


def _rings(counts: Grid, start: Cell) -> dict[Cell, int]:
    rings, cells = {start: 0}, [start]
    for row, col in cells:
        if counts[row][col] == 0:
            for cell in neighbors((row, col), (len(counts), len(counts[0]))):
                if cell not in rings:
                    rings[cell] = rings[row, col] + 1
                    cells.append(cell)
    return rings


def _waiting(film: Film, work: Worklist, kind: str) -> Moments:
    """Draw the worklist, oldest cell first. In a recursion, its top is the current cell."""
    row: list[Cell] = []
    tops: Moments = []
    for step, _, gone, new in work.changes:
        for cell in filter(row.__contains__, gone):
            at = len(row) - 1 if row[-1] == cell and kind != "queue" else row.index(cell)
            film.add(step, "row", at, 1)
            del row[at]
        if new:
            film.add(step, "row", len(row), 0, *new)
            row += new
        if kind == "recursion":
            tops += [(step, cell) for cell in row[-1:]]
        elif len(new) == 1 and step:
            film.tell(step, f"join_{kind}", cell=new[0])
    return tops


def _summary(cell: Cell, count: int, new: int, kind: str) -> str:
    what = say("stepper.is_mine" if count == MINE else "stepper.is", cell=cell, n=count)
    if kind == "recursion":
        return f"{what}." if count else f"{what}: {say('stepper.calls')}"
    key = "many" if new > 1 else "one" if new else "stops" if count else "none_new"
    return f"{what}: {say(f'stepper.{key}', n=new, place=say(f'stepper.into_{kind}'))}"


def _counting(trace: Trace, film: Film) -> dict[str, Any]:
    grids = [holder for holder in trace.log.holders.values() if holder.is_grid]
    grids.sort(key=lambda grid: (len(grid.items) != trace.log.shape[0], -len(grid.writes)))
    writes = [write[:3] for grid in grids[:1] for write in grid.writes]
    with suppress(Unreadable):
        writes += [(film.last, *item) for item in by_cell(as_table(trace.run.value)).items()]
    takes = roles.visits(trace.spelling) or [(step, cell) for step, cell, _ in writes]
    _follow(trace, film, takes)
    for step, _, cell in _turns(film, takes):
        film.tell(step, "take_none", cell=cell)
    for step, cell, value in writes:
        film.add(step, "face", cell, film.text(brief(value)[:3]))
        if step != writes[0][0]:
            film.add(step, "mark", "opened", cell, 1)
            film.tell(step, "holds", cell=cell, value=brief(value))
    return {}


def _collecting(trace: Trace, film: Film) -> dict[str, Any]:
    """A function that gathers cells, such as mines or neighbors."""
    result, start, run = trace.result or [], trace.setting.start, trace.spelling
    layer = "mine" if trace.setting.story is Story.PLACING else "opened"
    rows, cols = trace.log.shape
    name, added = roles.collected(run, set(result or product(range(rows), range(cols))))
    if run.lists and not result and not added:
        name, changes = run.lists[0]
        added = [(change.step, cell) for change in changes for cell in change.new]
    held = {cell for _, cell in added}
    added = added + [(film.last, cell) for cell in result if cell not in held]
    _follow(trace, film, [(0, start)] if start else [])
    held = set()
    for index, (step, cell) in enumerate(added):
        film.add(step, "mark", layer, cell, 1)
        film.add(step, "row", index, 0, cell)
        film.add(step, "at", "look" if start else "current", cell)
        film.tell(step, "twice" if cell in held else f"add_{layer}", cell=cell)
        film.stops["cell"].add(step)
        held.add(cell)
    return {"row": {"name": name, "kind": "result"} if name else None}
