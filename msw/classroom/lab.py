"""`msw lab`: copy the lessons, and open the first one in JupyterLab."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from msw.classroom.lessons import copy_lessons, language_folder

FIRST_LESSON = "00_play.ipynb"
HUNGARIAN_MENUS = "--ServerApp.jpserver_extensions=msw=True"
WINDOWS = os.name == "nt"


def open_lab(folder: Path, lang: str, jupyterlab_options: list[str]) -> int:
    lessons = language_folder(folder, lang)
    copy_lessons(lessons, lang)
    first_lesson = (lessons / FIRST_LESSON).relative_to(folder)
    command = [
        sys.executable,
        "-m",
        "jupyterlab",
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{first_lesson.as_posix()}",
    ]
    if lang == "hu":
        command.append(HUNGARIAN_MENUS)
    command += jupyterlab_options
    if WINDOWS:  # it has no exec that keeps the console
        # Ctrl+C reaches JupyterLab too. On a KeyboardInterrupt, `call` would kill it mid-shutdown.
        signal.signal(signal.SIGINT, lambda *_: None)  # a child can inherit SIG_IGN
        return subprocess.call(command)
    os.execv(sys.executable, command)
