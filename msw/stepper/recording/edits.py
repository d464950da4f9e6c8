"""Finds, in a statement's syntax, the containers that it may change."""

import ast
import builtins
from collections.abc import Sequence

from msw.running.expressions import getter
from msw.stepper.recording.statements import Edit, Path, Touch

METHODS = {
    "append": Edit.APPEND,
    "appendleft": Edit.PREPEND,
    "add": Edit.ADD,
    "setdefault": Edit.ADD,
    "popleft": Edit.POP_FIRST,
    "get": Edit.GET,
    "get_nowait": Edit.GET,
    "sort": Edit.SHUFFLE,
    "reverse": Edit.SHUFFLE,
    "rotate": Edit.SHUFFLE,
    "clear": Edit.CLEAR,
}
_FUNCTIONS = {
    "heappop": Edit.POP_OTHER,
    "shuffle": Edit.SHUFFLE,
    "heapify": Edit.SHUFFLE,
    "insort": Edit.SHUFFLE,
    "heappushpop": Edit.OTHER,
    "heapreplace": Edit.OTHER,
}
_READING_METHODS = ("items", "keys", "values", "copy", "count", "index", "empty", "qsize")
_READING_FUNCTIONS = ("len", "range", "min", "max", "abs", "sum", "str", "int", "print", "divmod")


def is_path(node: ast.expr) -> bool:
    match node:
        case ast.Name():
            return True
        case ast.Subscript(_, ast.Slice()):
            return False
        case ast.Attribute(owner) | ast.Subscript(owner):
            return is_path(owner)
    return False


def path_of(node: ast.expr) -> Path:
    owner = getter(node.value) if isinstance(node, ast.Attribute) else None
    return Path(ast.unparse(node), getter(node), owner)


def variables_in(item: ast.expr) -> tuple[str, ...]:
    """("r", "c", "") for `(r, c, steps + 1)`, and ("cell",) for `cell`."""
    elements = item.elts if isinstance(item, ast.Tuple | ast.List) else [item]
    return tuple(element.id if isinstance(element, ast.Name) else "" for element in elements)


def touches_in(
    statement: ast.AST, parts: Sequence[ast.AST], is_first: bool, *, in_a_loop: bool
) -> list[Touch]:
    """`is_first` on its line: only then is a key's value known before the line runs."""
    touches = []
    for target in _rebound_by(statement):
        # Outside a loop, `path = path + [cell]` most often leaves the caller its own old list.
        if in_a_loop or isinstance(statement, ast.AugAssign) or not isinstance(target, ast.Name):
            touches.append(Touch(path_of(target), Edit.REBIND))
    for part in parts:
        for node in ast.walk(part):
            if isinstance(node, ast.Call):
                touches += _of_call(node)
            elif isinstance(node, ast.Subscript) and is_path(node.value):
                touches += _of_subscript(node, is_first)
    return touches


def _of_call(call: ast.Call) -> list[Touch]:
    name = ast.unparse(call.func).rpartition(".")[2]
    touches = []
    if isinstance(call.func, ast.Attribute) and is_path(call.func.value):
        path = path_of(call.func.value)
        if name == "pop":
            touches.append(Touch(path, _pop_at(call.args[0] if call.args else None)))
        elif name == "insert" and call.args and ast.unparse(call.args[0]) == "0":
            touches.append(Touch(path, Edit.PREPEND))
        elif name not in _READING_METHODS:
            touches.append(_with_item(path, METHODS.get(name, Edit.OTHER), call.args))
    elif isinstance(call.func, ast.Name) and not hasattr(builtins, name):
        touches.append(_with_item(path_of(call.func), Edit.CALL, call.args))
    if name not in METHODS and name not in _READING_FUNCTIONS:
        paths = [path_of(argument) for argument in call.args if is_path(argument)]
        for place, path in enumerate(paths):
            edit = _FUNCTIONS.get(name, Edit.PASS) if place == 0 else Edit.PASS
            touches.append(_with_item(path, edit, call.args[1:]))
    return touches


def _with_item(path: Path, edit: Edit, arguments: list[ast.expr]) -> Touch:
    if len(arguments) != 1:
        return Touch(path, edit)
    return Touch(path, edit, getter(arguments[0]), variables_in(arguments[0]))


def _of_subscript(node: ast.Subscript, is_first: bool) -> list[Touch]:
    path = path_of(node.value)
    if isinstance(node.ctx, ast.Del):
        return [Touch(path, _pop_at(node.slice))]
    if not isinstance(node.ctx, ast.Store):
        return []
    if isinstance(node.slice, ast.Slice) or not is_first:
        return [Touch(path, Edit.OTHER)]
    return [Touch(path, Edit.ASSIGN, getter(node.slice))]


def _pop_at(index: ast.expr | None) -> Edit:
    written = ast.unparse(index) if index else "-1"
    return {"0": Edit.POP_FIRST, "-1": Edit.POP_LAST}.get(written, Edit.POP_OTHER)


def _rebound_by(statement: ast.AST) -> list[ast.expr]:
    """The variables whose new value is made from their old one."""
    match statement:
        case ast.AugAssign(ast.Name() | ast.Attribute() as target, _, value):
            return [] if isinstance(value, ast.Constant) else [target]
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            pairs = list(zip(targets, values, strict=False))
        case ast.Assign([target], value):
            pairs = [(target, value)]
        case _:
            return []
    return [target for target, value in pairs if is_path(target) and _mentions(value, target)]


def _mentions(value: ast.expr, target: ast.expr) -> bool:
    text = ast.unparse(target)
    of_its_kind = [part for part in ast.walk(value) if type(part) is type(target)]
    return any(ast.unparse(part) == text for part in of_its_kind)
