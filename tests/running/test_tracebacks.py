import subprocess
import sys

from msw.common.language import say

CELLS = [
    "import msw",
    "1 / 0",
    "msw.language('hu')",
    "msw.Game(0, 0, 0)",
    "raise KeyError('mine')",
    "import random; random.sample([], 1)",
    "print(1))",
    "2 + 2",
]
SESSION = f"""
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

shell = InteractiveShell.instance(config=Config(HistoryManager=Config(enabled=False)))
for cell in {CELLS}:
    shell.run_cell(cell)
"""


def test_only_pythons_own_errors_are_explained_and_only_in_hungarian(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    command = [sys.executable, "-X", "utf8", "-c", SESSION]
    session = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    meanings = [say(f"run.{key}", lang="hu") for key in ("sample", "brackets")]
    expected = [say("run.under_a_traceback", lang="hu", meaning=meaning) for meaning in meanings]
    assert session.stderr.splitlines() == expected
