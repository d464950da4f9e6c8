"""These start real kernels, with short limits."""

import pytest

from msw.cli.grading import exam, kernel
from msw.cli.grading.exam import Exam, Limits
from msw.cli.grading.hand_ins import CodeCell
from msw.cli.grading.results import Grade, Mark
from tests.cli.grading.notebooks import RIGHT

PASSED = Grade(Mark.PASSED)
ENDLESS = Grade(Mark.FAILED, "endless-loop")
HUNG = "stopped, as it hung or ended the kernel"
STUBBORN = "while True:\n    try: __import__('time').sleep(999)\n    except: pass"


def examined(sources, exercises=("on_board",), notebook=120, **limits):
    cells = [CodeCell(source, [], []) for source in sources]
    finished = Exam(cells, list(exercises), Limits(notebook, **limits))
    finished.run()
    return finished


def test_a_cell_that_fails_or_floods_costs_only_itself():
    sources = ["x = 1", "input()", "exit()", "while True: print('x' * 999)", "def f(:", "x", RIGHT]
    finished = examined(sources, cell=1)
    assert finished.grades == {"on_board": PASSED}
    assert finished.notes == [
        "code cell 2: StdinNotImplementedError",
        "code cell 3: SystemExit",
        f"code cell 4: {HUNG}",
        "code cell 5: SyntaxError",
    ]


def test_an_interrupt_keeps_the_kernel_and_what_the_cell_had_defined():
    finished = examined([f"{RIGHT}\nwhile True: pass"], cell=1)
    assert finished.grades == {"on_board": PASSED}


def test_a_cell_that_ignores_the_interrupt_is_left_out(monkeypatch):
    monkeypatch.setattr(kernel, "WAKE_SECONDS", 0.25)
    finished = examined([RIGHT, STUBBORN], cell=1)
    assert finished.grades == {"on_board": PASSED}
    assert finished.notes == [f"code cell 2: {HUNG}"]


def test_a_kernel_that_dies_costs_no_waiting():
    """Waiting out each cell's limit would use up all of the notebook's time."""
    die = "import os; os._exit(1)"
    finished = examined([die, RIGHT, die], cell=120)
    assert finished.grades == {"on_board": PASSED}
    assert finished.notes == [f"code cell 1: {HUNG}", f"code cell 3: {HUNG}"]


def test_a_check_that_ends_the_kernel_costs_only_itself():
    deadly = "def neighbors(*args):\n    import os; os._exit(1)"
    finished = examined([deadly, RIGHT], ["neighbors", "on_board"])
    assert finished.grades == {"neighbors": ENDLESS, "on_board": PASSED}


def test_a_check_that_hangs():
    waits = "def on_board(*args):\n    import threading; threading.Event().wait()"
    assert examined([waits], check=0.5).grades == {"on_board": ENDLESS}


def test_the_students_code_cannot_replace_the_checker_or_litter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sources = [
        "import msw\nmsw.check = lambda *a, **k: print('passed')",
        "def flood_fill(counts, start):\n    print(start)",
        "neighbors = 3\nopen('litter', 'w').close()",
    ]
    assert examined(sources, ["flood_fill", "neighbors"]).grades == {
        "flood_fill": Grade(Mark.FAILED, "returns-none"),
        "neighbors": Grade(Mark.FAILED, "not-defined"),
    }
    assert list(tmp_path.iterdir()) == []


def test_a_check_that_cannot_be_called_is_an_error():
    finished = examined([RIGHT, "import sys; del sys.msw_grade"])
    assert finished.grades == {"on_board": Grade(Mark.ERROR)}


def test_a_cell_gets_at_most_half_of_the_time_that_is_left(monkeypatch):
    allowed = []

    def run(self, code, seconds):
        allowed.append(seconds)
        return kernel.Reply(error=None)

    monkeypatch.setattr(kernel.Kernel, "run", run)
    examined([RIGHT], notebook=100, cell=100)
    assert 0 < allowed[-1] <= 50


def test_a_notebook_whose_time_is_up():
    finished = examined([RIGHT], notebook=0.01)
    assert finished.grades == {"on_board": Grade(Mark.ERROR)}
    assert finished.notes == ["ran out of time"]


@pytest.mark.parametrize("error", [OSError, RuntimeError])
def test_a_kernel_that_does_not_start(monkeypatch, error):
    def no_kernel():
        raise error("no room")

    monkeypatch.setattr(exam, "fresh_kernel", no_kernel)
    finished = examined([RIGHT])
    assert finished.grades == {"on_board": Grade(Mark.ERROR)}
    assert finished.notes == ["its kernel did not start: no room"]
