import sys

import nbformat
import pytest
from nbclient import NotebookClient

import msw
from msw.common.language import say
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
    run = guarded(define(as_function(body)), (), steps=10_000)
    assert run.stopped.value == RUNAWAYS[body]
    assert run.place.filename.startswith("<cell")
    assert len(run.printed) <= 10_000
    assert (sys.gettrace(), sys.stdout, input) == before


def test_an_error_is_placed_in_the_students_code():
    run = guarded(define("import random\ndef f():\n    random.randrange(0)"), (), steps=99)
    assert run.where() == say("run.line", number=3, code="random.randrange(0)")
    assert isinstance(run.error, ValueError)


def test_a_students_own_exit_is_left_alone():
    assert guarded(define("exit = (3, 4)\ndef f(): return exit"), (), steps=99).value == (3, 4)


IN_A_KERNEL = """
import msw
from msw.running.guard import guarded
from sys import stdin
"""


def test_a_real_kernel_survives():
    """It has an input(), an exit() and a stdin of its own."""
    runaways = RUNAWAYS | {"stdin.read()": "input"}
    run = "print(guarded(f, (), 10_000).stopped.value)"
    sources = [IN_A_KERNEL, *(as_function(body) + run for body in runaways)]
    sources.append(as_function("exit()") + "print(msw.check(f, exercise='flood_fill').status)")
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    cells = NotebookClient(notebook, timeout=120).execute().cells
    printed = [each.text for cell in cells for each in cell.outputs if each.name == "stdout"]
    assert "".join(printed).split() == [*runaways.values(), "failed"]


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
