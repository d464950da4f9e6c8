"""Makes a student's run fit to be projected: nothing in it may tell whose it is."""

import ast
import re

from msw.classroom.judging.pieces import tree_of
from msw.common.language import without_accents
from msw.stepper.scene import Scene

Tokens = list[tuple[str, str]]  # one line: each token's kind, and its text

WORD = re.compile(r"[^\W\d_]{2,}")
INNER_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")
LONG_NAME = 4  # letters. A shorter one begins or ends too many ordinary words
PYTHONS_OWN = ("keyword", "builtin")  # so that Max may call max


def anonymous(scene: Scene, names: set[str]) -> Scene | None:
    """With no comment or docstring, as students sign their work there, with nicknames too.

    None if one of the names is in it even so.
    """
    source = _without_remarks(scene["source"])
    if source is None:
        return None
    unsigned = {**scene, "source": source}
    if any(_holds_a_name(word, names) for word in _words_shown(unsigned)):
        return None
    return unsigned


def words_in(text: str) -> set[str]:
    """With no accents or capitals: "KovácsAnna_03" has the words "kovacs" and "anna"."""
    spaced = INNER_CAPITAL.sub(" ", without_accents(text))
    return set(WORD.findall(spaced.casefold()))


def _without_remarks(source: list[Tokens]) -> list[Tokens] | None:
    """None if the code cannot be read."""
    tree = tree_of("\n".join(map(_text_of, source)))
    if tree is None:
        return None
    in_docstrings = _lines_of_docstrings(tree)
    lines = []
    for number, line in enumerate(source, start=1):
        remarks = ("comment", "string") if number in in_docstrings else ("comment",)
        lines.append([(kind, text) for kind, text in line if kind not in remarks])
    return lines


def _text_of(line: Tokens) -> str:
    return "".join(text for _, text in line)


def _lines_of_docstrings(tree: ast.Module) -> set[int]:
    """Any string that stands alone counts, as students use those for comments."""
    lines: set[int] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str())):
                last = node.end_lineno or node.lineno
                lines.update(range(node.lineno, last + 1))
    return lines


def _words_shown(scene: Scene) -> set[str]:
    shown = [scene["title"], scene["printed"], *scene["texts"], *scene["notes"]]
    for line in scene["source"]:
        shown += [text for kind, text in line if kind not in PYTHONS_OWN]
    return words_in(" ".join(shown))


def _holds_a_name(word: str, names: set[str]) -> bool:
    """As "annalista", "toms" and "liwei" do for Anna, Tom and Li Wei, but "vannak" does not."""
    long_names = tuple(name for name in names if len(name) >= LONG_NAME)
    if word.startswith(long_names) or word.endswith(long_names):
        return True
    any_name = "|".join(names)
    return bool(names and re.fullmatch(f"({any_name})+s?", word))
