"""The judge of an exercise whose reference only prints: what is printed is the answer."""

from dataclasses import dataclass
from typing import Any

from msw.checker import diagrams
from msw.checker.attempt import Attempt, Fault, Form
from msw.checker.diagrams import Diagram
from msw.checker.judge import Comparison, Judge, Quote, beginning
from msw.common.language import say
from msw.running.display import brief
from msw.running.results import as_text
from msw.running.run import Run


@dataclass(frozen=True)
class PrintingJudge(Judge):
    def answer_in(self, run: Run, args: list[Any]) -> str:
        return run.printed

    def read(self, answer: str) -> list[str]:
        """Its lines. Spaces at the end of one cannot be seen, so they never count."""
        text = as_text(answer) if self.form is Form.TEXT else answer
        return [line.rstrip() for line in text.rstrip().splitlines()]

    def draw(self, attempt: Attempt) -> list[Diagram]:
        return diagrams.of_input(attempt.case)

    def compare(self, attempt: Attempt) -> Comparison:
        assert attempt.reference_run
        quotes = [
            Quote(say("check.expected"), beginning(attempt.reference_run.printed)),
            Quote(say("check.printed"), beginning(attempt.run.printed)),
        ]
        return Comparison(self._what_is_wrong(attempt), self.draw(attempt), quotes)

    def _what_is_wrong(self, attempt: Attempt) -> str:
        if attempt.fault is Fault.CRASH:
            return attempt.run.explanation()
        if not attempt.got:
            return say("teacher.printed_nothing")
        if not attempt.expected:
            return say("teacher.print_nothing")
        if self.form is Form.TEXT:  # its lines are spaced anew, so they are no longer as printed
            return say("check.text_differs")
        return _first_difference(attempt.got, attempt.expected)


def _first_difference(got: list[str], expected: list[str]) -> str:
    for number, (line, right_line) in enumerate(zip(got, expected, strict=False), start=1):
        if line != right_line:
            return say(
                "teacher.line_differs", number=number, got=brief(line), expected=brief(right_line)
            )
    return say("teacher.line_count", got=len(got), expected=len(expected))
