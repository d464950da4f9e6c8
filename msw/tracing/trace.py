"""Trace: a function's run, unmodified, and what it did."""

from functools import cached_property

from msw.engine.arguments import one_of, valid_cell, wrong_kind
from msw.engine.cells import Cell
from msw.engine.field import Field
from msw.running.chance import seeded
from msw.running.functions import Function, valid_function
from msw.running.guard import guarded
from msw.running.results import Unreadable, as_cells
from msw.tracing import worklist
from msw.tracing.recorder import Recorder
from msw.tracing.setting import Setting, Story
from msw.tracing.spelling import Spelling

STEPS, STEPS_PER_CELL, MOST_STEPS = 10_000, 400, 600_000


class Trace:
    """One recorded run. See `outcome`, `result`, `worklist` and `steps`."""

    def __init__(
        self, fn: Function, setting: Setting, queue: str | None = None, opened: str | None = None
    ) -> None:
        self.fn, self.setting, self.queue, self.opened = fn, setting, queue, opened
        rows, cols = setting.shape or (1, 1)
        self.log = log = Recorder(
            (rows, cols), bool(setting.start or setting.story is Story.PLACING)
        )
        args = list(setting.args)
        if setting.counts_at is not None:
            args[setting.counts_at] = log.spy_on(args[setting.counts_at])
        budget = min(STEPS + STEPS_PER_CELL * max(rows * cols, 1), MOST_STEPS)
        with seeded(fn, setting.seed):
            self.run = run = guarded(fn, args, budget, setting.typed, log)
        for option, name in (("queue", queue), ("opened", opened)):
            if name is not None and run.returned:
                one_of(option, name, sorted({"counts", *(h.name for h in log.holders.values())}))
        self.spelling = Spelling(log, setting.start)
        self.outcome = "returned" if run.returned else "raised" if run.error else "stopped"
        self.steps = log.steps

    @cached_property
    def result(self) -> list[Cell] | None:
        try:
            return as_cells(self.run.value)
        except Unreadable:
            return None

    @cached_property
    def work(self) -> worklist.Worklist | None:
        floods = self.setting.story is Story.FLOODING
        return worklist.find(self.spelling, self.queue) if floods else None

    @property
    def worklist(self) -> str | None:
        """One of "queue", "stack", "recursion" and "levels", or None."""
        return self.work.kind if self.work else None

    def __repr__(self) -> str:
        cells = None if self.result is None else len(self.result)
        return f"<Trace {self.outcome}, cells: {cells}, worklist: {self.worklist}>"


def trace(
    fn: Function, field: Field, start: Cell, *, queue: str | None = None, opened: str | None = None
) -> Trace:
    """Run `fn(counts, start)` and record it. `queue` and `opened` name its variables if need be."""
    if not isinstance(field, Field):
        raise wrong_kind("field", field, "a_field")
    start = valid_cell(start, field.shape)
    args = [field.counts.tolist(), start]
    setting = Setting(args, Story.FLOODING, field.shape, start, field.counts.tolist(), counts_at=0)
    return Trace(valid_function("fn", fn), setting, queue, opened)
