"""`msw grade` on a class, in which each student hands in the named lessons.

    python -m tests.benchmarks.grading 02,03,04 30   # against only executing them
    python -m tests.benchmarks.grading 08 30 300     # a small class against a large one

A third of the students solved everything, a third left the planted bugs in, and a third also
marks no cell in lesson 03's flood.
"""

import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import mean

import nbformat
import psutil
from nbclient import NotebookClient

from msw.classroom.grade import KERNELS_AT_ONCE
from msw.classroom.lessons import shipped, tagged, with_solutions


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


def compare_with_nbclient(lessons, students):
    with class_folder(lessons, students) as folder:
        seconds, megabytes = grade(folder)
        peer = seconds_to_execute(folder)
    print(f"{students} students: {seconds:.0f} s, {megabytes:.0f} MB")
    print(f"{seconds / peer:.2f}x the time of nbclient ({peer:.0f} s)")


def compare_sizes(lessons, few, many):
    """The small class is graded over and over while the large one is graded once.

    A machine's speed drifts during so long a run, and this way both classes meet the same drift.
    """
    turns = []
    with (
        class_folder(lessons, few) as small,
        class_folder(lessons, many) as large,
        ThreadPoolExecutor(1) as pool,
    ):
        large_run = pool.submit(grade, large)
        while not large_run.done():
            turns.append(grade(small))
    turns.pop()  # for a part of the last one, it had the machine to itself
    times, memories = zip(*turns, strict=True)
    seconds, megabytes = large_run.result()
    print(f"{few} students: {[round(each) for each in times]} s, {max(memories):.0f} MB")
    print(f"{many} students: {seconds:.0f} s, {megabytes:.0f} MB")
    print(f"{seconds / mean(times):.2f}x the time of {few}")


if __name__ == "__main__":
    numbers = sys.argv[1].split(",")
    chosen = [path for path in shipped() if path.name.split("_")[0] in numbers]
    sizes = [int(size) for size in sys.argv[2:]]
    if len(sizes) == 1:
        compare_with_nbclient(chosen, *sizes)
    else:
        compare_sizes(chosen, *sizes)
