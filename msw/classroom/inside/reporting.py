"""Words a verdict: as notes for both the student and the teacher, and as HTML."""

from dataclasses import replace
from types import FunctionType

from msw.checker.report import as_html
from msw.checker.verdict import Counterexample, Status, Verdict
from msw.classroom.judging.wording import Wording, note
from msw.classroom.results import Note
from msw.running.source import source_of

_LONGEST_INPUT = 100


def notes_on(english: Verdict, hungarian: Verdict) -> list[Note]:
    """The same verdict in each language, as far as anyone will read both."""
    notes = []
    if english.example and hungarian.example:
        words = Wording(" ".join(english.example.sentences), " ".join(hungarian.example.sentences))
        notes.append(_explanation(english, words))
    for pair in zip(english.warnings, hungarian.warnings, strict=True):
        notes.append(note("warning", words=Wording(*pair)))
    return [replace(each, is_in_the_report=True) for each in notes]


def _explanation(verdict: Verdict, words: Wording) -> Note:
    """It begins with the input, as the words speak of a picture that a note lacks."""
    case = verdict.case_to_watch
    is_about_a_helper = verdict.example and len(verdict.example.sentences) > 1
    if verdict.status is Status.FAILED and case and case.args and not is_about_a_helper:
        arguments = case.as_call(name="")
        if len(arguments) <= _LONGEST_INPUT:
            return note("explanation_with_input", arguments=arguments, words=words)
    return note("explanation", words=words)


def html_of(verdict: Verdict, secret: list[FunctionType], own_code: str) -> str:
    """A run may have ended inside a model. The report then names it, but quotes none of it."""
    lines = {line.strip() for function in secret for line in source_of(function).splitlines()}
    lines -= {line.strip() for line in own_code.splitlines()} | {""}
    example = _without(lines, verdict.example) if verdict.example else None
    asides = [replace(each, example=_without(lines, each.example)) for each in verdict.asides]
    shown = replace(verdict, example=example, asides=asides)
    return as_html(shown)


def _without(secret: set[str], example: Counterexample) -> Counterexample:
    quotes = []
    for quote in example.quotes:
        lines = [_blanked(line, secret) for line in quote.text.split("\n")]
        quotes.append(replace(quote, text="\n".join(lines)))
    return replace(example, quotes=quotes)


def _blanked(line: str, secret: set[str]) -> str:
    for code in sorted(secret, key=len, reverse=True):
        if line.endswith(f" {code}"):
            return line.removesuffix(code) + "..."
    return line
