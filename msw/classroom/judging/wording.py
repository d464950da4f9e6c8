"""Makes the notes of judging, and carries a grade from the kernel as JSON."""

import json
from dataclasses import asdict, dataclass

from msw.classroom.results import Grade, Mark, Note
from msw.common.language import LANGUAGES

NOT_DEFINED = "not-defined"  # the mistake of a function that is missing


@dataclass(frozen=True)
class Wording:
    """Words that are ready in each language. A text asks for them as {words:en} or {words:hu}."""

    en: str
    hu: str

    def __format__(self, lang: str) -> str:
        return self.hu if lang == "hu" else self.en


def note(key: str, /, **values: object) -> Note:
    return Note(f"judging.{key}", values)


def worded(*notes: Note) -> Wording:
    """For notes that become part of another, with commas between them."""
    texts = {lang: ", ".join(each.text(lang) for each in notes) for lang in LANGUAGES}
    return Wording(**texts)


def grade_as_json(grade: Grade) -> str:
    return json.dumps(asdict(grade))


def grade_from_json(text: str) -> Grade:
    saved = json.loads(text)
    notes = []
    for each in saved["notes"]:
        values = {name: _value(value) for name, value in each["values"].items()}
        notes.append(Note(each["key"], values, each["is_in_the_report"]))
    return Grade(Mark(saved["mark"]), saved["mistake"], notes, saved["code"], saved["report"])


def _value(saved: object) -> object:
    return Wording(**saved) if isinstance(saved, dict) else saved
