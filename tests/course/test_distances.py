import pytest

from tests.course.solutions import report_on
from tests.wording import says


def test_breadcrumbs_may_follow_any_shortest_path():
    around = "neighbors(row, col, rows, cols)"
    assert report_on("breadcrumbs", around, f"reversed({around})").passed


@pytest.mark.parametrize(
    ("old", "new", "fault", "values"),
    [
        ("popleft", "pop", "value", {}),
        ("= (row, col)", "= cell", "value", {"cell": (0, 1), "got": (0, 1)}),
        ("= (row, col)", "= start", "value", {"cell": (0, 2), "got": (0, 0)}),
        ("= (row, col)", "= None", "value", {"cell": (0, 1), "got": None}),
        ("start: None", "start: start", "start", {}),
        ("start: None", "start: 0", "start", {}),
    ],
)
def test_wrong_breadcrumbs_are_explained(old, new, fault, values):
    report = report_on("breadcrumbs", old, new)
    assert report.status == "failed"
    assert says(str(report), f"reasons.breadcrumbs-{fault}", **values)


def test_breadcrumbs_beyond_the_flood_fail():
    assert report_on("breadcrumbs", "== 0", ">= 0").status == "failed"


@pytest.mark.parametrize("result", ["tuple(path)", "deque(path)", "iter(path)"])
def test_a_path_may_be_any_sequence(result):
    assert report_on("walk_back", "return path", f"return {result}").passed


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("path.reverse()", "pass", "[(0, 2), (0, 1), (0, 0)]"),
        ("path.reverse()", "path.sort()", "[(0, 0), (0, 1)]"),
        ("while cell is", "while came_from[cell] is", "[(0, 0), (0, 1), (0, 2)]"),
        ("return path", "return [None, *path]", "[None, (0, 0), (0, 1), (0, 2)]"),
        ("cell is not None", "cell not in (None, (0, 0))", "[(0, 1), (0, 2)]"),
    ],
)
def test_a_wrong_path_is_explained(old, new, said):
    report = report_on("walk_back", old, new)
    assert report.status == "failed"
    assert said in repr(report)
