"""The package's seams, read from its source."""

import ast
import re
import shutil
import subprocess
import sys
from collections import Counter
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
CORE = ["board", "engine", "common"]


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


def test_texts_stand_in_the_folder_that_uses_them_or_below():
    homes = {path.stem: module_name(path) for path in (ROOT / "msw").rglob("*.toml")}
    upward = []
    for name in MODULES.keys() - {"msw", "msw.__main__"}:
        for used in re.findall(r"\b(?:say|topic)\(f?['\"](\w+)", ast.unparse(MODULES[name])):
            if layer(homes[used]) < layer(name):
                upward.append((name, used))
    assert upward == []


A_GAME = """
import sys
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

shell = InteractiveShell.instance(config=Config(HistoryManager=Config(enabled=False)))
for cell in [
    "import msw; msw.language('hu'); ui = msw.play('easy', seed=1)",
    "assert len(ui._repr_mimebundle_()) > 1",
    "ui.game.reveal(0, 0); ui.teszt = True; ui.game.undo();",
    "ui.game.field.save('board.txt'); msw.Field.load('board.txt').draw().png(); msw.i358;",
]:
    shell.run_cell(cell).raise_error()
print(*[name for name in sys.modules if name.startswith("msw.")], file=sys.stderr)
"""


def test_a_game_needs_only_the_core(tmp_path):
    """In a copy of the package that has nothing else."""
    for name in ["__init__.py", "__init__.pyi", *CORE]:
        source = ROOT / "msw" / name
        (tmp_path / "msw").mkdir(exist_ok=True)
        copy = shutil.copytree if source.is_dir() else shutil.copy
        copy(source, tmp_path / "msw" / name)
    game = subprocess.run(
        [sys.executable, "-c", A_GAME], cwd=tmp_path, capture_output=True, text=True
    )
    assert game.returncode == 0, game.stdout
    assert {name.split(".")[1] for name in game.stderr.split()} == set(CORE)


def test_folders_are_at_most_two_deep():
    assert [name for name in MODULES if name.count(".") > 3] == []


def test_no_two_classes_have_one_name():
    nodes = [node for tree in MODULES.values() for node in ast.walk(tree)]
    names = Counter(node.name.lstrip("_") for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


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
