"""The judges of the console game. They allow what the lesson's extras ask for."""

import re
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from msw.checker import diagrams
from msw.checker.attempt import Attempt
from msw.checker.case import Case
from msw.checker.judge import STEPS, Comparison, Judge, Quote
from msw.common.language import say
from msw.course.console_game.boards_in_text import has_the_boards_of, is_with_axes
from msw.running.functions import Function
from msw.running.guard import guarded
from msw.running.run import Run
from msw.running.surroundings import MOST_PRINTED


class TypingFault(Enum):
    READS = auto()  # more or fewer lines than the reference
    PRINTS = auto()
    NO_QUESTION = auto()


@dataclass(frozen=True)
class BoardTextJudge(Judge):
    """The board may have row and column numbers around it."""

    def fault_in(self, attempt: Attempt) -> Enum | None:
        if is_with_axes(attempt.got, attempt.expected):
            return None
        return super().fault_in(attempt)


@dataclass(frozen=True)
class TypingJudge(Judge):
    """For a function that reads what a player types."""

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
        was_cut_off = len(run.printed) >= MOST_PRINTED
        if was_cut_off or has_the_boards_of(run.printed, reference_run.printed):
            return None
        return TypingFault.PRINTS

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
        elif attempt.fault is TypingFault.NO_QUESTION:
            sentence = say("advice.read_number-unasked", question=attempt.case.args[0])
            usual = self.compare_saying(attempt, sentence)
        else:
            usual = super().compare(attempt)
        return Comparison(usual.sentence, usual.diagrams, [typed, *usual.quotes])


@dataclass(frozen=True)
class QuestionJudge(TypingJudge):
    """The first argument is a question, which the player must see, by input() or by print()."""

    def fault_in(self, attempt: Attempt) -> Enum | None:
        if fault := super().fault_in(attempt):
            return fault
        last_answer = attempt.case.typed[attempt.run.lines_read - 1]
        before_it, _, _ = attempt.run.printed.rpartition(f"{last_answer}\n")
        word = attempt.case.args[0].strip(": ")
        was_cut_off = len(attempt.run.printed) >= MOST_PRINTED
        if was_cut_off or re.search(rf"\b{word}\b", before_it):
            return None
        return TypingFault.NO_QUESTION


@dataclass(frozen=True)
class GuessingJudge(TypingJudge):
    """A function that takes a cell only on one line, as "3,4", has its cells typed so."""

    one_guess: tuple[Any, ...] = ()  # arguments with which a guess of 1, 1 ends the call

    def attempt(self, fn: Function, case: Case, steps: int = STEPS) -> Attempt:
        usual = super().attempt(fn, case, steps)
        if usual.fault and self._needs_one_line(fn):
            return super().attempt(fn, _on_one_line(case), steps)
        return usual

    def run_reference(self, case: Case, args: list[Any]) -> Run:
        if "," not in case.typed[0]:
            return super().run_reference(case, args)
        numbers: list[str] = []
        lines_read = [0]  # by how many numbers the reference has read
        for count, line in enumerate(case.typed, 1):
            row, col = line.split(",")
            if _is_on_the_board(row, case):
                numbers += [row, col]
                lines_read += [count, count]
        run = guarded(self.reference, args, STEPS, numbers)
        run.lines_read = lines_read[run.lines_read]
        return run

    def _needs_one_line(self, fn: Function) -> bool:
        def returns_after(*typed: str) -> bool:
            return guarded(fn, deepcopy(self.one_guess), STEPS, typed).returned

        return not returns_after("1", "1") and returns_after("1,1")


def _on_one_line(case: Case) -> Case:
    """The same guesses. A row that is off the board is a guess of its own, as it has no column."""
    numbers = iter(case.typed)
    lines = []
    for row in numbers:
        col = next(numbers, "1") if _is_on_the_board(row, case) else "1"
        lines.append(f"{row},{col}")
    return replace(case, typed=tuple(lines))


def _is_on_the_board(number: str, case: Case) -> bool:
    side = case.shape[0] if case.shape else case.args[0]
    return bool(1 <= int(number) <= side)
