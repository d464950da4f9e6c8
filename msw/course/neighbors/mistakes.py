"""Known mistakes in finding a cell's neighbors."""

from msw.checker.mistakes import Evidence, Mistakes
from msw.course.neighbors import slips
from msw.course.neighbors.fixed_size import FIXED_SIZE
from msw.course.neighbors.slips import CORRECT, EIGHT_WAYS
from msw.engine.cells import Cell

KNOWN = Mistakes(FIXED_SIZE)


@KNOWN.add("duplicate-direction")
def one_direction_twice_and_one_never(evidence: Evidence) -> bool:
    if not any(evidence.is_like(wrong) for wrong in slips.MISSING_A_DIRECTION):
        return False
    return any(len(set(attempt.got)) < len(attempt.got) for attempt in evidence.attempts)


@KNOWN.add("negative-index")
def returns_cells_above_the_board(evidence: Evidence) -> bool:
    unchecked: list[slips.Neighbors] = [slips.NO_LOWER_BOUNDS, slips.catches_index_errors]
    return any(map(evidence.is_like, unchecked)) and (-1, -1) in evidence.failure.got


for slip in slips.SLIPS:
    KNOWN.add_lookalike(slip.mistake, slip.neighbors)


@KNOWN.lookalike("negative-wrap")
def wraps_but_leaves_itself_out(row: int, col: int, rows: int, cols: int) -> set[Cell]:
    return set(slips.wraps_around(row, col, rows, cols)) - {(row, col)}


@KNOWN.lookalike("includes-self")
def whole_block(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return [(row, col), *CORRECT(row, col, rows, cols)]


@KNOWN.lookalike("returns-offsets")
def steps_alone(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return [(r - row, c - col) for r, c in CORRECT(row, col, rows, cols)]


@KNOWN.lookalike("swapped-rows-cols")
def returns_column_first(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return [(c, r) for r, c in CORRECT(row, col, rows, cols)]


@KNOWN.lookalike("swapped-rows-cols")
def takes_column_first(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    return CORRECT(col, row, cols, rows)


@KNOWN.add("duplicates-in-result")
def right_cells_but_repeated(evidence: Evidence) -> bool:
    if not evidence.always_readable:
        return False
    return all(set(attempt.got) == set(attempt.expected) for attempt in evidence.attempts)


@KNOWN.add("returns-in-loop")
def one_line_of_the_right_cells(evidence: Evidence) -> bool:
    if not evidence.always_readable:
        return False
    for attempt in evidence.attempts:
        rows = {row for row, _ in attempt.got}
        cols = {col for _, col in attempt.got}
        in_one_line = len(rows) <= 1 or len(cols) <= 1
        if not (in_one_line and set(attempt.got) <= set(attempt.expected)):
            return False
    return any(attempt.got for attempt in evidence.attempts)


@KNOWN.add("bad-bounds")
def wrong_only_at_the_edge(evidence: Evidence) -> bool:
    if not evidence.always_readable:
        return False
    return all(len(attempt.expected) < len(EIGHT_WAYS) for attempt in evidence.wrong)
