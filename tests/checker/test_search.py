import random
import sys

import numpy as np
import pytest

import msw
from msw.course.catalog import EXERCISES
from tests.oracles import define
from tests.samples import (
    BFS,
    COUNT,
    DISTANCES,
    FLOODS,
    NEIGHBORS,
    PLACE,
    RECURSIVE,
    checked,
    edited,
    says,
)

# They differ in what a check must put up with. The benchmark tries every style of `RIGHT`.
STYLES = {
    "places into an array": edited(PLACE, "return out", "return np.array(out)"),
    "neighbors under two names": edited(NEIGHBORS),
    "counts in floats": edited(COUNT, "[[0] * w for _ in range(h)]", "np.zeros((h, w))"),
    "a library's queue": FLOODS["Queue"].code,
    "a global queue": FLOODS["global"].code,
    "a generator that marks the board": FLOODS["own class, marks in the board"].code,
    "distances": edited(DISTANCES),
}


@pytest.mark.parametrize("style", STYLES)
def test_right_code_passes(style):
    report = checked(STYLES[style])
    assert report.passed, report
    assert (report.case, report.mistake, report.hints) == (None, None, [])


def test_what_fails_only_on_a_large_board_is_shrunk():
    report = checked(edited(BFS, "while line:", "while line and len(got) < 100:"))
    assert 100 < np.prod(report.case.shape) < 130


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (edited(RECURSIVE), "check.deep"),
        (
            edited(
                BFS,
                "got.add((y + a, x + b))",
                "pass",
                "        if g[y]",
                "        got.add((y, x))\n        if g[y]",
            ),
            "check.repeats",
        ),
    ],
    ids=["recursion", "marks late"],
)
def test_fragile_code_passes_with_a_warning(code, message):
    report = checked(code)
    assert report.passed
    assert [says(warning, message) for warning in report.warnings] == [True]


def test_recursion_is_fragile_even_where_the_limit_was_raised():
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(3000)
    try:
        assert says(checked(edited(RECURSIVE)).warnings[0], "check.deep")
    finally:
        sys.setrecursionlimit(limit)


def test_the_random_state_is_left_as_it_was():
    fn = define(
        edited(PLACE + "rng = random.Random(1)", "random.randrange(h)", "rng.randrange(h)"),
        "place_mines",
    )

    def states():
        return (
            random.getstate(),
            np.random.get_state()[1].tolist(),
            fn.__globals__["rng"].getstate(),
        )

    before = states()
    assert msw.check(fn).passed
    assert states() == before


@pytest.mark.parametrize("name", EXERCISES)
def test_a_failed_check_leaves_no_trace(name, capsys):
    """It reads no real input, prints nothing, and leaves the exercise's inputs as they were."""
    before = repr(EXERCISES[name].cases)
    assert msw.check(lambda *args: args[0], exercise=name).status == "failed"
    assert (repr(EXERCISES[name].cases), capsys.readouterr().out) == (before, "")


def test_code_that_is_slow_on_large_boards_is_still_tried_on_the_others():
    stalls = edited(BFS, "    got = {s}", "    while m == 40: pass\n    got = {s}")
    assert says(checked(stalls), "check.passed_where_it_finished")
    assert checked(stalls.replace("return got", "return got - {(4, 4)}")).case.shape == (5, 5)


def test_on_a_larger_input_running_away_is_a_warning_and_a_wrong_answer_fails():
    exercise = msw.Exercise(lambda n: n, range(3), larger=[10**9])
    slow = msw.check(lambda n: sum(1 for _ in range(n)), exercise=exercise)
    assert (slow.passed, says(slow.warnings[0], "check.slow")) == (True, True)
    assert msw.check(lambda n: n % 9, exercise=exercise).case.args == (10**9,)


def test_a_deep_placement_is_not_told_to_use_a_queue():
    code = """
def place_mines(h, w, k):
    return random.sample(list(np.ndindex(h, w)), counted(h * w) and k)
def counted(n): return n and 1 + counted(n - 1)
"""
    [warning] = checked(edited(code)).warnings
    assert says(warning, "check.deep") and not says(warning, "check.cure_queue")


def test_a_teachers_function_that_uses_chance():
    def fits(got, expected, sides):
        return got in range(1, sides + 1)

    die = msw.Exercise(lambda sides: random.randint(1, sides), [6], accepts=fits, fair={(6,): 2000})
    assert msw.check(lambda sides: 1 + random.randrange(sides), exercise=die).passed
    for unfair in (lambda sides: 4, lambda sides: max(1, random.randint(0, sides))):
        assert says(msw.check(unfair, exercise=die), "check.unfair")
    assert says(msw.check(lambda sides: 7, exercise=die), "check.not_accepted")
