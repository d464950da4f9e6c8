import pytest

import msw
from msw.checker import view as view_module
from msw.checker.check import verdict_on
from msw.checker.view import ReportView

NOTHING_OPENED = {"hints": 0, "rungs": 0, "solutionLines": 1, "order": None}


@pytest.fixture
def new_view(request):
    """Makes the view of a new check, of an exercise that is made anew and no other test has."""

    def triple(n):
        double = 2 * n
        return n + double

    triple.__name__ = request.node.name

    def make(hints=("One.", "Two.")):
        verdict = verdict_on(lambda n: n, msw.Exercise(triple, [1]), lambda name, fn: None)
        return ReportView(verdict, "", list(hints))

    return make


def test_a_new_check_keeps_the_help_that_was_opened(new_view):
    view = new_view()
    assert view.drawing.data["opened"] == NOTHING_OPENED
    view.handle({"do": "hints", "count": 2})
    view.handle({"do": "rungs", "count": 3})
    view.handle({"do": "solution", "count": 2})
    view.handle({"do": "move", "order": [1, 2]})
    opened = {"hints": 2, "rungs": 3, "solutionLines": 2, "order": [1, 2]}
    assert new_view().drawing.data["opened"] == opened
    assert new_view(["Other.", "Two."]).drawing.data["opened"] == opened | {"hints": 0}


def test_an_outcome_names_the_order_that_was_run(new_view):
    view = new_view()
    view.handle({"do": "run", "order": [1, 2]})
    outcome = view.drawing.data["outcome"]
    assert (outcome["order"], outcome["passed"]) == ([1, 2], True)


def test_a_solved_puzzle_is_not_run_again(new_view, monkeypatch):
    new_view().handle({"do": "run", "order": [1, 2]})
    monkeypatch.delattr(view_module, "try_order")
    later = new_view()
    later.handle({"do": "run", "order": [1, 2]})
    assert later.drawing.data["outcome"]["passed"]


@pytest.mark.parametrize("do", ["move", "run"])
@pytest.mark.parametrize(
    "order", [[1], [1, 1], [0, 1], [1, 2, 3], [1.0, 2], [True, 2], ["1", 2], "12", None]
)
def test_only_an_order_of_the_puzzles_lines_is_taken(new_view, do, order):
    view = new_view()
    with pytest.raises(ValueError):
        view.handle({"do": do, "order": order})
    assert new_view().drawing.data["opened"] == NOTHING_OPENED
