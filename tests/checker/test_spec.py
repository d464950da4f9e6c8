"""Hints are in words that fit the exercise."""

import pytest
from msw.checker.spec import hints_for

import msw
from msw.common.language import topic
from msw.course.catalog import EXERCISES
from tests.samples import (
    says,
)


@pytest.mark.parametrize(
    ("exercise", "mistake", "entry"),
    [
        ("flood_fill", "wrong-parameters", "wrong-parameters with start"),
        ("neighbors", "wrong-parameters", "wrong-parameters"),
        ("flood_fill", "fixed-board-size", "fixed-board-size with start"),
        ("count_neighbors", "fixed-board-size", "fixed-board-size"),
        ("count_neighbors", "flat-result", "flat-result for grid"),
        ("neighbors", "flat-result", "flat-result"),
        ("distances", "returns-grid", "returns-grid for dict"),
    ],
)
def test_the_cause_is_put_in_the_exercises_own_terms(exercise, mistake, entry):
    spec = EXERCISES[exercise]
    text = (topic("general_mistakes") | topic("mistakes"))[entry]
    cause = text[1] if entry == mistake else text
    heading = f"f({', '.join(spec.parameters)})"
    assert hints_for(mistake, spec, "f")[1] == cause.replace("{wanted}", heading)


def test_a_teachers_start_may_be_no_cell():
    exercise = msw.Exercise(lambda start, stop: stop - start, [(1, 3)])
    report = msw.check(lambda stop: stop, exercise=exercise)
    assert "(start, stop)" in report.hints[-1] and "= start" not in report.hints[-1]


def test_a_tip_that_is_the_same_for_everyone_says_so():
    report = msw.check(lambda row, col, rows, cols: row + col == 1, exercise="on_board")
    assert report.mistake is None
    assert says(report.hints[-1], "check.hint_general")
