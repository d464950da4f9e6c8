"""A teacher's exercise with many right answers, or whose reference returns nothing."""

import math
from collections import deque

import numpy as np
import pytest

import msw


def said(fn, exercise):
    return repr(msw.check(fn, exercise=exercise))


# accepts=


def a_divisor(n):
    return n


def divides(got, expected, n):
    return got > 1 and n % got == 0


def test_accepts_decides_and_the_report_shows_one_right_answer():
    exercise = msw.Exercise(a_divisor, [4, 6, 9], accepts=divides)
    assert msw.check(lambda n: 3 if n == 9 else 2, exercise=exercise).passed
    assert "One right answer:\n9\n\nYours:\n2" in said(lambda n: 2, exercise)
    assert "ZeroDivisionError" in said(lambda n: n // 0, exercise)


@pytest.mark.parametrize("odd", [None, "2", [2], np.array([2, 2])])
def test_an_answer_that_crashes_accepts_is_not_accepted(odd):
    exercise = msw.Exercise(a_divisor, [4], accepts=divides)
    assert "Your answer is not right." in said(lambda n: odd, exercise)


def test_an_answer_that_hangs_accepts_is_not_accepted():
    def leads_home(parents, expected):
        place = 1
        while place:
            place = parents[place]
        return True

    exercise = msw.Exercise(lambda: {1: 0}, [()], accepts=leads_home)
    assert msw.check(lambda: {1: 1}, exercise=exercise).status == "failed"


def test_accepts_gets_raw_answers_and_may_spoil_all_that_it_gets():
    calls = []

    def accepts(got, expected, cells):
        calls.append(repr((got, expected, cells)))
        cells.clear()
        return got.pop() == expected.pop()

    def student(cells):
        cells.reverse()
        return cells

    inputs = [[(1, 1), (0, 0)]]
    exercise = msw.Exercise(lambda cells: cells, inputs, returns="cells", accepts=accepts)
    assert "Yours:\n[(0, 0), (1, 1)]" in said(student, exercise)
    assert "([(0, 0), (1, 1)], [(1, 1), (0, 0)], [(1, 1), (0, 0)])" in calls


@pytest.mark.parametrize(
    ("accepts", "words"),
    [
        (divides, r"rejects the reference's own answer to a_divisor\(1\), which is 1"),
        (lambda got, expected: True, "fails on the reference's own answer .* TypeError"),
    ],
)
def test_accepts_must_accept_the_reference(accepts, words):
    with pytest.raises(ValueError, match=words):
        msw.check(lambda n: 2, exercise=msw.Exercise(a_divisor, [1], accepts=accepts))


# In place


def mirror(grid):
    for line in grid:
        line.reverse()


MIRROR = msw.Exercise(mirror, [[[1]], [[1, 2]]])


def test_changed_arguments_are_compared_whatever_is_returned():
    def also_returns(grid):
        mirror(grid)
        return grid

    for fn in (mirror, also_returns):
        report = msw.check(fn, exercise=MIRROR)
        assert (report.status, report.warnings) == ("passed", [])
    for fn in (lambda grid: None, lambda grid: [line[::-1] for line in grid]):
        report = msw.check(fn, exercise=MIRROR)
        assert "grid is as it was before, but it should be [[2, 1]]." in repr(report)
        assert "return" not in repr(report) + " ".join(report.hints)


def test_an_empty_body_is_still_to_do():
    def mirror(grid):
        """Turn each row round."""

    assert msw.check(mirror, exercise=MIRROR).status == "todo"


def test_an_input_that_the_reference_leaves_alone_is_compared_and_drawn():
    text = said(lambda grid: grid[0].__setitem__(0, 7), MIRROR)
    assert "After the call, grid[0][0] is 7, but it should be 1." in text
    assert "Expected grid\n    0\n 0  1\n\nYour grid\n    0\n 0 !7!" in text


@pytest.mark.parametrize(
    ("fn", "words"),
    [
        (lambda grid: grid.clear(), "grid is [], but it should be [[1]]"),
        (lambda grid: grid.append(grid), "not as they should be"),
        (lambda grid: grid.append(3), "grid is [[1], 3]"),
        (lambda grid: grid[4], "IndexError"),
    ],
)
def test_an_argument_may_be_left_in_any_state(fn, words):
    assert words in said(fn, MIRROR)


def test_several_arguments_may_change_and_the_others_should_not():
    def serve(queue, served, limits):
        served.add(queue.popleft())

    def also_clears(queue, served, limits):
        serve(queue, served, limits.clear())

    exercise = msw.Exercise(serve, [(deque([1, 2]), {0}, [5])])
    assert "served is as it was" in said(lambda queue, *_: queue.popleft(), exercise)
    assert "IndexError" in said(lambda queue, *_: queue[9], exercise)
    report = msw.check(also_clears, exercise=exercise)
    assert (report.status, len(report.warnings)) == ("passed", 1)


def test_objects_are_compared_by_their_fields():
    class Counter:
        def __init__(self):
            self.count, self.itself, self.unknown = 0, self, np.array([math.nan])

    def tick(counter):
        counter.count += 1

    exercise = msw.Exercise(tick, [Counter()])
    assert msw.check(lambda counter: tick(counter), exercise=exercise).passed
    assert "counter is {'count': 2" in said(
        lambda counter: tick(counter) or tick(counter), exercise
    )
    with pytest.raises(ValueError, match="items is not equal even to a copy"):
        msw.check(len, exercise=msw.Exercise(lambda items: items.clear(), [{Counter()}]))


def test_a_reference_that_sometimes_returns_may_scribble_on_its_input():
    def find(grid):
        tile, grid[0][0] = grid[0][0], "seen"
        return tile or None

    exercise = msw.Exercise(find, [[[0]], [[1]]])
    assert msw.check(lambda grid: grid[0][0] or None, exercise=exercise).passed


def test_accepts_gets_the_changed_argument():
    def same_tiles(got, expected, grid):
        return got != grid and sorted(got[0]) == sorted(expected[0])

    exercise = msw.Exercise(mirror, [[[1, 2, 3]]], accepts=same_tiles)
    report = msw.check(lambda grid: grid[0].append(grid[0].pop(0)), exercise=exercise)
    assert (report.status, report.warnings) == ("passed", [])
    assert "One right answer\n    0  1  2\n 0  3  2  1" in said(len, exercise)


# Printing


def stairs(n):
    for step in range(1, n + 1):
        print(" " * (n - step) + "*" * step)


@pytest.mark.parametrize(
    ("fn", "words"),
    [
        (lambda n: stairs(n) or print(" "), "passed"),
        (lambda n: "*" * n, "printed nothing"),
        (lambda n: print("*"), "should print nothing"),
        (lambda n: n and print("*"), "Line 1 of what your function printed is '*', but it should"),
        (lambda n: n and (stairs(n), stairs(n)), "lines should be 1, but it is 2"),
    ],
)
def test_what_is_printed_is_compared_and_not_shown(fn, words, capsys):
    assert words in said(fn, msw.Exercise(stairs, range(3)))
    assert capsys.readouterr().out == ""


def test_printed_text_may_ignore_spaces():
    exercise = msw.Exercise(stairs, [2], returns="text")
    assert msw.check(lambda n: print("*\n* *"), exercise=exercise).passed
    assert not msw.check(lambda n: print("*\n*"), exercise=exercise).passed


def test_the_prints_of_a_reference_that_returns_do_not_count(capsys):
    exercise = msw.Exercise(lambda n: print(n) or n, [1])
    assert msw.check(lambda n: n, exercise=exercise).passed
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("reference", "words"),
    [(lambda n: None, "nothing to compare"), (lambda n: print("x" * 20_000), "too much")],
)
def test_a_reference_must_give_something_to_compare(reference, words):
    with pytest.raises(ValueError, match=words):
        msw.check(lambda n: n, exercise=msw.Exercise(reference, [1]))
