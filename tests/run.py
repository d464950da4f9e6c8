"""Set the tests up in .venv and run them. It takes pytest's arguments."""

import runpy
import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    root = Path(__file__).resolve().parents[1]
    python = runpy.run_path(str(root / "binder" / "local.py"))["set_up"]("[test]")
    raise SystemExit(subprocess.call([python, "-m", "pytest", *sys.argv[1:]], cwd=root))
