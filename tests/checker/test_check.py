"""What a verdict says."""

import pytest

import msw
from msw.checker.check import GAP
from msw.common.language import say
from tests.oracles import define
from tests.samples import BFS, INSIDE, checked, code_of, edited, says


@pytest.mark.parametrize("body", ["pass", "...", '"""Doc."""', "raise NotImplementedError", GAP])
def test_a_stub_is_todo(body):
    assert checked(f"def flood_fill(counts, start):\n    {body}").status == "todo"


def test_an_exercise_waits_for_its_unwritten_helper():
    code = "def read_number(a, b, c): ...\ndef read_guess(n, opened): return read_number(1, 2, 3)"
    assert says(msw.check(define(code)), "check.todo", name="read_number")


def test_an_input_that_is_put_into_itself_is_a_changed_input():
    report = msw.check(lambda items: items.append(items) or 1, exercise=msw.Exercise(len, [[[0]]]))
    assert report.passed
    assert says(report.warnings[0], "check.changed_input")


def test_a_result_that_holds_itself_is_wrong():
    code = "def to_cell(number, cols):\n    x = []\n    x.append(x)\n    return x"
    report = msw.check(define(code))
    assert says(report, "check.unreadable", got="[[[[[[[...]]]]]]]")


LEAKY = edited(BFS, INSIDE, "y + a < n and x + b < m")


def test_it_leads_with_the_smallest_board():
    report = checked(LEAKY)
    assert (report.case.shape, report.mistake) == ((1, 1), "negative-wrap")
    assert "IndexError" in repr(report) and "flood_fill([[0]], (0, 0))" in repr(report)


def test_a_crash_shows_the_values_on_its_line():
    report = checked("def flood_fill(g, s):\n    r = s[0] + 7\n    return [g[r][0]]")
    for text in (repr(report), report._repr_html_()):
        assert says(text, "run.line", number=3, code="return [g[r][0]]")
        assert says(text, "run.values", values="len(g) = 1, r = 7")


def test_a_crash_in_a_helper_leads_with_the_functions_own_line():
    report = checked("def size(g): return len(g[3])\ndef flood_fill(g, s):\n    n = size(g)")
    where = repr(report).split(say("check.where") + ":\n")[1].split("\n\n")[0]
    assert where.splitlines() == [
        say("run.line", number=3, code="n = size(g)"),
        say("run.values", values="len(g) = 1"),
        say("run.in_helper", name="size"),
        say("run.line", number=1, code="def size(g): return len(g[3])"),
        say("run.values", values="len(g) = 1"),
    ]


@pytest.mark.parametrize(
    "body", ["while True: pass", "exit()", "__import__('queue').Queue().get()"]
)
def test_a_call_that_would_hang_is_offered_only_under_the_guard(body):
    fn = define(f"def flood_fill(g, s):\n    {body}")
    _, call = repr(msw.check(fn)).split(say("check.safe_call") + ":\n")
    stepper = eval(call.splitlines()[0], {"msw": msw, "flood_fill": fn})
    assert repr(stepper).endswith("flood_fill stopped>")


def test_the_number_of_gaps_is_not_guessed():
    report = checked("def flood_fill(g, s):\n    a = ____\n    return ____")
    assert (report.status, says(report, "check.gap")) == ("todo", True)


def test_none_is_not_false():
    code = "def spreads(counts, cell):\n    if counts[cell[0]][cell[1]] == 0:\n        return True"
    assert says(msw.check(define(code)), "check.nothing_for_a_value", expected=False)


def test_an_unwritten_helper_is_named_with_the_reason():
    report = msw.check(define("def bfs(start, neighbors): ...\n" + code_of("friends_of_friends")))
    assert says(report, "check.needs_helper", name="friends_of_friends", helper="bfs")


def test_a_gap_in_a_helper_is_laid_at_its_door():
    code = "def bfs(start, neighbors): return ____\n" + code_of("friends_of_friends")
    assert says(msw.check(define(code)), "check.todo", name="bfs")


def test_a_global_that_a_helper_reads_is_named():
    code = "maze = [['#']]\ndef size(): return len(maze)\ndef largest_island(world): return size()"
    hints = msw.check(define(code)).hints
    assert says(hints[1], "check.hint_globals", names="maze")


def test_a_raise_that_is_left_above_a_finished_body_is_pointed_at():
    report = checked(edited(BFS, "    n, m", "    raise NotImplementedError\n    n, m"))
    assert report.status == "todo"
    assert says(report, "run.line", code="raise NotImplementedError")


def test_an_object_with_other_fields_is_wrong():
    class Point:
        def __init__(self, row):
            self.row = row

    exercise = msw.Exercise(lambda row: Point(row), [1])
    assert msw.check(lambda row: Point(1), exercise=exercise).passed
    assert says(msw.check(lambda row: Point(2), exercise=exercise), "check.value_differs")
