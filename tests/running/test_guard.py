import sys

import nbformat
import pytest
from nbclient import NotebookClient

import msw
from msw.running.guard import guarded
from tests.oracles import define

RUNAWAYS = {
    "while True: pass": "steps",
    "while True:\n    try:\n        while True: pass\n    except: pass": "steps",
    "while True:\n    try: [x for x in iter(int, 1)]\n    finally: continue": "steps",
    "while True: print('spam' * 99)": "steps",
    "q = [0]\nfor x in q: q.append(x)": "steps",
    "q = [0]\nwhile q: q += q": "memory",
    "while True: yield 0, 0": "steps",
    "f()": "depth",
    "try: f()\nexcept: f()": "depth",
    "import queue\nqueue.Queue().get()": "blocked",
    "import queue\nqueue.SimpleQueue().get()": "blocked",
    "import queue\nwhile True:\n    try: queue.Queue().get()\n    except: pass": "blocked",
    "input()": "input",
    "while True:\n    try: input()\n    except: pass": "input",
    "exit()": "exit",
    "quit(1)": "exit",
    "import sys\nsys.exit()": "exit",
}


def as_function(body, head="def f(*args):"):
    return "\n    ".join([head, *body.splitlines()]) + "\n"


@pytest.mark.filterwarnings("ignore::SyntaxWarning")  # Python 3.14 warns of `finally: continue`
@pytest.mark.parametrize("body", RUNAWAYS)
def test_always_comes_back(body):
    before = sys.gettrace(), sys.stdout, input
    run = guarded(define(as_function(body)), (), steps=50_000)
    assert run.stopped.value == RUNAWAYS[body]
    assert run.place.filename.startswith("<cell")
    assert len(run.printed) <= 10_000
    assert (sys.gettrace(), sys.stdout, input) == before


def test_an_error_is_placed_in_the_students_code():
    run = guarded(define("import random\ndef f():\n    random.randrange(0)"), (), steps=99)
    assert run.where() == "Line 3: random.randrange(0)"
    assert run.explanation().startswith("ValueError: empty range")


def test_a_students_own_exit_is_left_alone():
    assert guarded(define("exit = (3, 4)\ndef f(): return exit"), (), steps=99).value == (3, 4)


def test_a_real_kernel_survives():
    check = (
        "report = msw.check(f, exercise='flood_fill')\nprint(report.status, 'Line' in repr(report))"
    )
    cells = [
        nbformat.v4.new_code_cell(f"import msw\n{as_function(body)}{check}") for body in RUNAWAYS
    ]
    notebook = NotebookClient(nbformat.v4.new_notebook(cells=cells), timeout=120).execute()
    printed = [
        "".join(output.text for output in cell.outputs if "SyntaxWarning" not in output.text)
        for cell in notebook.cells
    ]
    assert dict(zip(RUNAWAYS, printed, strict=True)) == dict.fromkeys(RUNAWAYS, "failed True\n")


def test_a_loop_on_one_line_is_stopped_even_with_no_source():
    names = {}
    exec("def f():\n    while True: pass", names)
    assert guarded(names["f"], (), steps=99).stopped.value == "steps"


def test_experiments_on_a_function_do_not_reach_the_shells_own_exit():
    calls = []
    fn = define("def flood_fill(counts, start):\n    exit()")
    fn.__globals__["exit"] = leave = lambda: calls.append(1)
    leave.__module__ = "IPython.core.autocall"
    assert (msw.check(fn).status, calls) == ("failed", [])
