import sys

import pytest

import msw
from msw.course.boards import DEMO, DEMO_START
from tests.oracles import define
from tests.samples import BFS, edited, function


def test_it_really_calls_the_function_with_the_arguments():
    board = [[0, 0], [0, 0]]
    trace = msw.trace(define("def f(g, r):\n    g[r][1] = 7\n    return g"), args=(board, 1))
    assert (trace.outcome, trace.value is board, board) == ("returned", True, [[0, 0], [0, 7]])


@pytest.mark.parametrize(
    ("old", "new", "outcome"),
    [
        ("+ a < n", "+ a <= 99", "raised"),
        (" and (y + a, x + b) not in got", "", "stopped"),
        ("return got", "return flood_fill(g, (2, 3))", "stopped"),
        ("        if g[y]", "        line += [s] * 9999\n        if g[y]", "stopped"),
    ],
)
def test_broken_code_keeps_its_steps(old, new, outcome):
    trace = msw.trace(function(edited(BFS, old, new))[1], msw.Field.random(6, 6, 0), (2, 2))
    assert (trace.outcome, trace.result, trace.turns[0].cell) == (outcome, None, (2, 2))


def test_leaves_another_tracer_as_it_found_it():
    def debugger(frame, event, arg):
        return None

    before = sys.gettrace()
    sys.settrace(debugger)
    try:
        msw.trace(define("def f(a, b):\n    while True: pass"), msw.Field([[0]]), (0, 0))
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(before)


def test_recording_runs_none_of_the_students_code():
    code = """
from collections import defaultdict
calls = []
class Nosy:
    def __init__(self): self.items = [1]
    def __eq__(self, other): calls.append("eq")
    def __hash__(self): return 0
    def __repr__(self): calls.append("repr")
    def __getattr__(self, name): calls.append(name)
    def __add__(self, other): calls.append("add")
    @property
    def grid(self):
        calls.append("grid")
        return [[0, 0], [0, 0]]
def f(nosy, table, r):
    todo = [nosy, Nosy()]
    todo.reverse()
    todo.pop(r)
    return r > 1 and table[r][r] + nosy.grid[r][nosy + 1]
"""
    fn = define(code)
    table = fn.__globals__["defaultdict"](list)
    msw.watch(fn, args=(fn.__globals__["Nosy"](), table, 0))
    assert (fn.__globals__["calls"], table) == ([], {})


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        (
            {"field": DEMO, "start": DEMO_START, "queue": "lien"},
            ValueError,
            "got, line.*'lien'",
        ),
        ({"field": DEMO, "start": DEMO_START, "grid": "maze"}, ValueError, r"\bg\b.*'maze'"),
        ({"field": DEMO, "args": ()}, ValueError, "args="),
        ({"args": 7}, TypeError, "args.*7"),
        ({}, TypeError, "field.*None"),
    ],
)
def test_bad_arguments(options, error, words):
    with pytest.raises(error, match=words):
        msw.trace(function(edited(BFS))[1], **options)
