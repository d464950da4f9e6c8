"""Fills in the templates beside this file."""

import re
from functools import cache, partial
from pathlib import Path

import jinja2
from markupsafe import Markup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from msw.classroom.names import composed
from msw.common.language import say

# ui/report/report.jinja writes no other tags.
FOREIGN_TAG = re.compile(r"<(?!/?(div|span|b|pre|table|tr|td|details|summary)[ >])")


def write_page(path: Path, template: str, lang: str | None, **values: object) -> None:
    """The template's `say` speaks the given language, whatever the rest of msw speaks."""
    blank = _templates().get_template(template)
    page = blank.render(values, lang=lang, say=partial(say, lang=lang))
    path.write_text(page, encoding="utf-8", errors="replace")  # a file's name may not be Unicode


def _highlighted(code: str) -> Markup:
    return Markup(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)))


def _unfolded(report: str) -> Markup:
    """A report with its folds open, as a closed one is not printed.

    It comes from the kernel that ran the student's code, so a tag that no report has stays text.
    """
    plain = FOREIGN_TAG.sub("&lt;", report)
    return Markup(plain.replace("<details", "<details open"))


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("msw.classroom", "feedback"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["highlighted"] = _highlighted
    templates.filters["unfolded"] = _unfolded
    templates.filters["composed"] = composed
    return templates
