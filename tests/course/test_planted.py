import pytest

import msw
from msw.course.catalog import EXERCISES
from msw.course.planted import wrong_solution

# No small edit of a reference makes these.
NOT_PLANTED = {"endless-retry", "first-row-never", "uneven-layouts"}
MISTAKES = {each.name for exercise in EXERCISES.values() for each in exercise.mistakes}


@pytest.mark.parametrize("name", sorted(MISTAKES - NOT_PLANTED))
def test_each_mistake_has_a_wrong_solution_to_show(name):
    having = [each for each in EXERCISES.values() if name in [m.name for m in each.mistakes]]
    assert any(wrong_solution(exercise, name) for exercise in having)


def test_a_teachers_wrong_function_is_shown_as_it_is():
    def double(n):
        return 2 * n

    def square(n):
        return n * n

    exercise = msw.Exercise(double, range(5), mistakes=[msw.Mistake("squares", square)])
    fn, case = wrong_solution(exercise, "squares")
    assert (fn, case.args) == (square, (1,))
    assert wrong_solution(exercise, "") is None
