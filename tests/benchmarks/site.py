"""The static site's size and speed: python -m tests.benchmarks.site"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.browser.lab import chromium
from tests.browser.site.lite import SiteTab, build, npm_pyodide, serving

TURNS = 3
# Prints the seconds that a check of each exercise's reference takes.
CHECKS = """
import json, time, msw
from msw.course.catalog import EXERCISES

seconds = {}
for name, exercise in EXERCISES.items():
    began = time.perf_counter()
    report = msw.check(exercise.reference, exercise=name)
    seconds[name] = time.perf_counter() - began
    assert report.passed, name
print(json.dumps(seconds))
"""


def megabytes(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def seconds_to_the_first_board(browser, url):
    """From following the link with an empty cache, running the first cell as soon as it can."""
    with SiteTab(browser, url) as tab:
        began = time.perf_counter()
        notebook = tab.visit()
        notebook.start(1)
        notebook.cell(0, 0).wait_for()
        return time.perf_counter() - began


def compare_checks(browser, url):
    native_turns = []
    site_turns = []
    with SiteTab(browser, url) as tab:
        for _ in range(TURNS):
            native_turns.append(json.loads(subprocess.check_output([sys.executable, "-c", CHECKS])))
            site_turns.append(json.loads(tab.visit().python(CHECKS)))

    ratios = {}
    for name in native_turns[0]:
        native = median(turn[name] for turn in native_turns)
        in_the_site = median(turn[name] for turn in site_turns)
        ratios[name] = in_the_site / native
        print(f"{name:24} {native:5.2f} s native, {in_the_site:5.2f} s there: {ratios[name]:.1f}x")
    print(
        f"A check: {median(ratios.values()):.1f}x native, and at most {max(ratios.values()):.1f}x"
    )


def main():
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch)
        build(site, "--pyodide", npm_pyodide())
        size = megabytes(site)
        without_pyodide = size - megabytes(site / "static" / "pyodide")
        print(f"The site: {without_pyodide:.0f} MB, and {size:.0f} MB with its own Pyodide")
        with serving(site) as url, chromium() as browser:
            times = [seconds_to_the_first_board(browser, url) for _ in range(TURNS)]
            print(f"The first board: {median(times):.1f} s")
            compare_checks(browser, url)


if __name__ == "__main__":
    main()
