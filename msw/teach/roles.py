"""Which variables of a run play which part: the opened cells, the current one, its neighbor."""

from bisect import bisect_right
from collections.abc import Iterator

from msw.engine.cells import Cell, around, inside
from msw.teach.spelling import SAMPLE, Moments
from msw.teach.worklist import Finder

STRAYS = 0.15  # a loop variable may be used again for something else
ALIKE = 0.4  # how much of a variable's contents must agree with the result


def collected(finder: Finder, target: set[Cell], name: str | None = None) -> tuple[str, Moments]:
    """The variable that gathers `target` bit by bit, and when each cell got into it."""

    def likeness(found: tuple[str, Moments]) -> tuple[float, bool]:
        cells, steps = {cell for _, cell in found[1]}, {step for step, _ in found[1]}
        gradual = len(steps) > 1 or len(target) == 1
        return round(gradual * len(cells & target) / max(len(cells | target), 1), 1), bool(cells)

    named = [found for found in _gatherers(finder, any_kind=bool(name)) if name in (None, found[0])]
    best = max(named, key=likeness, default=("", []))
    return best if name or likeness(best)[0] >= ALIKE else ("", [])


def _gatherers(finder: Finder, *, any_kind: bool) -> Iterator[tuple[str, Moments]]:
    (rows, cols), cells = finder.log.shape, finder.spelling.cells
    yield "counts", finder.log.marks
    for holder in finder.log.holders.values():
        if holder.is_grid:
            border = len(holder.items) == rows + 2
            writes = (write for write in holder.writes if write[3])
            yield holder.name, [(s, (r - border, c - border)) for s, (r, c), _, _ in writes]
        elif any_kind or not any(change.gone for change in holder.changes):
            yield holder.name, [(c.step, cell) for c in holder.changes for cell in cells(c.new)]
        elif len(holder.items) == rows * cols:  # one mark for each cell, in a flat list
            writes_ = (c for c in holder.changes if len(c.gone) == len(c.new) == 1 and c.at >= 0)
            yield holder.name, [(change.step, divmod(change.at, cols)) for change in writes_]


def visits(finder: Finder) -> Moments:
    """With no worklist to tell: the outermost variable that moves over the board."""

    def coverage(stream: Moments) -> tuple[int, int]:
        cells = {cell for _, cell in stream}
        on_board = sum(inside(cell, finder.log.shape) for cell in cells)
        return on_board - 2 * (len(cells) - on_board), -len(stream)

    best = max(finder.streams, key=coverage, default=[])
    moved = [moment for i, moment in enumerate(best) if not i or moment[1] != best[i - 1][1]]
    return moved if coverage(best)[0] > 1 else []


def looks(finder: Finder, current: Moments) -> Moments:
    """The variables that go round the current cell, as cells or else as steps such as (-1, 0)."""
    steps = [step for step, _ in current]

    def placed(stream: Moments, relative: bool) -> Iterator[tuple[int, Cell, Cell]]:
        for step, (row, col) in stream:
            if index := bisect_right(steps, step):
                here = current[index - 1][1]
                yield step, (row + here[0] * relative, col + here[1] * relative), here

    def hits(stream: Moments, relative: bool) -> int:
        pairs = {(cell, here) for _, cell, here in placed(stream[:SAMPLE], relative)}
        gaps = [max(abs(cell[0] - here[0]), abs(cell[1] - here[1])) for cell, here in pairs]
        return gaps.count(1) if sum(gap > 1 for gap in gaps) <= STRAYS * len(gaps) else 0

    for relative in (False, True):
        scores = [hits(stream, relative) for stream in finder.streams]
        enough = max(2, max(scores, default=0) / 2)
        chosen = [s for s, score in zip(finder.streams, scores, strict=True) if score >= enough]
        if chosen:
            seen = (moment for stream in chosen for moment in placed(stream, relative))
            return sorted((step, cell) for step, cell, here in seen if cell in around(*here))
    return []
