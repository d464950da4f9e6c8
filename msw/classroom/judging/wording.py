"""Words what judging has found: as notes in both languages, and as a report with no solution.

A grade with those words then leaves the kernel as JSON.
"""

import json
from dataclasses import asdict, dataclass, replace
from types import FunctionType

from msw.checker.check import Status, Verdict
from msw.checker.explanation import Counterexample, Explanation, explanation_of
from msw.checker.report import as_html
from msw.classroom.results import Grade, Mark, Note
from msw.common.language import LANGUAGES
from msw.running.source import source_of

NOT_DEFINED = "not-defined"  # the mistake of a function that is missing
_LONGEST_INPUT = 100


@dataclass(frozen=True)
class Bilingual:
    """Words that are ready in each language. A text asks for them as {words:en} or {words:hu}."""

    en: str
    hu: str

    def __format__(self, lang: str) -> str:
        return self.hu if lang == "hu" else self.en


def note(key: str, /, **values: object) -> Note:
    return Note(f"judging.{key}", values)


def worded(*notes: Note) -> Bilingual:
    """For notes that become part of another, with commas between them."""
    texts = {lang: ", ".join(each.text(lang) for each in notes) for lang in LANGUAGES}
    return Bilingual(**texts)


def notes_on(verdict: Verdict, english: Explanation, hungarian: Explanation) -> list[Note]:
    """The same verdict in each language, as far as anyone will read both."""
    notes = []
    if english.example and hungarian.example:
        words = Bilingual(
            " ".join(english.example.sentences), " ".join(hungarian.example.sentences)
        )
        notes.append(_explanation(verdict, words))
    for pair in zip(english.warnings, hungarian.warnings, strict=True):
        notes.append(note("warning", words=Bilingual(*pair)))
    return [replace(each, is_in_the_report=True) for each in notes]


def _explanation(verdict: Verdict, words: Bilingual) -> Note:
    """It begins with the input, as the words speak of a picture that a note lacks."""
    case = verdict.case_to_watch
    is_about_a_helper = verdict.to_blame
    if verdict.status is Status.FAILED and case and case.args and not is_about_a_helper:
        arguments = case.as_call(name="")
        if len(arguments) <= _LONGEST_INPUT:
            return note("explanation_with_input", arguments=arguments, words=words)
    return note("explanation", words=words)


def html_of(verdict: Verdict, secret: list[FunctionType], own_code: str) -> str:
    """A run may have ended inside a model. The report then names it, but quotes none of it."""
    lines = {line.strip() for function in secret for line in source_of(function).splitlines()}
    lines -= {line.strip() for line in own_code.splitlines()} | {""}
    whole = explanation_of(verdict)
    example = _without(lines, whole.example) if whole.example else None
    asides = [replace(each, example=_without(lines, each.example)) for each in whole.asides]
    shown = replace(whole, example=example, asides=asides)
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


def grade_as_json(grade: Grade) -> str:
    return json.dumps(asdict(grade))


def grade_from_json(encoded: str) -> Grade:
    saved = json.loads(encoded)
    notes = []
    for each in saved["notes"]:
        values = {name: _value(value) for name, value in each["values"].items()}
        notes.append(Note(each["key"], values, each["is_in_the_report"]))
    return Grade(Mark(saved["mark"]), saved["mistake"], notes, saved["code"], saved["report"])


def _value(saved: object) -> object:
    return Bilingual(**saved) if isinstance(saved, dict) else saved
