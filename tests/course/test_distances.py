import pytest

import msw
from msw.course.catalog import EXERCISES
from msw.running.source import source_of
from tests.oracles import define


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
    ("old", "new", "said"),
    [
        ("popleft", "pop", "But a shortest path comes to it from"),
        ("= (row, col)", "= cell", "(0, 1) came from (0, 1)"),
        ("= (row, col)", "= start", "(0, 2) came from (0, 0)"),
        ("= (row, col)", "= None", "(0, 1) came from None"),
        ("start: None", "start: start", "It should have None"),
        ("start: None", "start: 0", "each value is a cell too"),
        ("return came_from", "return set(came_from)", "should be a dict"),
    ],
)
def test_wrong_breadcrumbs_are_explained(old, new, said):
    report = msw.check(changed("breadcrumbs", old, new))
    assert report.status == "failed"
    assert said in repr(report)


def test_breadcrumbs_know_the_mistakes_of_a_flood():
    report = msw.check(changed("breadcrumbs", "== 0", ">= 0"))
    assert report.mistake == "floods-through-numbers"


@pytest.mark.parametrize("result", ["tuple(path)", "deque(path)", "iter(path)"])
def test_a_path_may_be_any_sequence(result):
    assert msw.check(changed("walk_back", "return path", f"return {result}")).passed


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("path.reverse()", "pass", "the right cells, but backwards"),
        ("path.reverse()", "path.sort()", "the right cells, but backwards"),
        ("while cell is", "while came_from[cell] is", "[(0, 0), (0, 1), (0, 2)]"),
        ("return path", "return [None, *path]", "[None, (0, 0), (0, 1), (0, 2)]"),
        ("cell is not None", "cell not in (None, (0, 0))", "[(0, 1), (0, 2)]"),
    ],
)
def test_a_wrong_path_is_explained(old, new, said):
    report = msw.check(changed("walk_back", old, new))
    assert report.status == "failed"
    assert said in repr(report)
