"""The words of the lessons' exercises, which a teacher would write straight into `msw.Exercise`."""

from typing import Any

from msw.checker.exercise import Mistake
from msw.common.language import Phrase, in_each_language
from msw.running.functions import Function


def advice(name: str) -> dict[str, Any]:
    """An exercise's `plan=` and `hints=`, from advice.toml."""
    return {
        "plan": in_each_language(f"advice.{name}-plan"),
        "hints": in_each_language(f"advice.{name}-nudge"),
    }


def known(name: str, *wrong: Function, when: Function | None = None) -> Mistake:
    """A mistake, with its hints from mistakes.toml."""
    return Mistake(name, *wrong, when=when, hints=in_each_language(f"mistakes.{name}"))


def require(condition: object, key: str, /, **values: object) -> None:
    """As `assert` in an `accepts`, with the reason's key in reasons.toml."""
    if not condition:
        raise AssertionError(Phrase(f"reasons.{key}", **values))


def refuse_for(*reasons: Phrase) -> None:
    """The same with the checker's own reasons, if there are any."""
    if reasons:
        raise AssertionError(*reasons)
