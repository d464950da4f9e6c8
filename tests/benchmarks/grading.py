"""`msw grade` on classes of the given sizes: python -m tests.benchmarks.grading 02,03,04 30 300

Each student hands in those lessons. A third of them solved everything, a third left the planted
bugs in, and a third also marks no cell in lesson 03's flood. The classes are graded one after the
other, with the runtime ready. One class alone gets a peer: nbclient, which only executes it.
"""

import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import nbformat
import psutil
from nbclient import NotebookClient

from msw.classroom.grading.grade import SANDBOXES_AT_ONCE
from msw.classroom.grading.runtime import ready_runtime
from msw.classroom.lessons import tagged
from tests.lessons import shipped, with_solutions


def hand_in(lesson, student):
    notebook = nbformat.reads(with_solutions(lesson.read_bytes()).decode(), 4)
    for cell, starter in zip(notebook.cells, nbformat.read(lesson, 4).cells, strict=True):
        if not tagged(cell, "exercise"):
            continue
        if student % 3 > 0 and not any(gap in starter.source for gap in ("...", "____")):
            cell.source = starter.source.replace(":\n", f":\n    tries = {student}\n", 1)
        if student % 3 == 2:
            cell.source = cell.source.replace("opened.add(other)", "pass")
    return notebook


@contextmanager
def class_folder(lessons, students):
    with tempfile.TemporaryDirectory() as folder:
        for student in range(students):
            home = Path(folder, f"student {student}")
            home.mkdir()
            for lesson in lessons:
                nbformat.write(hand_in(lesson, student), home / lesson.name)
        yield Path(folder)


def execute(path):
    with tempfile.TemporaryDirectory() as home:
        client = NotebookClient(nbformat.read(path, 4), resources={"metadata": {"path": home}})
        client.execute(stderr=subprocess.DEVNULL)


def seconds_to_execute(folder):
    began = time.monotonic()
    with ThreadPoolExecutor(SANDBOXES_AT_ONCE) as pool:
        list(pool.map(execute, folder.rglob("*.ipynb")))
    return time.monotonic() - began


def grade(folder):
    """Seconds, and the peak megabytes: of the command's own process, and with its sandboxes."""
    began = time.monotonic()
    command = [sys.executable, "-m", "msw", "grade", folder]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    alone = together = 0
    while process.poll() is None:
        own = megabytes(process)
        sandboxes = sum(megabytes(child) for child in process.children(recursive=True))
        alone = max(alone, own)
        together = max(together, own + sandboxes)
        time.sleep(0.2)
    assert process.returncode == 0
    return time.monotonic() - began, alone, together


def megabytes(process):
    try:
        return process.memory_info().rss / 1e6
    except psutil.NoSuchProcess:
        return 0


def measure(lessons, students, *, with_peer):
    with class_folder(lessons, students) as folder:
        seconds, alone, together = grade(folder)
        print(f"{students} students: {seconds:.0f} s, or {seconds / students:.2f} s a student")
        print(f"  peak memory: {alone:.0f} MB, or {together:.0f} MB with the sandboxes", flush=True)
        if with_peer:
            peer = seconds_to_execute(folder)
            print(f"  nbclient: {peer:.0f} s, or {peer / students:.2f} s a student")
            print(f"  msw takes {seconds / peer:.2f}x its time", flush=True)


if __name__ == "__main__":
    numbers, *sizes = sys.argv[1:]
    lessons = [path for path in shipped() if path.name.partition("_")[0] in numbers.split(",")]
    ready_runtime()
    for size in sizes:
        measure(lessons, int(size), with_peer=len(sizes) == 1)
