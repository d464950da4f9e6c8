"""Lets a test ask which message was chosen, and with which values, whatever its words are."""

import re
from string import Formatter

from msw.common.language import topic


def pattern(key, **values):
    """A regular expression for the text "topic.key". A gap that is not given may hold anything."""
    name, _, entry = key.partition(".")
    parts = []
    for words, gap, _, conversion in Formatter().parse(topic(name)[entry]):
        parts.append(re.escape(words))
        if gap in values:
            parts.append(re.escape(str(Formatter().convert_field(values[gap], conversion))))
        elif gap:
            parts.append(r"[\s\S]*?")
    return "".join(parts)


def says(text, key, **values):
    return re.search(pattern(key, **values), text) is not None


def said(key, **values):
    """The same, compiled, for Playwright."""
    return re.compile(pattern(key, **values))
