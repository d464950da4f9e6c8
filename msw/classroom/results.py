"""What grading finds out, as plain records, and how they add up to a student's total."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from msw.common.language import say
from msw.stepper.scene import Scene


@dataclass(frozen=True)
class Note:
    """A sentence that is not worded yet: the teacher's language may not be the student's."""

    key: str
    values: dict[str, object] = field(default_factory=dict)
    is_in_the_report: bool = False  # then the student's page need not say it again

    def text(self, lang: str | None = None) -> str:
        return say(self.key, lang=lang, **self.values)


@dataclass(frozen=True)
class HandIn:
    """One file that was handed in, or the lack of one. It gets one row in the table."""

    name: str  # its path below what is graded, with each zip as a folder
    student: str  # the same for all that one student sent
    path: Path | None = None  # where it can be read
    refusal: Note | None = None  # why it has no path


@dataclass(frozen=True)
class CodeCell:
    source: str
    exercises: list[str]  # the functions that the lesson asks for in this cell
    given: list[str]  # the functions that the lesson gives, ready to use, in this cell
    models: list[str]  # the functions whose solutions the lesson shows in this cell
    is_a_starter: bool = False  # by the notebook's own fingerprint


@dataclass(frozen=True)
class Work:
    """The code in a hand-in. A program counts as one cell."""

    cells: list[CodeCell]
    is_program: bool = False  # a .py file


class Mark(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    TODO = "todo"  # it is untouched, is unfinished, or takes its answer from a model
    ERROR = "error"  # it could not be judged


BEST_FIRST = [Mark.PASSED, Mark.FAILED, Mark.ERROR, Mark.TODO]


@dataclass(frozen=True)
class Grade:
    """How one exercise of one hand-in went."""

    mark: Mark
    mistake: str = ""  # its short name, if the mistake is a known one
    notes: list[Note] = field(default_factory=list)  # what the mark alone does not tell
    code: str = ""  # the student's own code that was judged
    report: str = ""  # the verdict as HTML, in the student's language, with no solution
    scene: Scene | None = None  # the failing run, for the stepper


@dataclass(frozen=True)
class GradedHandIn:
    hand_in: HandIn
    grades: dict[str, Grade] = field(default_factory=dict)  # by exercise
    notes: list[Note] = field(default_factory=list)  # about all of it
    language: str | None = None  # the student's, if the hand-in tells it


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
