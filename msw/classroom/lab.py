"""`msw lab`: copy the lessons, and open the first one in JupyterLab."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

from msw.classroom.handing_out import copy_lessons
from msw.classroom.lessons import language_folder

HUNGARIAN_MENUS = "--ServerApp.jpserver_extensions=msw=True"
WINDOWS = os.name == "nt"


def open_lab(folder: Path, lang: str, source: Path | None, jupyterlab_options: list[str]) -> int:
    lessons = language_folder(folder, lang)
    course = copy_lessons(lessons, lang, source=source, keeps_answers=True)
    first_lesson = (lessons / course.name_of(course.notebooks[0])).relative_to(folder)
    command = [
        sys.executable,
        "-P",  # a student's queue.py in this folder would hide Python's own
        "-m",
        "jupyterlab",
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{quote(first_lesson.as_posix())}",
    ]
    if lang == "hu":
        command.append(HUNGARIAN_MENUS)
    command += jupyterlab_options
    if WINDOWS:  # it has no exec that keeps the console
        # Ctrl+C reaches JupyterLab too. On a KeyboardInterrupt, `call` would kill it mid-shutdown.
        signal.signal(signal.SIGINT, lambda *_: None)  # a child can inherit SIG_IGN
        return subprocess.call(command)
    os.execv(sys.executable, command)
