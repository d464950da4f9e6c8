"""Set msw up in .venv and open the lessons. It takes the arguments of `msw lab`."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str = "") -> Path:
    """Install what is missing. Once that is done, it needs no network."""
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit(f"msw needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    wanted, done = (ROOT / "pyproject.toml").read_bytes(), HOME / f"installed{extras}"
    if not (PYTHON.exists() and done.exists() and done.read_bytes() == wanted):
        print("Installing into .venv. The first time, this takes a few minutes.", flush=True)
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
        if subprocess.call([PYTHON, "-m", "pip", "install", "-q", "-e", f".{extras}"], cwd=ROOT):
            raise SystemExit("The installation failed: see pip's message above.")
        done.write_bytes(wanted)
    return PYTHON


if __name__ == "__main__":
    command = [str(set_up()), "-m", "msw", "lab", *sys.argv[1:]]
    if os.name == "nt":
        raise SystemExit(subprocess.call(command))
    if os.geteuid() == 0:  # as in a container, where there is no other user to be
        command += [*["--"] * ("--" not in command), "--allow-root"]
    os.execv(command[0], command)
