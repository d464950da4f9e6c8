"""The package's seams, read from its source."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
LAYERS = [  # each may import only those after it
    "cli",
    "classroom",
    "course",
    "checker",
    "stepper",
    "running",
    "board",
    "engine",
    "common",
]


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


MODULES = {
    module_name(path): ast.parse(path.read_text(encoding="utf-8"))
    for path in (ROOT / "msw").rglob("*.py")
}


def imports_of(tree):
    """The modules of msw that it imports: also inside functions, and under TYPE_CHECKING."""
    found = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would escape these tests"
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                found.add(submodule if submodule in MODULES else node.module)
    return found & MODULES.keys()


IMPORTS = {name: imports_of(tree) for name, tree in MODULES.items()}


def layer(module):
    return LAYERS.index(module.split(".")[1])


def test_imports_point_down():
    inner = IMPORTS.keys() - {"msw", "msw.__main__"}
    upward = [(a, b) for a in inner for b in IMPORTS[a] if b == "msw" or layer(b) < layer(a)]
    assert upward == []


def test_no_import_circle():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) == len(MODULES)


def is_private(name):
    is_jupyters = name.startswith("_repr_")
    return name.startswith("_") and not name.endswith("__") and not is_jupyters


def foreign_private_names(tree):
    """The private names that a module imports, or uses without defining them."""
    own, used = {"_getframe", "_replace"}, []  # Python documents these two
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.Name(name, ast.Store()):
                own.add(name)
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                own.add(name)
            case ast.Attribute(attr=name) | ast.alias(name):
                used.append(name)
    return [name for name in used if is_private(name) and name not in own]


def test_no_module_uses_the_private_names_of_another():
    assert foreign_private_names(ast.parse("from a import _b\nc._d = self._e")) == [
        "_b",
        "_d",
        "_e",
    ]
    found = {name: foreign_private_names(tree) for name, tree in MODULES.items()}
    assert {name: names for name, names in found.items() if names} == {}
