"""`msw grade` on a class with three lessons each: python -m tests.benchmarks.grading [STUDENTS ...]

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

LESSONS = shipped()[2:5]


def hand_in(lesson, student):
    notebook = nbformat.reads(with_solutions(lesson.read_bytes()).decode(), 4)
    for cell, starter in zip(notebook.cells, nbformat.read(lesson, 4).cells, strict=True):
        if not tagged(cell, "exercise"):
            continue
        if student % 3 > 0 and "..." not in starter.source:
            cell.source = starter.source.replace(":\n", f":\n    tries = {student}\n", 1)
        if student % 3 == 2:
            cell.source = cell.source.replace("opened.add(other)", "pass")
    return notebook


def write_class(folder, students):
    for student in range(students):
        home = folder / f"student {student}"
        home.mkdir()
        for lesson in LESSONS:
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


def measure(students, *, with_peer):
    with tempfile.TemporaryDirectory() as home:
        write_class(Path(home), students)
        seconds, megabytes = grade(home)
        print(f"{students} students: {seconds:.0f} s, {megabytes:.0f} MB", flush=True)
        if with_peer:
            peer = seconds_to_execute(Path(home))
            print(f"  {seconds / peer:.2f}x the time of nbclient ({peer:.0f} s)", flush=True)
    return seconds


if __name__ == "__main__":
    first, *larger = [int(word) for word in sys.argv[1:]] or [30, 300]
    first_seconds = measure(first, with_peer=True)
    for students in larger:
        print(f"  {measure(students, with_peer=False) / first_seconds:.1f}x the time of {first}")
