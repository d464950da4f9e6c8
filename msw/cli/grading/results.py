"""What grading finds out, as plain records."""

from dataclasses import dataclass, field
from enum import StrEnum


class Mark(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    TODO = "todo"  # the exercise is as the lesson gave it
    ERROR = "error"  # it could not be judged


@dataclass(frozen=True)
class Grade:
    """How one exercise of one hand-in went."""

    mark: Mark
    mistake: str = ""  # its short name, if the mistake is a known one


@dataclass(frozen=True)
class GradedHandIn:
    """How one hand-in went. It gets one line in the table."""

    name: str
    grades: dict[str, Grade] = field(default_factory=dict)  # by exercise
    notes: list[str] = field(default_factory=list)
