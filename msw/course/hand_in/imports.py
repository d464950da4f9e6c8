"""Writes the line that imports a module, or something from one."""

import ast
import sys
from types import ModuleType
from typing import Any


def import_line(name: str, value: Any) -> str | None:
    """The line that gives the name this value, or None if no library offers it."""
    if isinstance(value, ModuleType):
        return _called(f"import {value.__name__}", value.__name__, name)
    if not callable(value):
        return None
    own_name = getattr(value, "__name__", name)
    owner = getattr(value, "__self__", value)  # random.random is a method of a hidden object
    for home in (getattr(value, "__module__", None), type(owner).__module__):
        for module in (str(home).lstrip("_"), str(home)):  # heapq offers what _heapq defines
            is_offered = getattr(sys.modules.get(module), str(own_name), None) == value
            if is_offered and module != "__main__":
                return _called(f"from {module} import {own_name}", own_name, name)
    return None


def submodule_lines(text: str, notebook: dict[str, Any]) -> list[str]:
    """`import urllib` is not enough for a text that uses urllib.parse."""
    attributes = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Attribute)]
    lines = []
    for dotted in map(ast.unparse, attributes):
        package = dotted.partition(".")[0]
        is_imported = package in notebook and notebook[package] is sys.modules.get(package)
        if is_imported and dotted in sys.modules and package != "msw":
            lines.append(f"import {dotted}")
    return lines


def libraries_in(text: str) -> list[str]:
    """What a program imports, anywhere in it, that does not come with Python."""
    modules = []
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.append(node.module)
    libraries = {module.partition(".")[0] for module in modules}
    return sorted(libraries - sys.stdlib_module_names)


def _called(line: str, own_name: str, name: str) -> str:
    return line if name == own_name else f"{line} as {name}"
