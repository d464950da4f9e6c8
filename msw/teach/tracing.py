"""`msw.trace`: run a function, unmodified, and keep what it did."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from msw.engine.arguments import one_of, valid_cell, wrong_kind
from msw.engine.cells import Cell
from msw.engine.field import Field
from msw.teach.case import Case
from msw.teach.chance import seeded
from msw.teach.functions import Function, valid_function
from msw.teach.guard import guarded
from msw.teach.recorder import Line, Recorder
from msw.teach.spelling import Spelling
from msw.teach.values import Unreadable, as_cells
from msw.teach.worklist import Finder, Worklist

STEPS, STEPS_PER_CELL, MOST_STEPS = 10_000, 400, 600_000


class Trace:
    """One recorded run. See `outcome`, `result`, `worklist` and `steps`."""

    def __init__(
        self, fn: Function, case: Case, *, queue: str | None = None, opened: str | None = None
    ) -> None:
        valid_function("fn", fn)
        self._fn, self._case, self._queue, self._opened = fn, case, queue, opened
        rows, cols = case.shape or (1, 1)
        self._log = Recorder(
            (rows, cols), rows_are_cells=case.start is not None or "k" in case.args
        )
        args: dict[str, Any] = case.fresh()
        if "counts" in args and case.shape:
            args["counts"] = self._log.spy_on(args["counts"])
        budget = min(STEPS + STEPS_PER_CELL * rows * cols, MOST_STEPS)
        with seeded(fn, case.seed):
            self._run = guarded(
                fn, [*args.values()], steps=budget, typed=case.typed, watch=self._log
            )
        names = sorted({holder.name for holder in self._log.holders.values()} | {"counts"})
        for option, name in (("queue", queue), ("opened", opened)):
            if name is not None and self._run.returned:
                one_of(option, name, names)

    @property
    def outcome(self) -> str:
        """One of "returned", "raised" and "stopped"."""
        return "returned" if self._run.returned else "raised" if self._run.error else "stopped"

    @cached_property
    def result(self) -> list[Cell] | None:
        """The cells that the function returned, or None if it returned no cells."""
        with suppress(Unreadable):
            return as_cells(self._run.value)
        return None

    @property
    def worklist(self) -> str | None:
        """One of "queue", "stack", "recursion" and "levels", or None."""
        return self._worklist.kind if self._worklist else None

    @property
    def steps(self) -> list[Line]:
        """One record for each line that ran."""
        return self._log.steps

    @cached_property
    def _finder(self) -> Finder:
        start = self._case.start
        return Finder(self._log, Spelling(self._log, start), start or (0, 0), self._queue)

    @cached_property
    def _worklist(self) -> Worklist | None:
        return self._finder.find() if self._case.is_flood else None

    def __repr__(self) -> str:
        cells = None if self.result is None else len(self.result)
        return f"<Trace {self.outcome}, cells: {cells}, worklist: {self.worklist}>"


def trace(
    fn: Function, field: Field, start: Cell, *, queue: str | None = None, opened: str | None = None
) -> Trace:
    """Run `fn(counts, start)` and record it. `queue` and `opened` name its variables if need be."""
    if not isinstance(field, Field):
        raise wrong_kind("field", field, "a_field")
    case = Case({"counts": field.counts.tolist(), "start": valid_cell(start, field.shape)})
    return Trace(fn, case, queue=queue, opened=opened)
