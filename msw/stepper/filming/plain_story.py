"""The film of a run with no search in it: what its lines write, and what they gather."""

from collections import Counter
from itertools import groupby

from msw.common.language import say
from msw.engine.cells import Cell
from msw.running.grids import as_pair
from msw.running.results import Unreadable, as_cells, as_table, by_cell, shape_of
from msw.stepper.filming.faces import Faces, face_text
from msw.stepper.filming.film import ChipPanel, Film
from msw.stepper.filming.panels import Chips, Speller, mirror
from msw.stepper.filming.variables import as_one, spelled_by
from msw.stepper.finding.marks import marks_of_container
from msw.stepper.finding.readings import AS_IT_IS
from msw.stepper.recording.containers import Container
from msw.stepper.recording.grids import CellWrite, FollowedGrid
from msw.stepper.recording.log import ContainerBinding
from msw.stepper.setting import GivenBoard
from msw.stepper.trace import Trace

_MOST_PANELS = 2
_MOST_CHIPS = 50_000  # of a variable that is made anew again and again


def tell_changes(trace: Trace, film: Film) -> None:
    """On the grid, and in the containers that change most."""
    board, grid = trace.setting.board, trace.findings.grid
    if grid and grid.writes:
        film.cell_stops |= _tell_writes(grid.name, grid.writes, Faces(grid), film)
    if board and board.mines_at is not None:
        _tell_counting(trace, board, film)
    elif board and trace.result:
        _tell_gathering(trace, board, trace.result, film)
    _film_busiest_containers(trace, film)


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
            film.mark(min(step, film.last), layer, cell)
            film.explain(layer)


def _tell_writes(name: str, writes: list[CellWrite], faces: Faces | None, film: Film) -> set[int]:
    """Returns the steps to stop at: the last of each run of writes to one cell."""
    film.explain("current")
    steps = []
    for step, same in groupby(writes, key=lambda write: min(write.step, film.last)):
        write, *others = same
        if step == film.last or others:
            continue
        shown = faces.face(write.value) if faces else face_text(write.value)
        film.point(step, "current", write.cell)
        film.tell(step, "holds", cell=write.cell, value=shown or write.value, name=name)
        steps.append((step, write.cell))
    runs = groupby(steps, key=lambda pair: pair[1])
    return {max(step for step, _ in on_one_cell) for _, on_one_cell in runs}


# A function that returns cells.


def _tell_gathering(trace: Trace, board: GivenBoard, result: list[Cell], film: Film) -> None:
    layer = "mine" if board.result_is_mines else "result"
    film.explain(layer)
    container = _holder_of(result, trace)
    held: set[Cell] = set()
    events = marks_of_container(container, trace.findings.history).events if container else []
    for mark in events:
        cell = AS_IT_IS.cell(mark.item)
        if container is None or cell is None:
            continue
        film.mark(mark.step, layer, cell, mark.is_on)
        if mark.is_on:
            film.point(mark.step, "current", cell)
            film.tell(
                mark.step, "twice" if cell in held else "gathers", cell=cell, name=container.name
            )
            film.cell_stops.add(mark.step)
            film.explain("current")
            held.add(cell)
        else:
            held.discard(cell)
    mark_result(trace, film)


def _holder_of(result: list[Cell], trace: Trace) -> Container | None:
    """The container that was returned, or else one that ended up with just those cells."""
    history = trace.findings.history
    changed = [container for container in trace.log.containers if history.by_container[container]]
    for container in changed:
        if container.value is trace.value:
            return container
    for container in changed:
        if {as_pair(item) for item in history.items_at_the_end(container)} == set(result):
            return container
    return None


# A function that is given mines, and works out a grid.


def _tell_counting(trace: Trace, board: GivenBoard, film: Film) -> None:
    grid = _grid_of_counts(trace, board)
    writes = grid.writes if grid else _appended_rows(trace)
    if grid:
        for cell, value in grid.first.items():
            film.face(max(grid.since, 0), cell, face_text(value))
    for write in writes:
        film.face(min(write.step, film.last), write.cell, face_text(write.value))
        film.mark(min(write.step, film.last), "seen", write.cell)
    if writes:
        name = grid.name if grid else say("stepper.key_result")
        film.explain("seen", "changed", name=name)
        stops_at_variables = _follow_variables(trace, grid, film) if grid else set()
        stops_at_writes = _tell_writes(name, writes, None, film)
        film.cell_stops |= stops_at_variables or stops_at_writes
    _follow_tests(trace, board, film)
    try:
        returned = by_cell(as_table(trace.value))
    except Unreadable:
        return
    for cell, value in returned.items():
        film.face(film.last, cell, face_text(value))


def _grid_of_counts(trace: Trace, board: GivenBoard) -> FollowedGrid | None:
    written = [grid for grid in trace.log.grids if grid.writes and grid.is_steady]
    returned = [grid for grid in written if grid.value is trace.value]
    if returned or trace.value is not None:
        return returned[0] if returned else None
    fitting = [grid for grid in written if grid.shape == board.shape]
    return max(fitting, key=lambda grid: len(grid.writes), default=None)


def _appended_rows(trace: Trace) -> list[CellWrite]:
    """The cells of a returned grid that was built with `append`."""
    if not isinstance(trace.value, list) or not all(type(row) is list for row in trace.value):
        return []
    rows = {id(line): row for row, line in enumerate(trace.value)}
    writes = []
    for container in trace.log.containers if shape_of(trace.value) else ():
        changes = trace.findings.history.by_container[container]
        if id(container.value) in rows and not any(change.gone for change in changes):
            added = [(change.step, item) for change in changes for item in change.new]
            for col, (step, item) in enumerate(added, len(container.first)):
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


def _film_busiest_containers(trace: Trace, film: Film) -> None:
    log = trace.log
    asked_for = [name for name in (trace.names.queue, trace.names.opened) if name]
    returned = [each.name for each in log.containers if each.value is trace.value]
    busiest = [name for name, _ in Counter(change.name for change in log.changes).most_common()]
    for name in dict.fromkeys(asked_for + returned + busiest):
        bindings = [binding for binding in log.bindings if binding.name == name]
        if len(film.panels) < _MOST_PANELS and _fit_in_a_panel(name, bindings):
            panel = ChipPanel(name, say("stepper.oldest"), say("stepper.newest"), secret=False)
            mirror(Chips(film, panel, Speller()), bindings, trace.findings.history)


def _fit_in_a_panel(name: str, bindings: list[ContainerBinding]) -> bool:
    """Chips stand in the order in which they came, which is nonsense for a row or an array."""
    containers = [binding.container for binding in bindings]
    has_places = any(each.writes and not isinstance(each.value, dict) for each in containers)
    is_modest = sum(len(each.first) for each in containers) <= _MOST_CHIPS
    return bool(containers) and is_modest and not has_places and "[" not in name
