"""Has one student's hand-ins graded in a sandbox: Pyodide, inside Deno, with no permission.

Deno limits neither time nor memory, so this does. A step that goes too far ends its sandbox, and a
new one goes on without that step. All that comes out may be the student's doing, so it is read as
data, and checked.
"""

import json
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, Queue
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import IO, Any

import psutil

from msw.checker.check import Status
from msw.checker.diagrams import Diagram, Look
from msw.checker.explanation import Counterexample, Explanation, Quote
from msw.classroom.grading.results import Grade, GradedFile, Mark, Words, words
from msw.classroom.grading.runtime import Runtime
from msw.common.language import LANGUAGES

Message = dict[str, Any]

MOST_MEMORY = 1_000_000_000  # bytes. Python, numpy and msw take a third of it
STEP_SECONDS = {"statement": 10, "check": 60}
_STARTING_SECONDS = 120
_PATIENCE = 4  # seconds on the clock count as one of the processor's: code may wait, and use none
_POLL_SECONDS = 0.05
_LONGEST_LINE = 2_000_000
_LONGEST_TEXT, _MOST_ITEMS, _MOST_CELLS, _LONGEST_SIDE = 20_000, 20, 4_000, 64


class Stopped(Exception):
    """The teacher has stopped the grading."""


class Broken(ValueError):
    """The sandbox failed before any student's code ran."""


@dataclass
class HandIn:
    job: Message  # what inside.py is told of it
    graded: GradedFile
    seconds_left: float


def grade_in_a_sandbox(
    runtime: Runtime,
    job: Message,
    hand_ins: list[HandIn],
    is_known: Callable[[str, str], bool],
    stop: Event,
) -> None:
    """Fills in each hand-in's `graded`. `is_known` tells of an exercise and a mistake's name."""
    waiting = list(hand_ins)
    has_started = False
    while True:
        for number, hand_in in enumerate(waiting):
            hand_in.job["number"] = number
        session = _Session(waiting, is_known)
        with TemporaryDirectory(prefix="msw-", ignore_cleanup_errors=True) as scratch:
            session.run(runtime, Path(scratch), job | {"hand_ins": [h.job for h in waiting]}, stop)
        if session.current is None and not session.is_finished:
            if not has_started:
                raise Broken(session.complaint)
            for hand_in in waiting:
                _give_up(hand_in)
        has_started = True
        if session.current:
            session.give_up_the_step()
        waiting = [
            each for each in waiting if each.graded.language is None and each.seconds_left > 0
        ]
        if not waiting:
            return


class _Session:
    """One process."""

    def __init__(self, hand_ins: list[HandIn], is_known: Callable[[str, str], bool]) -> None:
        self.current: HandIn | None = None
        self.is_finished = False
        self.complaint = ""
        self._hand_ins = list(hand_ins)
        self._is_known = is_known
        self._step = ""
        self._step_seconds_left: float = _STARTING_SECONDS

    def run(self, runtime: Runtime, scratch: Path, job: Message, stop: Event) -> None:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with runtime.start("grade", scratch, **pipes) as process:
            assert process.stdin and process.stdout
            lines: Queue[bytes] = Queue(maxsize=8)
            pump = Thread(
                target=_pump, args=(job, process.stdin, process.stdout, lines), daemon=True
            )
            pump.start()
            try:
                for seconds in _seconds_used(process.pid):
                    if stop.is_set():
                        raise Stopped
                    if not self._goes_on(lines, seconds):
                        break
            finally:
                process.kill()
                while pump.is_alive():  # it may be waiting to hand over a line
                    with suppress(Empty):
                        lines.get(timeout=_POLL_SECONDS)
        if stop.is_set():  # Ctrl+C reaches Deno too
            raise Stopped

    def give_up_the_step(self) -> None:
        assert self.current
        hand_in = self.current
        if hand_in.graded.language is not None:  # it had ended
            return
        if not self._step or self._step in hand_in.job["skip"]:
            hand_in.seconds_left = 0
        hand_in.job["skip"].append(self._step)
        hand_in.seconds_left -= 1  # or a sandbox that ends at once would be started for ever
        if hand_in.seconds_left <= 0:
            _give_up(hand_in)

    def _goes_on(self, lines: Queue[bytes], seconds: float) -> bool:
        self._step_seconds_left -= seconds
        if self.current:
            self.current.seconds_left -= seconds
        if self._step_seconds_left <= 0 or (self.current and self.current.seconds_left <= 0):
            return False
        try:
            line = lines.get(timeout=_POLL_SECONDS)
        except Empty:
            return True
        with suppress(Exception):  # the student's code can write there too
            self._take(json.loads(line))
        return bool(line) and not self.is_finished

    def _take(self, message: Message) -> None:
        graded = self.current.graded if self.current else None
        match message:
            case {"broken": str(complaint)} if graded is None:
                self.complaint = complaint
            case {"begin": int(number)}:
                self.current, self._step = self._hand_ins[number], ""
            case {"step": str(step)}:
                self._step_seconds_left = STEP_SECONDS[step.partition(" ")[0]]
                self._step = step
            case {"exercise": str(name), "mistake": str(mistake)} if graded and self._is_known(
                name, ""
            ):
                graded.grades[name] = _grade_in(
                    message, mistake if self._is_known(name, mistake) else ""
                )
            case {"end": _, "notes": list(notes), "language": lang} if graded and lang in LANGUAGES:
                graded.notes = [_words_in(note) for note in notes[:_MOST_ITEMS]]
                graded.language = lang
            case {"finished": True}:
                self.is_finished = True


def _give_up(hand_in: HandIn) -> None:
    hand_in.seconds_left = 0
    hand_in.graded.notes.append(words("out_of_time"))
    for name in hand_in.graded.asks:
        hand_in.graded.grades.setdefault(name, Grade(Mark.ERROR))


def _pump(job: Message, into: IO[bytes], out_of: IO[bytes], lines: Queue[bytes]) -> None:
    """In a thread of its own, since a pipe may block. An empty line is the end."""
    with suppress(OSError), into:
        into.write(json.dumps(job).encode())
    while line := out_of.readline(_LONGEST_LINE):
        lines.put(line)
    lines.put(b"")


def _seconds_used(pid: int) -> Iterator[float]:
    """Since it was last asked. A process that takes too much memory is ended."""
    began, used = time.monotonic(), 0.0
    while True:
        now = (time.monotonic() - began) / _PATIENCE
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            now = max(now, sum(process.cpu_times()[:2]))
            if process.memory_info().rss > MOST_MEMORY:
                process.kill()
        yield max(0, now - used)
        used = max(used, now)


# ---- Reading what comes out. A wrong shape raises an error, and the line is dropped ----


def _grade_in(data: Message, mistake: str) -> Grade:
    mark = Mark(data["mark"])
    status = Status.UNFINISHED if mark is Mark.ERROR else Status(mark.value)
    report = {
        lang: _report_in(data["report"][lang], status) for lang in LANGUAGES if data["report"]
    }
    notes = [_words_in(note) for note in data["notes"][:_MOST_ITEMS]]
    return Grade(mark, mistake, notes, _text(data["code"]), _text(data["arguments"]), report)


def _report_in(data: Message, status: Status) -> Explanation:
    quotes = [
        Quote(_text(each["heading"]), _text(each["text"])) for each in data["quotes"][:_MOST_ITEMS]
    ]
    diagrams = [_diagram_in(each) for each in data["diagrams"][:_MOST_ITEMS]]
    diagrams = [each for each in diagrams if max(each.shape) <= _LONGEST_SIDE]
    example = Counterexample(_texts(data["sentences"]), diagrams, quotes)
    headline, warnings = _text(data["headline"]), _texts(data["warnings"])
    return Explanation(status, headline, warnings, example, hints=_texts(data["hints"]))


def _diagram_in(data: Message) -> Diagram:
    texts = {_pair(cell): _text(text)[:20] for cell, text in data["texts"][:_MOST_CELLS]}
    looks = {_pair(cell): Look(look) for cell, look in data["looks"][:_MOST_CELLS]}
    start = _pair(data["start"]) if data["start"] else None
    return Diagram(
        _text(data["title"]), _pair(data["shape"]), texts, looks, start, bool(data["is_of_tiles"])
    )


def _words_in(data: Message) -> Words:
    return {lang: _text(data[lang])[:500] for lang in LANGUAGES}


def _pair(data: Any) -> tuple[int, int]:
    first, second = data
    return int(first), int(second)


def _texts(data: Any) -> list[str]:
    return [_text(each) for each in data[:_MOST_ITEMS]]


def _text(data: Any) -> str:
    """JSON can hold half of a character, which no file can."""
    return str(data)[:_LONGEST_TEXT].encode(errors="replace").decode()
