"""Recorder: the guard tells it of each line, and it writes the Log.

Before a line runs, it notes what that line may change. At the next event, it looks there again.
"""

import inspect
import sys
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any

from msw.engine.cells import Cell
from msw.running.expressions import UNKNOWN, WHOLE, Scope, is_plain
from msw.running.functions import is_ours
from msw.running.run import Reason, Stop
from msw.running.surroundings import Surroundings
from msw.stepper.recording.follower import Follower, Watched
from msw.stepper.recording.frozen import freeze, is_bulky
from msw.stepper.recording.log import Call, CodeLine, Lap, Log, Pick
from msw.stepper.recording.reader import Script, script_of
from msw.stepper.recording.statements import Edit, Loop, Peek, Statement
from msw.stepper.setting import Aftermath

STEPS_PER_CELL = 400
MOST_STEPS = 600_000

_COMPREHENSIONS_ARE_INLINED = sys.version_info >= (3, 12)
_NOTHING = Statement()
_OFTEN = 1024  # steps between two looks at the limit


@dataclass(eq=False)
class _Code:
    script: Script
    lines: dict[int, CodeLine]
    is_inline: bool  # a lambda or a comprehension: a part of its caller's line
    shared: tuple[str, ...]  # its variables that a callee may set
    last_call: Call | None = None


@dataclass(eq=False, slots=True)
class _Frame:
    frame: FrameType
    code: _Code
    call: Call | None
    line: CodeLine
    laps: list[Lap] = field(default_factory=list)  # those under way, the outermost first
    loop: Loop | None = None  # of the last of them
    watched: list[Watched] = field(default_factory=list)
    watched_in: Lap | None = None
    written: list[Any] = field(default_factory=list)  # the objects whose parts the line sets
    written_cell: Cell | None = None
    is_raising: bool = False


class Recorder:
    def __init__(self, base_steps: int, given_cells: int, aftermath: Aftermath) -> None:
        self.log = Log()
        self.follower = Follower(self.log)
        self._base_steps = base_steps
        self._given_cells = given_cells
        self._aftermath = aftermath
        self._stack: list[_Frame] = []
        self._asleep: dict[FrameType, _Frame] = {}  # generators
        self._codes: dict[int, _Code] = {}
        self._skipped_calls = 0
        self._printed = 0  # bytes
        self._printed_now: Callable[[], int] = int

    def observe(self, frame: FrameType, event: str) -> None:
        if self._skipped_calls:
            self._skip(event)
        elif event == "line":
            self._on_line(frame)
        elif event == "call":
            self._on_call(frame)
        elif event == "return":
            self._on_return()
        elif event == "exception":
            self._stack[-1].is_raising = True

    def finish(self) -> None:
        """Close what a stopped run has left open, and catch any change that no line named."""
        while self._stack:
            self._close(self._stack.pop())
        self._asleep.clear()
        for grid in self.log.grids:
            grid.look_at_all(len(self.log.steps))
        for container in self.log.containers:
            if container.has_changed:
                container.check_at_the_end(len(self.log.steps))

    def _skip(self, event: str) -> None:
        if event == "call":
            self._skipped_calls += 1
        elif event == "return":
            self._skipped_calls -= 1

    def _on_line(self, frame: FrameType) -> None:
        current = self._stack[-1]
        steps = self.log.steps
        line = current.code.lines.get(frame.f_lineno) or self._new_line(current.code, frame)
        before, statement = current.line.statement, line.statement
        is_new = statement is not before
        if before.stores or before.needs_a_look_first:
            self._settle(current, is_done=is_new and not current.is_raising, following=statement)
        current.line = line
        current.is_raising = False
        if self._printed_now() != self._printed:
            self._printed = self._printed_now()
            self.log.printed.append((len(steps) - 1, self._printed))
        steps.append(line)
        if len(steps) % _OFTEN == 0:
            self._keep_to_the_limit()
        if is_new and (statement.heads_loop or statement.loop is not current.loop):
            self._move_among_loops(current, statement)
        elif statement.needs_a_look_first:
            self._prepare(current, statement, is_new)

    def _on_call(self, frame: FrameType) -> None:
        if self._stack and self._is_our_helper(frame.f_code):
            self._skipped_calls = 1
            return
        if self._stack:
            self._look_again(self._stack[-1], is_done=False)  # as in `visit(queue.pop())`
        current = self._asleep.pop(frame, None)
        is_waking = current is not None
        current = current or self._new_frame(frame)
        self.log.steps.append(current.line)
        self._stack.append(current)
        if current.code.is_inline:
            return
        self.log.entries.append(len(self.log.steps) - 1)
        if not is_waking and frame.f_code.co_name == "<module>":
            return
        self._note_values(frame, tuple(filter(str.isidentifier, frame.f_locals)))

    def _on_return(self) -> None:
        current = self._stack[-1]
        self._settle(current, is_done=not current.is_raising, following=_NOTHING)
        self._stack.pop()
        self._close(current)
        if current.frame.f_code.co_flags & inspect.CO_GENERATOR:
            self._asleep[current.frame] = current
        if not current.code.is_inline:
            self.log.exits.append(len(self.log.steps))
        if current.is_raising and not self._stack:
            self.log.crashed_at = len(self.log.steps) - 1
        if self._stack and not current.is_raising:
            caller = self._stack[-1]
            self.log.steps.append(caller.line)
            if caller.code is current.code:  # its names mean its own containers again
                for name, value in caller.frame.f_locals.items():
                    self.follower.container(name, value, caller.frame.f_code)
            if caller.code.shared:
                self._note_values(caller.frame, caller.code.shared)

    def _is_our_helper(self, code: CodeType) -> bool:
        """The helpers of a built-in solution would only distract."""
        outermost = self._stack[0].frame.f_code
        return is_ours(code) and code is not outermost

    def _keep_to_the_limit(self) -> None:
        cells = self._given_cells or self.follower.largest_grid
        if len(self.log.steps) > min(self._base_steps + STEPS_PER_CELL * cells, MOST_STEPS):
            raise Stop(Reason.STEPS)

    # Calls.

    def _new_frame(self, frame: FrameType) -> _Frame:
        code = self._codes.get(id(frame.f_code)) or self._new_code(frame)
        step = len(self.log.steps)
        call = self._stack[-1].call if self._stack else None
        if not code.is_inline:
            originals, arguments = _arguments_of(frame, code.last_call)
            call = code.last_call = Call(frame.f_code, call, originals, arguments, step, step)
            self.log.calls.append(call)
        return _Frame(frame, code, call, code.lines[0])

    def _new_code(self, frame: FrameType) -> _Code:
        code = frame.f_code
        is_inline = (
            code.co_name.startswith("<") and code.co_name != "<module>" and bool(self._stack)
        )
        entry = CodeLine(code, code.co_firstlineno, _NOTHING)
        script = script_of(code)
        names = {*code.co_names, *code.co_cellvars, *code.co_freevars}
        shared = () if is_inline else tuple(sorted(script.shared & names))
        known = self._codes[id(code)] = _Code(script, {0: entry}, is_inline, shared)
        given = {name: frame.f_globals[name] for name in code.co_names if name in frame.f_globals}
        self._aftermath.remember_globals(frame.f_globals, list(given))
        if not self._stack:
            self.log.has_source = known.script.has_source
            if surroundings := Surroundings.of_this_thread():
                self._printed_now = surroundings.terminal.paper.tell
            if code.co_name != "<module>":
                given = dict(frame.f_locals) | given
        for name, value in given.items():
            self.follower.notice_given_grids(name, value)
        return known

    def _new_line(self, code: _Code, frame: FrameType) -> CodeLine:
        statement = code.script.by_line.get(frame.f_lineno, code.script.default)
        if code.is_inline:  # the loops and the variables on this line are its caller's
            statement = Statement(
                touches=[each for each in statement.touches if each.edit is not Edit.SHUFFLE],
                lookups=statement.inner_lookups,
                needs_a_look_first=statement.needs_a_look_first,
            )
        line = code.lines[frame.f_lineno] = CodeLine(frame.f_code, frame.f_lineno, statement)
        return line

    def _close(self, current: _Frame) -> None:
        last_step = len(self.log.steps) - 1
        for lap in current.laps:
            lap.end = last_step
        if current.call and not current.code.is_inline:
            current.call.end = last_step

    # Loops.

    def _move_among_loops(self, current: _Frame, statement: Statement) -> None:
        step = len(self.log.steps) - 1
        loop, laps = statement.loop, current.laps
        if loop is not current.loop:
            while laps and not _is_within(loop, laps[-1].loop):
                laps.pop().end = step - 1
            current.loop = loop
        if loop is None or not statement.heads_loop:
            self._prepare(current, statement, is_new=True)
        elif laps and laps[-1].loop is loop:
            laps[-1].rounds.append(step)
            if statement.needs_a_look_first and not loop.is_for:
                self._prepare(current, statement, is_new=True)
        elif loop.is_for:  # its head runs before the loop begins
            self._prepare(current, statement, is_new=True)
            self._begin_lap(current, loop)
        else:
            self._begin_lap(current, loop)
            self._prepare(current, statement, is_new=True)

    def _begin_lap(self, current: _Frame, loop: Loop) -> None:
        step = len(self.log.steps) - 1
        lap = Lap(loop, [step], step)
        current.laps.append(lap)
        if loop.source:
            scope = Scope(current.frame)
            lap.source = self.follower.container_at(loop.source, scope)
            lap.source_name = self.follower.name_of(loop.source, scope)
        if lap.source:
            self.log.laps.append(lap)

    def _innermost_lap(self) -> Lap | None:
        for frame in reversed(self._stack):
            if frame.laps:
                return frame.laps[-1]
        return None

    # Before and after a line.

    def _prepare(self, current: _Frame, statement: Statement, is_new: bool) -> None:
        if not statement.needs_a_look_first:
            return
        scope = Scope(current.frame)
        follower = self.follower
        current.written_cell = None
        for lookup in statement.lookups:
            cell = follower.note_access(lookup, scope, is_new)
            if lookup.is_written and is_new and len(statement.written_owners) == 1:
                current.written_cell = cell if lookup.conditions == () else None
        if _COMPREHENSIONS_ARE_INLINED and not is_new:  # then this is one of its rounds
            for lookup in statement.inner_lookups:
                follower.note_access(lookup, scope, is_new)
        if statement.touches:
            watched = [follower.watch(touch, scope) for touch in statement.touches]
            current.watched = [each for each in watched if each]
            current.watched_in = self._innermost_lap()
        if statement.written_owners:
            current.written = [owner(scope) for owner in statement.written_owners]
        for peek in statement.peeks if is_new else ():
            self._note_pick(peek, scope)

    def _note_pick(self, peek: Peek, scope: Scope) -> None:
        items, index = peek.path.value(scope), peek.index(scope)
        if type(items) not in (list, deque) or not isinstance(index, WHOLE):
            return
        lap = self._innermost_lap()
        container = self.follower.container_at(peek.path, scope)
        if lap and container and -len(items) <= index < len(items) == len(container.slots):
            name = self.follower.name_of(peek.path, scope)
            step, slot = len(self.log.steps) - 1, container.slots[index]
            pick = Pick(step, container, name, int(index), peek.is_constant, slot, slot.now, lap)
            self.log.picks.append(pick)

    def _settle(self, current: _Frame, is_done: bool, following: Statement) -> None:
        """Note what the line that has just run has changed."""
        statement = current.line.statement
        if statement.needs_a_look_first:
            self._look_again(current, is_done)
            current.watched, current.written = [], []
        if not statement.stores:
            return
        self._note_values(current.frame, statement.stores)
        if statement.heads_loop and (lap := current.laps[-1]).source:
            enters_body = following is not statement and _is_within(following.loop, lap.loop)
            if enters_body:
                scope = Scope(current.frame)
                lap.items.append(tuple([freeze(scope.value_of(n)) for n in lap.loop.targets]))

    def _look_again(self, current: _Frame, is_done: bool) -> None:
        if current.watched:
            for watched in current.watched:
                self.follower.look(watched, current.frame, current.watched_in, is_done)
        for owner in current.written:
            self.follower.look_inside(owner, current.written_cell)

    def _note_values(self, frame: FrameType, names: tuple[str, ...]) -> None:
        variables = frame.f_locals
        values = []
        for name in names:
            value = variables.get(name, UNKNOWN)
            if type(value) is not int:
                value = self._kept_of(name, Scope(frame))
            values.append(value)
        self.log.assignments.append((len(self.log.steps) - 1, names, tuple(values)))

    def _kept_of(self, name: str, scope: Scope) -> Any:
        """A value that can change would soon be stale, so it is followed instead of kept."""
        value = scope.value_of(name)
        if is_plain(value):
            return freeze(value)
        self.follower.container(name, value, scope.frame.f_code)
        return UNKNOWN


def _arguments_of(frame: FrameType, before: Call | None) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    """Themselves, and as they are now. A grid that each call is handed is copied only once."""
    code, variables = frame.f_code, frame.f_locals
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    originals = tuple([variables.get(name) for name in names])
    frozen = []
    for place, value in enumerate(originals):
        if before and value is before.originals[place] and is_bulky(value):
            frozen.append(before.arguments[place])
        else:
            frozen.append(freeze(value))
    return originals, tuple(frozen)


def _is_within(inner: Loop | None, outer: Loop) -> bool:
    while inner and inner is not outer:
        inner = inner.outer
    return inner is outer
