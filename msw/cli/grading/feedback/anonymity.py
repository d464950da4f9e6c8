"""Makes a student's run fit to be projected: nothing in it may tell whose it is."""

import re
import unicodedata

from msw.ui.stepper.screen import Scene

Token = tuple[str, str]  # its kind, and its text

WORD = re.compile(r"[^\W\d_]+")
INNER_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")
SHORTEST_NAME = 3
PYTHONS_OWN = ("keyword", "builtin")  # so that Max may call max


def words_in(text: str) -> set[str]:
    """With no accents or capitals: "KovácsAnna_03" has the words "kovacs" and "anna"."""
    apart = unicodedata.normalize("NFKD", text)
    bare = "".join(letter for letter in apart if not unicodedata.combining(letter))
    spaced = INNER_CAPITAL.sub(" ", bare)
    return set(WORD.findall(spaced.casefold()))


def without_remarks(scene: Scene) -> Scene:
    """Comments and docstrings are where students sign their work, with nicknames too."""
    return {**scene, "source": [_code_of(line) for line in scene["source"]]}


def shows_a_name(scene: Scene, names: set[str]) -> bool:
    """Whether any of the words is in the scene: alone, or joined to another of them."""
    telling = [name for name in names if len(name) >= SHORTEST_NAME]
    if not telling:
        return False
    joined_names = re.compile(f"({'|'.join(telling)})+")
    shown = [scene["title"], scene["printed"], *scene["texts"], *scene["notes"]]
    for line in scene["source"]:
        shown += [text for kind, text in line if kind not in PYTHONS_OWN]
    return any(joined_names.fullmatch(word) for word in words_in(" ".join(shown)))


def _code_of(line: list[Token]) -> list[Token]:
    code = [(kind, text) for kind, text in line if kind != "comment"]
    kinds = {kind for kind, text in code if text.strip()}
    is_a_docstring = kinds == {"string"}
    return [] if is_a_docstring else code
