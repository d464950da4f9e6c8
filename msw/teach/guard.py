"""The step guard: runs a student's function so that it always comes back.

It counts `sys.settrace` events, and needs no signal or thread. So it cannot stop one long call
into C, such as `10 ** 10 ** 10`, `sum(itertools.count())` or `time.sleep(3600)`.
"""

import builtins
import dis
import io
import linecache
import queue
import re
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from time import perf_counter
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType
from typing import Any, NoReturn

from msw.messages import say, topic
from msw.teach.functions import Function, is_library, namespace, plain, swapped
from msw.teach.values import MAX_ITEMS, settled, tidy

SECONDS = 3.0
SLOW_STEP = 0.005  # a step this slow may be copying something huge
LONGEST_STEP = 1.0  # one step counts for no more, so that a slow import is not a hang
MAX_PRINTED = 10_000
SPARE_FRAMES = 100  # the guard itself needs room on the stack
MAX_DEPTH = 10_000  # whatever the recursion limit says: deeper can crash the interpreter
ONE_AT_A_TIME = threading.RLock()  # a kernel may handle a click while a cell is running
WAIT = threading.Condition.wait.__code__
VISIBLE = {"SimpleQueue": queue.Queue}  # a SimpleQueue waits in C, where the guard cannot see it

Watch = Callable[[FrameType, str], None] | None


class Stop(BaseException):
    """Ends a run. Its argument is the reason: a key of the "run" messages."""


@dataclass
class Run:
    """What came of one call."""

    value: Any = None
    error: BaseException | None = None
    stopped: str | None = None  # "steps", "memory", "depth", "blocked", "input" or "exit"
    place: tuple[str, int] | None = None  # the student's own file and line where it ended badly
    printed: str = ""
    lines_read: int = 0
    seconds: float = 0
    deepest: int = 0  # how many calls were under way at once, at most

    @property
    def returned(self) -> bool:
        return self.error is None and self.stopped is None

    def explanation(self, *, secret: bool = False) -> str:
        """Why the call did not return, in plain words. `secret` leaves out any cell it names."""
        if self.error is None:
            return say(f"run.{self.stopped}")
        texts, kind = topic("run"), type(self.error).__name__
        key = next((word for word in ("unhashable", "pop from") if word in str(self.error)), kind)
        detail = tidy(str(self.error)[:200])
        detail = re.sub(r"[\[({]+-?\d+,.*", "...", detail, flags=re.DOTALL) if secret else detail
        return f"{kind}: {detail}".rstrip(":. ") + f". {texts.get(key, texts['error'])}"

    def line(self) -> str:
        if self.place is None:
            return ""
        return say("run.line", number=self.place[1], code=linecache.getline(*self.place).strip())


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MAX_PRINTED - self.tell())])
        return len(text)


@dataclass
class Rearm:
    """Python drops a tracer that raises, and a bare `except:` would then run on unguarded.

    Dropping it releases `frame.f_trace`. So this object waits there, and puts the tracer back.
    """

    frame: FrameType
    on_call: Any
    on_event: Any

    def __del__(self) -> None:
        sys.settrace(self.on_call)
        self.frame.f_trace = self.on_event


@lru_cache(maxsize=256)
def jumps_to_itself(code: CodeType) -> bool:
    """As `while True: pass` does on one line, which makes no line events."""
    return any("JUMP" in op.opname and op.argval == op.offset for op in dis.get_instructions(code))


def guarded(
    fn: Function, args: Iterable[Any], steps: int, typed: Sequence[str] = (), watch: Watch = None
) -> Run:
    """Call `fn(*args)`. `input()` gets the `typed` lines, and `watch` sees each step."""
    run, printed = Run(), Printed()
    home = inner.__code__.co_filename if (inner := plain(fn)) else None
    depth = outside = sum(1 for _ in walk_stack(sys._getframe())) + SPARE_FRAMES
    last = deadline = 0.0

    def own(code: CodeType) -> bool:
        return code.co_filename == home or not is_library(code.co_filename)

    def place(frames: Iterable[tuple[FrameType, int]]) -> tuple[str, int] | None:
        return next(((f.f_code.co_filename, line) for f, line in frames if own(f.f_code)), None)

    def stop(frame: FrameType, reason: str) -> NoReturn:
        run.stopped, run.place = run.stopped or reason, run.place or place(walk_stack(frame))
        if sys._getframe(1).f_code in (on_call.__code__, on_event.__code__):
            frame.f_trace = Rearm(frame, on_call, on_event if own(frame.f_code) else None)  # type: ignore[assignment]
        raise Stop(run.stopped)

    def on_call(frame: FrameType, event: str, arg: object) -> Any:
        nonlocal depth
        if not own(frame.f_code):
            if frame.f_code is WAIT and frame.f_back and frame.f_back.f_globals is vars(queue):
                stop(frame, "blocked")
            return None
        depth += 1
        run.deepest = max(run.deepest, depth - outside)
        if depth > min(sys.getrecursionlimit(), MAX_DEPTH):
            stop(frame, "depth")
        if jumps_to_itself(frame.f_code):
            frame.f_trace, frame.f_trace_opcodes = on_event, True
            sys.settrace(on_call)  # Python 3.12 looks at the flag only here
        return on_event(frame, event, arg)

    def on_event(frame: FrameType, event: str, arg: object) -> Any:
        nonlocal steps, depth, last, deadline
        if event == "return":
            depth -= 1
        elif event != "exception":
            steps, now = steps - 1, perf_counter()
            if now - last > SLOW_STEP or not steps & 1023:
                deadline += max(0, now - last - LONGEST_STEP)
                held = [v for v in frame.f_locals.values() if type(v) in (list, deque, set, str)]
                if any(len(value) > MAX_ITEMS for value in held):
                    stop(frame, "memory")
            last = now
            if steps < 0 or now > deadline or run.stopped:
                stop(frame, "steps")
        if watch and not run.stopped:
            try:
                watch(frame, event)
            except Stop as reason:
                stop(frame, str(reason))
        return on_event

    def ask(prompt: object = "") -> str:
        if run.lines_read == len(typed):
            stop(sys._getframe(1), "more_input" if typed else "input")
        run.lines_read += 1
        print(f"{prompt}{typed[run.lines_read - 1]}")
        return typed[run.lines_read - 1]

    # These would block the kernel, end it or flood the notebook. IPython's exit raises nothing.
    swaps: dict[str, Any] = {"input": ask, "display": print}
    swaps |= dict.fromkeys(("exit", "quit"), lambda *_: stop(sys._getframe(1), "exit"))
    names, before = namespace(fn), sys.gettrace()
    imported = {n: v for n, v in (swaps | VISIBLE).items() if _is_original(names.get(n))}
    with (
        ONE_AT_A_TIME,
        swapped(vars(sys), {"stdout": printed, "stderr": printed}),
        swapped(vars(builtins), swaps),
        swapped(vars(queue), VISIBLE),
        swapped(names, imported),
    ):
        began = last = perf_counter()
        deadline = began + SECONDS
        try:
            sys.settrace(on_call)
            run.value = settled(fn(*args))
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if run.stopped is None:
                run.place = place(reversed([*walk_tb(error.__traceback__)]))
                run.stopped = {SystemExit: "exit", RecursionError: "depth"}.get(type(error))
                run.error = None if run.stopped else error.with_traceback(None)
        finally:
            sys.settrace(before)
    run.printed, run.seconds = printed.getvalue(), last - began
    return run


def _is_original(value: object) -> bool:
    """As against something of the student's own that has the same name."""
    return str(getattr(value, "__module__", "")).startswith(("IPython", "ipykernel", "_queue"))
