"""Works out the value of a simple expression in a running frame, without running any of its code.

Whatever would call a student's function, property or operator is UNKNOWN instead.
"""

import ast
import operator
from collections import deque, namedtuple
from collections.abc import Callable
from types import FrameType, MemberDescriptorType
from typing import Any

import numpy as np

UNKNOWN: Any = object()
WHOLE = (int, np.integer)

_SIMPLE = (int, float, str, type(None), np.generic)
_LONGEST_PLAIN_TUPLE = 64
_SIZED = (list, tuple, str, bytes, dict, set, frozenset, deque)
_PLAIN_FIELDS = (MemberDescriptorType, type(namedtuple("Pair", "x").x))  # type: ignore[attr-defined]
_ARITHMETIC = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


class Scope:
    """The names that a frame can see at one moment."""

    __slots__ = ("frame", "variables")

    def __init__(self, frame: FrameType) -> None:
        self.frame = frame
        self.variables = frame.f_locals

    def value_of(self, name: str) -> Any:
        value = self.variables.get(name, UNKNOWN)
        if value is UNKNOWN and name not in self.frame.f_code.co_varnames:
            return self.frame.f_globals.get(name, UNKNOWN)
        return value


Getter = Callable[[Scope], Any]


def getter(node: ast.expr) -> Getter:
    """A function that gives the expression's value in a scope, or UNKNOWN."""
    match node:
        case ast.Name(name):
            return lambda scope: scope.value_of(name)
        case ast.Constant(constant):
            return lambda scope: constant
        case ast.Tuple(elements) | ast.List(elements):
            parts = [getter(element) for element in elements]
            return lambda scope: tuple([part(scope) for part in parts])
        case ast.Attribute(owner, name):
            get_owner = getter(owner)
            return lambda scope: attribute_of(get_owner(scope), name)
        case ast.Subscript(owner, index):
            return _applied(item_of, owner, index)
        case ast.Call(ast.Name("len"), [sized]):
            return _applied(length_of, sized)
        case ast.Call(ast.Name("tuple"), [items]):
            return _applied(_as_tuple, items)
        case ast.UnaryOp(ast.USub(), number):
            return _arithmetic(operator.sub, ast.Constant(0), number)
        case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
            return _arithmetic(_ARITHMETIC[type(op)], left, right)
        case ast.UnaryOp(ast.Not(), test):
            return _applied(_negation, test)
        case ast.BoolOp(op, tests):
            return _first_that_decides(tests, decisive=isinstance(op, ast.Or))
        case ast.Compare(left, [op], [right]):
            return _applied(lambda a, b: _compared(a, op, b), left, right)
        case ast.Compare(left, ops, rights):
            links = zip([left, *rights], ops, rights, strict=False)
            pairs: list[ast.expr] = [ast.Compare(a, [op], [b]) for a, op, b in links]
            return _first_that_decides(pairs, decisive=False)
    return lambda scope: UNKNOWN


def is_plain(value: Any, depth: int = 4) -> bool:
    """Whether it is a number, a text or None, or a modest tuple of such values."""
    if not isinstance(value, tuple):
        return isinstance(value, _SIMPLE)
    if len(value) == 2 and type(value[0]) is type(value[1]) is int:  # by far the commonest
        return True
    is_modest = depth > 0 and len(value) <= _LONGEST_PLAIN_TUPLE
    return is_modest and all(is_plain(part, depth - 1) for part in value)


def truth_of(value: Any) -> Any:
    """True, False or UNKNOWN."""
    return bool(value) if isinstance(value, _SIMPLE + _SIZED) else UNKNOWN


def length_of(value: Any) -> Any:
    is_array = isinstance(value, np.ndarray) and value.ndim > 0
    return len(value) if is_array or isinstance(value, _SIZED) else UNKNOWN


def own_attributes(owner: Any) -> Any:
    """An object's `__dict__`, or {}. Its `__getattr__` is never asked."""
    try:
        return object.__getattribute__(owner, "__dict__")
    except AttributeError:
        return {}


def attribute_of(owner: Any, name: str) -> Any:
    own = own_attributes(owner)
    if name in own:
        return own[name]
    of_its_class = getattr(type(owner), name, UNKNOWN)
    if isinstance(of_its_class, _PLAIN_FIELDS):  # a slot, or a field of a namedtuple
        return getattr(owner, name, UNKNOWN)
    is_computed = hasattr(of_its_class, "__get__")
    return UNKNOWN if is_computed else of_its_class


def item_of(owner: Any, index: Any) -> Any:
    if isinstance(owner, dict):
        return dict.get(owner, index, UNKNOWN) if is_plain(index) else UNKNOWN
    is_sequence = type(owner) in (list, str, deque) or isinstance(owner, tuple)
    is_array = isinstance(owner, np.ndarray)
    if (is_sequence and isinstance(index, WHOLE)) or (is_array and is_plain(index)):
        try:
            return owner[index]
        except IndexError:
            return UNKNOWN
    return UNKNOWN


def _applied(
    function: Callable[..., Any], first: ast.expr, second: ast.expr | None = None
) -> Getter:
    get_first = getter(first)
    if second is None:
        return lambda scope: function(get_first(scope))
    get_second = getter(second)
    return lambda scope: function(get_first(scope), get_second(scope))


def _arithmetic(operation: Callable[[Any, Any], Any], left: ast.expr, right: ast.expr) -> Getter:
    divides = operation in (operator.floordiv, operator.mod)

    def result(a: Any, b: Any) -> Any:
        if not (isinstance(a, WHOLE) and isinstance(b, WHOLE)) or (divides and b == 0):
            return UNKNOWN
        return operation(int(a), int(b))

    return _applied(result, left, right)


def _as_tuple(items: Any) -> Any:
    is_a_row = isinstance(items, np.ndarray) and items.ndim == 1
    return tuple(items) if is_a_row or isinstance(items, list | tuple) else UNKNOWN


def _negation(value: Any) -> Any:
    truth = truth_of(value)
    return UNKNOWN if truth is UNKNOWN else not truth


def _first_that_decides(tests: list[ast.expr], *, decisive: bool) -> Getter:
    """The truth of `a or b` if `decisive` is True, and else of `a and b`."""
    getters = [getter(test) for test in tests]

    def result(scope: Scope) -> Any:
        for get in getters:
            truth = truth_of(get(scope))
            if truth is UNKNOWN or truth is decisive:
                return truth
        return not decisive

    return result


def _compared(left: Any, op: ast.cmpop, right: Any) -> Any:
    if not is_plain(left):
        return UNKNOWN
    if isinstance(op, ast.In | ast.NotIn) and type(right) in (set, frozenset, dict, range):
        return (left in right) == isinstance(op, ast.In)
    if type(op) not in _COMPARISONS or not is_plain(right):
        return UNKNOWN
    try:
        return _COMPARISONS[type(op)](left, right)
    except (TypeError, ValueError):  # the line itself is about to fail in the same way
        return UNKNOWN
