import random
import sys
from collections import Counter

import numpy as np
import pytest
from scipy import stats

import msw
from msw.messages import topic
from msw.teach.catalog import EXERCISES
from msw.teach.chance import DRAWS, is_uneven
from msw.teach.rungs import GAP, rungs
from msw.teach.scenes import scene
from msw.teach.tracing import Trace
from tests.oracles import define
from tests.samples import BFS, PLACE, RECURSIVE, RIGHT, WRONG, edited, function


def checked(code):
    name, fn = function(code)
    return msw.check(fn, exercise=name)


@pytest.mark.parametrize("code", RIGHT, ids=range(len(RIGHT)))
def test_right_code_passes(code):
    report = checked(code)
    assert report.passed, report
    assert (report.case, report.mistake, report.hints) == (None, None, [])


@pytest.mark.parametrize(("mistake", "cells", "code"), WRONG, ids=[row[0] for row in WRONG])
def test_wrong_code_gets_its_smallest_board_and_its_name(mistake, cells, code):
    msw.language("hu")
    report = checked(code)
    assert (report.status, report.mistake) == ("failed", mistake)
    assert np.prod(report.case.shape) == cells
    assert len(report.hints) >= 2
    assert "még nem jó" in report._repr_html_()
    with pytest.raises(AssertionError, match="még nem jó"):
        report.require()


def test_an_unknown_mistake_gets_no_name():
    report = checked(edited(BFS, "return got", "return got - {(2, 1)}"))
    assert (report.status, report.mistake, report.case.shape) == ("failed", None, (3, 2))


def test_what_fails_only_on_a_large_board_is_shrunk():
    report = checked(edited(BFS, "while line:", "while line and len(got) < 100:"))
    assert 100 < np.prod(report.case.shape) < 130


def test_a_broken_helper_gets_the_blame():
    report = checked(edited(RECURSIVE, "a != 0 or b != 0", "abs(a + b) == 1"))
    assert "The fault is in your near" in repr(report)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (edited(RECURSIVE), "recursion overflows"),
        (
            edited(
                BFS,
                "got.add((y + a, x + b))",
                "pass",
                "        if g[y]",
                "        got.add((y, x))\n        if g[y]",
            ),
            "is taken",
        ),
        (edited(BFS, "return got", "g.clear(); return got"), "changes what it was given"),
    ],
    ids=["recursion", "marks late", "changes its input"],
)
def test_fragile_code_passes_with_a_warning(code, words):
    report = checked(code)
    assert report.passed
    assert [words in warning for warning in report.warnings] == [True]


@pytest.mark.parametrize("body", ["pass", "...", '"""Doc."""', "raise NotImplementedError", GAP])
def test_a_stub_is_todo(body):
    assert checked(f"def flood_fill(counts, start):\n    {body}").status == "todo"


def test_an_exercise_waits_for_its_unwritten_helper():
    code = "def read_number(a, b, c): ...\ndef read_guess(n, opened): return read_number(1, 2, 3)"
    assert repr(msw.check(define(code))).startswith("read_number is waiting")


def test_the_report_shows_the_line_the_prints_and_the_call_as_text():
    report = checked("def flood_fill(g, s):\n    print('<img src=x>')\n    return g[5]")
    for part in ("IndexError", "Line 3: return g[5]", "<img src=x>", "flood_fill([[0]], (0, 0))"):
        assert part in repr(report)
    assert "&lt;img src=x&gt;" in report._repr_html_()
    assert "<img" not in report._repr_html_()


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


def test_a_fair_placement_is_almost_never_accused():
    """The exact chance for two layouts, where the chi-square approximation is at its worst."""
    draws = DRAWS[1, 2, 1]
    unfair = [n for n in range(draws + 1) if is_uneven(Counter(a=n, b=draws - n), 2)]
    assert 0 < stats.binom.pmf(unfair, draws, 0.5).sum() < 1e-6 / len(DRAWS)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_rungs_lead_to_a_solution_that_passes(name):
    found = rungs(EXERCISES[name], define("def stub(): ..."))
    assert found["plan"] == topic("plans")[name]
    assert msw.check(define(found["skeleton"], name)).status == "todo"
    report = msw.check(
        define(found["solution"]["given"] + "\n".join(found["solution"]["lines"]), name)
    )
    assert (report.status, report.warnings) == ("passed", [])
    if puzzle := found.get("puzzle"):
        assert puzzle["order"] != sorted(puzzle["order"]) == list(range(1, len(puzzle["lines"])))


def test_a_teachers_own_exercise():
    def corners(rows, cols):
        """Take the first and the last row and column."""
        return {(row, col) for row in (0, rows - 1) for col in (0, cols - 1)}

    sizes = ((rows, cols) for rows in (3, 2, 1) for cols in (3, 2, 1))
    exercise = msw.Exercise(corners, sizes, returns="cells", hints=["Look right."])
    assert msw.check(lambda r, c: list(corners(r, c)), exercise=exercise).passed
    report = msw.check(lambda r, c: {(0, 0), (r - 1, 0)}, exercise=exercise)
    assert (report.case.shape, report.hints[-1]) == ((1, 2), "Look right.")
    assert "lacks (0, 1)" in repr(report)
    assert rungs(exercise, corners)["plan"] == [corners.__doc__]
    doubling = msw.Exercise(lambda n: 2 * n, range(5))
    assert "returned 1, but the right answer is 2" in repr(
        msw.check(lambda n: n * n, exercise=doubling)
    )


def test_bad_arguments():
    with pytest.raises(ValueError, match=r"flood_fill.* not '<lambda>'"):
        msw.check(lambda: 1)
    with pytest.raises(TypeError, match="without brackets"):
        msw.check([(0, 0)])
    with pytest.raises(TypeError, match=r"tuple of \(a, b\), not 1"):
        msw.check(max, exercise=msw.Exercise(lambda a, b: a, [1]))


ODD = [
    "7",
    "'ab'",
    "[[1], [2, 3]]",
    "[(0.5, 0)]",
    "[None]",
    "{(0, 0): 'x'}",
    "{1: 2}",
    "[[]]",
    "[]",
]
ODD += [
    "np.zeros((2, 2, 2))",
    "[[np.nan]]",
    "[(10**30, -9)]",
    "[[{}]]",
    "object()",
    "args",
    "10**5000",
]


@pytest.mark.parametrize(
    "name", ["place_mines", "neighbors", "count_neighbors", "distances", "ring"]
)
def test_any_odd_result_gets_a_report_and_a_scene(name):
    for value in ODD:
        fn = define(f"import numpy as np\ndef f(*args):\n    x = {value}\n    return x")
        report = msw.check(fn, exercise=name)
        assert "not right yet" in repr(report) and "not right yet" in report._repr_html_(), value
        assert scene(Trace(fn, report.case))["steps"], value


def test_a_lessons_own_variables_leak_into_a_function():
    leaky = edited(BFS + "got = {(0, 1)}", "    got = {s}\n", "")
    assert checked(leaky).mistake == "state-kept-between-calls"
    fn = define("row = col = 0\ndef spreads(counts, cell): return counts[row][col] == 0")
    assert "uses row, col from outside" in msw.check(fn).hints[1]


@pytest.mark.parametrize("names", ["counts, start", "rows, cols", "mines, cell"])
def test_a_teachers_parameters_need_not_be_a_board(names):
    exercise = msw.Exercise(define(f"def f({names}): return 1"), [([1, 2], 0)])
    report = msw.check(wrong := lambda a, b: 2, exercise=exercise)
    assert (report.case.shape, "right answer is 1" in repr(report)) == (None, True)
    assert scene(Trace(wrong, report.case))["rows"] == 0


@pytest.mark.parametrize("name", EXERCISES)
def test_a_failed_check_leaves_no_trace(name, capsys):
    """It reads no real input, prints nothing, and leaves the exercise's inputs as they were."""
    before = repr(EXERCISES[name]._cases)
    assert msw.check(lambda *args: args[0], exercise=name).status == "failed"
    assert (repr(EXERCISES[name]._cases), capsys.readouterr().out) == (before, "")


@pytest.mark.parametrize(
    ("names", "given"),
    [
        ("*args", (1, 2, 3)),
        ("counts, rows, cols", (None, 2, 2)),
        ("counts, rows, cols", ([0, 1, 2, 3], 2, 2)),
        ("coins, rows, cols", (7, 2, 2)),
        ("counts, start", (np.zeros((2, 2), dtype=int), (0, 0))),
        ("table", ({"a": np.arange(3)},)),
    ],
)
def test_a_teachers_inputs_may_be_anything(names, given):
    exercise = msw.Exercise(define(f"def f({names}): return {len(given)}"), [given])
    assert msw.check(lambda *args: len(args), exercise=exercise).passed
    report = msw.check(wrong := lambda *args: 0, exercise=exercise)
    assert "right answer is" in report._repr_html_()
    assert scene(Trace(wrong, report.case))["steps"]


def test_each_row_of_an_input_is_a_list_of_its_own():
    def first_set(grid):
        grid[0][0] = 1
        return grid

    exercise = msw.Exercise(lambda grid: [[1, 0], [0, 0]], [([[0] * 2] * 2,)])
    assert msw.check(first_set, exercise=exercise).passed


def test_changing_the_input_is_no_warning_where_the_reference_does_it_too():
    exercise = msw.Exercise(lambda items: items.pop(), [([1, 2],)])
    assert msw.check(lambda items: items.pop(-1), exercise=exercise).warnings == []


def test_recursion_is_fragile_even_where_the_limit_was_raised():
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(3000)
    try:
        assert "recursion overflows" in checked(edited(RECURSIVE)).warnings[0]
    finally:
        sys.setrecursionlimit(limit)


def test_a_win_with_an_open_mine_is_no_win():
    def has_won(counts, opened):
        return len(opened) == np.count_nonzero(np.array(counts) != -1)

    assert msw.check(has_won).case.shape == (1, 2)
