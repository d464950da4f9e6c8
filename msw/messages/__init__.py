"""All user-facing text, with English and Hungarian side by side.

A topic is a TOML file here, or a folder of them.
"""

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
    folder = files(__name__) / name
    paths = folder.iterdir() if folder.is_dir() else [files(__name__) / f"{name}.toml"]
    texts: dict[str, dict[str, Any]] = {}
    for path in paths:
        texts.update(tomllib.loads(path.read_text(encoding="utf-8")))
    return texts


def topic(name: str) -> dict[str, Any]:
    """Every text of a topic in the chosen language, with its {gaps} unfilled."""
    return {key: texts[_language] for key, texts in _read(name).items()}


def say(key: str, /, *, lang: str | None = None, **values: object) -> str:
    """The text for "topic.key", with its {gaps} filled."""
    name, _, entry = key.partition(".")
    text: str = _read(name)[entry][lang or _language]
    return text.format(**values)
