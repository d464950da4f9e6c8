import subprocess
import sys

import pytest

from msw.running.guard import guarded
from msw.running.run import Reason
from tests.oracles import define

LINES = ["3 é", "", "x" * 200_000, "last"]
READINGS = [
    "input()",
    "sys.stdin.readline()",
    "stdin.readline()",
    "next(sys.stdin)",
    "sys.stdin.read()",
    "sys.stdin.read(2), sys.stdin.read()",
    "sys.stdin.buffer.readline()",
    "sys.stdin.buffer.read()",
    "input(), sys.stdin.readline(), sys.stdin.readline(), input()",
    "sys.stdin.readline(), input(), sys.stdin.read()",
]
TO_THE_END = ["list(sys.stdin)", "sys.stdin.buffer.readlines()", "stdin.read(), stdin.readline()"]


def program(reading):
    return f"import sys\nfrom sys import stdin\ndef f(): return ascii(({reading}))\n"


def typist(lines):
    lines = iter(lines)
    return lambda screen: next(lines, None)


@pytest.mark.parametrize("reading", READINGS + TO_THE_END)
def test_it_reads_what_plain_python_reads(reading):
    command = [sys.executable, "-S", "-X", "utf8", "-c", program(reading) + "print(f(), end='')"]
    text = "".join(f"{line}\n" for line in LINES)
    expected = subprocess.check_output(command, input=text.encode()).decode()
    fn = define(program(reading), "f")
    assert guarded(fn, (), 99, LINES).value == expected
    if reading in READINGS:
        assert guarded(fn, (), 99, typist(LINES)).value == expected


@pytest.mark.parametrize("reading", READINGS + TO_THE_END)
def test_with_nothing_typed_any_reading_stops_the_run(reading):
    before = sys.stdin
    fn = define(program(reading), "f")
    assert guarded(fn, (), 99).stopped is Reason.INPUT
    assert sys.stdin is fn.__globals__["stdin"] is before


@pytest.mark.parametrize(
    ("reading", "typed"),
    [("input", ["a"]), ("input", typist("a")), ("stdin.readline", typist("a"))],
)
def test_waiting_for_a_line_that_never_comes_stops_the_run(reading, typed):
    run = guarded(define(program(f"{reading}(), {reading}()"), "f"), (), 99, typed)
    assert (run.stopped, len(run.screens)) == (Reason.MORE_INPUT, 2)


def test_a_typist_sees_what_is_new_and_a_list_is_echoed():
    def talk():
        print("Hello")
        print(input("One: "))
        print(input("Two: "))

    assert guarded(talk, (), 99, ["a", "b"]).printed == "Hello\nOne: a\na\nTwo: b\nb\n"
    screens = guarded(talk, (), 99, lambda screen: screen[-5:].upper()).screens
    assert screens == ["Hello\nOne: ", "ONE: \nTwo: ", "TWO: \n"]
