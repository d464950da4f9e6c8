"""What is taken from a full release. The browser tests run the bare core."""

import json
import shutil

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

from msw.classroom.site.lite import FROM_PYODIDE, PYODIDE_FOLDER
from msw.classroom.site.pyodide import CORE, LOCK, add_pyodide
from msw.common.language import say

DEPENDS = {name: [] for name in FROM_PYODIDE} | {
    "ipython": ["prompt_toolkit"],
    "prompt-toolkit": [],
    "matplotlib": ["numpy", "pillow"],
    "pillow": [],
    "scipy": ["numpy"],
}


def make_release(folder, python=f"{PYODIDE_PYTHON_VERSION}.2"):
    packages = {
        name: {"file_name": f"{name}.whl", "depends": depends} for name, depends in DEPENDS.items()
    }
    folder.mkdir()
    (folder / LOCK).write_text(json.dumps({"info": {"python": python}, "packages": packages}))
    for name in [*CORE, *(entry["file_name"] for entry in packages.values())]:
        (folder / name).write_text(name)
    return folder


def packages_taken(source, tmp_path):
    add_pyodide(source, tmp_path / "site", tmp_path)
    target = tmp_path / "site" / PYODIDE_FOLDER
    listed = json.loads((target / LOCK).read_text())["packages"].keys()
    assert {path.name for path in target.iterdir()} == {LOCK, *CORE, *(f"{n}.whl" for n in listed)}
    return listed


@pytest.mark.parametrize("packing", [None, "bztar", "gztar"])
def test_the_site_takes_what_the_lessons_use(tmp_path, packing):
    source = make_release(tmp_path / "pyodide")
    if packing:
        source = tmp_path / shutil.make_archive(tmp_path / "full", packing, tmp_path, "pyodide")
    assert packages_taken(source, tmp_path) == DEPENDS.keys() - {"scipy"}


def test_without_all_of_matplotlib_the_teacher_is_told(tmp_path, capsys):
    source = make_release(tmp_path / "pyodide")
    (source / "pillow.whl").unlink()
    assert packages_taken(source, tmp_path) == DEPENDS.keys() - {"scipy", "matplotlib", "pillow"}
    assert say("site.no_matplotlib") in capsys.readouterr().out


def test_a_pyodide_of_another_python_is_refused(tmp_path):
    with pytest.raises(ValueError, match=PYODIDE_VERSION):
        packages_taken(make_release(tmp_path / "pyodide", python="3.12.7"), tmp_path)
