"""Which variables of a run play which part: the opened cells, the current one, its neighbor."""

from bisect import bisect_right
from collections.abc import Iterator

from msw.engine.cells import Cell, around
from msw.tracing.spelling import SAMPLE, Moments, Spelling

STRAYS = 0.15  # a loop variable may be used again for something else
ALIKE = 0.4  # how much of a variable's contents must agree with the result


def collected(run: Spelling, target: set[Cell], name: str | None = None) -> tuple[str, Moments]:
    """The variable that gathers `target` bit by bit, and when each cell got into it."""

    def likeness(found: tuple[str, Moments]) -> tuple[float, bool]:
        cells, steps = {cell for _, cell in found[1]}, {step for step, _ in found[1]}
        gradual = len(steps) > 1 or len(target) == 1
        return round(gradual * len(cells & target) / max(len(cells | target), 1), 1), bool(cells)

    (rows, cols), found = run.log.shape, [("counts", run.log.marks)]
    for holder in run.log.holders.values():
        changes, edge = holder.changes, len(holder.items) == rows + 2
        if holder.is_grid:
            added = [(s, (r - edge, c - edge)) for s, (r, c), _, was in holder.writes if was]
        elif name or not any(change.gone for change in changes):
            added = [(change.step, cell) for change in changes for cell in run.cells(change.new)]
        else:  # one mark for each cell, in a flat list
            marks = changes if len(holder.items) == rows * cols else []
            added = [(c.step, divmod(c.at, cols)) for c in marks if len(c.gone) == len(c.new) == 1]
        found.append((holder.name, added))
    best = max((each for each in found if name in (None, each[0])), key=likeness, default=("", []))
    return best if name or likeness(best)[0] >= ALIKE else ("", [])


def visits(run: Spelling) -> Moments:
    """With no worklist to tell: the outermost variable that moves over the board."""
    best = max(run.streams, key=lambda stream: (run.covered(stream), -len(stream)), default=[])
    moved = [moment for i, moment in enumerate(best) if not i or moment[1] != best[i - 1][1]]
    return moved if run.covered(best) > 1 else []


def looks(run: Spelling, current: Moments) -> Moments:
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
        scored = [(hits(stream, relative), stream) for stream in run.streams]
        enough = max([2, *(score / 2 for score, _ in scored)])
        if seen := [m for score, s in scored if score >= enough for m in placed(s, relative)]:
            return sorted((step, cell) for step, cell, here in seen if cell in around(*here))
    return []
