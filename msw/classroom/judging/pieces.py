"""Cuts a hand-in into pieces: a notebook's cells, or a program's statements.

Each is run on its own, so one that fails costs no other.
"""

import ast
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from msw.classroom.judging import syntax
from msw.classroom.judging.wording import Wording, note, worded
from msw.classroom.results import CodeCell, Work

_LINE_END = re.compile(r"\r\n?")
_STATEMENT_BEGINS = re.compile(r"(?!(else|elif|except|finally)\b)[\w@]")
_ONLY_SHOW = ("check", "watch", "play")


@dataclass(frozen=True, eq=False)
class Piece:
    cell: CodeCell
    number: int  # of the code cell, or of the program's line; from 1
    is_of_a_program: bool = False

    @cached_property
    def tree(self) -> ast.Module | None:
        return syntax.parsed(self.cell.source)

    @cached_property
    def definitions(self) -> list[syntax.Definition]:
        return syntax.definitions_in(self.cell.source)

    @cached_property
    def assigned(self) -> set[str]:
        return syntax.assigned_in(self.tree)


def place_of(*pieces: Piece) -> Wording:
    """Such as "code cell 3, code cell 7"."""
    places = [note("line" if each.is_of_a_program else "cell", n=each.number) for each in pieces]
    return worded(*places)


def pieces_of(work: Work) -> list[Piece]:
    if work.is_program:
        return [piece for cell in work.cells for piece in _statements(cell.source)]
    return [Piece(cell, number) for number, cell in enumerate(work.cells, start=1)]


def worth_running(pieces: list[Piece]) -> list[Piece]:
    """All but those that only show something, and those that start a program's game."""
    asking = _functions_that_ask(pieces)
    return [each for each in pieces if not _only_shows(each) and not _starts_a_game(each, asking)]


def _statements(program: str) -> list[Piece]:
    lines = _LINE_END.sub("\n", program).split("\n")
    pieces = []
    for first, following in pairwise([*_first_lines(lines), len(lines) + 1]):
        source = "\n".join(lines[first - 1 : following - 1]).rstrip()
        pieces.append(Piece(CodeCell(source, [], [], []), first, is_of_a_program=True))
    return pieces


def _first_lines(lines: list[str]) -> list[int]:
    tree = syntax.parsed("\n".join(lines))
    if tree is None:
        return _first_lines_by_their_look(lines)
    firsts = []
    for statement in tree.body:
        if statement.col_offset == 0:  # or else it follows a semicolon
            decorators = getattr(statement, "decorator_list", [])
            firsts.append(decorators[0].lineno if decorators else statement.lineno)
    return firsts


def _first_lines_by_their_look(lines: list[str]) -> list[int]:
    firsts = []
    for number, (above, line) in enumerate(pairwise(["", *lines]), start=1):
        if _STATEMENT_BEGINS.match(line) and not above.startswith("@"):
            firsts.append(number)
    return firsts


def _only_shows(piece: Piece) -> bool:
    """A lesson's `msw.check(neighbors)` would make grading check everything twice."""
    match piece.tree:
        case ast.Module([ast.Expr(ast.Call(ast.Attribute(ast.Name("msw"), called)))]):
            return called in _ONLY_SHOW
    return False


def _functions_that_ask(pieces: list[Piece]) -> set[str]:
    """`input`, `main`, and every function that can come to them."""
    names_used = {}
    for piece in pieces:
        for node in syntax.outer_nodes(piece.tree):
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                names_used[node.name] = syntax.names_in(node)
    asking = {"input", "main"}
    while more := {name for name, used in names_used.items() if used & asking} - asking:
        asking |= more
    return asking


def _starts_a_game(piece: Piece, asking: set[str]) -> bool:
    if not piece.is_of_a_program or piece.definitions:
        return False
    calls = [node for node in syntax.outer_nodes(piece.tree) if isinstance(node, ast.Call)]
    return any(syntax.names_in(call.func) & asking for call in calls)
