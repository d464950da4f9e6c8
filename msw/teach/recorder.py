"""Records a run: each line, each variable that it set, and each cell of the board that it read.

Comparing every variable after every line would be far too slow. So the bytecode of a line tells
which names it could have changed, and only those are looked at.
"""

import dis
from contextlib import suppress
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any, SupportsIndex

import numpy as np

from msw.engine.cells import Cell, Grid, Shape
from msw.teach.functions import OURS, is_library
from msw.teach.guard import Stop
from msw.teach.holders import Holder, contents

MAX_ITEMS = 30_000  # three for each cell of the largest board that a widget shows
SIMPLE = {int, float, bool, str, type(None), complex}
VARIABLES = ("FAST", "DEREF", "GLOBAL", "NAME", "CLOSURE")


@dataclass(eq=False)
class Line:
    code: CodeType
    number: int
    stored: list[str] = field(default_factory=list)
    loaded: list[str] = field(default_factory=list)
    mutates: bool = False  # it calls something or works in place, so what it loads may change
    writes: bool = False  # it assigns to an item or an attribute
    words: set[object] = field(default_factory=set)  # the attributes and constants in it


def lines_of(code: CodeType) -> dict[int, Line]:
    lines = {code.co_firstlineno: Line(code, code.co_firstlineno)}
    instructions = dis.get_instructions(code)  # in the source's order, which bytecode may swap
    for op in sorted(instructions, key=lambda op: (op.positions and op.positions.col_offset) or 0):
        number = (op.positions and op.positions.lineno) or code.co_firstlineno
        line = lines.setdefault(number, Line(code, number))
        parts = op.opname.split("_")  # Python 3.13 fuses pairs, as in STORE_FAST_LOAD_FAST
        names = op.argval if isinstance(op.argval, tuple) else (op.argval,)
        for verb, kind, name in zip(parts[::2], parts[1::2], names, strict=False):
            if kind in VARIABLES and verb in ("STORE", "LOAD"):
                kept = line.stored if verb == "STORE" else line.loaded
                kept += [name] * (name not in kept)
            elif verb == "LOAD" and isinstance(name, str | int):
                line.words.add(name)
        line.writes |= op.opname in ("STORE_SUBSCR", "STORE_SLICE", "STORE_ATTR", "DELETE_SUBSCR")
        line.mutates |= line.writes or parts[0] == "CALL"
    return lines


@dataclass
class Scope:
    """One running call."""

    lines: dict[int, Line]
    line: Line
    holders: dict[str, list[Holder]] = field(default_factory=dict)


class Recorder:
    """A step is one line that ran. Every log here says at which step a thing happened."""

    def __init__(self, shape: Shape, rows_are_cells: bool) -> None:
        self.shape, self.rows_are_cells = shape, rows_are_cells
        self.steps: list[Line] = []
        self.values: list[tuple[int, str, Any]] = []  # a simple variable was set
        self.calls: list[tuple[int, CodeType, bool]] = []  # a call began (True) or ended
        self.reads: list[tuple[int, Cell]] = []  # as the code wrote it, so perhaps negative
        self.marks: list[tuple[int, Cell]] = []  # written into the board
        self.holders: dict[tuple[int, str], Holder] = {}
        self._stack: list[Scope] = []
        self._lines: dict[int, dict[int, Line]] = {}
        self._shared: dict[str, list[Holder]] = {}
        self._spies: tuple[type, ...] = ()
        self._skipped = 0

    def __call__(self, frame: FrameType, event: str) -> None:
        if self._skipped:
            self._skipped += (event == "call") - (event == "return")
        elif event == "line":
            scope = self._stack[-1]
            if scope.line.stored or scope.line.mutates:
                self._settle(frame, scope)
            scope.line = scope.lines.get(frame.f_lineno, scope.line)
            self.steps.append(scope.line)
        elif event == "call":
            self._enter(frame)
        elif event == "return":
            self._settle(frame, self._stack.pop())
            if self._stack:
                self.steps.append(self._stack[-1].line)
            self.calls.append((len(self.steps) - 1, frame.f_code, False))

    def _enter(self, frame: FrameType) -> None:
        code = frame.f_code
        if self._stack and code.co_filename.startswith(OURS) and code is not self.steps[0].code:
            self._skipped = 1  # the helpers of a built-in solution would only distract
            return
        if self._stack and self._stack[-1].line.mutates:
            self._look(self._stack[-1])  # as in `visit(queue.pop())`
        if first_time := id(code) not in self._lines:
            self._lines[id(code)] = lines_of(code)
        lines = self._lines[id(code)]
        scope = Scope(lines, lines.get(frame.f_lineno, lines[code.co_firstlineno]))
        self.steps.append(scope.line)
        self.calls.append((len(self.steps) - 1, code, True))
        outer = self._stack[-1].holders.values() if self._stack else ()
        passed = {id(holder.value): holder for holders in outer for holder in holders}
        self._stack.append(scope)
        for name, value in list(frame.f_locals.items()):
            if id(value) in passed:
                scope.holders[name] = [passed[id(value)]]
            elif name.isidentifier():
                self._assign(scope, name, value)
        for name in code.co_names:
            if name in self._shared:
                scope.holders[name] = self._shared[name]
            elif first_time and name in frame.f_globals and name not in scope.holders:
                with suppress(Stop):  # a global that is huge already is not this run's doing
                    self._hold(scope, name, frame.f_globals[name])

    def _settle(self, frame: FrameType, scope: Scope) -> None:
        """Log what the line that has just run has changed."""
        if scope.line.mutates:
            self._look(scope)
        if scope.line.stored:
            variables = frame.f_locals
            for name in scope.line.stored:
                value = variables.get(name, self)
                if value is self and name in frame.f_code.co_names:
                    value = frame.f_globals.get(name, self)
                if type(value) in SIMPLE:
                    self.values.append((len(self.steps) - 1, name, value))
                elif value is not self:
                    self._assign(scope, name, value)

    def _look(self, scope: Scope) -> None:
        for name in scope.line.loaded:
            for holder in scope.holders.get(name, ()):
                self._refresh(holder, closely=scope.line.writes)

    def _assign(self, scope: Scope, name: str, value: Any) -> None:
        if isinstance(value, self._spies):
            return
        short = isinstance(value, tuple | list) and 1 < len(value) <= 4
        if type(value) in SIMPLE or isinstance(value, np.generic) or (short and is_cell(value)):
            self.values.append((len(self.steps) - 1, name, value[:] if short else value))
        else:
            self._hold(scope, name, value)

    def _hold(self, scope: Scope, name: str, value: Any) -> None:
        """Follow a container, or the containers in an object of the student's own class."""
        parts = {name: value}
        maker = getattr(type(value).__init__, "__code__", None)
        if maker and hasattr(value, "__dict__") and not is_library(maker.co_filename):
            parts = {f"{name}.{key}": part for key, part in vars(value).items()}
        code = scope.line.code
        local = name in code.co_varnames and name not in code.co_cellvars
        holders = scope.holders[name] = []
        for label, part in parts.items():
            if (inner := contents(part)) is not None and not isinstance(part, self._spies):
                key = (id(code) if local else 0, label)
                fresh = Holder(label, self.shape, self.rows_are_cells)
                holders.append(holder := self.holders.setdefault(key, fresh))
                holder.value = inner
                self._refresh(holder, closely=True)
        if holders and not local:
            self._shared[name] = holders

    def _refresh(self, holder: Holder, *, closely: bool) -> None:
        if len(holder.value) > max(MAX_ITEMS, 3 * self.shape[0] * self.shape[1]):
            raise Stop("memory")
        try:
            holder.look(len(self.steps) - 1, closely=closely)
        except Exception:  # contents that cannot be compared must not disturb the student's run
            holder.items, holder.is_grid = [], False

    def spy_on(self, grid: Grid) -> Grid:
        """A copy of the board that acts as a list of lists, and logs each read and write."""
        steps, reads, marks = self.steps, self.reads, self.marks

        class Spy(list[Any]):
            asked = 0  # of a row: the index by which it was last reached

            def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
                return list, (list(self),)

        class Row(Spy):
            def __getitem__(self, col: Any) -> Any:
                if isinstance(col, int | np.integer):
                    reads.append((len(steps) - 1, (self.asked, int(col))))
                return list.__getitem__(self, col)

            def __setitem__(self, col: Any, value: Any) -> None:
                list.__setitem__(self, col, value)
                if isinstance(col, int | np.integer):
                    marks.append((len(steps) - 1, (self.asked % len(grid), int(col) % len(self))))

        class Board(Spy):
            def __getitem__(self, index: Any) -> Any:
                row = list.__getitem__(self, index)
                if type(row) is Row:
                    row.asked = int(index)
                return row

        Row.__name__ = Board.__name__ = "list"  # the name shows in error messages
        self._spies = (Spy,)
        board = Board(map(Row, grid))
        for index, row in enumerate(board):
            row.asked = index
        return board


def is_cell(value: Any) -> bool:
    """A short tuple or list of numbers, such as (2, 3), or one inside another: ((2, 3), 1)."""
    return isinstance(value[-1 if isinstance(value[0], tuple) else 0], int | np.integer)
