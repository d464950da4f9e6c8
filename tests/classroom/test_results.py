from itertools import permutations

from msw.classroom.results import Grade, GradedHandIn, HandIn, Mark, best_marks, total


def sent(**marks):
    grades = {exercise: Grade(Mark(mark)) for exercise, mark in marks.items()}
    return GradedHandIn(HandIn("work.ipynb", "Anna"), grades)


def test_each_exercise_counts_once_with_its_best_mark_in_any_order():
    hand_ins = [
        sent(a="passed", b="failed", c="todo", d="error"),
        sent(a="passed", b="passed", c="failed", d="todo"),
        sent(),
    ]
    for order in permutations(hand_ins):
        assert best_marks(order) == {"a": "passed", "b": "passed", "c": "failed", "d": "error"}
        assert total(order) == 2
    assert total([sent()]) == 0
