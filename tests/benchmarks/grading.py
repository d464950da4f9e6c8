"""`msw grade` on a class: python -m tests.benchmarks.grading 02,03,04 30 [300]

That names the lessons that each student hands in, and the size of one class or more.

Its peer only executes the same notebooks with nbclient, as many at once. A third of the students
solved everything, a third left the planted bugs in, and a third also marks no cell in the flood.
"""

import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
import psutil
from nbclient import NotebookClient

from msw.cli.grading.classroom import KERNELS_AT_ONCE
from msw.cli.lessons import shipped, tagged, with_solutions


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


def write_class(folder, lessons, students):
    for student in range(students):
        home = folder / f"student {student}"
        home.mkdir()
        for lesson in lessons:
            nbformat.write(hand_in(lesson, student), home / lesson.name)


def execute(path):
    with tempfile.TemporaryDirectory() as home:
        client = NotebookClient(nbformat.read(path, 4), resources={"metadata": {"path": home}})
        client.execute(stderr=subprocess.DEVNULL)


def seconds_to_execute(folder):
    began = time.monotonic()
    with ThreadPoolExecutor(KERNELS_AT_ONCE) as pool:
        list(pool.map(execute, folder.rglob("*.ipynb")))
    return time.monotonic() - began


def grade(folder):
    """Seconds, and the most megabytes that the command's own process held."""
    began = time.monotonic()
    command = [sys.executable, "-m", "msw", "grade", folder]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    most = 0
    while process.poll() is None:
        most = max(most, process.memory_info().rss)
        time.sleep(0.2)
    assert process.returncode == 0
    return time.monotonic() - began, most / 1e6


def measure(lessons, students, *, with_peer):
    with tempfile.TemporaryDirectory() as home:
        write_class(Path(home), lessons, students)
        seconds, megabytes = grade(home)
        print(f"{students} students: {seconds:.0f} s, {megabytes:.0f} MB", flush=True)
        if with_peer:
            peer = seconds_to_execute(Path(home))
            print(f"  {seconds / peer:.2f}x the time of nbclient ({peer:.0f} s)", flush=True)
    return seconds


if __name__ == "__main__":
    numbers = sys.argv[1].split(",")
    chosen = [path for path in shipped() if path.name.split("_")[0] in numbers]
    first, *larger = map(int, sys.argv[2:])
    first_seconds = measure(chosen, first, with_peer=True)
    for size in larger:
        times = measure(chosen, size, with_peer=False) / first_seconds
        print(f"  {times:.2f}x the time of {first}")
