"""Keeps a student's name out of a run that will be projected for the class."""

import ast
import re
import unicodedata
from functools import cache

from msw.cli.grading.judging.syntax import parsed
from msw.cli.lessons import shipped
from msw.exercises.catalog import EXERCISES
from msw.ui.stepper.screen import Scene

_WORD = re.compile(r"[^\W\d_]{2,}")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LONG_NAME = 4  # letters. From here on it counts inside another word too, as in "annakiss"
_WORDS_OF_FILE_NAMES = "ipynb py txt zip file assignsubmission lesson copy"


def anonymous(scene: Scene, student: str, exercise: str) -> Scene | None:
    """With no comment or docstring. None if a part of the student's name is in it even so."""
    text = "\n".join("".join(text for _, text in line) for line in scene["source"])
    tree = parsed(text)
    if tree is None:
        return None
    in_docstrings = _lines_of_docstrings(tree)
    source = []
    for number, line in enumerate(scene["source"], start=1):
        blanked = ("comment", "string") if number in in_docstrings else ("comment",)
        source.append([token for token in line if token[0] not in blanked])
    scene = {**scene, "source": source}
    names = _words(student) - _words(exercise) - _nobodys_name()
    words = _words(" ".join(_texts_in(scene)))
    if any(_occurs(name, words) for name in names):
        return None
    return scene


def _lines_of_docstrings(tree: ast.Module) -> set[int]:
    """Any string that stands alone counts, as students use those for comments."""
    lines: set[int] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str())):
                lines.update(range(node.lineno, (node.end_lineno or node.lineno) + 1))
    return lines


def _occurs(name: str, words: set[str]) -> bool:
    if len(name) < _LONG_NAME:
        return name in words
    return any(name in word for word in words)


def _words(text: str) -> set[str]:
    """In small letters, and with no accents."""
    letters = unicodedata.normalize("NFKD", text)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return set(_WORD.findall(_CAMEL_HUMP.sub(" ", bare).casefold()))


def _texts_in(scene: Scene) -> set[str]:
    values: list[object] = [scene]
    for value in values:
        if isinstance(value, dict):
            values += value.values()
        elif isinstance(value, list):
            values += value
    return {value for value in values if isinstance(value, str)}


@cache
def _nobodys_name() -> set[str]:
    """A student may be known only by a file's name, such as anna_03_flood_fill.ipynb."""
    lessons = [path.stem for path in shipped()]
    return _words(" ".join([*lessons, *EXERCISES, _WORDS_OF_FILE_NAMES]))
