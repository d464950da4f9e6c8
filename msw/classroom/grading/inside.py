"""The sandbox's Python: it gets one student's files, and tells of each step and each result.

sandbox.py sends the work, and reads the lines that are told.
"""

import builtins
import gc
import json
import os
import shutil
import sys
import time
from base64 import b64decode
from collections.abc import Callable
from dataclasses import asdict
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from msw.checker.diagrams import Diagram
from msw.checker.exercise import Exercise
from msw.checker.explanation import Counterexample, explanation_of
from msw.classroom.grading.cells import SentCell, statements_of
from msw.classroom.grading.proctor import Judgment, Proctor
from msw.classroom.grading.teachers import exercises_in
from msw.common.language import LANGUAGES, language, speaking
from msw.course.catalog import EXERCISES
from msw.running.budget import Budget
from msw.running.run import Reason, Stop
from msw.running.surroundings import NOTHING
from msw.running.terminal import Terminal

Message = dict[str, Any]

STUDENTS_FOLDER, COURSES_FOLDER, TEACHERS_FOLDER = "/home/student", "/home/course", "/home/teacher"
_STRIDE = 256  # the memory is limited from outside
_OFTEN_IMPORTED = ("ipywidgets", "numpy.random", "heapq", "copy", "string", "queue", "itertools")


def main(work: str, tell_line: Callable[[str], None]) -> None:
    def tell(**message: object) -> None:
        tell_line(json.dumps(message))

    job = json.loads(work)
    for path, content in job["files"].items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(b64decode(content))
    _look_like_a_notebook()
    Budget.stride = _STRIDE
    gc.freeze()  # what is loaded so far stays, and need not be searched for garbage
    exercises = dict(EXERCISES)
    try:
        for path in job["teachers"]:
            exercises |= exercises_in(Path(path))
    except ValueError as error:
        tell(broken=str(error))
        return
    shutil.rmtree(TEACHERS_FOLDER, ignore_errors=True)
    for hand_in in job["hand_ins"]:
        _grade(hand_in, exercises, job["starters"], tell)
    tell(finished=True)


def _grade(
    hand_in: Message, exercises: dict[str, Exercise], starters: list[str], tell: Callable[..., None]
) -> None:
    def may_begin(kind: str, which: str) -> bool:
        step = f"{kind} {which}"
        tell(step=step)
        return step not in hand_in["skip"]

    def report(exercise: str, judgment: Judgment) -> None:
        tell(exercise=exercise, **_as_data(judgment))

    tell(begin=hand_in["number"])
    path = Path(hand_in["path"])
    path.parent.mkdir(parents=True, exist_ok=True)
    os.chdir(path.parent)
    for shared in filter(Path.is_file, Path(COURSES_FOLDER).rglob("*")):
        beside = shared.relative_to(COURSES_FOLDER)
        if not beside.exists():  # or else the student has their own
            beside.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(shared, beside)
    sys.path.insert(0, str(path.parent))
    invalidate_caches()
    language(hand_in["language"])

    cells = [SentCell(**cell) for cell in hand_in["cells"]]
    proctor = Proctor(exercises, may_begin, report)
    if hand_in["answers"]:
        proctor.judge_as_a_whole(path, hand_in["answers"])
    else:
        proctor.run(path, statements_of(cells, starters, hand_in["given"]), cells)
    notes = [_in_both_languages(note.__str__) for note in proctor.notes]
    tell(end=hand_in["number"], notes=notes, language=language())

    del sys.path[0]
    for name, module in list(sys.modules.items()):  # the next hand-in may have its own of that name
        if str(getattr(module, "__file__", "")).startswith(STUDENTS_FOLDER):
            del sys.modules[name]


def _look_like_a_notebook() -> None:
    """But one that shows nothing, never waits, and where nobody types."""

    def stop(reason: Reason) -> NoReturn:
        raise Stop(reason)

    terminal = Terminal((), stop)
    vars(sys).update(terminal.streams)
    vars(builtins).update(input=terminal.input, open=terminal.open, exit=sys.exit, quit=sys.exit)
    vars(builtins).update(display=NOTHING, get_ipython=NOTHING)
    vars(time).update(sleep=NOTHING)
    for name in ("IPython", "IPython.display", "IPython.core", "IPython.core.interactiveshell"):
        sys.modules[name] = _NoIPython(name)  # ipywidgets imports these


class _NoIPython(ModuleType):
    def get_ipython(self) -> None:
        return None

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return NOTHING

    display = staticmethod(NOTHING)


def _as_data(judgment: Judgment) -> Message:
    verdict = judgment.verdict
    case = verdict.case_to_watch if verdict else None
    return {
        "mark": judgment.mark,
        "mistake": judgment.mistake,
        "notes": [_in_both_languages(note.__str__) for note in judgment.notes],
        "code": judgment.code,
        "arguments": case.as_call("") if case and case.args else "",
        "report": _in_both_languages(lambda: _report_on(judgment)) if verdict else {},
    }


def _report_on(judgment: Judgment) -> Message:
    assert judgment.verdict
    explanation = explanation_of(judgment.verdict)
    example = explanation.example or Counterexample([])
    return {
        "headline": explanation.headline,
        "warnings": explanation.warnings,
        "sentences": example.sentences,
        "diagrams": [_diagram_as_data(diagram) for diagram in example.diagrams],
        "quotes": [asdict(quote) for quote in example.quotes],
        "hints": explanation.hints,
    }


def _diagram_as_data(diagram: Diagram) -> Message:
    return {
        "title": diagram.title,
        "shape": diagram.shape,
        "texts": [] if diagram.is_too_large else list(diagram.texts.items()),
        "looks": [(cell, look.value) for cell, look in diagram.looks.items()],
        "start": diagram.start and list(map(int, diagram.start)),
        "is_of_tiles": diagram.is_of_tiles,
    }


def _in_both_languages(word: Callable[[], object]) -> dict[str, object]:
    """The teacher's may not be the student's."""
    worded = {}
    for code in LANGUAGES:
        with speaking(code):
            worded[code] = word()
    return worded


def warm_up(folder: str) -> tuple[str, bytes, str]:
    """For sandbox.js: the bytecode of all that grading imports, and the standard modules of it."""
    streams = {name: getattr(sys, name) for name in ("stdin", "stdout", "stderr")}
    _look_like_a_notebook()
    vars(sys).update(streams)
    for name in _OFTEN_IMPORTED:
        import_module(name)
    paths = sorted(Path(folder).rglob("*.pyc"))
    contents = [path.read_bytes() for path in paths]
    index = [[str(path.relative_to(folder)), path.stat().st_size] for path in paths]
    standard = [name for name in sys.modules if name.partition(".")[0] in sys.stdlib_module_names]
    return json.dumps(index), b"".join(contents), " ".join(standard)
