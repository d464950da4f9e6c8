"""Cuts a hand-in into pieces: a notebook's cells, or a program's statements.

Each is run on its own, so one that fails costs no other. What a piece defines is read here
too, without running it, and also where its code is broken.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from msw.classroom.judging.wording import Bilingual, note, worded
from msw.classroom.results import CodeCell, Work
from msw.running.source import first_line, names_in, parsed

_LINE_END = re.compile(r"\r\n?")
_STATEMENT_BEGINS = re.compile(r"(?!(else|elif|except|finally)\b)[\w@]")
_ONLY_SHOW = ("check", "watch", "play")
_IPYTHON_LINE = re.compile(r"^([ \t]*)(?:%%?|!)[A-Za-z].*", re.MULTILINE)
_DEF_LINE = re.compile(r"^def +(\w+)", re.MULTILINE)
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.comprehension)


@dataclass(frozen=True)
class Definition:
    """One `def`. Where the code is broken, only its name is known."""

    name: str
    code: str | None = None  # in a form that ignores comments and spacing
    parameters: tuple[str, ...] | None = None


@dataclass(frozen=True, eq=False)
class Piece:
    cell: CodeCell
    number: int  # of the code cell, or of the program's line; from 1
    is_of_a_program: bool = False

    @cached_property
    def tree(self) -> ast.Module | None:
        return tree_of(self.cell.source)

    @cached_property
    def definitions(self) -> list[Definition]:
        return definitions_in(self.cell.source)

    @cached_property
    def assigned(self) -> set[str]:
        return assigned_in(self.tree)


def place_of(*pieces: Piece) -> Bilingual:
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
    tree = tree_of("\n".join(lines))
    if tree is None:
        return _first_lines_by_their_look(lines)
    firsts = []
    for statement in tree.body:
        if statement.col_offset == 0:  # or else it follows a semicolon
            firsts.append(first_line(statement))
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
        for node in outer_nodes(piece.tree):
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                names_used[node.name] = set(names_in(node))
    asking = {"input", "main"}
    while more := {name for name, used in names_used.items() if used & asking} - asking:
        asking |= more
    return asking


def _starts_a_game(piece: Piece, asking: set[str]) -> bool:
    if not piece.is_of_a_program or piece.definitions:
        return False
    calls = [node for node in outer_nodes(piece.tree) if isinstance(node, ast.Call)]
    return any(asking.intersection(names_in(call.func)) for call in calls)


def tree_of(source: str) -> ast.Module | None:
    """The syntax tree, with `pass` for IPython's own lines, or None if it is no Python."""
    return parsed(source) or parsed(_IPYTHON_LINE.sub(r"\1pass", source))


def definitions_in(source: str) -> list[Definition]:
    tree = tree_of(source)
    if tree is None:
        return [Definition(name) for name in _DEF_LINE.findall(source)]
    return [_definition(node) for node in outer_nodes(tree) if isinstance(node, ast.FunctionDef)]


def _definition(node: ast.FunctionDef) -> Definition:
    parameters = tuple(parameter.arg for parameter in node.args.args)
    try:
        return Definition(node.name, ast.dump(node), parameters)
    except (ValueError, RecursionError):  # a huge number, or deep nesting
        return Definition(node.name, None, parameters)


def outer_nodes(tree: ast.AST | None) -> Iterator[ast.AST]:
    """All that is not inside a function or a class, from the top down."""
    waiting = [tree] if tree else []
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, _SCOPES):
            waiting += reversed(list(ast.iter_child_nodes(node)))


def assigned_in(tree: ast.Module | None) -> set[str]:
    """The names that get a value in any way but by `def`."""
    names = set()
    for node in outer_nodes(tree):
        match node:
            case ast.Name(name, ast.Store()):
                names.add(name)
            case ast.alias(name, other_name):
                names.add(other_name or name)
    return names


def aliases_in(tree: ast.Module | None, functions: set[str]) -> set[str]:
    """The names that are given a lambda, one of these functions, or something of msw's."""
    names = set()
    for node in outer_nodes(tree):
        match node:
            case ast.Assign([ast.Name(name)], ast.Lambda()):
                names.add(name)
            case ast.Assign([ast.Name(name)], ast.Name(value)) if value in functions:
                names.add(name)
            case ast.ImportFrom(str(module), imported) if module.startswith("msw."):
                names |= {each.asname or each.name for each in imported}
    return names


def calls_of(tree: ast.Module | None, name: str) -> Iterator[ast.Call]:
    """The calls of `msw.name`, or of `name` alone, outside functions."""
    for node in outer_nodes(tree):
        match node:
            case ast.Call(ast.Attribute(ast.Name("msw"), called) | ast.Name(called)):
                if called == name:
                    yield node
