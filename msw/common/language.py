"""The reader's language.

Each folder keeps its texts in TOML files, with English and Hungarian side by side. A *topic* is
one such file, so "board.won" is the text `won` of board.toml.
"""

import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "hu")
PACKAGE = Path(__file__).parents[1]

_language = "en"


def language(code: str | None = None) -> str | None:
    """Choose the language of boards, reports and errors: "en" or "hu". With no code, tell it."""
    global _language
    if code is None:
        return _language
    if code not in LANGUAGES:
        raise ValueError(say("common.choice", name="language", value=code, allowed="en, hu"))
    _language = code
    return None


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """Another language, for a while."""
    chosen = language()
    language(code)
    try:
        yield
    finally:
        language(chosen)


def say(key: str, /, *, lang: str | None = None, **values: object) -> str:
    """The text for "topic.key", with its {gaps} filled."""
    name, _, entry = key.partition(".")
    text: str = _read(name)[entry][lang or _language]
    return text.format(**values)


class Phrase:
    """A text with its values, which is worded only when it is shown, in the language of then."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return say(self.key, **self.values)  # type: ignore[arg-type]


def in_each_language(key: str) -> dict[str, Any]:
    """The text for "topic.key" by language, or {} if there is none."""
    name, _, entry = key.partition(".")
    return _read(name).get(entry, {})


def topic(name: str) -> dict[str, Any]:
    """Every text of a topic in the chosen language, with its {gaps} unfilled."""
    return {key: texts[_language] for key, texts in _read(name).items()}


def without_accents(text: str) -> str:
    """Plain letters for accented ones. A letter of another script stays."""
    letters_and_accents = unicodedata.normalize("NFKD", text)
    return "".join(each for each in letters_and_accents if not unicodedata.combining(each))


@cache
def _read(name: str) -> dict[str, dict[str, Any]]:
    [path] = PACKAGE.rglob(f"{name}.toml")
    return tomllib.loads(path.read_text(encoding="utf-8"))
