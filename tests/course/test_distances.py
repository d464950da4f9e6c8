import pytest

import msw
from msw.common.language import say
from msw.course.catalog import EXERCISES
from msw.running.source import source_of
from tests.oracles import define
from tests.samples import says

BACKWARDS = say("judges.walk_back-backwards", got=[(0, 2), (0, 1), (0, 0)])


def changed(name, old, new):
    """The reference as a student's function, with one change."""
    code = source_of(EXERCISES[name].reference)
    assert old in code
    neighbors = source_of(EXERCISES["neighbors"].reference)
    return define(f"from collections import deque\n{neighbors}\n{code.replace(old, new)}")


def test_breadcrumbs_may_follow_any_shortest_path():
    around = "neighbors(row, col, rows, cols)"
    assert msw.check(changed("breadcrumbs", around, f"reversed({around})")).passed


@pytest.mark.parametrize(
    ("old", "new", "fault", "values"),
    [
        ("popleft", "pop", "value", {}),
        ("= (row, col)", "= cell", "value", {"cell": (0, 1), "got": (0, 1)}),
        ("= (row, col)", "= start", "value", {"cell": (0, 2), "got": (0, 0)}),
        ("= (row, col)", "= None", "value", {"cell": (0, 1), "got": None}),
        ("start: None", "start: start", "start", {}),
        ("start: None", "start: 0", "unreadable", {}),
        ("return came_from", "return set(came_from)", "unreadable", {}),
    ],
)
def test_wrong_breadcrumbs_are_explained(old, new, fault, values):
    report = msw.check(changed("breadcrumbs", old, new))
    assert report.status == "failed"
    assert says(report, f"judges.breadcrumbs-{fault}", **values)


def test_breadcrumbs_know_the_mistakes_of_a_flood():
    report = msw.check(changed("breadcrumbs", "== 0", ">= 0"))
    assert report.mistake == "floods-through-numbers"


@pytest.mark.parametrize("result", ["tuple(path)", "deque(path)", "iter(path)"])
def test_a_path_may_be_any_sequence(result):
    assert msw.check(changed("walk_back", "return path", f"return {result}")).passed


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("path.reverse()", "pass", BACKWARDS),
        ("path.reverse()", "path.sort()", "[(0, 0), (0, 1)]"),
        ("while cell is", "while came_from[cell] is", "[(0, 0), (0, 1), (0, 2)]"),
        ("return path", "return [None, *path]", "[None, (0, 0), (0, 1), (0, 2)]"),
        ("cell is not None", "cell not in (None, (0, 0))", "[(0, 1), (0, 2)]"),
    ],
)
def test_a_wrong_path_is_explained(old, new, said):
    report = msw.check(changed("walk_back", old, new))
    assert report.status == "failed"
    assert said in repr(report)
