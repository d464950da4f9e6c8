import subprocess
import sys

import pytest

from msw.course.hand_in.packer import pack
from tests.oracles import define

CASES = {
    "constants, as they are now": """
A = "old"
A, B = "é'\\n", {1: [(2,), {3}, set(), None, 1.5, float("inf")], "f": frozenset("a")}
def show(): return A, B
""",
    "imports": """
import math as m, xml.sax.saxutils
from random import random as chance, randint
from heapq import heappush
from os import path
from string import digits
def show():
    heap = []
    heappush(heap, m.floor(chance()) + randint(2, 2))
    return heap, xml.sax.saxutils.escape("<"), path.basename("a/b"), digits
""",
    "an alias, and a def that wraps its older self": """
def text(): return "a"
old = text
def text(): return old() + "b"
other = text
def show(): return other(), text(), old()
""",
    "lambdas on one line": """
table = {"a": lambda x: x + 1, "b": lambda x: (lambda y: y * x)}
twice = table["b"](2)
def show(): return table["a"](1), twice(4), table["b"](3)(3)
""",
    "defaults whose names have changed": """
MARK, WIDTH = "#", 2
def cell(mark=MARK, *, width=WIDTH + 1, how=str.upper): return how(mark) * width
MARK, WIDTH = "?", 9
def show(): return cell(), MARK
""",
    "classes and their objects": """
from dataclasses import dataclass
from enum import Enum
from collections import namedtuple
SIZE = 3
class Base:
    size = SIZE
    def area(self): return self.size * square(self.size) + len(board.marks)
@dataclass
class Board(Base):
    marks: list
    def first(self): return self.marks[0]
class Mode(Enum):
    TEST = 1
    def word(self): return self.name
Cell = namedtuple("Cell", "row col")
def square(n): return n * n
board, mode, start = Board([1]), Mode.TEST, Cell(1, 2)
board.marks = [7, 8]
def show(): return board.area(), board.first(), mode.word(), start, Board([2])
""",
    "decorators and closures": """
from functools import cache, partial, wraps
def loud(fn):
    @wraps(fn)
    def inner(*args): return fn(*args).upper()
    return inner
@loud
def word(a): return a
@cache
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
hello = partial(word, "hello")
def show(): return hello(), fib(60)
""",
    "shared and changing values": """
import random, re
from collections import defaultdict, deque
a = b = deque([1])
groups, rng, digit, total = defaultdict(list), random.Random(), re.compile("[0-9]"), 5
def show():
    global total
    total += rng.randint(1, 1)
    a.append(2)
    return b, groups[1], digit.findall("a1"), total
""",
    "attributes, and objects that hold each other": """
import os
class Node:
    def __init__(self, other): self.other = other
first = Node(None)
first.other = Node(first)
tools = [os.path]
def show(): return first.other.other is first, show.calls, tools[0].basename("a/b")
show.calls = 3
""",
    "a table of functions that use the table": """
def one(): return len(TABLE)
TABLE = [one, len]
def show(): return one(), TABLE[0](), TABLE[1]("abc")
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
