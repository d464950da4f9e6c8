"""What a verdict says."""

import pytest

import msw
from msw.checker.rungs import GAP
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
    report = checked(edited(BFS, "    return got", "    g.append(g)\n    return got"))
    assert report.passed
    assert says(report.warnings[0], "check.changed_input")


def test_a_result_that_holds_itself_is_wrong():
    code = "def to_cell(number, cols):\n    x = []\n    x.append(x)\n    return x"
    report = msw.check(define(code))
    assert says(report, "check.value_differs", got="[[[[[[[...]]]]]]]", expected=(0, 0))


LEAKY = edited(BFS, INSIDE, "y + a < n and x + b < m")


def test_it_leads_with_the_smallest_board_on_which_the_mistake_shows():
    report = checked(LEAKY)
    lead, smallest = repr(report).split(say("check.smallest"))
    assert (report.case.shape, report.mistake) == ((1, 1), "negative-wrap")
    assert (says(lead, "check.outside"), "IndexError" in lead) == (True, False)
    assert "IndexError" in smallest and "flood_fill([[0]], (0, 0))" in smallest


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


def test_the_helper_that_reads_a_global_is_named():
    code = "maze = [['#']]\ndef size(): return len(maze)\ndef largest_island(world): return size()"
    hints = msw.check(define(code)).hints
    assert says(hints[1], "check.hint_helpers_globals", helper="size", names="maze")
