"""`msw lab`: how it starts, and Ctrl+C where JupyterLab is a child process, as on Windows."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.lab import Server

SAVING = "settings/@jupyterlab/docmanager-extension:plugin"
ROOT = Path(__file__).parents[2]

# Its shutdown outlasts the quarter of a second for which subprocess waits before it kills.
SLOW_JUPYTERLAB = """
import time
try:
    print("serving", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(1)
    print("shut down cleanly")
    raise SystemExit(7)
"""
# A shell's background job starts with Ctrl+C ignored, and the tests may be one.
AS_IN_A_CONSOLE = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
MSW_LAB = """
from msw.classroom import lab
from msw.cli import main
lab.WINDOWS = True
raise SystemExit(main(["lab"]))
"""
LOCAL_PY = """
import sys
from binder import local
local.WINDOWS = True
local.set_up = lambda: sys.executable
local.open_lessons([])
"""


@pytest.mark.skipif(os.name == "nt", reason="it signals a POSIX process group")
@pytest.mark.parametrize("launcher", [MSW_LAB, LOCAL_PY], ids=["msw lab", "local.py"])
def test_ctrl_c_lets_jupyterlab_shut_down_and_returns_its_exit_code(tmp_path, launcher):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "jupyterlab.py").write_text(SLOW_JUPYTERLAB)
    with subprocess.Popen(
        [sys.executable, "-c", AS_IN_A_CONSOLE + launcher],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), str(tmp_path / "lib")])},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as console:
        assert "serving\n" in console.stdout  # reads up to that line
        os.killpg(console.pid, signal.SIGINT)
        assert console.stdout.read() == "shut down cleanly\n"
    assert console.returncode == 7


def test_it_starts_beside_a_students_queue_py_and_saves_every_two_seconds(tmp_path):
    for name in ("queue.py", "random.py"):
        (tmp_path / name).write_text("raise SystemExit('my homework')")
    with Server(tmp_path) as server:
        settings = json.loads(server.api(SAVING, under="lab/api"))
    assert settings["schema"]["properties"]["autosaveInterval"]["default"] == 2
