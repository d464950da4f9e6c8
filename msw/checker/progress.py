"""How much help a student has opened. It is kept, so that a new check does not close it."""

from dataclasses import dataclass, field

from msw.checker.spec import Spec
from msw.running.source import source_of


@dataclass
class Progress:
    rungs: int = 0  # how many are open
    solution_lines: int = 1  # how many are shown, once that rung is open
    order: list[int] = field(default_factory=list)  # of the puzzle; empty until a line is moved
    hints: list[str] = field(default_factory=list)  # of the report in which one was last opened
    open_hints: int = 0  # how many of those


_BY_EXERCISE: dict[str, Progress] = {}


def progress_in(spec: Spec) -> Progress:
    """A teacher's exercise is made anew whenever its cell runs, so it is known by its text."""
    text = f"{spec.name}\n{source_of(spec.reference)}"
    return _BY_EXERCISE.setdefault(text, Progress())
