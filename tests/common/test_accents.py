import io
import os
import subprocess
import sys

import pytest

import msw
from msw.cli import main
from msw.common.accents import forgiving_output


def use_console(monkeypatch, encoding):
    console = io.TextIOWrapper(io.BytesIO(), encoding=encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", console)
    return console


@pytest.mark.parametrize(
    ("encoding", "shown"), [("ascii", "lepo ?"), ("cp1252", "lépo ?"), ("utf-8", "lépő ☃")]
)
def test_only_what_the_console_lacks_is_changed(monkeypatch, encoding, shown):
    console = use_console(monkeypatch, encoding)
    with forgiving_output():
        print("lépő ☃", end="")
    assert console.buffer.getvalue().decode(encoding) == shown
    assert console.errors == "strict"


def test_the_game_called_from_python(monkeypatch):
    console = use_console(monkeypatch, "ascii")
    monkeypatch.setattr(sys, "stdin", io.StringIO("2\n0\nj\n1 1\n"))
    msw.i358()
    assert console.buffer.getvalue().startswith(b"A tabla merete")


def test_another_command(monkeypatch, tmp_path):
    console = use_console(monkeypatch, "ascii")
    main(["lessons", str(tmp_path), "--lang", "hu"])
    assert console.buffer.getvalue().startswith(b"A leckek helye")


def test_a_whole_game_with_accents_typed_in():
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    typed = "2\n0\nJáték\n1\n1\n".encode()
    text = subprocess.check_output([sys.executable, "-m", "msw", "i358"], input=typed, env=env)
    assert text.strip().endswith(b"Nyertel!")
