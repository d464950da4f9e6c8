"""`msw.trace`: run a function, unmodified, and keep what it did."""

import gc
import inspect
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from typing import Any

from msw.common.language import say
from msw.engine.arguments import one_of, valid_cell, wrong_kind
from msw.engine.cells import Cell, Shape, cells_of
from msw.engine.field import Field
from msw.running.functions import Function, plain, signature_of
from msw.running.guard import guarded
from msw.running.programs import function_or_program, is_program
from msw.running.reach import closure_of
from msw.running.results import Unreadable, as_cells
from msw.running.run import Run
from msw.running.surroundings import seeded
from msw.stepper.finding.findings import Findings, find
from msw.stepper.finding.search import Order
from msw.stepper.recording.frozen import thaw
from msw.stepper.recording.log import CodeLine, Log
from msw.stepper.recording.recorder import MOST_STEPS, Recorder
from msw.stepper.setting import Aftermath, Names, Setting, flood_setting

_STEPS_ON_A_GIVEN_BOARD = 10_000  # and more for each cell: see the recorder
_STEPS_OF_ANY_CODE = 100_000


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """A log or a film is many small objects, and no garbage. Searching them takes half the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@dataclass(frozen=True)
class Visit:
    """An item leaves the worklist, and others join."""

    item: Any
    joined: list[Any]


@dataclass(frozen=True)
class CellTurn:
    """A visit, read as cells."""

    cell: Cell
    joined: list[Cell]


@dataclass(frozen=True, repr=False)
class NoValue:
    """Stands for the value of a run that did not return."""

    why: str

    def __repr__(self) -> str:
        return f"<{say('stepper.no_value', why=self.why)}>"

    def __bool__(self) -> bool:
        return False


@dataclass(eq=False, repr=False)
class Trace:
    """One recorded run. The reference manual says what it tells."""

    fn: Function
    setting: Setting
    names: Names
    run: Run
    log: Log
    values: dict[int, Any]  # what each call returned, by the step after its last
    changed: list[str]  # the arguments and globals that are not as they were

    @property
    def outcome(self) -> str:
        if self.run.returned:
            return "returned"
        return "stopped" if self.run.stopped else "raised"

    @property
    def value(self) -> Any:
        return self.run.value if self.run.returned else NoValue(self.run.explanation())

    @property
    def printed(self) -> str:
        return self.run.printed

    @property
    def is_a_script(self) -> bool:
        return bool(self.steps) and self.steps[0].code.co_name == "<module>"

    @property
    def is_a_cell(self) -> bool:
        """Of a notebook, as against a program's file."""
        return self.is_a_script and not is_program(self.fn)

    @property
    def steps(self) -> list[CodeLine]:
        return self.log.steps

    @property
    def cut_short_at(self) -> int | None:
        """The last step, if the run did not return."""
        return None if self.run.returned else len(self.steps) - 1

    @cached_property
    def result(self) -> list[Cell] | None:
        """The value as a list of cells, if it is one."""
        try:
            return as_cells(self.run.value)
        except Unreadable:
            return None

    @cached_property
    @no_garbage_collection()
    def findings(self) -> Findings:
        return find(self.log, self.setting.board, self.names, self.result)

    @property
    def shape(self) -> Shape | None:
        """Of the grid that is drawn, or of the given board."""
        drawn = self.findings.grid or self.setting.board
        return drawn.shape if drawn else None

    @property
    def worklist(self) -> str | None:
        """One of "queue", "stack", "recursion" and "levels", or None."""
        order = self.findings.order
        return None if order in (None, Order.OTHER) else order.value

    @cached_property
    def visits(self) -> list[Visit]:
        """Empty where a search is left out, as they would not be all."""
        searches = [] if self.findings.left_out else self.findings.searches
        visits = []
        for search in searches:
            for turn in search.turns:
                items = [turn.item, *(join.item for join in turn.joins)]
                item, *joined = [thaw(search.own(each)) for each in items]
                visits.append(Visit(item, joined))
        return visits

    @cached_property
    def turns(self) -> list[CellTurn]:
        """Empty also where msw is not sure which cells the items stand for."""
        turns = []
        for search, reading in ({} if self.findings.left_out else self.findings.readings).items():
            for turn in search.turns:
                items = [turn.item, *(join.item for join in turn.joins)]
                cell, *joined = [cell for item in items if (cell := reading.cell(item))]
                turns.append(CellTurn(cell, joined))
        return turns

    def __repr__(self) -> str:
        cells = None if self.result is None else len(self.result)
        return f"<Trace {self.outcome}, cells: {cells}, worklist: {self.worklist}>"


def trace(
    fn: Function | str | PathLike[str],
    field: Field | None = None,
    start: Cell | None = None,
    *,
    args: Sequence[Any] | None = None,
    stdin: str | None = None,
    queue: str | None = None,
    opened: str | None = None,
    grid: str | None = None,
) -> Trace:
    """Run `fn(*args)`, `fn(counts, start)` for a field, or a program's file, and record it.

    `stdin` is a text for it to read. `queue`, `opened` and `grid` name its variables, where several
    could be meant.
    """
    fn = function_or_program(fn)
    if args is not None or stdin is not None or is_program(fn):
        setting = own_setting(args, stdin, field, start)
    elif isinstance(field, Field):
        start = valid_cell(start, field.shape)
        setting = flood_setting(field.counts.tolist(), start, cells_of(field.mines))
    else:
        raise wrong_kind("field", field, "a_field")
    return record(fn, setting, Names(queue, opened, grid))


def own_setting(
    args: Sequence[Any] | None, stdin: str | None, field: Field | None, start: Cell | None
) -> Setting:
    """For a call with the user's own arguments and input."""
    if not isinstance(args, tuple | list | None):
        raise wrong_kind("args", args, "a_tuple")
    if not isinstance(stdin, str | None):
        raise wrong_kind("stdin", stdin, "a_text")
    if field is not None or start is not None:
        raise ValueError(say("stepper.args_or_field"))
    return Setting([list(args or ())], typed=() if stdin is None else stdin, keeps_changes=True)


@no_garbage_collection()
def record(fn: Function, setting: Setting, names: Names | None = None) -> Trace:
    aftermath = _before_the_run(fn, setting)
    if setting.board:
        rows, cols = setting.board.shape
        recorder = Recorder(_STEPS_ON_A_GIVEN_BOARD, max(rows * cols, 1), aftermath)
    else:
        recorder = Recorder(_STEPS_OF_ANY_CODE, 0, aftermath)
    values = {}
    with seeded(fn, setting.seed):
        for args in setting.calls:
            run = guarded(fn, args, 2 * MOST_STEPS, setting.typed, recorder.observe)
            recorder.finish()
            if not run.returned:
                break
            values[len(recorder.log.steps)] = run.value
    changed = aftermath.changed_names()
    recorded = Trace(fn, setting, names or Names(), run, recorder.log, values, changed)
    _refuse_unknown_names(recorded)
    return recorded


def _before_the_run(fn: Function, setting: Setting) -> Aftermath:
    inner = plain(fn)
    is_a_script = inner is not None and inner.__code__.co_name == "<module>"
    aftermath = Aftermath(minds_rebinding=not is_a_script)
    if inner is None or is_a_script:
        return aftermath
    parameters = signature_of(inner).parameters
    owner = [fn.__self__] if inspect.ismethod(fn) else []
    given = dict(zip(parameters, owner + setting.calls[0], strict=False))
    lasting = {name: each.default for name, each in parameters.items() if name not in given}
    lasting |= closure_of(inner)
    if setting.keeps_changes:
        lasting = given | lasting
    for name, value in lasting.items():
        aftermath.remember(name, value)
    return aftermath


def _refuse_unknown_names(recorded: Trace) -> None:
    if not recorded.run.returned:  # it may not have got as far as that variable
        return
    log, names = recorded.log, recorded.names
    grids = {name for grid in log.grids for name in grid.names}
    containers = {binding.name for binding in log.bindings}
    functions = {call.code.co_name for call in log.calls}
    if names.grid is not None:
        one_of("grid", names.grid, sorted(grids))
    if names.opened is not None:
        one_of("opened", names.opened, sorted(containers | grids | {"counts"}))
    if names.queue is not None and names.queue not in functions | grids | {"counts"}:
        one_of("queue", names.queue, sorted(containers))
