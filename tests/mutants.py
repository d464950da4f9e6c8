"""Mutants of any function: its source with one small change, as a student's function.

A mutant has another comparison, operator, constant or name in one place, or lacks one statement.
"""

import ast
import inspect
import linecache
from copy import deepcopy
from itertools import count
from textwrap import dedent
from typing import NamedTuple

OTHER_OPERATORS = {
    ast.Lt: [ast.LtE, ast.NotEq, ast.Gt],
    ast.LtE: [ast.Lt, ast.NotEq, ast.GtE],
    ast.Gt: [ast.GtE, ast.NotEq, ast.Lt],
    ast.GtE: [ast.Gt, ast.NotEq, ast.LtE],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.BitOr: [ast.BitAnd, ast.BitXor],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
OTHER_NAMES = {"min": "max", "max": "min", "popleft": "pop", "append": "appendleft"}
NUMBERS = count()


class Mutant(NamedTuple):
    change: str  # "old -> new", by whole lines
    source: str


def mutants(fn):
    """Always the same ones, in the same order."""
    tree = tree_of(fn)
    original = ast.unparse(tree)
    variables = _variables(tree)
    seen = {original}
    for place, node in enumerate(ast.walk(tree)):
        for replacement in _replacements(node, variables):
            source = ast.unparse(_replaced(tree, place, replacement))
            if source not in seen:
                seen.add(source)
                yield Mutant(_change(original, source), source)


def in_place_of(fn, source):
    """The function that this source defines, among the globals of `fn`.

    The helpers are defined anew with it, so that the guard counts their steps too.
    """
    helpers = _helpers(fn)
    names = {}
    for each in [*helpers, fn]:
        names |= each.__globals__
    names["__name__"] = "__main__"
    code = "\n\n".join([*(ast.unparse(tree_of(helper)) for helper in helpers), source]) + "\n"
    filename = f"<mutant {next(NUMBERS)}>"
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    exec(compile(code, filename, "exec"), names)
    return names[fn.__name__]


def tree_of(fn):
    """With no type hints, which are nothing to mutate."""
    return ast.fix_missing_locations(_NoHints().visit(ast.parse(dedent(inspect.getsource(fn)))))


class _NoHints(ast.NodeTransformer):
    def visit_FunctionDef(self, node):
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node):
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node):
        return ast.Assign([node.target], node.value)


def _helpers(fn):
    """The functions that it calls by a global name, and those that they call."""
    found = [fn]
    for function in found:
        tree = tree_of(function)
        own = _variables(tree)
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and node.id not in own:
                value = function.__globals__.get(node.id)
                if inspect.isfunction(value) and value not in found:
                    found.append(value)
    return found[1:]


def _variables(tree):
    """In the order in which the text brings them in, so that `row` stands next to `col`."""
    names = []
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.arg):
            names.append(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.append(node.id)
        names += _variables(node)
    return list(dict.fromkeys(names))


def _replacements(node, variables):
    match node:
        case ast.Compare(left, operators, rights):
            for place, operator in enumerate(operators):
                for other in _others(operator):
                    changed = [*operators[:place], other, *operators[place + 1 :]]
                    yield ast.Compare(left, changed, rights)
            if len(operators) == 2:
                yield ast.Compare(left, operators[:1], rights[:1])
                yield ast.Compare(rights[0], operators[1:], rights[1:])
        case ast.BinOp(left, operator, right):
            yield from (ast.BinOp(left, other, right) for other in _others(operator))
        case ast.AugAssign(target, operator, value):
            yield from (ast.AugAssign(target, other, value) for other in _others(operator))
            yield from (ast.Assign([target], value), ast.Pass())
        case ast.BoolOp(operator, values):
            yield from (ast.BoolOp(other, values) for other in _others(operator))
            for place in range(len(values)):
                yield ast.BoolOp(operator, values[:place] + values[place + 1 :])
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Constant(str(value)):
            yield ast.Constant("" if value else "?")
        case ast.Name(name, ast.Load()) if name in variables:
            place = variables.index(name)
            yield from map(ast.Name, variables[max(place - 1, 0) : place + 2])
        case ast.Name(name) if name in OTHER_NAMES:
            yield ast.Name(OTHER_NAMES[name])
        case ast.Attribute(value, name) if name in OTHER_NAMES:
            yield ast.Attribute(value, OTHER_NAMES[name])
        case ast.If(_, body, otherwise):
            yield from (ast.If(ast.Constant(test), body, otherwise) for test in (True, False))
        case ast.Assign() | ast.Expr() | ast.Return() | ast.For() | ast.While():
            yield ast.Pass()


def _others(operator):
    return [other() for other in OTHER_OPERATORS.get(type(operator), [])]


def _replaced(tree, place, replacement):
    copy = deepcopy(tree)
    target = list(ast.walk(copy))[place]

    class Replacer(ast.NodeTransformer):
        def visit(self, node):
            return replacement if node is target else self.generic_visit(node)

    return ast.fix_missing_locations(Replacer().visit(copy))


def _change(original, source):
    pairs = zip(original.splitlines(), source.splitlines(), strict=False)
    return next(f"{old.strip()}  ->  {new.strip()}" for old, new in pairs if old != new)
