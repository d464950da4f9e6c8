"""All user-facing text. Each TOML file here is a topic, with English and Hungarian side by side."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

LANGUAGES = ("en", "hu")
_language = "en"


def language(code: str | None = None) -> str | None:
    """Choose the language of boards, reports and errors: "en" or "hu". With no code, tell it."""
    global _language
    if code is None:
        return _language
    if code not in LANGUAGES:
        raise ValueError(say("engine.choice", name="language", value=code, allowed="en, hu"))
    _language = code
    return None


@cache
def _read(name: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def topic(name: str) -> dict[str, Any]:
    """Every text of a topic in the chosen language, with its {gaps} unfilled."""
    return {key: texts[_language] for key, texts in _read(name).items()}


def say(key: str, /, *, lang: str | None = None, **values: object) -> str:
    """The text for "topic.key", with its {gaps} filled."""
    name, _, entry = key.partition(".")
    text: str = _read(name)[entry][lang or _language]
    return text.format(**values)
