"""The step guard: runs a student's function so that it always comes back.

It counts `sys.settrace` events, and needs no signal or thread. So it cannot stop one long call
into C, such as `10 ** 10 ** 10` or `sum(itertools.count())`.
"""

import ast
import queue
import sys
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType
from typing import Any, NoReturn

from msw.common.shell import IN_A_BROWSER
from msw.running import pyodide
from msw.running.budget import SECONDS, Belongings, Budget
from msw.running.display import values_on
from msw.running.functions import Function, is_library, is_ours, namespace, plain
from msw.running.meaning import is_raised_on_purpose
from msw.running.programs import is_program, reset_variables
from msw.running.reach import nested_code
from msw.running.results import settled
from msw.running.run import Place, Reason, Run, Stop
from msw.running.source import file_tree
from msw.running.surroundings import Surroundings
from msw.running.terminal import Typed

Observer = Callable[[FrameType, str], None]  # is told of each frame and event; it may raise Stop

_OBSERVED_SECONDS = 20  # an observer makes each step ten times slower
_OBSERVED_BYTES = 600  # and keeps about so much of it
_SPARE_FRAMES = 100  # the guard itself needs room on the stack
# Whatever the recursion limit says: deeper can crash the interpreter.
_MOST_FRAMES = pyodide.MOST_FRAMES if IN_A_BROWSER else 10_000
_ONE_AT_A_TIME = threading.RLock()  # a kernel may handle a click while a cell is running
_WAIT = threading.Condition.wait.__code__
_ERRORS_THAT_STOP = {SystemExit: Reason.EXIT, RecursionError: Reason.DEPTH}


def guarded(
    fn: Function,
    args: Iterable[Any],
    steps: int,
    typed: Typed = (),
    observer: Observer | None = None,
    seconds: float = SECONDS,
) -> Run:
    """Call `fn(*args)` for at most so many steps. `input()` and `sys.stdin` get what is `typed`."""
    if outer := Surroundings.of_this_thread():
        outer.stop(Reason.NESTED)  # each of its runs would start a whole check of its own
    budget = (
        Budget(steps, _OBSERVED_SECONDS, _OBSERVED_BYTES) if observer else Budget(steps, seconds)
    )
    with _ONE_AT_A_TIME:
        return _Guard(fn, budget, observer).call(args, typed)


class _Guard:
    """The tracer of one call."""

    def __init__(self, fn: Function, budget: Budget, observer: Observer | None) -> None:
        inner = plain(fn)
        self.fn = fn
        self.own_code = nested_code(inner.__code__) if inner else []
        self.home = inner.__code__.co_filename if inner else None
        self.observer = observer
        self.run = Run()
        self.budget = budget
        self.stride = 1 if observer else budget.stride
        self.lines_paid_for = 0
        self.belongings = Belongings()
        self.spins_unseen: dict[int, bool] = {}  # by the id of each code that has begun
        self.depth = 0
        self.frames_outside = len(list(walk_stack(sys._getframe()))) + _SPARE_FRAMES
        self.last_instruction = -1
        self.last_frames: list[tuple[FrameType, int]] = []  # where it ended badly, innermost first

    def call(self, args: Iterable[Any], typed: Typed) -> Run:
        if is_program(self.fn):
            reset_variables(self.fn)
        is_a_script = bool(self.own_code) and self.own_code[0].co_name == "<module>"
        is_a_program = is_a_script or isinstance(typed, str)
        surroundings = Surroundings(typed, self.stop, is_a_program=is_a_program)
        leftovers: list[object] = []
        with surroundings.installed(namespace(self.fn)):
            try:
                self.run.value = self.traced_call(args)
            except BaseException as error:
                if isinstance(error, KeyboardInterrupt) and not is_raised_on_purpose(error):
                    raise
                if not (is_a_program and isinstance(error, SystemExit)):
                    self.note_error(error)
                elif error.code:  # with none, it is a program's normal end
                    self.note_error(error, Reason.FAILURE)
                leftovers.append(error)
        leftovers += [frame for frame, _ in self.last_frames]
        self.note_places()
        pyodide.let_go_of(leftovers)
        if self.run.stopped is Reason.MEMORY:
            self.belongings.restore()
        terminal = surroundings.terminal
        self.run.printed = terminal.paper.text()
        self.run.is_cut_off = terminal.paper.tell() >= terminal.paper.room
        self.run.printed_errors = terminal.error_paper.text()
        self.run.has_prompted = terminal.has_prompted
        self.run.screens = [*terminal.screens, terminal.last_screen()]
        self.run.steps = self.budget.steps_taken - self.lines_paid_for
        return self.run

    def traced_call(self, args: Iterable[Any]) -> Any:
        earlier_tracer, earlier_limit = sys.gettrace(), sys.getrecursionlimit()
        try:
            sys.settrace(self.on_call)
            return settled(self.fn(*args))
        finally:
            sys.settrace(earlier_tracer)
            sys.setrecursionlimit(earlier_limit)

    def on_call(self, frame: FrameType, event: str, arg: object) -> Any:
        if not self.is_students(frame.f_code):
            if _waits_on_a_queue(frame):
                self.stop_from_tracer(frame, Reason.BLOCKED)
            return None
        self.depth += 1
        self.run.deepest = max(self.run.deepest, self.depth)
        if self.is_too_deep():
            self.stop_from_tracer(frame, Reason.DEPTH)
        code = frame.f_code
        if id(code) not in self.spins_unseen:
            self.spins_unseen[id(code)] = _may_spin_unseen(code, code.co_filename)
            self.belongings.note(frame)
        if self.spins_unseen[id(code)]:
            frame.f_trace = self.on_event
            frame.f_trace_opcodes = True
            sys.settrace(self.on_call)  # Python 3.12 looks at the flag only here
        return self.on_event(frame, event, arg)

    def is_too_deep(self) -> bool:
        if self.frames_outside + self.depth > min(sys.getrecursionlimit(), _MOST_FRAMES):
            return True
        return not pyodide.stack_has_room(self.depth)

    def on_event(self, frame: FrameType, event: str, arg: object) -> Any:
        if self.lines_paid_for and event == "line":
            self.lines_paid_for -= 1
            return self.on_event
        if event == "opcode":
            spins = frame.f_lasti == self.last_instruction
            self.last_instruction = frame.f_lasti
            if not spins:
                return self.on_event
        if event == "return":
            self.depth -= 1
        elif event != "exception":
            reason = self.budget.spend(self.stride - self.lines_paid_for) or self.run.stopped
            if reason:
                self.stop_from_tracer(frame, reason)
            self.lines_paid_for = self.stride - 1
        if self.observer and not self.run.stopped:
            try:
                self.observer(frame, event)
            except Stop as stop:
                self.stop_from_tracer(frame, stop.reason)
        return self.on_event

    def stop(self, reason: Reason) -> NoReturn:
        """End the run. If the student's code catches that, its next step is stopped again."""
        self.lines_paid_for = 0
        if self.run.stopped is None:
            self.run.stopped = reason
            self.last_frames = list(walk_stack(sys._getframe()))
        raise Stop(self.run.stopped)

    def stop_from_tracer(self, frame: FrameType, reason: Reason) -> NoReturn:
        on_event = self.on_event if self.is_students(frame.f_code) else None
        frame.f_trace = _Rearm(frame, self.on_call, on_event)  # type: ignore[assignment]
        self.stop(reason)

    def note_error(self, error: BaseException, reason: Reason | None = None) -> None:
        if self.run.stopped:
            return
        self.last_frames = list(walk_tb(error.__traceback__))[::-1]
        self.run.stopped = reason or _ERRORS_THAT_STOP.get(type(error))
        if self.run.stopped is None:
            self.run.was_raised_on_purpose = is_raised_on_purpose(error)
            self.run.error = error.with_traceback(None)

    def is_students(self, code: CodeType) -> bool:
        return code.co_filename == self.home or not is_library(code.co_filename)

    def note_places(self) -> None:
        frames, self.last_frames = self.last_frames, []  # they must not keep a huge list alive
        students = [(frame, line) for frame, line in frames if self.is_students(frame.f_code)]
        students = [each for each in students if not _is_generated(each[0].f_code)] or students
        own = [(frame, line) for frame, line in students if frame.f_code in self.own_code]
        if not students:
            return
        self.run.place = self.place_of(*students[0])
        if own and own[0] != students[0]:
            self.run.called_from = self.place_of(*own[0])
        if self.run.stopped is Reason.NESTED:
            inside = takewhile(lambda each: each != students[0], frames)
            ours = [frame.f_code.co_name for frame, _ in inside if is_ours(frame.f_code)]
            self.run.nested_call = f"msw.{ours[-1]}"

    def place_of(self, frame: FrameType, line: int) -> Place:
        values = values_on(frame, line) if self.run.error else ()
        function = frame.f_code.co_qualname.partition(".<locals>.<")[0].rpartition(".")[2]
        return Place(frame.f_code.co_filename, line, function, values)


@dataclass
class _Rearm:
    """Python drops a tracer that raises, and a bare `except:` would then run on unguarded.

    Dropping it releases `frame.f_trace`. So this object waits there, and puts the tracer back.
    """

    frame: FrameType
    on_call: Any
    on_event: Any

    def __del__(self) -> None:
        sys.settrace(self.on_call)
        self.frame.f_trace = self.on_event


def _is_generated(code: CodeType) -> bool:
    """As a dataclass's methods are. Nobody wrote their lines."""
    return code.co_filename == "<string>"


def _waits_on_a_queue(frame: FrameType) -> bool:
    caller = frame.f_back
    return frame.f_code is _WAIT and caller is not None and caller.f_globals is vars(queue)


@lru_cache(maxsize=256)
def _may_spin_unseen(code: CodeType, filename: str) -> bool:
    """`while True: pass` on one line makes no line events, so each instruction must be seen."""
    tree = file_tree(filename)
    if tree is None:
        return True
    lines = {line for _, _, line in code.co_lines()}
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    return any(loop.lineno == loop.body[0].lineno and loop.lineno in lines for loop in loops)
