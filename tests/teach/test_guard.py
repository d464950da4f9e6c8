import json
import sys

import pytest

import msw
from msw.cli.kernel import kernel
from msw.teach.guard import guarded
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


@pytest.mark.parametrize("body", RUNAWAYS)
def test_always_comes_back(body):
    before = sys.gettrace(), sys.stdout, input
    run = guarded(define(as_function(body)), (), steps=50_000)
    assert run.stopped == RUNAWAYS[body]
    assert run.place[0].startswith("<cell")
    assert len(run.printed) <= 10_000
    assert (sys.gettrace(), sys.stdout, input) == before


def test_an_error_is_placed_in_the_students_code():
    run = guarded(define("import random\ndef f():\n    random.randrange(0)"), (), steps=99)
    assert run.line() == "Line 3: random.randrange(0)"
    assert run.explanation().startswith("ValueError: empty range")


def test_a_students_own_exit_is_left_alone():
    assert guarded(define("exit = (3, 4)\ndef f(): return exit"), (), steps=99).value == (3, 4)


def test_a_real_kernel_survives():
    with kernel() as run:
        for body in RUNAWAYS:
            code = as_function(body) + "import msw; report = msw.check(f, exercise='flood_fill')"
            reply = run(code, 60, report="[report.status, 'Line' in repr(report)]")
            answer = reply["user_expressions"]["report"]["data"]["text/plain"]
            assert answer == "['failed', True]", json.dumps(body)


def test_experiments_on_a_function_do_not_reach_the_shells_own_exit():
    calls = []
    fn = define("def flood_fill(counts, start):\n    exit()")
    fn.__globals__["exit"] = leave = lambda: calls.append(1)
    leave.__module__ = "IPython.core.autocall"
    assert (msw.check(fn).status, calls) == ("failed", [])
