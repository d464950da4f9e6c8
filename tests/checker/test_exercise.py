import random
from itertools import count

import numpy as np
import pytest

import msw
from msw.checker.rungs import rungs_for
from msw.common.language import say
from tests.oracles import define
from tests.samples import says
from tests.wording import pattern

DIFFERS = "check.value_differs"


def test_a_teachers_own_exercise():
    def corners(rows, cols):
        """Take the first and the last row and column."""
        return {(row, col) for row in (0, rows - 1) for col in (0, cols - 1)}

    sizes = ((rows, cols) for rows in (3, 2, 1) for cols in (3, 2, 1))
    exercise = msw.Exercise(corners, sizes, returns="cells", hints=["Look right."])
    assert msw.check(lambda r, c: list(corners(r, c)), exercise=exercise).passed
    report = msw.check(lambda r, c: {(0, 0), (r - 1, 0)}, exercise=exercise)
    assert (report.case.shape, report.hints[-1]) == ((1, 2), "Look right.")
    assert says(report, "check.missing", cells=(0, 1))
    assert rungs_for(exercise, corners).plan == [corners.__doc__]
    doubling = msw.Exercise(lambda n: 2 * n, range(5))
    assert says(msw.check(lambda n: n * n, exercise=doubling), DIFFERS, got=1, expected=2)


@pytest.mark.parametrize("names", ["counts, start", "rows, cols", "mines, cell"])
def test_a_teachers_parameters_need_not_be_a_board(names):
    exercise = msw.Exercise(define(f"def f({names}): return 1"), [([1, 2], 0)])
    report = msw.check(lambda a, b: 2, exercise=exercise)
    assert (report.case.shape, says(report, DIFFERS, expected=1)) == (None, True)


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
    report = msw.check(lambda *args: 0, exercise=exercise)
    assert says(report, DIFFERS, got=0, expected=len(given))


def test_each_row_of_an_input_is_a_list_of_its_own():
    def first_set(grid):
        grid[0][0] = 1
        return grid

    exercise = msw.Exercise(lambda grid: [[1, 0], [0, 0]], [([[0] * 2] * 2,)])
    assert msw.check(first_set, exercise=exercise).passed


def test_changing_the_input_is_no_warning_where_the_reference_does_it_too():
    exercise = msw.Exercise(lambda items: items.pop(), [([1, 2],)])
    assert msw.check(lambda items: items.pop(-1), exercise=exercise).warnings == []


@pytest.mark.parametrize(
    ("names", "given", "shape", "cell", "mines"),
    [
        ("counts, start", ([[1, -1]], (0, 0)), (1, 2), (0, 0), [(0, 1)]),
        ("mines, rows, cols", ({(1, 2)}, 2, 3), (2, 3), None, [(1, 2)]),
        ("cols, rows, col, row", (3, 2, 2, 1), (2, 3), (1, 2), []),
        ("rows, cols, cell", (2, 3, (1, 0)), (2, 3), (1, 0), []),
    ],
)
def test_the_documented_names_give_a_board(names, given, shape, cell, mines):
    exercise = msw.Exercise(define(f"def f({names}): return 1"), [given])
    case = msw.check(lambda *args: 0, exercise=exercise).case
    assert (case.shape, case.cell, case.mines) == (shape, cell, mines)


@pytest.mark.parametrize(
    "result", ["range(n)", "dict.fromkeys(range(n)).keys()", "(i for i in range(n))"]
)
def test_a_reference_may_return_any_iterable(result):
    reference = define(f"def f(n): return {result}")
    exercise = msw.Exercise(reference, [3, 4])
    assert msw.check(reference, exercise=exercise).passed
    assert says(msw.check(lambda n: [n], exercise=exercise), DIFFERS, expected=[0, 1, 2])


@pytest.mark.parametrize("language", ["en", "hu"])
def test_a_reference_must_fit_its_returns(language):
    msw.language(language)
    exercise = msw.Exercise(define("def area(a, b): return a * b"), [(2, 3)], returns="cells")
    with pytest.raises(ValueError, match=r'area\(2, 3\).* 6.* returns="cells"'):
        msw.check(lambda a, b: [], exercise=exercise)


@pytest.mark.parametrize(
    ("returns", "result"),
    [("cells", [(0, 0)]), ("grid", [[1]]), ("dict", {(0, 0): 1}), ("text", "x"), ("value", 1)],
)
def test_none_is_right_where_the_reference_returns_it(returns, result):
    def reference(rows, cols):
        return result if cols == 1 else None

    exercise = msw.Exercise(reference, [(1, 1), (1, 2)], returns=returns)
    assert msw.check(reference, exercise=exercise).passed
    report = msw.check(lambda rows, cols: result, exercise=exercise)
    assert report.case.shape == (1, 2)
    assert says(report, DIFFERS, got=repr(result), expected=None)
    assert msw.check(lambda rows, cols: print(), exercise=exercise).case.shape == (1, 1)


@pytest.mark.parametrize(
    ("inputs", "warnings"), [(range(5_000), 0), (range(5_001), 1), (count, 1)], ids=repr
)
def test_inputs_that_are_left_out_are_a_warning(inputs, warnings):
    exercise = msw.Exercise(lambda n: n, inputs)
    assert len(msw.check(lambda n: -1, exercise=exercise).warnings) == warnings


def test_a_pass_warns_of_them_too():
    report = msw.check(lambda n: min(n, 5_200), exercise=msw.Exercise(lambda n: n, count()))
    assert report.passed
    assert says(report, "teacher.untried", most=5000)


def test_with_no_help_there_are_no_rungs():
    reference = define("def f(n):\n    'A plan.'\n    twice = 2 * n\n    return twice + 1")
    exercise = msw.Exercise(reference, [1], help=False)
    assert not any(vars(rungs_for(exercise, lambda n: 0)).values())


@pytest.mark.parametrize("option", [{"help": "no"}, {"accepts": True}])
def test_bad_options(option):
    with pytest.raises(TypeError, match=next(iter(option))):
        msw.Exercise(lambda n: n, [1], **option)


@pytest.mark.parametrize(
    ("inputs", "shape"),
    [
        ([[[1, 2], [3, 4]], [[1, 2, 3]]], (1, 3)),
        ([np.zeros((2, 3))], (2, 3)),
        ([["S.#", "..E"]], (2, 3)),
        ([((1, 2, 3), (4, 5, 6))], (2, 3)),
        ([[[1, 2]], []], (1, 2)),
        ([[(0, 1), (1, 1)]], None),
        ([["a", "b"]], None),
        ([[[1], [0]], [[1, 2], [0], [0]]], None),
        ([["ab", "cd"], ["ab", "c"]], None),
        ([np.zeros(3)], None),
        (["ab"], None),
    ],
)
def test_an_argument_that_is_always_a_grid_has_a_shape(inputs, shape):
    report = msw.check(lambda thing: 0, exercise=msw.Exercise(lambda thing: len(thing), inputs))
    assert report.case.shape == shape
    assert says(report, "check.board") == (shape is not None)


def test_every_grid_is_drawn_as_it_is():
    exercise = msw.Exercise(lambda maze, costs: 1, [(["#*"], [[-1], [5]])])
    report = msw.check(lambda maze, costs: 0, exercise=exercise)
    assert "maze\n    0  1\n 0  #  *\n\ncosts\n     0\n 0  -1\n 1   5" in repr(report)
    page = report._repr_html_()
    assert (page.count("background-color:#2b3442"), page.count("✸")) == (1, 0)


def test_a_resulting_grid_has_a_shape_of_its_own():
    exercise = msw.Exercise(lambda grid: np.transpose(grid), [[[1, 2]]], returns="grid")
    text = repr(msw.check(lambda grid: [[1], [1]], exercise=exercise))
    assert says(text, "check.cell_differs", cell=(1, 0), got=1, expected=2)
    assert say("check.got") + "\n    0\n 0  1\n 1 !1!" in text


def test_a_huge_grid_is_only_named():
    exercise = msw.Exercise(lambda photo: 1, [np.zeros((60, 70))])
    report = msw.check(lambda photo: 0, exercise=exercise)
    assert says(report, "check.too_large", rows=60, cols=70)
    assert "<table" not in report._repr_html_()


def _has_a_typo_on_a_rare_way(got, expected, n):
    return got == expected or abs(got) == expectd  # noqa: F821


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"accepts": _has_a_typo_on_a_rare_way}, "accepts_typo"),
        ({"mistakes": msw.Mistake("twice", abs)}, "not_mistakes"),
        ({"mistakes": [msw.Mistake("twice", lambda a, b: a)]}, "mistake_parameters"),
    ],
)
def test_a_slip_in_the_definition_is_not_blamed_on_the_student(options, message):
    with pytest.raises(ValueError, match=pattern(f"teacher.{message}")):
        msw.check(lambda n: -n, exercise=msw.Exercise(lambda n: n, [1, 2], **options))


def test_a_sample_that_begins_below_its_quotes_is_refused():
    with pytest.raises(ValueError, match=pattern("teacher.empty_first_line")):
        msw.Exercise("echo", ["\n1\n"], answers=["\n1\n"], stdin=True)


def test_a_sum_may_be_rounded_another_way():
    exercise = msw.Exercise(lambda xs: [sum(xs) / len(xs)], [[1, 2, 4]])
    assert msw.check(lambda xs: [sum(x / len(xs) for x in xs)], exercise=exercise).passed
    assert not msw.check(lambda xs: [2.3333], exercise=exercise).passed


def test_a_hang_on_one_larger_input_excuses_no_other():
    def slow_or_wrong(n):
        while n == 100:
            pass
        return n if n < 70 else 0

    exercise = msw.Exercise(lambda n: n, [1], larger=[100, 70])
    assert not msw.check(slow_or_wrong, exercise=exercise).passed


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({}, "unsteady"),
        ({"fair": {(9,): 99}}, "fair_needs_accepts"),
        ({"tuples": True}, "tuples_need_cells"),
    ],
)
def test_an_exercise_that_would_judge_wrongly_is_refused(options, key):
    def roll(n):
        return random.randrange(n)

    with pytest.raises(ValueError, match=pattern(f"teacher.{key}")):
        msw.check(roll, exercise=msw.Exercise(roll, range(90, 99), **options))
