import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from msw.classroom.site.build import REQUIREMENTS
from msw.classroom.site.wheels import PACKED, pack
from msw.cli import main
from msw.common.language import say
from tests.lessons import shipped, without_outputs

ROOT = Path(__file__).parents[3]


@pytest.mark.slow
def test_the_site_has_the_students_lessons_and_leaves_no_litter(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["site", "my site"]) == 0
    site = tmp_path / "my site"
    assert list(tmp_path.iterdir()) == [site]
    assert {path.name for path in site.rglob(".*")} == {".msw-site", ".nojekyll"}
    lessons = {path.name: path.read_bytes() for path in (site / "files").iterdir()}
    assert lessons == {path.name: without_outputs(path.read_bytes()) for path in shipped()}
    assert "msw serve" in capsys.readouterr().out


def test_without_the_extra_the_error_gives_the_command(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    assert main(["site", str(tmp_path / "site")]) == 1
    assert f'-m pip install "{REQUIREMENTS[0]}" "{REQUIREMENTS[1]}"' in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["optional-dependencies"]["site"] == REQUIREMENTS


@pytest.mark.parametrize("name", ["nothing", "notes.txt", "."])
def test_a_wrong_pyodide_is_named(tmp_path, capsys, name):
    (tmp_path / "notes.txt").write_text("not a tarball")
    assert main(["site", str(tmp_path / "site"), "--pyodide", str(tmp_path / name)]) == 1
    complaint = say("site.not_pyodide", path=tmp_path / name, version=PYODIDE_VERSION)
    assert complaint in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_a_compiled_package_is_packed_as_python_that_works_and_always_alike(tmp_path):
    wheel = pack("markupsafe", tmp_path / "first")
    assert wheel.read_bytes() == pack("markupsafe", tmp_path / "second").read_bytes()
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if name.endswith((".so", ".pyc"))]
        archive.extractall(tmp_path)
    code = "import markupsafe; print(markupsafe.escape('<'))"
    alone = [sys.executable, "-S", "-c", code]
    assert subprocess.check_output(alone, cwd=tmp_path, text=True).strip() == "&lt;"


def test_msw_can_be_imported_with_only_the_packed_wheels(tmp_path):
    for package in PACKED:
        with zipfile.ZipFile(pack(package, tmp_path / "wheels")) as archive:
            archive.extractall(tmp_path)
    code = "import msw; print(msw.language())"
    alone = [sys.executable, "-S", "-E", "-c", code]
    assert subprocess.check_output(alone, cwd=tmp_path, text=True).strip() == "en"
