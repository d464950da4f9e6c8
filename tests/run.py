"""Set the tests up in .venv and run them on several cores.

It takes pytest's arguments. `--slow` adds the slow tests, which tests/README.md lists.
With `-n 0`, the tests run one after another.
"""

import runpy
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PARALLEL = ["--numprocesses=logical", "--maxprocesses=4"]  # each may start a server and a browser

if __name__ == "__main__":
    set_up = runpy.run_path(str(ROOT / "binder" / "local.py"))["set_up"]
    python = set_up("[test]")
    command = [python, "-m", "pytest", *PARALLEL, *sys.argv[1:]]
    raise SystemExit(subprocess.call(command, cwd=ROOT))
