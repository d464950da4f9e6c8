"""Cuts a hand-in into its top-level statements, and tells whose each one is."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from msw.common.language import Phrase
from msw.running.source import parsed

MODEL_PREFIX = "model_"

_IPYTHON_LINE = re.compile(r"^([ \t]*)(?:%%?|!)[A-Za-z].*", re.MULTILINE)
_STATEMENT_BEGINS = re.compile(r"^(?=(?!(?:else|elif|except|finally)\b)\w)", re.MULTILINE)
_DEF_LINE = re.compile(r"^def +(\w+)", re.MULTILINE)


class Author(Enum):
    STUDENT = auto()
    STARTER = auto()  # an exercise, as the lesson gave it
    LESSON = auto()  # a given function, or a model solution


@dataclass(frozen=True)
class SentCell:
    """A program counts as one cell."""

    source: str
    number: int = 0  # among the notebook's cells, from 1
    is_code: bool = True
    asks: list[str] = field(default_factory=list)  # the exercises that its tags name
    gives: list[str] = field(default_factory=list)  # the given functions and models, likewise
    is_a_starter: bool = False  # by the notebook's own fingerprint
    is_the_courses: bool = False  # it is, letter for letter, a cell of a lesson that asks nothing

    @property
    def code(self) -> str:
        """With `pass` for IPython's own lines, such as `%pip install`."""
        return self.source if parsed(self.source) else _IPYTHON_LINE.sub(r"\1pass", self.source)


@dataclass(frozen=True)
class TopStatement:
    cell: SentCell
    line: int
    node: ast.stmt | None  # None if it is no Python
    text: str  # from the top of its cell, with the lines above it blank
    author: Author

    @property
    def defines(self) -> str | None:
        """The name after its `def`, if it is one."""
        if isinstance(self.node, ast.FunctionDef):
            return self.node.name
        return None if self.node else next(iter(defined_in(self.text)), None)

    @property
    def binds(self) -> set[str]:
        """The names that it sets, if it runs to its end."""
        names = set()
        for node in ast.walk(self.node) if self.node else ():
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                names.add(node.id)
            elif isinstance(node, ast.alias):
                names.add(node.asname or node.name.partition(".")[0])
        return names | set(filter(None, [self.defines]))

    @property
    def syntax_error(self) -> SyntaxError | None:
        try:
            compile(self.text, "", "exec")
        except SyntaxError as error:
            return error
        return None

    @property
    def place(self) -> Phrase:
        if self.cell.number:
            return Phrase("grading.in_a_cell", cell=self.cell.number, line=self.line)
        return Phrase("grading.in_a_program", line=self.line)


def defined_in(source: str) -> list[str]:
    return _DEF_LINE.findall(source)


def statements_of(
    cells: list[SentCell], starters: list[str], given: list[str]
) -> list[TopStatement]:
    """`starters` and `given` are code that the course has, in which comments do not count."""
    starting, ready = _definitions(starters), _definitions(given)
    asked = {name for cell in cells for name in cell.asks}
    found = []
    for cell in cells:
        for line, node, text in _parts(cell.code) if cell.is_code else ():
            name = node.name if isinstance(node, ast.FunctionDef) else ""
            form = _form_of(node) if name else ""
            is_the_students_own = name in asked and name not in cell.gives
            if (
                name.startswith(MODEL_PREFIX)
                or cell.is_the_courses
                or form in ready
                or (cell.gives and not cell.asks and not is_the_students_own)
            ):
                author = Author.LESSON
            elif cell.is_a_starter or form in starting:
                author = Author.STARTER
            else:
                author = Author.STUDENT
            found.append(TopStatement(cell, line, node, text, author))
    return found


def _parts(code: str) -> Iterator[tuple[int, ast.stmt | None, str]]:
    """Code with a syntax error is cut where a line begins at the margin, to save the rest of it."""
    chunks = [code] if parsed(code) else _STATEMENT_BEGINS.split(code)
    lines_above = 0
    for chunk in chunks:
        text = "\n" * lines_above + chunk
        tree = parsed(text)
        if tree is None:
            yield lines_above + 1, None, text
        for node in tree.body if tree else ():
            yield node.lineno, node, text
        lines_above += chunk.count("\n")


def _definitions(sources: list[str]) -> set[str]:
    nodes = [node for source in sources for _, node, _ in _parts(source)]
    return {_form_of(node) for node in nodes if isinstance(node, ast.FunctionDef)}


def _form_of(node: ast.stmt | None) -> str:
    try:
        return ast.dump(node) if node else ""
    except (ValueError, RecursionError):  # a huge number, or deep nesting
        return "?"
