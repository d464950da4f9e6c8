"""These start real kernels, with short limits."""

from threading import Event

import pytest

from msw.classroom.judging import exam, kernel
from msw.classroom.judging.exam import Conditions, Exam, Limits
from msw.classroom.judging.pieces import pieces_of
from msw.classroom.judging.survey import Survey
from msw.classroom.results import Work
from tests.classroom.judging.handing_in import RIGHT, as_cells, marks, said

HUNG = "stopped, as it hung or ended the kernel"
STUBBORN = "while True:\n    try: __import__('time').sleep(999)\n    except: pass"
WAITS = "def on_board(*args):\n    import threading; threading.Event().wait()"


def prepared(sources, exercises=("on_board",), notebook=120, **limits):
    survey = Survey(pieces_of(Work(as_cells(sources))))
    return Exam(survey, list(exercises), Conditions(Limits(notebook, **limits), Event()))


def examined(*args, **limits):
    finished = prepared(*args, **limits)
    finished.run()
    return finished


def test_a_cell_that_fails_or_floods_costs_only_itself():
    floods = f"{RIGHT}\nwhile True: print('x' * 999)"
    finished = examined(["x = 1", "input()", "exit()", floods, "def f(:", "x"], cell=1)
    assert marks(finished) == {"on_board": "passed"}
    assert said(finished).split(" | ") == [
        "code cell 2: StdinNotImplementedError",
        "code cell 3: SystemExit",
        f"code cell 4: {HUNG}",
        "code cell 5: SyntaxError",
    ]


def test_a_cell_that_ignores_the_interrupt_is_left_out(monkeypatch):
    monkeypatch.setattr(kernel, "WAKE_SECONDS", 0.25)
    finished = examined([RIGHT, STUBBORN], cell=1)
    assert marks(finished) == {"on_board": "passed"}
    assert said(finished) == f"code cell 2: {HUNG}"


def test_a_cell_or_a_check_that_ends_the_kernel_costs_only_itself():
    die = "import os; os._exit(1)"
    sources = [f"{die}\ndef ring(steps, k): return 1", f"def neighbors(*args): {die}", RIGHT]
    finished = examined(sources, ["neighbors", "on_board", "ring"], cell=120)
    assert marks(finished) == {"neighbors": "error", "on_board": "passed", "ring": "error"}
    assert "ended the kernel" in said(finished.grades["neighbors"])
    assert said(finished) == f"code cell 1: {HUNG}"


def test_a_check_that_hangs():
    grade = examined([WAITS], check=1).grades["on_board"]
    assert (grade.mark, grade.mistake) == ("error", "")
    assert "took too long" in said(grade)


def test_time_that_runs_out_during_a_check_is_no_endless_loop(monkeypatch):
    unfinished = prepared([WAITS], check=1)
    evaluate = kernel.Kernel.evaluate

    def uses_up_the_time(self, expression, seconds):
        if ".grade(" in expression:
            monkeypatch.setattr(Exam, "_seconds_left", lambda self: 0)
        return evaluate(self, expression, seconds)

    monkeypatch.setattr(kernel.Kernel, "evaluate", uses_up_the_time)
    unfinished.run()
    grade = unfinished.grades["on_board"]
    assert (grade.mark, grade.mistake, said(grade)) == ("error", "", "ran out of time")
    assert said(unfinished) == "ran out of time"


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

    monkeypatch.setattr(kernel.Kernel, "run", run)
    examined([RIGHT], notebook=100, cell=100)
    assert 0 < allowed[-1] <= 50


@pytest.mark.parametrize("error", [OSError, RuntimeError])
def test_a_kernel_that_does_not_start(monkeypatch, error):
    def no_kernel(stop):
        raise error("no room")

    monkeypatch.setattr(exam, "fresh_kernel", no_kernel)
    finished = examined([RIGHT])
    assert marks(finished) == {"on_board": "error"}
    assert said(finished) == "its kernel did not start: no room"
