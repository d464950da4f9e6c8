"""Writes a function, and all that it needs from its notebook, as a program that stands alone.

It starts from the values that the names have now, and not from the cells. A cell may have been
edited, deleted, or run out of order.
"""

import ast
import builtins
import re
import textwrap
from collections import deque, namedtuple
from copy import deepcopy
from dataclasses import dataclass
from types import FunctionType, MethodType, ModuleType
from typing import Any

from msw.course.hand_in.definitions import (
    Unpackable,
    class_text,
    function_node,
    import_line,
    libraries_in,
    submodule_lines,
    text_of,
)
from msw.course.hand_in.values import ValueSpeller, is_simple
from msw.running.reach import closure_of, global_names
from msw.running.source import compiled

_IPYTHONS_OWN = ("exit", "quit", "open")  # it puts them in the notebook, but plain Python has them
_SET_BY_PYTHON = ("__name__", "__annotations__", "__conditional_annotations__")
_ONLY_IN_A_NOTEBOOK = ("display", "get_ipython")


@dataclass(frozen=True)
class Program:
    text: str
    functions: list[FunctionType]  # the notebook's, that are in it
    left_out: list[str]  # the names whose values could not be packed
    libraries: list[str]  # what it imports that does not come with Python


def pack(main: FunctionType) -> Program:
    return _Packer(main.__globals__).program_of(main)


class _Packer:
    def __init__(self, notebook: dict[str, Any]) -> None:
        self.notebook = notebook
        self.speller = ValueSpeller(self.name_for)
        self.values: dict[str, Any] = {}  # of each name that has been taken up
        self.waiting: deque[str] = deque()  # names that only the bodies of functions use
        self.imports: set[str] = set()
        self.constants: list[str] = []
        self.pieces: list[str] = []  # each stands below those that it needs at once
        self.functions: list[FunctionType] = []
        self.left_out: list[str] = []

    def program_of(self, main: FunctionType) -> Program:
        try:
            start = self.name_for(main)
        except Unpackable:
            return Program("", [], [main.__name__], [])
        while self.waiting:
            self.need(self.waiting.popleft())
        heading = ["\n".join(sorted(self.imports)), "\n".join(self.constants)]
        parts = [*filter(None, heading), *self.pieces, f"{start}()\n"]
        text = "\n\n\n".join(parts)
        return Program(text, self.functions, self.left_out, libraries_in(text))

    def need(self, name: str) -> None:
        """Pack a global of the notebook, or else note that it is left out."""
        if name in self.values or name in self.left_out or name in _SET_BY_PYTHON:
            return
        value = self.notebook.get(name)
        if name in _IPYTHONS_OWN and _library_of(value) in ("IPython", "ipykernel", "io", "_io"):
            return
        if name in _ONLY_IN_A_NOTEBOOK and not self.is_students(value):
            self.left_out.append(name)
        elif name in self.notebook:
            try:
                self.define(name, value)
            except Unpackable:
                self.left_out.append(name)

    def name_for(self, value: Any) -> str:
        """The name by which the program knows a value. It is packed, if it was not yet."""
        if known := self.packed_name(value):
            return known
        own_name = str(getattr(value, "__name__", type(value).__name__.lower()))
        if getattr(builtins, own_name, None) is value and own_name not in self.notebook:
            return own_name
        if self.notebook.get(own_name) is value:
            name = own_name
        else:
            name = self.unused_name(own_name if own_name.isidentifier() else "unnamed")
        self.define(name, value)
        return name

    def packed_name(self, value: Any) -> str | None:
        return next((name for name, packed in self.values.items() if packed is value), None)

    def unused_name(self, stem: str) -> str:
        name, number = stem, 1
        while name in self.notebook or name in self.values or hasattr(builtins, name):
            number += 1
            name = f"{stem}_{number}"
        return name

    def define(self, name: str, value: Any) -> None:
        own_name = getattr(value, "__name__", name)
        is_alias = own_name != name and self.notebook.get(own_name) is value
        if is_simple(value):
            self.constants.append(f"{name} = {self.speller.spell(value)}")
        elif self.packed_name(value) or (is_alias and self.is_students(value)):
            self.pieces.append(f"{name} = {self.name_for(value)}")
        else:
            self.values[name] = value  # already now, as it may use itself
            try:
                self.write(name, value)
            except (Unpackable, RecursionError):  # the second, for a very long chain of objects
                del self.values[name]
                raise Unpackable from None
        self.values[name] = value

    def write(self, name: str, value: Any) -> None:
        if _library_of(value) == "msw":
            raise Unpackable
        if self.is_students(value) and isinstance(value, FunctionType):
            self.write_function(name, value)
        elif self.is_students(value) and isinstance(value, type):
            self.write_class(name, value)
        elif expression := self.speller.in_full(value):
            section = self.pieces if _needs(expression, at_once=True) else self.constants
            section.append(f"{name} = {expression}")
        elif self.is_students(type(value)):
            self.write_object(name, value)
        elif _is_input(value):
            self.pieces.append(f"{name} = input")
        elif line := import_line(name, value):
            self.imports.add(line)
        elif isinstance(value, MethodType):
            self.pieces.append(f"{name} = {self.speller.spell(value.__self__)}.{value.__name__}")
        else:
            raise Unpackable

    def write_function(self, name: str, fn: FunctionType) -> None:
        typed = function_node(fn)
        node = self.with_real_defaults(typed, fn)
        own_name = fn.__code__.co_name if fn.__closure__ else name
        if isinstance(node, ast.Lambda):
            own_name = name
            text = f"{name} = {ast.unparse(node)}"
        else:
            is_as_typed = node.col_offset == 0 and ast.dump(node) == ast.dump(typed)
            node.decorator_list = []  # what a decorator made of it is a value of its own
            text = text_of(node, fn.__code__) if is_as_typed else ast.unparse(node)
            text = re.sub(r"def\s+\w+", f"def {own_name}", text, count=1)
        if fn.__closure__:
            text = self.with_closure(name, fn, text, own_name)
        self.add_piece(text)
        self.write_attributes(name, fn)
        self.functions.append(fn)

    def with_real_defaults(
        self, typed: ast.FunctionDef | ast.Lambda, fn: FunctionType
    ) -> ast.FunctionDef | ast.Lambda:
        """A default was worked out when the def ran. Its names may mean something else by now."""
        node = deepcopy(typed)
        args = node.args
        for place, value in enumerate(fn.__defaults__ or ()):
            args.defaults[place] = self.default(args.defaults[place], value)
        for place, parameter in enumerate(args.kwonlyargs):
            if written := args.kw_defaults[place]:
                value = (fn.__kwdefaults__ or {})[parameter.arg]
                args.kw_defaults[place] = self.default(written, value)
        return node

    def default(self, written: ast.expr, value: Any) -> ast.expr:
        if not _needs(ast.unparse(written), at_once=True):
            return written
        if isinstance(written, ast.Name) and self.notebook.get(written.id, written) is value:
            return written
        return ast.parse(self.speller.spell(value), mode="eval").body

    def with_closure(self, name: str, fn: FunctionType, text: str, own_name: str) -> str:
        """A function that another one made is made again, with the variables that it keeps."""
        kept = {variable: value for variable, value in closure_of(fn).items() if value is not fn}
        maker = self.unused_name(f"make_{name}")
        parameters = ", ".join(kept)
        arguments = ", ".join(map(self.speller.spell, kept.values()))
        body = textwrap.indent(f"{text}\nreturn {own_name}", "    ")
        return f"def {maker}({parameters}):\n{body}\n\n\n{name} = {maker}({arguments})"

    def write_class(self, name: str, cls: Any) -> None:
        try:
            text = class_text(cls, self.notebook)
        except Unpackable:
            if not issubclass(cls, tuple):
                raise
            fields = self.speller.spell(vars(cls)["_fields"])
            text = f"{name} = {self.name_for(namedtuple)}({cls.__name__!r}, {fields})"
        self.add_piece(re.sub(r"(?m)^class\s+\w+", f"class {name}", text, count=1))

    def write_object(self, name: str, value: Any) -> None:
        kind: Any = type(value)
        if kind.__new__ is not object.__new__ or not hasattr(value, "__dict__"):
            raise Unpackable
        self.pieces.append(f"{name} = object.__new__({self.name_for(kind)})")
        self.write_attributes(name, value)

    def write_attributes(self, name: str, owner: Any) -> None:
        for attribute, value in vars(owner).items():
            if not attribute.startswith("__"):  # those are Python's own
                # Not `name.attribute = ...`, which a frozen dataclass refuses.
                self.pieces.append(f"vars({name})[{attribute!r}] = {self.speller.spell(value)}")

    def add_piece(self, text: str) -> None:
        for name in _needs(text, at_once=True):
            self.need(name)
        self.pieces.append(text)
        self.waiting += _needs(text)
        self.imports.update(submodule_lines(text, self.notebook))

    def is_students(self, value: Any) -> bool:
        """Whether it is a function or a class that was defined in the notebook."""
        if isinstance(value, FunctionType):
            return value.__globals__ is self.notebook
        return isinstance(value, type) and value.__module__ == self.notebook.get("__name__")


def _needs(text: str, *, at_once: bool = False) -> tuple[str, ...]:
    return global_names(compiled(text, "<piece>"), at_once=at_once)


def _is_input(value: Any) -> bool:
    """A kernel has an input() of its own, which no module offers."""
    return callable(value) and value == builtins.input


def _library_of(value: Any) -> str:
    home = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", "")
    return str(home).partition(".")[0]
