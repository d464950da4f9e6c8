"""`msw.trace`: run a function, unmodified, and keep what it did."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msw.common.language import say
from msw.engine.arguments import one_of, valid_cell, wrong_kind
from msw.engine.cells import Cell, cells_of
from msw.engine.field import Field
from msw.running.functions import Function, plain, signature_of, valid_function
from msw.running.guard import guarded
from msw.running.reach import closure_of
from msw.running.results import Unreadable, as_cells
from msw.running.run import Run
from msw.running.surroundings import seeded
from msw.stepper.finding.findings import Findings, find
from msw.stepper.finding.search import Order
from msw.stepper.recording.log import CodeLine, Log
from msw.stepper.recording.recorder import MOST_STEPS, Recorder
from msw.stepper.setting import Aftermath, Names, Setting, flood_setting

_STEPS_ON_A_GIVEN_BOARD = 10_000  # and more for each cell: see the recorder
_STEPS_OF_ANY_CODE = 100_000


@dataclass(frozen=True)
class Turn:
    """A cell leaves the worklist, and others join."""

    cell: Cell
    joined: list[Cell]


@dataclass(eq=False, repr=False)
class Trace:
    """One recorded run. See `outcome`, `value`, `result`, `turns`, `worklist` and `steps`."""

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
        return self.run.value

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
    def findings(self) -> Findings:
        return find(self.log, self.setting.board, self.names, self.result)

    @property
    def worklist(self) -> str | None:
        """One of "queue", "stack", "recursion" and "levels", or None."""
        order = self.findings.order
        return None if order in (None, Order.OTHER) else order.value

    @cached_property
    def turns(self) -> list[Turn]:
        """Empty where msw is not sure of them."""
        turns = []
        for search, reading in self.findings.readings.items():
            for visit in search.visits:
                items = [visit.item, *(join.item for join in visit.joins)]
                cell, *joined = [cell for item in items if (cell := reading.cell(item))]
                turns.append(Turn(cell, joined))
        return turns

    def __repr__(self) -> str:
        cells = None if self.result is None else len(self.result)
        return f"<Trace {self.outcome}, cells: {cells}, worklist: {self.worklist}>"


def trace(
    fn: Function,
    field: Field | None = None,
    start: Cell | None = None,
    *,
    args: Sequence[Any] | None = None,
    queue: str | None = None,
    opened: str | None = None,
    grid: str | None = None,
) -> Trace:
    """Run `fn(*args)`, or `fn(counts, start)` for a field, and record it.

    `queue`, `opened` and `grid` name its variables, where several could be meant.
    """
    if args is not None:
        setting = own_setting(args, field, start)
    elif isinstance(field, Field):
        start = valid_cell(start, field.shape)
        setting = flood_setting(field.counts.tolist(), start, cells_of(field.mines))
    else:
        raise wrong_kind("field", field, "a_field")
    return record(valid_function("fn", fn), setting, Names(queue, opened, grid))


def own_setting(args: Sequence[Any], field: Field | None, start: Cell | None) -> Setting:
    """For a call with the user's own arguments."""
    if not isinstance(args, tuple | list):
        raise wrong_kind("args", args, "a_tuple")
    if field is not None or start is not None:
        raise ValueError(say("stepper.args_or_field"))
    return Setting([list(args)], keeps_changes=True)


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
