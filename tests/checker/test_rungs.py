"""The rungs of help, and the judging of the puzzle."""

from copy import copy

import pytest

import msw
from msw.checker.rungs import rungs_for, try_order
from msw.common.language import topic
from msw.course.catalog import EXERCISES
from tests.oracles import define
from tests.samples import says

STUB = "def stub(): ..."


def thinned(name):
    """The exercise with few inputs: enough to tell whether its own lines came through whole."""
    exercise = copy(EXERCISES[name])
    exercise.cases, exercise.larger_cases = exercise.probes[:9], []
    return exercise


@pytest.mark.parametrize("name", EXERCISES)
def test_the_rungs_lead_to_a_solution_that_passes(name):
    rungs = rungs_for(EXERCISES[name], define(STUB))
    assert rungs.plan == topic("advice")[f"{name}-plan"]
    assert msw.check(define(rungs.skeleton, name)).status == "todo"
    solution = define(rungs.solution.preamble + "\n".join(rungs.solution.lines), name)
    report = msw.check(solution, exercise=thinned(name))
    assert (report.status, report.warnings) == ("passed", [])
    if puzzle := rungs.puzzle:
        assert puzzle.order != sorted(puzzle.order) == list(range(1, len(puzzle.lines)))


def test_the_skeleton_has_gaps_where_one_must_think():
    assert rungs_for(EXERCISES["retry_mines"], define(STUB)).skeleton.splitlines() == [
        "import random",
        "",
        "def retry_mines(rows, cols, k):",
        "    mines = set()",
        "    while ____:",
        "        row = random.randint(0, rows - 1)",
        "        col = random.randint(0, cols - 1)",
        "        mines.add(____)",
        "    return mines",
    ]


def test_a_helper_is_given_only_if_the_notebook_lacks_it():
    exercise = EXERCISES["safe_zone"]
    assert rungs_for(exercise, define(STUB)).solution.preamble.startswith("def neighbors(row, col,")
    assert rungs_for(exercise, define("neighbors = 1\n" + STUB)).solution.preamble == ""


def outcome_of(exercise, order):
    return try_order(exercise, rungs_for(exercise, define(STUB)).puzzle, order)


def quoted(outcome):
    return [quote.text for quote in outcome.quotes]


@pytest.mark.parametrize("name", EXERCISES)
def test_the_references_order_passes_and_the_shuffled_one_does_not(name):
    exercise = thinned(name)
    if puzzle := rungs_for(exercise, define(STUB)).puzzle:
        assert outcome_of(exercise, sorted(puzzle.order)).passed
        assert not outcome_of(EXERCISES[name], puzzle.order).passed


def test_independent_lines_may_change_places():
    assert outcome_of(thinned("flood_fill"), [2, 1, 3, 4, 5, 6, 8, 7, 9]).passed


def test_an_order_that_is_not_python():
    outcome = outcome_of(EXERCISES["all_cells"], [1, 4, 2, 3, 5])
    assert says(outcome.sentence, "check.puzzle_invalid")
    assert quoted(outcome) == ["cells.append((row, col))"]


def test_an_order_that_fails_shows_the_call():
    outcome = outcome_of(EXERCISES["all_cells"], [1, 5, 2, 3, 4])
    assert not outcome.passed
    assert says(outcome.sentence, "check.missing", cells=(0, 0))
    assert quoted(outcome) == ["all_cells(1, 1)"]


def test_an_order_that_never_ends_is_stopped():
    def count_down(n):
        while n > 0:
            n -= 1
        if n < 0:
            n += 1
        return n

    outcome = outcome_of(msw.Exercise(count_down, [0, 1]), [1, 4, 3, 2, 5])
    assert not outcome.passed
    assert quoted(outcome) == ["count_down(1)"]


def test_a_teachers_lines_have_their_helpers_and_change_no_name():
    def twice(n):
        return 2 * n

    def plus_double(n):
        double = twice(n)
        return n + double

    assert outcome_of(msw.Exercise(plus_double, [1, 2]), [1, 2]).passed
    assert "plus_double" not in globals()
