"""Other programs: those that the build runs, and those that it asks the teacher to run."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from msw.common.language import say

# The same as the extra `site` in pyproject.toml. They are named one by one because msw-kit is
# not on PyPI, and a stranger's package of that name must never be installed.
REQUIREMENTS = ["jupyterlite-core>=0.8.8,<0.9", "jupyterlite-pyodide-kernel>=0.8.8,<0.9"]
LAST_LINES = 15


def install_command() -> str:
    quoted = " ".join(f'"{requirement}"' for requirement in REQUIREMENTS)  # for any shell
    return f"{_typed(sys.executable)} -m pip install {quoted}"


def serve_command(folder: Path) -> str:
    return f"{_typed(sys.executable)} -m http.server --directory {_typed(str(folder.resolve()))}"


def _typed(word: str) -> str:
    return subprocess.list2cmdline([word]) if os.name == "nt" else shlex.quote(word)


def run_module(words: list[str], folder: Path, complaint: str) -> None:
    """Run `python -m` quietly. If it fails, raise the complaint with the end of its output."""
    finished = subprocess.run(
        [sys.executable, "-m", *words],
        cwd=folder,
        env=os.environ | {"PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if finished.returncode != 0:
        output = "\n".join(finished.stdout.splitlines()[-LAST_LINES:])
        raise ValueError(say(complaint, output=output))
