"""Records a run: each line, each variable that it set, and each cell of the board that it read.

Comparing every variable after every line would be far too slow. So the bytecode of a line tells
which names it could have changed, and only those are looked at.
"""

import dis
from contextlib import suppress
from types import CodeType, FrameType, FunctionType
from typing import Any, SupportsIndex

import numpy as np

from msw.engine.cells import Cell, Grid, Shape
from msw.running.functions import is_library, is_ours
from msw.running.run import Stop
from msw.tracing.holders import Holder, contents

SIMPLE = {int, float, bool, str, type(None), complex}
WHOLE = (int, np.integer)
VARIABLES = ("FAST", "DEREF", "GLOBAL", "NAME", "CLOSURE")


class Line:
    def __init__(self, code: CodeType, number: int) -> None:
        self.code, self.number = code, number
        self.stored: list[str] = []
        self.loaded: list[str] = []
        self.mutates = False  # it calls something or works in place, so what it loads may change
        self.writes = False  # it assigns to an item or an attribute
        self.words: set[object] = set()  # the attributes and constants in it


def lines_of(code: CodeType) -> dict[int, Line]:
    lines = {code.co_firstlineno: Line(code, code.co_firstlineno)}
    instructions = dis.get_instructions(code)  # in the source's order, which bytecode may swap
    for op in sorted(instructions, key=lambda op: (op.positions and op.positions.col_offset) or 0):
        number = (op.positions and op.positions.lineno) or code.co_firstlineno
        line = lines.setdefault(number, Line(code, number))
        parts = op.opname.split("_")  # Python 3.13 fuses pairs, as in STORE_FAST_LOAD_FAST
        names = op.argval if isinstance(op.argval, tuple) else (op.argval,)
        if op.opname == "STORE_FAST_STORE_FAST":  # `r, c = a, b` stores c first
            names = tuple(sorted(names, key=[*code.co_varnames, *names].index))
        for verb, kind, name in zip(parts[::2], parts[1::2], names, strict=False):
            if kind in VARIABLES and verb in ("STORE", "LOAD"):
                kept = line.stored if verb == "STORE" else line.loaded
                kept += [name] * (name not in kept)
            elif verb == "LOAD" and isinstance(name, str | int):
                line.words.add(name)
        line.writes |= op.opname in ("STORE_SUBSCR", "STORE_SLICE", "STORE_ATTR", "DELETE_SUBSCR")
        line.mutates |= line.writes or parts[0] == "CALL"
    return lines


class Spy(list[Any]):
    """The board, or a row of it. It acts as a list, and logs each read and write of a cell."""

    log: "Recorder"
    row: int | None = None  # of a row: the index by which it was last reached

    def __getitem__(self, index: Any) -> Any:
        if self.row is not None and isinstance(index, WHOLE):
            self.log.reads.append((len(self.log.steps) - 1, (self.row, int(index))))
        item = list.__getitem__(self, index)
        if type(item) is Spy:
            item.row = int(index)
        return item

    def __setitem__(self, col: Any, value: Any) -> None:
        list.__setitem__(self, col, value)
        if self.row is not None and isinstance(col, WHOLE):
            cell = self.row % self.log.shape[0], int(col) % len(self)
            self.log.marks.append((len(self.log.steps) - 1, cell))

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        return list, (list(self),)


Spy.__name__ = "list"  # the name shows in error messages
NOT_FOLLOWED = {*SIMPLE, tuple, type, FunctionType, Spy}


class Recorder:
    """A step is one line that ran. Every log here says at which step a thing happened."""

    def __init__(self, shape: Shape, rows_are_cells: bool) -> None:
        self.shape, self.rows_are_cells = shape, rows_are_cells
        self.steps: list[Line] = []
        self.values: list[tuple[int, str, Any]] = []  # a simple variable was set
        self.calls: list[tuple[int, CodeType, bool]] = []  # a call began (True) or ended
        self.reads: list[tuple[int, Cell]] = []  # as the code wrote it, so perhaps negative
        self.marks: list[tuple[int, Cell]] = []  # written into the board
        self.holders: dict[tuple[int, str], Holder] = {}  # by function and name
        self._stack: list[tuple[FrameType, Line]] = []
        self._lines: dict[int, dict[int, Line]] = {}
        self._skipped = 0

    def spy_on(self, grid: Grid) -> Grid:
        board = Spy(map(Spy, grid))
        for index, spy in [(None, board), *enumerate(board)]:
            spy.log, spy.row = self, index
        return board

    def __call__(self, frame: FrameType, event: str) -> None:
        if self._skipped:
            self._skipped += (event == "call") - (event == "return")
        elif event == "line":
            line = self._stack[-1][1]
            if line.mutates or line.stored:
                self._settle(frame, line)
            self.steps.append(line := self._lines[id(line.code)].get(frame.f_lineno, line))
            self._stack[-1] = frame, line
        elif event == "call":
            self._enter(frame, frame.f_code)
        elif event == "return":
            self._settle(*self._stack.pop())
            self.steps += [line for _, line in self._stack[-1:]]
            self.calls.append((len(self.steps) - 1, frame.f_code, False))

    def _enter(self, frame: FrameType, code: CodeType) -> None:
        if self._stack and is_ours(code) and code is not self.steps[0].code:
            self._skipped = 1  # the helpers of a built-in solution would only distract
            return
        for caller in self._stack[-1:]:
            self._settle(*caller, midway=True)  # as in `visit(queue.pop())`
        first_time = id(code) not in self._lines
        lines = self._lines[id(code)] = self._lines.get(id(code)) or lines_of(code)
        self.steps.append(line := lines.get(frame.f_lineno, lines[code.co_firstlineno]))
        self.calls.append((len(self.steps) - 1, code, True))
        self._stack.append((frame, line))
        for name, value in list(frame.f_locals.items()):
            if name.isidentifier():
                self._assign(code, name, value, rebinds=False)
        for name in code.co_names if first_time else ():
            with suppress(Stop):  # a global that is huge already is not this run's doing
                self._follow(code, name, frame.f_globals.get(name))

    def _settle(self, frame: FrameType, line: Line, midway: bool = False) -> None:
        """Log what the line that has just run has changed."""
        variables = frame.f_locals
        for name in line.loaded if line.mutates else ():
            value = variables[name] if name in variables else frame.f_globals.get(name)
            if type(value) not in NOT_FOLLOWED:
                self._follow(line.code, name, value, closely=line.writes)
        for name in () if midway else line.stored:
            if type(value := variables.get(name)) is int:  # by far the commonest, so it goes first
                self.values.append((len(self.steps) - 1, name, value))
            elif name in variables:
                self._assign(line.code, name, value, rebinds=True)
            elif name in line.code.co_names and name in frame.f_globals:
                self._assign(line.code, name, frame.f_globals[name], rebinds=True)

    def _assign(self, code: CodeType, name: str, value: Any, rebinds: bool) -> None:
        if type(value) in SIMPLE or isinstance(value, np.generic):
            self.values.append((len(self.steps) - 1, name, value))
        elif is_cell(value):
            self.values.append((len(self.steps) - 1, name, value[:]))
        else:
            self._follow(code, name, value, rebinds=rebinds)

    def _follow(
        self, code: CodeType, name: str, value: Any, rebinds: bool = False, closely: bool = True
    ) -> None:
        """Look into a container, or the containers in an object of the student's own class."""
        if (inner := contents(value)) is None:
            maker = getattr(type(value).__init__, "__code__", None)
            own = maker and "." not in name and not is_library(maker.co_filename)
            for key, part in getattr(value, "__dict__", {}).items() if own else ():
                self._follow(code, f"{name}.{key}", part, rebinds, closely)
            return
        known = [holder for holder in self.holders.values() if holder.value is inner]
        if type(inner) is not Spy and (rebinds or not (known or is_cell(inner))):
            local = name in code.co_varnames and name not in code.co_cellvars
            fresh = Holder(name, self.shape, self.rows_are_cells)
            holder = self.holders.setdefault((id(code) if local else 0, name), fresh)
            holder.value = inner
            holder.look(len(self.steps) - 1, closely=True)
        for holder in known:  # a helper's name for a container makes no second holder
            holder.look(len(self.steps) - 1, closely)


def is_cell(value: Any) -> bool:
    """A short tuple or list of numbers, such as (2, 3), or one inside another: ((2, 3), 1)."""
    if type(value) is Spy or not isinstance(value, tuple | list) or not 1 < len(value) <= 4:
        return False
    return isinstance(value[-1 if isinstance(value[0], tuple) else 0], WHOLE)
