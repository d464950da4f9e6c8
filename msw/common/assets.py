"""The package's JavaScript, CSS and templates, ready for a widget or a page. Paths start in msw/.

There is no build step. anywidget loads a script from a blob, and a saved page holds it inline, so
neither can follow an import. `script` therefore joins a module with all that it imports, and a
top-level name must be unique among the modules that are joined.
"""

import re
from functools import cache, partial
from pathlib import Path
from typing import Any

from msw.common.language import PACKAGE, language, say

IMPORT = re.compile(r'^import \{[^}]*\} from "([^"]+)";\n', re.MULTILINE)


@cache
def script(path: str) -> str:
    """The module, after all that it imports."""
    modules = dict.fromkeys(_with_imports(PACKAGE / path))  # each once, where it first stands
    return "\n".join(IMPORT.sub("", _read(module)) for module in modules)


@cache
def style() -> str:
    """Every folder's CSS at once, since anywidget keeps one style sheet for all our widgets."""
    shared = sorted(PACKAGE.glob("common/*.css"))
    others = sorted(set(PACKAGE.glob("*/*.css")).difference(shared))
    return "\n".join(_read(sheet) for sheet in shared + others)


def page(path: str, /, *, lang: str | None = None, **values: object) -> str:
    """Fill in a template. It may also use `say` and `lang`, which is the chosen one by default."""
    template = _templates().get_template(path)
    return str(template.render(values, say=partial(say, lang=lang), lang=lang or language()))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _with_imports(module: Path) -> list[Path]:
    """The module, after all those that it needs."""
    needed = []
    for relative in IMPORT.findall(_read(module)):
        needed += _with_imports(module.parent / relative)
    return [*needed, module.resolve()]


@cache
def _templates() -> Any:
    import jinja2  # here, as a script that shows nothing has no use for it

    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(PACKAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
