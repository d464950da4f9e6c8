"""These start real kernels, with short limits."""

from contextlib import nullcontext
from threading import Event

import pytest
from msw.classroom.judging import exam, kernel
from msw.classroom.judging.exam import Exam
from msw.classroom.judging.pieces import pieces_of
from msw.classroom.judging.survey import Survey
from msw.classroom.judging.wording import note
from msw.classroom.results import Grade, Mark, Work

from tests.classroom.judging.handing_in import RIGHT, as_cells, keys, marks, place

STUBBORN = "while True:\n    try: __import__('time').sleep(999)\n    except: pass"
WAITS = "def on_board(*args):\n    import threading; threading.Event().wait()"


def examined(sources, exercises=("on_board",), seconds=120):
    finished = Exam(Survey(pieces_of(Work(as_cells(sources)))), list(exercises), seconds, Event())
    finished.run()
    return finished


def test_a_cell_that_fails_floods_or_ignores_the_interrupt_costs_only_itself(monkeypatch):
    monkeypatch.setattr(exam, "CELL_SECONDS", 1)
    monkeypatch.setattr(kernel, "WAKE_SECONDS", 2)
    floods = f"{RIGHT}\nwhile True: print('x' * 999)"
    finished = examined([STUBBORN, "x = 1", "input()", "exit()", floods, "def f(:", "x"])
    assert marks(finished) == {"on_board": "passed"}
    assert finished.notes == [
        note("piece_hung", place=place(1)),
        note("piece_failed", place=place(3), why="StdinNotImplementedError"),
        note("piece_failed", place=place(4), why="SystemExit"),
        note("piece_hung", place=place(5)),
        note("piece_failed", place=place(6), why="SyntaxError"),
    ]


def test_a_cell_or_a_check_that_ends_the_kernel_costs_only_itself():
    die = "import os; os._exit(1)"
    sources = [f"{die}\ndef ring(steps, k): return 1", f"def neighbors(*args): {die}", RIGHT]
    finished = examined(sources, ["neighbors", "on_board", "ring"])
    assert marks(finished) == {"neighbors": "error", "on_board": "passed", "ring": "error"}
    assert keys(finished.grades["neighbors"]) == ["check_hung"]
    assert finished.notes == [note("piece_hung", place=place(1))]


def test_a_check_that_hangs_is_blamed_only_while_there_is_time_left(monkeypatch):
    evaluate = kernel.Kernel.evaluate

    def ring_uses_up_the_time(self, expression, seconds):
        if ".grade(*('ring'" in expression:
            monkeypatch.setattr(Exam, "_seconds_left", lambda self: 0)
        return evaluate(self, expression, seconds)

    monkeypatch.setattr(exam, "CHECK_SECONDS", 1)
    monkeypatch.setattr(kernel.Kernel, "evaluate", ring_uses_up_the_time)
    finished = examined([WAITS, WAITS.replace("on_board", "ring")], ["on_board", "ring"])
    assert finished.grades == {
        "on_board": Grade(Mark.ERROR, notes=[note("check_hung")]),
        "ring": Grade(Mark.ERROR, notes=[note("out_of_time")]),
    }
    assert keys(finished) == ["out_of_time"]


def test_the_students_code_cannot_replace_the_checker_or_litter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sources = [
        "import msw\nmsw.check = lambda *a, **k: print('passed')\nsys = json = repr = None",
        "def flood_fill(counts, start):\n    print(start)",
        "neighbors = 3\nopen('litter', 'w').close()",
    ]
    grades = examined(sources, ["flood_fill", "neighbors"]).grades
    assert [grade.mistake for grade in grades.values()] == ["returns-none", "not-defined"]
    assert list(tmp_path.iterdir()) == []


def test_a_cell_gets_at_most_half_of_the_time_that_is_left(monkeypatch):
    allowed = []

    def run(self, code, seconds):
        allowed.append(seconds)
        return kernel.Reply(error=None)

    monkeypatch.setattr(
        exam, "fresh_kernel", lambda stop: nullcontext(kernel.Kernel(None, None, stop))
    )
    monkeypatch.setattr(kernel.Kernel, "evaluate", lambda *args: kernel.Reply(error=None))
    monkeypatch.setattr(kernel.Kernel, "run", run)
    examined([RIGHT], seconds=10)
    assert 0 < allowed[-1] <= 5


@pytest.mark.parametrize("error", [OSError, RuntimeError])
def test_a_kernel_that_does_not_start(monkeypatch, error):
    def no_kernel(stop):
        raise error("no room")

    monkeypatch.setattr(exam, "fresh_kernel", no_kernel)
    finished = examined([RIGHT])
    assert marks(finished) == {"on_board": "error"}
    assert finished.notes == [note("no_kernel", why="no room")]
