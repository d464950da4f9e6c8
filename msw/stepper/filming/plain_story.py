"""The film of a run with no search in it: what its lines write, and what they gather."""

from itertools import groupby

from msw.common.language import say
from msw.engine.cells import Cell, inside
from msw.running.grids import as_pair
from msw.running.results import Unreadable, as_cells, as_table, by_cell, shape_of
from msw.stepper.filming.backdrop import film_wraps
from msw.stepper.filming.faces import face_text
from msw.stepper.filming.film import ChipPanel, Film
from msw.stepper.filming.panels import film_panel
from msw.stepper.filming.variables import as_one, spelled_by
from msw.stepper.finding.readings import AS_IT_IS
from msw.stepper.finding.variables import Variable, changing_variables
from msw.stepper.recording.grids import CellWrite, FollowedGrid
from msw.stepper.setting import GivenBoard
from msw.stepper.trace import Trace

_MOST_PANELS = 2
_MOST_NAMED = 5


def tell_changes(trace: Trace, film: Film) -> None:
    """On the grid, and in the containers that change most."""
    board, grid = trace.setting.board, trace.findings.grid
    if grid and grid.writes:
        film.cell_stops |= _tell_writes(grid.name, grid.writes, film)
    variables = changing_variables(trace.log, trace.log.containers)
    returned = [each for each in variables if each.holds(trace.run.value)]
    if board and board.mines_at is not None:
        _tell_counting(trace, board, film)
    elif board and trace.result:
        _tell_gathering(trace, board, returned + variables, film)
    asked_for = [each for each in variables if each.name in (trace.names.queue, trace.names.opened)]
    is_counting = board is not None and board.mines_at is not None
    is_drawn = returned if is_counting else []
    fitting = [
        each for each in dict.fromkeys(asked_for + returned + variables) if each not in is_drawn
    ]
    for variable in fitting[:_MOST_PANELS]:
        film_panel(film, ChipPanel(variable.name, secret=False), variable)


def mark_result(trace: Trace, film: Film) -> None:
    """On a board that msw gave, the returned cells are (row, col), however they were found."""
    board = trace.setting.board
    if board is None:
        return
    layer = "mine" if board.result_is_mines else "result"
    for step, value in trace.values.items():
        try:
            cells = as_cells(value)
        except Unreadable:
            continue
        for cell in cells:
            film.mark(step, layer, cell)
            film.explain(layer)
        if outside := [str(cell) for cell in cells if not inside(cell, board.shape)]:
            more = ", ..." if len(outside) > _MOST_NAMED else ""
            film.notes.append(
                say("stepper.off_the_board", cells=", ".join(outside[:_MOST_NAMED]) + more)
            )


def _tell_writes(name: str, writes: list[CellWrite], film: Film) -> set[int]:
    """Returns the steps to stop at: the last of each run of writes to one cell."""
    film.explain("current")
    steps = []
    for step, same in groupby(writes, key=lambda write: min(write.step, film.last)):
        write, *others = same
        if step == film.last or others:
            continue
        film.point(step, "current", write.cell)
        film.tell(step, "holds", cell=write.cell, value=film.name(write.value), name=name)
        steps.append((step, write.cell))
    runs = groupby(steps, key=lambda pair: pair[1])
    return {max(step for step, _ in on_one_cell) for _, on_one_cell in runs}


# A function that returns cells.


def _tell_gathering(trace: Trace, board: GivenBoard, variables: list[Variable], film: Film) -> None:
    """In the first of these variables that ends up with just the cells that are returned."""
    layer = "mine" if board.result_is_mines else "result"
    film.explain(layer)
    for variable in variables:
        stays = [(AS_IT_IS.cell(stay.item), stay.begin, stay.end) for stay in variable.stays]
        if {cell for cell, _, end in stays if end is None} != set(trace.result or ()):
            continue
        film.shade(layer, stays)
        film.explain("current")
        held_until: dict[Cell | None, int | None] = {}
        for cell, begin, end in stays:
            until = held_until.get(cell, 0)
            key = "twice" if until is None or until > begin else "gathers"
            if cell and not inside(cell, board.shape):
                key = "gathers_outside"
            if cell and until != begin:  # or else it has only moved
                film.point(begin, "current", cell)
                film.tell(begin, key, cell=cell, name=variable.name)
                film.cell_stops.add(max(begin, 0))
            held_until[cell] = end
        break
    mark_result(trace, film)


# A function that is given mines, and works out a grid.


def _tell_counting(trace: Trace, board: GivenBoard, film: Film) -> None:
    grid = _grid_of_counts(trace, board)
    writes = grid.writes if grid else _appended_rows(trace)
    if grid:
        for cell, value in grid.first.items():
            film.face(max(grid.since, 0), cell, face_text(value))
    for write in writes:
        film.face(write.step, write.cell, face_text(write.value))
        film.mark(min(write.step, film.last), "seen", write.cell)
    if writes:
        name = grid.name if grid else say("stepper.key_result")
        film.explain("seen", "changed", name=name)
        stops_at_variables = _follow_variables(trace, grid, film) if grid else set()
        stops_at_writes = _tell_writes(name, writes, film)
        film.cell_stops |= stops_at_variables or stops_at_writes
    if grid:
        film_wraps(grid, film)
    _follow_tests(trace, board, film)
    try:
        returned = by_cell(as_table(trace.run.value))
    except Unreadable:
        return
    for cell, value in returned.items():
        film.face(film.last, cell, face_text(value))


def _grid_of_counts(trace: Trace, board: GivenBoard) -> FollowedGrid | None:
    written = [grid for grid in trace.log.grids if grid.writes and grid.is_steady]
    returned = [grid for grid in written if grid.value is trace.run.value]
    if returned or trace.run.value is not None:
        return returned[0] if returned else None
    fitting = [grid for grid in written if grid.shape == board.shape]
    return max(fitting, key=lambda grid: len(grid.writes), default=None)


def _appended_rows(trace: Trace) -> list[CellWrite]:
    """The cells of a returned grid that was built with `append`."""
    if not isinstance(trace.run.value, list) or not all(
        type(row) is list for row in trace.run.value
    ):
        return []
    rows = {id(line): row for row, line in enumerate(trace.run.value)}
    writes = []
    for container in trace.log.containers if shape_of(trace.run.value) else ():
        splices = container.splices
        if id(container.value) in rows and not any(gone for _, _, gone, _ in splices):
            for step, at, _, new in splices:
                for col, (_, item, _) in enumerate(new, at):
                    writes.append(CellWrite(step, (rows[id(container.value)], col), item))
    return sorted(writes, key=lambda write: write.step)


def _follow_variables(trace: Trace, grid: FollowedGrid, film: Film) -> set[int]:
    """Frame the cell that `row, col` is, where the code writes to `grid[row][col]`.

    Returns the steps to stop at: the last before the frame moves on.
    """
    first_write = min(grid.writes[0].step, len(trace.steps) - 1)
    lookups = trace.steps[first_write].statement.lookups
    written = [each.variables for each in lookups if each.is_written and all(each.variables)]
    if not written:
        return set()
    stops = {film.last - 1}
    for step, item in spelled_by(trace.log, written[0], first_write):
        if cell := as_pair(item):
            stops.add(max(step - 1, 0))
            film.point(step, "current", cell)
            film.tell(step, "names", variables=", ".join(written[0]), cell=cell)
    return stops


def _follow_tests(trace: Trace, board: GivenBoard, film: Film) -> None:
    """Point at the cell that the code asks about, as in `cell in mines`."""
    code = trace.steps[0].code if trace.steps else None
    if code is None or board.mines_at is None or board.mines_at >= code.co_argcount:
        return
    mines = code.co_varnames[board.mines_at]
    for step, line in enumerate(trace.steps):
        variables = line.statement.searched_for.get(mines, ())
        if variables and all(variables) and line.code is code:
            for moment, item in spelled_by(trace.log, variables, step):
                film.point(moment, "look", as_pair(item))
            film.explain("look", "variables", names=as_one(variables))
            return
