"""Tells a copy that nobody has edited, whichever release wrote it.

editions.json has, for each release, the fingerprints of what it writes: of each lesson, blank and
solved, and of the guides. `python -m tests.build_lessons` keeps this release's entry up to date.
"""

import hashlib
import json
from enum import StrEnum
from functools import cache
from pathlib import Path

EDITIONS = Path(__file__).with_name("editions.json")


class Edition(StrEnum):
    BLANK = "blank"
    SOLVED = "solved"


def text_fingerprint(text: bytes) -> str:
    """Git on Windows may have changed the line ends."""
    return hashlib.sha256(text.replace(b"\r\n", b"\n")).hexdigest()[:16]


def lesson_fingerprint(lesson: bytes) -> str | None:
    """Of what its cells say, or None if it is no notebook.

    Running a lesson does not change it, though that adds outputs, and an empty cell at the end.
    """
    try:
        sources = ["".join(cell["source"]) for cell in json.loads(lesson)["cells"]]
    except (ValueError, KeyError, TypeError):
        return None
    return text_fingerprint(json.dumps([source for source in sources if source]).encode())


def edition_of(name: str, fingerprint: str | None) -> Edition | None:
    """What a release wrote with this fingerprint, under a name such as "hu/00_play.ipynb"."""
    for files in _releases().values():
        for edition, known in files.get(name, {}).items():
            if known == fingerprint:
                return Edition(edition)
    return None


@cache
def _releases() -> dict[str, dict[str, dict[str, str]]]:
    releases: dict[str, dict[str, dict[str, str]]] = json.loads(EDITIONS.read_bytes())
    return releases
