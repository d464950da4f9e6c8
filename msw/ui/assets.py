"""The JavaScript, CSS and templates in static/, joined for a widget or a page."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

from msw.messages import language, say

IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+)\.js";\n', re.MULTILINE)


def _read(name: str) -> str:
    return (files("msw.ui") / "static" / name).read_text(encoding="utf-8")


def _modules(name: str) -> list[str]:
    imported = IMPORT.findall(_read(f"{name}.js"))
    return [*(module for each in imported for module in _modules(each)), name]


@cache
def script(entry: str) -> str:
    """A module with all that it imports. anywidget loads from a blob, where imports would fail."""
    return "\n".join(IMPORT.sub("", _read(f"{name}.js")) for name in dict.fromkeys(_modules(entry)))


@cache
def style() -> str:
    """All the CSS at once: anywidget keeps one style sheet for each class of widget."""
    return "\n".join(_read(f"{name}.css") for name in ("base", "board", "stepper", "report"))


@cache
def _template(name: str) -> Any:
    import jinja2

    unindented = re.sub(r"\n\s*", "", _read(f"{name}.jinja"))
    return jinja2.Template(unindented, autoescape=True, undefined=jinja2.StrictUndefined)


def page(name: str, **values: object) -> str:
    return str(_template(name).render(values, say=say, lang=language()))
