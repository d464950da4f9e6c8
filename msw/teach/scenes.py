"""Turns a trace into a scene for the player. Each kind of exercise has its own small adapter."""

from bisect import bisect_left
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from msw.engine.cells import MINE, Cell, inside
from msw.messages import say
from msw.teach import roles, solutions
from msw.teach.film import Film
from msw.teach.functions import name_of
from msw.teach.spelling import Moments
from msw.teach.tracing import Trace
from msw.teach.values import Unreadable, as_dict, as_grid, brief, by_cell
from msw.teach.worklist import Worklist


def scene(trace: Trace, hidden: Collection[Cell] | None = None) -> dict[str, Any]:
    """With `hidden`, the scene tells nothing about those cells, and has no mines at all."""
    case, film = trace._case, Film(trace._log)
    shape = case.shape or (0, 0)
    known = by_cell(case.counts) if "counts" in case.args else {}
    known = {cell: n for cell, n in known.items() if cell not in (hidden or ())}
    found: dict[str, Any] = {"title": name_of(trace._fn), "rows": shape[0], "cols": shape[1]}
    film.tell(0, say("stepper.begin"))
    if trace._floods:
        found |= _flood(trace, film, known)
    elif "mines" in case.args and case.shape:
        _counting(trace, film)
    elif case.shape:
        found |= _collecting(trace, film, "mine" if "k" in case.args else "opened")
    _wraps(trace, film)
    for layer in ("current", "look", "read"):
        film.point(film.last, layer, None)
    film.tell(film.last, _ending(trace))
    found["faces"] = [[film.cell(cell), n] for cell, n in known.items() if n != MINE]
    found["mines"] = None if hidden is not None else [film.cell(cell) for cell in case.mines]
    found["showMines"] = "mines" in case.args
    return found | film.data(trace._run.place)


def _ending(trace: Trace) -> str:
    if not trace._run.returned:
        return trace._run.explanation()
    if trace._run.value is None:
        return say("check.nothing")
    if trace.result is not None and "mines" not in trace._case.args:
        return say("stepper.done_cells", n=len(trace.result))
    return say("stepper.done", value=brief(trace._run.value)[:60])


def _wraps(trace: Trace, film: Film) -> None:
    """Each read of the board, where it really landed."""
    rows, cols = trace._log.shape
    for step, (row, col) in trace._log.reads:
        landed = (row + rows * (row < 0), col + cols * (col < 0))
        film.point(step, "read", landed)
        if landed != (row, col) and inside(landed, (rows, cols)):
            film.tell(step, say("stepper.wraps", row=row, col=col, cell=landed))
            film.mark(step, "wrapped", landed)


def _turns(film: Film, takes: Moments) -> list[tuple[int, int, Cell]]:
    """Each cell's turn, from its first step to its last. Stepping by cell stops on the last."""
    ends = [step - 1 for step, _ in takes[1:]] + [film.last - 1] * bool(takes)
    film.stops["cell"] |= {max(step - 1, 0) for step, _ in takes[:1]} | set(ends)
    return [(step, max(step, end), cell) for (step, cell), end in zip(takes, ends, strict=True)]


def _follow(trace: Trace, film: Film, current: Moments) -> None:
    for step, cell in current:
        film.point(step, "current", cell)
        film.point(step, "look", None)
    for step, cell in roles.looks(trace._spelling, current):
        film.point(step, "look", cell)


def _flood(trace: Trace, film: Film, known: dict[Cell, int]) -> dict[str, Any]:
    case, work, result = trace._case, trace._worklist, trace.result
    start, shape = case.args["start"], trace._log.shape
    takes = (work.takes if work else []) or roles.visits(trace._spelling) or trace._log.reads
    target = set(result or [cell for _, cell in takes if inside(cell, shape)])
    opened = roles.collected(trace._spelling, target, trace._opened)[1] or (takes if work else [])
    if result is not None:
        for cell in {cell for _, cell in opened} - set(result):
            film.mark(film.last, "opened", cell, on=False)
    first: dict[Cell, int] = {}
    for step, cell in opened + [(film.last, cell) for cell in result or ()]:
        if cell not in first:
            first[cell] = step
            film.mark(step, "opened", cell)
            if min(cell) < 0 and inside(wrapped := (cell[0] % shape[0], cell[1] % shape[1]), shape):
                film.mark(step, "wrapped", wrapped)
    kind = (work.kind or "bag") if work else "none"
    film.tell(0, say("stepper.start" if work else "stepper.unknown", cell=start))
    joins, current = _waiting(film, work, kind) if work else (sorted(first.values()), takes)
    if kind == "levels":
        joins = sorted(first.values())
    _follow(trace, film, current or takes)
    rings = solutions.distances(case.args["counts"], start) if "counts" in case.args else {}
    done: set[Cell] = set()
    ring = None
    for step, end, cell in _turns(film, takes):
        new = bisect_left(joins, end + 1) - bisect_left(joins, step)
        film.tell(step, say(f"stepper.take_{kind}", cell=cell))
        film.tell(end, _summary(cell, known, new, kind, again=cell in done, shape=shape))
        film.point(end, "look", None)
        done.add(cell)
        if rings.get(cell, ring) != ring:
            ring = rings[cell]
            film.stops["ring"].add(max(step - 1, 0))
    labels: dict[Cell, Any] = rings
    with suppress(Unreadable):
        labels = as_dict(trace._run.value)
    return {
        "row": {"name": work.name, "kind": kind} if work else None,
        "start": film.cell(start),
        "takes": [[step, film.cell(cell)] for step, cell in takes],
        "rings": [[film.cell(cell), brief(n)] for cell, n in labels.items()],
        "showRings": labels is not rings,
    }


def _waiting(film: Film, work: Worklist, kind: str) -> tuple[list[int], Moments]:
    """Draw the worklist. Returns the step of each joining, and the current cell over time."""
    row: list[Cell] = []
    joins: list[int] = []
    tops: Moments = []
    for step, _, gone, new in work.changes:
        for cell in filter(row.__contains__, gone):
            at = len(row) - 1 if row[-1] == cell and kind != "queue" else row.index(cell)
            film.splice(step, at, 1, [])
            del row[at]
        film.splice(step, len(row), 0, new)
        row += new
        joins += [step] * len(new)
        if kind == "recursion":
            tops += [(step, cell) for cell in row[-1:]]
        elif len(new) == 1 and step:
            film.tell(step, say(f"stepper.join_{kind}", cell=new[0]))
    return joins, tops or work.takes


def _summary(
    cell: Cell, known: dict[Cell, int], new: int, kind: str, *, again: bool, shape: Cell
) -> str:
    if not inside(cell, shape):
        return say("stepper.outside", cell=cell)
    if again and not new and kind != "none":
        return say("stepper.again", cell=cell)
    if cell not in known or kind == "none":
        return say("stepper.take_none", cell=cell)
    what = say("stepper.is_mine" if known[cell] == MINE else "stepper.is", cell=cell, n=known[cell])
    if kind == "recursion":
        return f"{what}." if known[cell] else f"{what}: {say('stepper.calls')}"
    if not new:
        return f"{what}: {say('stepper.stops' if known[cell] else 'stepper.none_new')}"
    many = "one" if new == 1 else "many"
    return f"{what}: {say(f'stepper.{many}', n=new, place=say(f'stepper.into_{kind}'))}"


def _counting(trace: Trace, film: Film) -> None:
    shape = trace._log.shape
    grids = [holder for holder in trace._log.holders.values() if holder.is_grid]
    grid = max(grids, key=lambda h: (len(h.items) == shape[0], len(h.writes)), default=None)
    writes = [(step, cell, value) for step, cell, value, _ in grid.writes] if grid else []
    with suppress(Unreadable):
        writes += [(film.last, *item) for item in by_cell(as_grid(trace._run.value)).items()]
    takes = roles.visits(trace._spelling) or [(step, cell) for step, cell, _ in writes]
    _follow(trace, film, takes)
    for step, _, cell in _turns(film, takes):
        film.tell(step, say("stepper.take_none", cell=cell))
    first = writes[0][0] if writes else 0
    for step, cell, value in writes:
        film.face(step, cell, brief(value)[:3])
        if step != first:
            film.mark(step, "opened", cell)
            film.tell(step, say("stepper.holds", cell=cell, value=brief(value)))


def _collecting(trace: Trace, film: Film, layer: str) -> dict[str, Any]:
    """A function that gathers cells, such as mines or neighbors."""
    result, start = trace.result or [], trace._case.start
    everywhere = set(result) or set(solutions.all_cells(*trace._log.shape))
    name, added = roles.collected(trace._spelling, everywhere)
    if not result and not added:
        name, changes = next(iter(trace._spelling.lists), ("", []))
        added = [(change.step, cell) for change in changes for cell in change.new]
    held = {cell for _, cell in added}
    added = added + [(film.last, cell) for cell in result if cell not in held]
    if start:
        _follow(trace, film, [(0, start)])
    held = set()
    for index, (step, cell) in enumerate(added):
        film.mark(step, layer, cell)
        film.splice(step, index, 0, [cell])
        film.point(step, "look" if start else "current", cell)
        film.tell(step, say("stepper.twice" if cell in held else f"stepper.add_{layer}", cell=cell))
        film.stops["cell"].add(step)
        held.add(cell)
    return {"row": {"name": name, "kind": "result"} if name else None}
