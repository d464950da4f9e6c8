"""The JavaScript and CSS in static/, joined for a widget or a saved page."""

import re
from functools import cache
from importlib.resources import files

IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+)\.js";\n', re.MULTILINE)


def _read(name: str) -> str:
    return (files("msw.ui") / "static" / name).read_text(encoding="utf-8")


@cache
def script(entry: str) -> str:
    """A module with all that it imports. anywidget loads from a blob, where imports would fail."""
    texts: dict[str, str] = {}

    def include(name: str) -> None:
        if name not in texts:
            text = _read(f"{name}.js")
            for needed in IMPORT.findall(text):
                include(needed)
            texts[name] = IMPORT.sub("", text)

    include(entry)
    return "\n".join(texts.values())


@cache
def style() -> str:
    """All the CSS at once: anywidget keeps one style sheet for each class of widget."""
    return "\n".join(_read(f"{name}.css") for name in ("base", "board", "stepper", "report"))
