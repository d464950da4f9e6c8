import pytest

import msw
from msw.checker.rungs import rungs_for, try_order
from msw.course.catalog import EXERCISES
from tests.oracles import define

STUB = define("def stub(): ...")


def outcome_of(spec, order):
    return try_order(spec, rungs_for(spec, STUB).puzzle, order)


def quoted(outcome):
    return [quote.text for quote in outcome.quotes]


@pytest.mark.parametrize("name", EXERCISES)
def test_the_references_order_passes_and_the_shuffled_one_does_not(name):
    spec = EXERCISES[name]
    if puzzle := rungs_for(spec, STUB).puzzle:
        assert outcome_of(spec, sorted(puzzle.order)).passed
        assert not outcome_of(spec, puzzle.order).passed


def test_independent_lines_may_change_places():
    assert outcome_of(EXERCISES["flood_fill"], [2, 1, 3, 4, 5, 6, 8, 7, 9]).passed


def test_an_order_that_is_not_python():
    outcome = outcome_of(EXERCISES["all_cells"], [1, 4, 2, 3, 5])
    assert outcome.sentence == "In this order, the lines are not valid Python."
    assert quoted(outcome) == ["cells.append((row, col))"]


def test_an_order_that_fails_shows_the_call():
    outcome = outcome_of(EXERCISES["all_cells"], [1, 5, 2, 3, 4])
    assert not outcome.passed
    assert outcome.sentence.endswith("but fail a check. Your result lacks (0, 0).")
    assert quoted(outcome) == ["all_cells(1, 1)"]


def test_an_order_that_never_ends_is_stopped():
    def count_down(n):
        while n > 0:
            n -= 1
        if n < 0:
            n += 1
        return n

    outcome = outcome_of(msw.Exercise(count_down, [0, 1]).spec, [1, 4, 3, 2, 5])
    assert not outcome.passed
    assert quoted(outcome) == ["count_down(1)"]


def test_a_teachers_lines_have_their_helpers_and_change_no_name():
    def twice(n):
        return 2 * n

    def plus_double(n):
        double = twice(n)
        return n + double

    assert outcome_of(msw.Exercise(plus_double, [1, 2]).spec, [1, 2]).passed
    assert "plus_double" not in globals()
