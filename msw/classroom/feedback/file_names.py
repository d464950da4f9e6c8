"""File names that Windows, macOS and Linux all accept, made from what students call themselves."""

import re
import unicodedata

from msw.classroom.names import composed

LONGEST = 60  # a letter takes up to 4 bytes, and a file's name may have 255
PUNCTUATION = " .,-_()'"
DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)")  # no file on Windows has such a name


class FileNames:
    """The names of the pages in one folder."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, title: str) -> str:
        stem = _safe_stem(title)
        name = f"{stem}.html"
        number = 1
        while _caseless(name) in self._taken:
            number += 1
            name = f"{stem} ({number}).html"
        self._taken.add(_caseless(name))
        return name


def _safe_stem(title: str) -> str:
    stem = "".join(_safe_character(character) for character in composed(title))
    stem = stem.lstrip(" .")  # a dot in front would hide the file
    stem = stem[:LONGEST].rstrip(" .")
    if not stem or DEVICE.match(_caseless(stem)):
        return f"_{stem}"
    return stem


def _safe_character(character: str) -> str:
    is_an_accent = unicodedata.category(character).startswith("M")
    if character.isalnum() or is_an_accent or character in PUNCTUATION:
        return character
    return "_"


def _caseless(name: str) -> str:
    """Windows compares names in capitals, and macOS folds their case."""
    return unicodedata.normalize("NFKC", name).upper().casefold()
