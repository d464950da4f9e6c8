"""A student's total, for grades.csv and for the pages."""

from msw.classroom.results import GradedHandIn, Mark

BEST_FIRST = [Mark.PASSED, Mark.FAILED, Mark.ERROR, Mark.TODO]


def best_marks(graded: list[GradedHandIn]) -> dict[str, Mark]:
    """The mark of each exercise in one student's hand-ins. Of two, the better counts."""
    best: dict[str, Mark] = {}
    for hand_in in graded:
        for exercise, grade in hand_in.grades.items():
            earlier = best.get(exercise, grade.mark)
            best[exercise] = min(earlier, grade.mark, key=BEST_FIRST.index)
    return best


def total(graded: list[GradedHandIn]) -> int:
    """How many different exercises one student passed, in all their hand-ins."""
    marks = list(best_marks(graded).values())
    return marks.count(Mark.PASSED)
