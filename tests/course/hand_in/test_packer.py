import subprocess
import sys

import pytest

from msw.course.hand_in.packer import pack
from tests.oracles import define

CASES = {
    "plain data, as it is now": """
A = "old"
A, B = "é'\\n", {1: [(2,), {3}, set(), None, 1.5], "f": frozenset("a")}
Cell = tuple[int, int]
def show(cell: Cell = (0, 0)): return A, B
""",
    "imports": """
import math as m
from random import random as chance, randint
from heapq import heappush
from os import path
from string import digits
def show():
    heap = []
    heappush(heap, m.floor(chance()) + randint(2, 2))
    return heap, path.basename("a/b"), digits
""",
    "an alias, and a def that wraps its older self": """
def text(): return "a"
old = text
def text(): return old() + "b"
other = text
twice = lambda x: 2 * x
def show(): return other(), text(), old(), twice(2)
""",
    "classes": """
SIZE = 3
class Base:
    size = SIZE
    def area(self): return self.size * square(self.size)
class Board(Base):
    def first(self): return 1
def square(n): return n * n
def show(): return Board().area(), Board().first()
""",
    "decorators": """
from functools import cache
@cache
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
def show(): return fib(60)
""",
}
MAIN = "def main(): print(ascii(show()))\n"


@pytest.mark.parametrize("case", CASES)
def test_plain_python_prints_what_the_notebook_does(case, capsys):
    main = define(CASES[case] + MAIN, "main")
    program = pack(main)
    assert (program.left_out, program.libraries) == ([], [])
    main()
    command = [sys.executable, "-S", "-"]
    printed = subprocess.check_output(command, input=program.text, encoding="utf-8")
    assert printed == capsys.readouterr().out


def test_it_keeps_comments_and_takes_only_what_is_used():
    code = "import msw\nfield = msw.Field([[0]])\ndef show(a=1):\n    return a.field  # why\n"
    program = pack(define(code + MAIN, "main"))
    assert "    return a.field  # why\n" in program.text
    assert "msw" not in program.text
    assert program.left_out == []


def test_it_names_what_it_cannot_pack():
    code = """
import msw, numpy as np
from msw import check
field, numbers, ring = msw.Field([[0]]), iter([1]), []
ring.append(ring)
exec("def lost(): pass")
def show(): return msw, check, field, numbers, ring, lost, display, np
"""
    program = pack(define(code + MAIN, "main"))
    assert program.left_out == ["msw", "check", "field", "numbers", "ring", "lost", "display"]
    assert program.libraries == ["numpy"]
