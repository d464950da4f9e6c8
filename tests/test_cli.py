import os
import subprocess
import sys

import pytest

from msw.classroom.lab import HUNGARIAN_MENUS
from msw.cli import VERSION, main
from msw.common.language import say


def test_an_error_is_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["lessons", str(tmp_path / "file")]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith("msw: ")


def test_ctrl_c_has_its_usual_exit_code(tmp_path, monkeypatch):
    def interrupted(*args, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr("msw.classroom.handing_out.copy_lessons", interrupted)
    assert main(["lessons", str(tmp_path)]) == 130


def test_help_speaks_the_language_asked_for(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["grade", "--help", "--lang", "hu"])
    shown = " ".join(capsys.readouterr().out.split())
    assert shown.startswith(say("cli.usage", lang="hu") + "msw grade")
    for key in ("cli.grade", "cli.arguments", "cli.help"):
        assert say(key, lang="hu") in shown


def test_in_hungarian_a_complaint_begins_in_hungarian(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["grade", "--lang=hu"])
    assert say("cli.bad_command", lang="hu", words="") in capsys.readouterr().err
    (tmp_path / "file").touch()
    assert main(["lessons", str(tmp_path / "file"), "--lang", "hu"]) == 1
    assert say("cli.system_error", lang="hu", words="") in capsys.readouterr().err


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
        "-P",
        "-m",
        "jupyterlab",
        f"--ServerApp.root_dir={tmp_path.resolve()}",
        f"--LabApp.default_url=/lab/tree/{first}",
        *menus,
        "--no-browser",
    ]


LISTS_ITS_MODULES = """
import atexit, sys
from msw.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""


@pytest.mark.parametrize(("word", "shown"), [("--version", f"msw {VERSION}"), ("i358", "N")])
def test_the_version_and_the_console_game_load_only_the_core(word, shown):
    command = [sys.executable, "-c", LISTS_ITS_MODULES, word]
    run = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    assert shown in run.stdout
    loaded = run.stderr.split()
    folders = {name.split(".")[1] for name in loaded if name.startswith("msw.")}
    assert folders <= {"cli", "board", "engine", "common"}
    assert {"nbformat", "nbclient", "jupyter_client", "traitlets"}.isdisjoint(loaded)
