"""Wrong floods, written out as functions, for a student's flood to be compared with."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msw.course.neighbors.slips import CORRECT, FOUR_WAYS, Neighbors
from msw.engine.cells import MINE, Cell, Grid
from msw.running.results import by_cell

CountTest = Callable[[int], bool]


def is_zero(count: int) -> bool:
    return count == 0


def is_safe(count: int) -> bool:
    return count != MINE


def always(count: int) -> bool:
    return True


def never(count: int) -> bool:
    return False


@dataclass(frozen=True)
class Flood:
    """A flood whose every decision can be replaced. With none replaced, it is right."""

    neighbors: Neighbors = CORRECT
    start_spreads: CountTest = is_zero
    others_spread: CountTest = is_zero
    opens: CountTest = always

    def __call__(self, counts: Grid, start: Cell) -> list[Cell]:
        opened = [start]
        for row, col in opened:
            spreads = self.start_spreads if (row, col) == start else self.others_spread
            if spreads(counts[row][col]):
                for r, c in self.neighbors(row, col, len(counts), len(counts[0])):
                    if (r, c) not in opened and self.opens(counts[r][c]):
                        opened.append((r, c))
        return opened


RIGHT_FLOOD = Flood()


def either_way(start_spreads: CountTest, others_spread: CountTest) -> list[Flood]:
    """The flood that spreads so, both as it is and with a test that keeps it off mines."""
    return [Flood(CORRECT, start_spreads, others_spread, opens) for opens in (always, is_safe)]


def spreads_straight_only(counts: Grid, start: Cell) -> set[Cell]:
    return _with_shores(counts, start, Flood(FOUR_WAYS)(counts, start))


def opens_every_zero(counts: Grid, start: Cell) -> set[Cell]:
    return _with_shores(counts, start, by_cell(counts))


def keeps_only_zeros(counts: Grid, start: Cell) -> list[Cell]:
    return [(row, col) for row, col in RIGHT_FLOOD(counts, start) if counts[row][col] == 0]


def fills_the_same_number(neighbors: Neighbors, counts: Grid, start: Cell) -> list[Cell]:
    clicked = counts[start[0]][start[1]]
    return Flood(neighbors, always, always, lambda count: count == clicked)(counts, start)


def returns_column_first(counts: Grid, start: Cell) -> list[Cell]:
    return [(col, row) for row, col in RIGHT_FLOOD(counts, start)]


def takes_column_first(counts: Grid, start: Cell) -> list[Cell]:
    return RIGHT_FLOOD(counts, (start[1], start[0]))


def thinks_column_first(counts: Grid, start: Cell) -> list[Cell]:
    return returns_column_first(counts, (start[1], start[0]))


def _with_shores(counts: Grid, start: Cell, cells: Iterable[Cell]) -> set[Cell]:
    """After a click on a zero: the zeros among these cells, with all their neighbors."""
    opened = {start}
    if counts[start[0]][start[1]] == 0:
        for row, col in cells:
            if counts[row][col] == 0:
                opened.add((row, col))
                opened.update(CORRECT(row, col, len(counts), len(counts[0])))
    return opened
