"""The JavaScript, CSS and templates of the folders beside this file, ready for a widget or a page.

There is no build step. anywidget loads a script from a blob, and a saved page holds it inline, so
neither can follow an import. `script` therefore joins a module with all that it imports, and a
top-level name must be unique among the modules that are joined.
"""

import posixpath
import re
from functools import cache
from importlib.resources import files
from typing import Any

from msw.messages import language, say

ENTRIES = {
    "board": "board/board.js",
    "report": "report/report.js",
    "stepper": "stepper/stepper.js",
    "player": "stepper/player.js",
    "spare": "common/spare.js",
}
STYLE_SHEETS = [
    "common/base.css",
    "common/link.css",
    "board/board.css",
    "stepper/stepper.css",
    "stepper/marks.css",
    "report/report.css",
]
IMPORT = re.compile(r'^import \{[^}]*\} from "([^"]+)";\n', re.MULTILINE)


@cache
def script(name: str) -> str:
    """One of the ENTRIES, after all that it imports."""
    modules = dict.fromkeys(_with_imports(ENTRIES[name]))  # each once, where it first stands
    return "\n".join(IMPORT.sub("", _read(path)) for path in modules)


@cache
def style() -> str:
    """All the CSS at once: anywidget keeps one style sheet for each class of widget."""
    return "\n".join(_read(path) for path in STYLE_SHEETS)


def page(path: str, /, **values: object) -> str:
    """Fill in the template at a path under msw/ui. It may also use `say` and `lang`."""
    template = _templates().get_template(path)
    return str(template.render(values, say=say, lang=language()))


def _read(path: str) -> str:
    return files("msw.ui").joinpath(path).read_text(encoding="utf-8")


def _with_imports(path: str) -> list[str]:
    """A module's path, after the paths of all that it needs."""
    folder = posixpath.dirname(path)
    needed = []
    for relative in IMPORT.findall(_read(path)):
        imported = posixpath.normpath(posixpath.join(folder, relative))
        needed += _with_imports(imported)
    return [*needed, path]


@cache
def _templates() -> Any:
    import jinja2  # here, so that `import msw` stays light

    return jinja2.Environment(
        loader=jinja2.PackageLoader("msw", "ui"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
