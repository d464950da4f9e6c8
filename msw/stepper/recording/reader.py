"""Reads a file's syntax tree into Statements."""

import ast
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache
from types import CodeType

from msw.running.expressions import getter
from msw.running.source import file_tree, names_in
from msw.stepper.recording.edits import is_path, path_of, touches_in, variables_in
from msw.stepper.recording.statements import Condition, Edit, Lookup, Loop, Peek, Statement, Touch

_KEEP_THE_ITEMS = ("list", "tuple", "set", "sorted", "reversed", "enumerate", "iter")

Conditions = tuple[Condition, ...] | None  # for Python to get to a part of a line
_ALWAYS: Conditions = ()
_NOT_KNOWN: Conditions = None


@dataclass
class Script:
    """What is known about a file or a notebook cell."""

    by_line: dict[int, Statement] = field(default_factory=dict)
    shared: set[str] = field(default_factory=set)  # names that a call may set for its caller
    default: Statement = field(default_factory=Statement)  # for any other line
    has_source: bool = True


def script_of(code: CodeType) -> Script:
    tree = file_tree(code.co_filename)
    return _read(tree) if tree else _with_no_source(code)


def _with_no_source(code: CodeType) -> Script:
    """Any line may then change any variable."""
    names = code.co_varnames + code.co_cellvars
    touches = [Touch(path_of(ast.Name(name)), Edit.UNSEEN) for name in names]
    anything = Statement(stores=names, touches=touches, needs_a_look_first=True)
    return Script(default=anything, has_source=False)


@lru_cache(maxsize=32)
def _read(tree: ast.Module) -> Script:
    script = Script()
    _read_block(script, tree, None)
    statements = set(script.by_line.values())
    stored = Counter(name for statement in statements for name in statement.stores)
    changing = _changing_names(statements, stored)
    for statement in statements:
        statement.peeks = [peek for peek in statement.peeks if peek.path.text in changing]
        touches = statement.touches
        touches = [
            each for each in touches if each.edit is not Edit.CALL or each.path.text in stored
        ]
        statement.touches = _one_for_each_path(touches)
        lookups = statement.lookups + statement.inner_lookups
        changes = statement.touches or statement.written_owners
        statement.needs_a_look_first = bool(lookups or changes or statement.peeks)
    return script


def _read_block(script: Script, parent: ast.AST, loop: Loop | None) -> None:
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.Global | ast.Nonlocal):
            script.shared.update(node.names)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            _read_statements(script, node.body, None)
        elif isinstance(node, ast.For | ast.While):
            inner = _loop_of(node, loop)
            _read_head(script, node, inner).heads_loop = True
            _read_statements(script, node.body, inner)
            _read_statements(script, node.orelse, loop)
        elif isinstance(node, ast.stmt | ast.ExceptHandler):
            _read_head(script, node, loop)
            _read_block(script, node, loop)
        elif isinstance(node, ast.match_case):
            head = Statement(loop, stores=_captured_names(node.pattern))
            script.by_line.setdefault(node.pattern.lineno, head)
            _read_block(script, node, loop)


def _read_statements(script: Script, body: list[ast.stmt], loop: Loop | None) -> None:
    _read_block(script, ast.Module(body, []), loop)


def _read_head(script: Script, node: ast.stmt | ast.ExceptHandler, loop: Loop | None) -> Statement:
    """All of a statement but the blocks inside it."""
    # What is looked up before a line runs is sure only for the first statement on it.
    is_first = node.lineno not in script.by_line
    statement = script.by_line.setdefault(node.lineno, Statement(loop))
    children = ast.iter_child_nodes(node)
    parts = [part for part in children if isinstance(part, ast.expr | ast.withitem)]
    statement.touches += touches_in(node, parts, is_first, in_a_loop=loop is not None)
    for part in parts:
        _read_part(statement, part, _ALWAYS if is_first else _NOT_KNOWN)
        if isinstance(part, ast.expr):
            for line in range(node.lineno, (part.end_lineno or 0) + 1):
                script.by_line.setdefault(line, statement)
    for line in range(node.lineno, (node.end_lineno or 0) + 1):
        if not hasattr(node, "body"):
            script.by_line.setdefault(line, statement)
    return statement


def _read_part(statement: Statement, node: ast.AST, conditions: Conditions) -> None:
    match node:
        case ast.Name(name, ast.Store() | ast.Del()) if name not in statement.stores:
            statement.stores += (name,)
        case ast.Attribute(owner, _, ast.Store()):
            statement.written_owners.append(getter(owner))
        case ast.Compare(item, [ast.In() | ast.NotIn()], [ast.Name(container)]):
            statement.searched_for[container] = variables_in(item)
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp() | ast.Lambda():
            inner = Statement()  # its variables are not the function's
            for child in ast.iter_child_nodes(node):
                _read_part(inner, child, _NOT_KNOWN)
            statement.inner_lookups += inner.lookups + inner.inner_lookups
            return
        case ast.Call(ast.Attribute(cells, "get"), [key, *_]) if _varies(key):
            _add_lookup(statement, cells, key, False, conditions)
        case ast.Subscript():
            _read_subscript(statement, node, conditions)
            return
    for child, child_conditions in _children(node, conditions):
        _read_part(statement, child, child_conditions)


def _read_subscript(statement: Statement, node: ast.Subscript, conditions: Conditions) -> None:
    owner, index = node.value, node.slice
    is_written = isinstance(node.ctx, ast.Store)
    if is_written:
        statement.written_owners.append(getter(owner))
    if isinstance(owner, ast.Subscript) and _names_a_cell(owner.slice, index, is_written):
        pair = ast.Tuple([owner.slice, index])
        _add_lookup(statement, owner.value, pair, is_written, conditions)
        _read_part(statement, owner.slice, conditions)
        owner = owner.value
    elif is_path(owner) and not isinstance(index, ast.Slice):
        may_be_a_pair = not isinstance(index, ast.BinOp | ast.Constant | ast.UnaryOp)
        if may_be_a_pair and (is_written or _varies(index)):
            _add_lookup(statement, owner, index, is_written, conditions)
        if not is_written and conditions == _ALWAYS:
            _add_peek(statement, owner, index)
    _read_part(statement, owner, conditions)
    _read_part(statement, index, conditions)


def _names_a_cell(row: ast.expr, col: ast.expr, is_written: bool) -> bool:
    """`path[-1][0]` only takes a pair apart. But `seen[0][0] = True` must not go unseen."""
    if isinstance(row, ast.Slice) or isinstance(col, ast.Slice):
        return False
    return is_written or (_varies(row) and _varies(col))


def _add_lookup(
    statement: Statement, grid: ast.expr, pair: ast.expr, is_written: bool, conditions: Conditions
) -> None:
    indexes = pair.elts if isinstance(pair, ast.Tuple) else [pair]
    is_evidence = all(map(_varies, indexes))
    if is_path(grid):
        path, variables = path_of(grid), variables_in(pair)
        lookup = Lookup(path, getter(pair), variables, is_written, is_evidence, conditions)
        statement.lookups.append(lookup)


def _add_peek(statement: Statement, owner: ast.expr, index: ast.expr) -> None:
    path = path_of(owner)
    is_at_an_end = ast.unparse(index) in ("0", "-1")
    is_new = all(peek.path.text != path.text for peek in statement.peeks)
    if is_new and (is_at_an_end or _varies(index)):
        statement.peeks.append(Peek(path, getter(index), is_at_an_end))


def _children(node: ast.AST, conditions: Conditions) -> list[tuple[ast.AST, Conditions]]:
    """Each child, with what must hold for Python to evaluate it."""

    def also(known: Conditions, test: ast.expr, must_be: bool) -> Conditions:
        return None if known is None else (*known, Condition(getter(test), must_be))

    match node:
        case ast.BoolOp(op, tests):
            found: list[tuple[ast.AST, Conditions]] = []
            for test in tests:
                found.append((test, conditions))
                conditions = also(conditions, test, isinstance(op, ast.And))
            return found
        case ast.IfExp(test, then, otherwise):
            if_true, if_false = also(conditions, test, True), also(conditions, test, False)
            return [(test, conditions), (then, if_true), (otherwise, if_false)]
        case ast.Compare(left, _, [right, *more]):
            return [(left, conditions), (right, conditions), *((part, _NOT_KNOWN) for part in more)]
    return [(child, conditions) for child in ast.iter_child_nodes(node)]


def _varies(index: ast.expr) -> bool:
    return not isinstance(index, ast.Slice) and bool(names_in(index))


def _loop_of(node: ast.For | ast.While, outer: Loop | None) -> Loop:
    if isinstance(node, ast.While):
        return Loop(outer, is_for=False)
    source, target = node.iter, node.target
    while inner := _without_wrapper(source):
        is_numbered = isinstance(source, ast.Call) and ast.unparse(source.func) == "enumerate"
        if is_numbered and isinstance(target, ast.Tuple):
            target = target.elts[-1]
        source = inner
    return Loop(outer, True, path_of(source) if is_path(source) else None, names_in(target))


def _without_wrapper(source: ast.expr) -> ast.expr | None:
    """`wave` for `sorted(wave)`, `wave.copy()` or `wave[:]`."""
    match source:
        case ast.Call(ast.Name(name), [inner, *_]) if name in _KEEP_THE_ITEMS:
            return inner
        case ast.Call(ast.Attribute(inner, "copy" | "keys"), []):
            return inner
        case ast.Subscript(inner, ast.Slice(None, None)):
            return inner
    return None


def _captured_names(pattern: ast.pattern) -> tuple[str, ...]:
    captures = [node for node in ast.walk(pattern) if isinstance(node, ast.MatchAs)]
    return tuple(capture.name for capture in captures if capture.name)


def _changing_names(statements: set[Statement], stored: Counter[str]) -> set[str]:
    """A table of directions is set once and never changed, so nothing is taken from it."""
    changing = {name for name, times in stored.items() if times > 1}
    for statement in statements:
        changing |= {touch.path.text for touch in statement.touches}
    return changing


def _one_for_each_path(touches: list[Touch]) -> list[Touch]:
    """Where a line may edit one container in two ways, neither says how it changed."""
    merged: dict[str, Touch] = {}
    assigned = {touch.path.text for touch in touches if touch.edit is Edit.ASSIGN}
    for touch in touches:
        if touch.edit is Edit.GET and touch.path.text in assigned:
            continue  # as in `tally[key] = tally.get(key, 0) + 1`, where `get` only reads
        earlier = merged.get(touch.path.text)
        if earlier is None or earlier.edit is Edit.PASS or touch.edit is Edit.REBIND:
            merged[touch.path.text] = touch
        elif touch.edit is not Edit.PASS and earlier.edit is not Edit.REBIND:
            merged[touch.path.text] = replace(touch, edit=Edit.OTHER)
    return list(merged.values())
