"""`msw.trace`: run a function, unmodified, and keep what it did."""

from contextlib import suppress
from functools import cached_property

from msw.engine.arguments import one_of, valid_cell, wrong_kind
from msw.engine.cells import Cell
from msw.engine.field import Field
from msw.teach import worklist
from msw.teach.case import FLOOD, Case
from msw.teach.chance import seeded
from msw.teach.functions import Function, valid_function
from msw.teach.guard import guarded
from msw.teach.recorder import Recorder
from msw.teach.spelling import Spelling
from msw.teach.values import Unreadable, as_cells

STEPS, STEPS_PER_CELL, MOST_STEPS = 10_000, 400, 600_000


class Trace:
    """One recorded run. See `outcome`, `result`, `worklist` and `steps`."""

    def __init__(
        self, fn: Function, case: Case, queue: str | None = None, opened: str | None = None
    ) -> None:
        self._fn, self._case, self._queue, self._opened = fn, case, queue, opened
        self._log = log = Recorder(case.shape or (1, 1), bool(case.start or "k" in case.args))
        args = case.fresh()
        if case.grids["counts"]:
            args["counts"] = log.spy_on(args["counts"])
        budget = min(STEPS + STEPS_PER_CELL * max(case.size, 1), MOST_STEPS)
        with seeded(fn, case.seed):
            self._run = run = guarded(fn, args.values(), budget, case.typed, log)
        for option, name in (("queue", queue), ("opened", opened)):
            if name is not None and run.returned:
                one_of(option, name, sorted({"counts", *(h.name for h in log.holders.values())}))
        self._spelling = Spelling(log, case.start)
        self._floods = bool("start" in args and case.start and case.shape)
        self.outcome = "returned" if run.returned else "raised" if run.error else "stopped"
        self.steps = log.steps
        self.result: list[Cell] | None = None
        with suppress(Unreadable):
            self.result = as_cells(run.value)

    @cached_property
    def _worklist(self) -> worklist.Worklist | None:
        return worklist.find(self._spelling, self._queue) if self._floods else None

    @property
    def worklist(self) -> str | None:
        """One of "queue", "stack", "recursion" and "levels", or None."""
        return self._worklist.kind if self._worklist else None

    def __repr__(self) -> str:
        cells = None if self.result is None else len(self.result)
        return f"<Trace {self.outcome}, cells: {cells}, worklist: {self.worklist}>"


def trace(
    fn: Function, field: Field, start: Cell, *, queue: str | None = None, opened: str | None = None
) -> Trace:
    """Run `fn(counts, start)` and record it. `queue` and `opened` name its variables if need be."""
    if not isinstance(field, Field):
        raise wrong_kind("field", field, "a_field")
    case = Case.about(FLOOD, field.mines, valid_cell(start, field.shape))
    return Trace(valid_function("fn", fn), case, queue, opened)
