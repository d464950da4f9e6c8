import pytest

import msw
from tests.oracles import define
from tests.samples import BFS, INSIDE, checked, edited

LEAKY = edited(BFS, INSIDE, "y + a < n and x + b < m")


def test_it_leads_with_the_smallest_board_on_which_the_mistake_shows():
    report = checked(LEAKY)
    lead, smallest = repr(report).split("The smallest board on which it fails:")
    assert (report.case.shape, report.mistake) == ((1, 1), "negative-wrap")
    assert ("which the board does not have" in lead, "IndexError" in lead) == (True, False)
    assert "IndexError" in smallest and "flood_fill([[0]], (0, 0))" in smallest


def test_a_crash_shows_the_values_on_its_line():
    report = checked("def flood_fill(g, s):\n    r = s[0] + 7\n    return [g[r][0]]")
    for text in (repr(report), report._repr_html_()):
        assert "Line 3: return [g[r][0]]\nThere: len(g) = 1, r = 7" in text


def test_a_crash_in_a_helper_leads_with_the_functions_own_line():
    report = checked("def size(g): return len(g[3])\ndef flood_fill(g, s):\n    n = size(g)")
    where = repr(report).split("Where it happened:\n")[1].split("\n\n")[0]
    assert where.splitlines() == [
        "Line 3: n = size(g)",
        "There: len(g) = 1",
        "That led into the function size:",
        "Line 1: def size(g): return len(g[3])",
        "There: len(g) = 1",
    ]


@pytest.mark.parametrize(
    "body", ["while True: pass", "exit()", "__import__('queue').Queue().get()"]
)
def test_a_call_that_would_hang_is_offered_only_under_the_guard(body):
    fn = define(f"def flood_fill(g, s):\n    {body}")
    heading, call = repr(msw.check(fn)).split("Try it safely:\n")
    assert heading.endswith("Called directly, it may hang or end the kernel. ")
    stepper = eval(call.splitlines()[0], {"msw": msw, "flood_fill": fn})
    assert repr(stepper).endswith("flood_fill stopped>")


def test_the_number_of_gaps_is_not_guessed():
    report = checked("def flood_fill(g, s):\n    a = ____\n    return ____")
    assert (report.status, "The code came to a gap" in repr(report)) == ("todo", True)
