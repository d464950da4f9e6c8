"""A failed attempt, put into one sentence and into boards to set side by side."""

from collections import Counter
from itertools import combinations, product
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from msw.engine.cells import MINE, Cell, Shape, inside
from msw.messages import say
from msw.teach.exercise import Attempt
from msw.teach.values import brief, by_cell

MOST_NAMED = 4
MARGIN = 2  # cells further off the board than this are named, but not drawn


class Panel(NamedTuple):
    """A board to draw. A cell's look is "open", "known", "missing", "extra" or "wrong"."""

    title: str
    shape: Shape
    texts: dict[Cell, str]
    looks: dict[Cell, str]
    start: Cell | None = None

    def axes(self) -> tuple[range, range]:
        drawn = [(0, 0), (self.shape[0] - 1, self.shape[1] - 1), *self.looks, self.start or (0, 0)]
        low = np.maximum(np.min(drawn, axis=0), -MARGIN)
        high = np.minimum(np.max(drawn, axis=0) + 1, np.add(self.shape, MARGIN))
        return range(low[0], high[0]), range(low[1], high[1])


def _listed(cells: Any) -> str:
    names = [str(cell) for cell in sorted(cells)]
    more = say("check.more", n=len(names) - MOST_NAMED) if names[MOST_NAMED:] else ""
    return ", ".join(names[:MOST_NAMED]) + more


def _by_cell(value: Any, returns: str) -> dict[Cell, Any]:
    readers: dict[str, Any] = {"grid": by_cell, "dict": dict, "cells": dict.fromkeys}
    return dict(readers[returns](value or ()))


def _shares(attempt: Attempt) -> list[tuple[int, tuple[Cell, ...]]]:
    """Each layout of an unfair placement with its percentage, the commonest first."""
    (rows, cols, k), tally = attempt.case.args.values(), attempt.tally or Counter()
    layouts = sorted(combinations(product(range(rows), range(cols)), k), key=lambda x: -tally[x])
    return [(round(100 * tally[layout] / tally.total()), layout) for layout in layouts]


def sentence(attempt: Attempt, returns: str) -> str:
    fault, got, expected, shape = attempt.fault, attempt.got, attempt.expected, attempt.case.shape
    if fault == "crash":
        return attempt.run.explanation()
    if fault == "unreadable":
        return say("check.unreadable", got=brief(attempt.run.value), kind=say(f"check.{returns}"))
    if fault == "number":
        return say("check.number", got=len(got), k=attempt.case.args["k"])
    if fault == "unfair":
        shares = [share for share, _ in _shares(attempt)]
        return say("check.unfair", most=shares[0], least=shares[-1], fair=round(100 / len(shares)))
    if fault != "differs":
        return say(f"check.{fault}")
    if returns in ("value", "text"):
        is_cell = isinstance(expected, list) and [*map(type, expected)] == [int, int]
        wanted = tuple(expected) if is_cell else expected
        return say(f"check.{returns}_differs", got=brief(attempt.run.value), expected=brief(wanted))
    if returns == "grid" and [*map(len, got)] != [*map(len, expected)]:
        lengths, wanted = _listed(set(map(len, got))) or 0, "{}x{}".format(*np.shape(expected))
        return say("check.grid_shape", rows=len(got), lengths=lengths, shape=wanted)
    has = _by_cell(got, returns)
    wants = has if expected is None else _by_cell(expected, returns)
    outside = {cell for cell in has if shape and not inside(cell, shape)}
    parts = {"outside": outside, "missing": wants.keys() - has}
    parts["extra"] = has.keys() - wants - outside
    if returns == "cells":
        parts["twice"] = {cell for cell, times in Counter(got).items() if times > 1}
    if any(parts.values()):
        return " ".join(say(f"check.{key}", cells=_listed(c)) for key, c in parts.items() if c)
    cell = min(cell for cell in wants if has[cell] != wants[cell])
    return say("check.cell_differs", cell=cell, got=brief(has[cell]), expected=brief(wants[cell]))


def panels(attempt: Attempt, returns: str) -> list[Panel]:
    case, got, expected = attempt.case, attempt.got, attempt.expected
    if not (shape := case.shape):
        return []
    if attempt.tally:
        ends = ((say("check.share", share=n), x) for n, x in itemgetter(0, -1)(_shares(attempt)))
        return [Panel(title, shape, dict.fromkeys(layout, "*"), {}) for title, layout in ends]
    grid = by_cell(case.counts or case.grids["coins"])
    numbers = "mines" not in case.args  # or else they are the answer
    texts = {cell: "*" if n == MINE else str(n) * numbers for cell, n in grid.items()}
    board = Panel(say("check.board"), shape, texts, {}, case.start)
    if returns in ("value", "text") or attempt.fault == "prints":
        return [board._replace(looks=dict.fromkeys(case.args.get("opened", ()), "known"))]
    has = _by_cell(got, returns)
    placed = {cell: None for cell in has if inside(cell, shape)}
    wants = placed if expected is None else _by_cell(expected, returns)
    twice = Counter(got) if returns == "cells" else Counter()

    def panel(title: str, cells: dict[Cell, Any]) -> Panel:
        labels = {c: "*" if expected is None else texts.get(c, "") for c in cells}
        labels |= {c: brief(value) for c, value in cells.items() if returns != "cells"}
        shown = {c: text for c, text in texts.items() if returns == "cells" or text == "*"}
        return Panel(say(title), shape, shown | labels, dict.fromkeys(cells, "open"), case.start)

    yours = panel("check.got", has)
    for cell in has.keys() | wants.keys():
        if cell not in has or cell not in wants:
            yours.looks[cell] = "extra" if cell in has else "missing"
        elif has[cell] != wants[cell] or twice[cell] > 1:
            yours.looks[cell] = "wrong"
    found = [board] * (returns != "cells" or (got is None and expected is None))
    found += [panel("check.expected", wants)] * (expected is not None)
    return found + [yours] * (got is not None)
