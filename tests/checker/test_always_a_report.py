"""Nothing that a student's code does raises out of `check`, `watch` or their display."""

import sys

import pytest

import msw
from tests.oracles import define

HEAD = """
import builtins, io, itertools, sys
import numpy as np
def fail(*args): raise ValueError
class Odd:
    __repr__ = __eq__ = __len__ = __bool__ = __getattr__ = fail
    def __hash__(self): return 1
class Point:
    def __init__(self): self.row = 0
class OddError(Exception):
    __str__ = fail
class OddList(list):
    __iter__ = __repr__ = fail
"""
DEEDS = [
    "sys.stdout.close(); print(2)",
    "sys.stderr.close(); sys.stdin.close(); input()",
    "sys.stdout.detach()",
    "sys.stdout.buffer.write(b'\\xff'); print('\\ud800')",
    "sys.stdout = sys.stderr = sys.stdin = None",
    "sys.stdout = io.StringIO()",
    "del sys.stdout, sys.stdin",
    "sys.setrecursionlimit(600); f(*args)",
    "sys.setrecursionlimit(len(__import__('inspect').stack(0)) + 9)",
    "globals().clear()",
    "global f; del f",
    "global print, len; print = len = 0",
    "raise OddError",
    "raise KeyError(Odd())",
    "raise BaseException",
    "raise KeyboardInterrupt",
    "raise StopIteration",
    "raise GeneratorExit",
    "raise MemoryError",
    "raise ExceptionGroup('two', [OSError(), KeyError()])",
    "raise SyntaxError",
    "raise ValueError('{x} \\ud800')",
    "odd = Odd(); odd[0]",
    "return Odd()",
    "return [Odd()]",
    "return {Odd(): Odd()}",
    "return Point()",
    "return OddList([1])",
    "return {(0, 0): np.zeros(2)}",
    "return np.array(1)",
    "return [[10**5000]]",
    "return [(10**5000, 0)]",
    "return {(0, 0): 10**5000}",
    "return [itertools.count()]",
    "return [(fail() for _ in 'a')]",
    "return Point",
    "args[0].append(Odd())",
    "args[0].clear(); return []",
]


def doubled(grid):
    grid[0] *= 2


EXERCISES = [
    *("flood_fill", "count_neighbors", "distances", "place_mines", "to_cell", "read_number"),
    msw.Exercise("table", [[[1, 2]]], answers=[{"row": 1}]),
    msw.Exercise("any", [[[1, 2]]], answers=[[(0, 0)]], accepts=lambda got, right, _: got == right),
    msw.Exercise("text", ["1"], answers=["1"], stdin=True),
    msw.Exercise(doubled, [[[1, 2]]]),
]


@pytest.mark.parametrize("deed", DEEDS)
def test_whatever_it_does(deed):
    def fresh():
        return define(f"{HEAD}\ndef f(*args):\n    {deed}", "f")

    before = sys.stdin, sys.stdout, sys.stderr, sys.getrecursionlimit(), sys.gettrace()
    for exercise in EXERCISES:
        report = msw.check(fresh(), exercise=exercise)
        assert report.status == "failed"
        (repr(report) + report._repr_html_()).encode()
    report._repr_mimebundle_()
    msw.watch(fresh())._repr_mimebundle_()
    assert before == (sys.stdin, sys.stdout, sys.stderr, sys.getrecursionlimit(), sys.gettrace())


@pytest.mark.skipif(sys.version_info < (3, 14), reason="such a hint is an error before Python 3.14")
def test_a_type_hint_may_name_what_does_not_exist():
    code = """
def spreads(counts: Grid, cell: Cell) -> Truth: return False
def flood_fill(counts: Grid, start: Cell) -> list[Cell]:
    opened: Cells = [start]
    return opened * (1 + spreads(counts, start))
"""
    fn = define(code, "flood_fill")
    report = msw.check(fn)
    assert report.mistake == "never-spreads"
    assert report._repr_mimebundle_() and msw.watch(fn)._repr_mimebundle_()
    assert msw.check(fn, exercise=msw.Exercise(fn, [([[0]], (0, 0))])).passed
