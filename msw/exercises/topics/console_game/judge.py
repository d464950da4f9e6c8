"""The judge of a function that reads what a player types."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from msw.exercises import diagrams
from msw.exercises.attempt import Attempt
from msw.exercises.case import Case
from msw.exercises.judge import STEPS, Comparison, Judge, Quote
from msw.messages import say
from msw.running.guard import guarded
from msw.running.run import Run
from msw.running.surroundings import MOST_PRINTED


class TypingFault(Enum):
    READS = auto()  # more or fewer lines than the reference
    PRINTS = auto()


@dataclass(frozen=True)
class TypingJudge(Judge):
    phrases: Sequence[str] = ()  # what it must print as often as the reference does

    def run_reference(self, case: Case, args: list[Any]) -> Run:
        return guarded(self.reference, args, STEPS, case.typed)

    def fault_in(self, attempt: Attempt) -> Enum | None:
        run, reference_run = attempt.run, attempt.reference_run
        assert reference_run
        if fault := super().fault_in(attempt):
            return fault
        if run.lines_read != reference_run.lines_read:
            return TypingFault.READS
        for phrase in self.phrases:
            if run.printed.count(phrase) != reference_run.printed.count(phrase):
                return TypingFault.PRINTS
        return (
            None
            if _has_the_boards_of(attempt.run.printed, reference_run.printed)
            else TypingFault.PRINTS
        )

    def compare(self, attempt: Attempt) -> Comparison:
        assert attempt.reference_run
        lines = "  ".join(f'"{line}"' for line in attempt.case.typed)
        typed = Quote(say("check.typed"), lines)
        if attempt.fault is TypingFault.PRINTS:
            expected = Quote(say("check.expected"), attempt.reference_run.printed)
            got = Quote(say("check.got"), attempt.run.printed)
            board = diagrams.of_input(attempt.case)
            return Comparison(say("check.prints"), board, [typed, expected, got])
        if attempt.fault is TypingFault.READS:
            usual = self.compare_saying(attempt, say("check.unread"))
        else:
            usual = super().compare(attempt)
        return Comparison(usual.sentence, usual.diagrams, [typed, *usual.quotes])


def _has_the_boards_of(printed: str, expected: str) -> bool:
    """Whether each row with a hidden cell is printed, in order. It may have axes around it."""
    rows = re.findall(r"(?m)^[#\d]*#[#\d]*$", expected.replace(" ", ""))
    lines = iter(printed.replace(" ", "").splitlines())
    was_cut_off = len(printed) >= MOST_PRINTED
    return was_cut_off or all(any(row in line for line in lines) for row in rows)
