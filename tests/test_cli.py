import os
import subprocess
import sys

import pytest

from msw.classroom.lab import HUNGARIAN_MENUS
from msw.cli import main


def test_an_error_is_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["lessons", str(tmp_path / "file")]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith("msw: ")


def test_ctrl_c_has_its_usual_exit_code(tmp_path, monkeypatch):
    def interrupted(*args, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr("msw.cli.copy_lessons", interrupted)
    assert main(["lessons", str(tmp_path)]) == 130


def test_help_speaks_the_language_asked_for(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["grade", "--help", "--lang", "hu"])
    shown = capsys.readouterr().out
    assert shown.startswith("használat: msw grade")
    assert "LEFUTTATJA" in shown
    assert not any(word in shown for word in ("options", "arguments", "show"))


def test_in_hungarian_a_complaint_begins_in_hungarian(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["grade", "--lang=hu"])
    assert "msw: A parancs hibás vagy hiányos." in capsys.readouterr().err
    (tmp_path / "file").touch()
    assert main(["lessons", str(tmp_path / "file"), "--lang", "hu"]) == 1
    assert capsys.readouterr().err.startswith("msw: Egy fájl- vagy rendszerművelet nem sikerült.")


@pytest.mark.parametrize(
    ("lang", "first", "menus"),
    [("en", "00_play.ipynb", []), ("hu", "hu/00_play.ipynb", [HUNGARIAN_MENUS])],
)
def test_lab_opens_the_first_lesson(tmp_path, monkeypatch, lang, first, menus):
    started = []
    monkeypatch.setattr(os, "execv", lambda program, command: started.extend(command))
    monkeypatch.setattr(subprocess, "call", started.extend)
    main(["lab", str(tmp_path), "--lang", lang, "--", "--no-browser"])
    assert (tmp_path / first).exists()
    assert started[1:] == [
        "-m",
        "jupyterlab",
        f"--ServerApp.root_dir={tmp_path.resolve()}",
        f"--LabApp.default_url=/lab/tree/{first}",
        *menus,
        "--no-browser",
    ]


def test_importing_msw_loads_no_library_that_only_files_and_commands_need():
    code = "import msw, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    libraries = {"nbformat", "nbclient", "jupyter_client", "traitlets", "charset_normalizer"}
    assert libraries.isdisjoint(loaded)


def test_the_version_is_not_release_1s(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    name, version = capsys.readouterr().out.split()
    assert name == "msw"
    assert tuple(map(int, version.split("."))) > (0, 1, 0)
