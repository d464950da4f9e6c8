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
    before = repr(EXERCISES[name].small_cases)
    assert msw.check(lambda *args: args[0], exercise=name).status == "failed"
    assert (repr(EXERCISES[name].small_cases), capsys.readouterr().out) == (before, "")


def test_code_that_is_slow_on_large_boards_is_still_tried_on_the_others():
    stalls = edited(BFS, "    got = {s}", "    while m == 40: pass\n    got = {s}")
    assert says(checked(stalls), "check.passed_where_it_finished")
    assert checked(stalls.replace("return got", "return got - {(4, 4)}")).case.shape == (5, 5)
