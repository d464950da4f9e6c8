"""Set msw up in .venv and open the lessons. It takes the arguments of `msw lab`."""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if WINDOWS else "bin/python")


def set_up(extras: str = "") -> Path:
    """Install what is missing. Once that is done, it needs no network."""
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit(f"msw needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    wanted = (ROOT / "pyproject.toml").read_bytes()
    receipt = HOME / f"installed{extras}"  # a copy of pyproject.toml as it was last installed
    up_to_date = PYTHON.exists() and receipt.exists() and receipt.read_bytes() == wanted
    if not up_to_date:
        install(extras)
        receipt.write_bytes(wanted)
    return PYTHON


def install(extras: str) -> None:
    print("Installing into .venv. The first time, this takes a few minutes.", flush=True)
    venv.create(HOME, with_pip=True, symlinks=not WINDOWS)
    pip = subprocess.run([PYTHON, "-m", "pip", "install", "-q", "-e", f".{extras}"], cwd=ROOT)
    if pip.returncode != 0:
        raise SystemExit("The installation failed: see pip's message above.")


def open_lessons(arguments: list[str]) -> None:
    command = [str(set_up()), "-P", "-m", "msw", "lab", *arguments]
    if WINDOWS:  # it has no exec that keeps the console
        # Ctrl+C reaches JupyterLab too. On a KeyboardInterrupt, `call` would not let it finish.
        signal.signal(signal.SIGINT, lambda *_: None)  # a child can inherit SIG_IGN
        raise SystemExit(subprocess.call(command))
    if os.geteuid() == 0:  # as in a container, where there is no other user to be
        if "--" not in command:
            command.append("--")  # what follows is for JupyterLab
        command.append("--allow-root")
    os.execv(command[0], command)


if __name__ == "__main__":
    open_lessons(sys.argv[1:])
