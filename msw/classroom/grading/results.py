"""What grading finds out, as plain records, and how they add up for one student."""

from dataclasses import dataclass, field
from enum import StrEnum

from msw.checker.explanation import Explanation
from msw.common.language import LANGUAGES, say

Words = dict[str, str]  # by language, since the teacher's may not be the student's

# The mistakes that only grading names.
NOT_DEFINED, SYNTAX_ERROR, TOO_SLOW = "not-defined", "syntax-error", "too-slow"


def words(key: str, /, **values: object) -> Words:
    return {lang: say(f"grading.{key}", lang=lang, **values) for lang in LANGUAGES}


class Mark(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    TODO = "todo"  # it is untouched, is unfinished, or takes its answer from a model
    ERROR = "error"  # it could not be judged


BEST_FIRST = [Mark.PASSED, Mark.FAILED, Mark.ERROR, Mark.TODO]


@dataclass(frozen=True)
class Grade:
    """How one exercise went."""

    mark: Mark
    mistake: str = ""  # its short name, if the mistake is a known one
    notes: list[Words] = field(default_factory=list)  # what the mark and the report do not tell
    code: str = ""  # the student's own that was judged
    arguments: str = ""  # of the call that failed
    report: dict[str, Explanation] = field(default_factory=dict)  # by language


@dataclass
class GradedFile:
    name: str
    asks: list[str]  # the exercises that its tags name
    is_a_notebook: bool
    grades: dict[str, Grade] = field(default_factory=dict)
    notes: list[Words] = field(default_factory=list)
    language: str | None = None  # once it has run to its end

    @property
    def is_for(self) -> set[str]:
        """Lesson 07 may hold a pasted `flood_fill`, and is no copy of lesson 03 for that."""
        return set(self.asks or self.grades)

    @property
    def passed(self) -> set[str]:
        return {name for name, grade in self.grades.items() if grade.mark is Mark.PASSED}


@dataclass
class Result:
    """All that there is to say about one student."""

    student: str
    id: str  # Moodle's or Canvas's number, or ""
    page_name: str
    files: list[str]
    grades: dict[str, Grade] = field(default_factory=dict)
    handed_in: set[str] = field(default_factory=set)  # the exercises that their files are for
    notes: list[Words] = field(default_factory=list)
    needs_an_eye: bool = False
    language: str | None = None
    was_reached: bool = True  # or else it has no score

    @property
    def full_name(self) -> str:
        return f"{self.student} ({self.id})" if self.id else self.student

    def passed(self, exercises: list[str]) -> int:
        grades = [self.grades[name] for name in exercises if name in self.grades]
        return sum(grade.mark is Mark.PASSED for grade in grades)
