"""The engine and the tracer against their peers: python -m tests.benchmarks.engine"""

import sys
import tempfile
import time
import tracemalloc
from pathlib import Path
from statistics import median

import numpy as np
from scipy import ndimage

import msw
from tests.oracles import textbook


def ratio(first, second, turns=9):
    """The median of first's time over second's, timed in turns."""

    def seconds(action):
        began = time.perf_counter()
        action()
        return time.perf_counter() - began

    return median(seconds(first) / seconds(second) for _ in range(turns))


def counting():
    mines = np.random.default_rng(0).random((1000, 1000)) < 0.2
    block = np.ones((3, 3), dtype=np.uint8)
    speed = ratio(
        lambda: ndimage.convolve(mines.view(np.uint8), block, mode="constant"),
        lambda: msw.Field(mines).counts,
    )
    print(f"counts, 1000x1000: {speed:.1f}x faster than scipy")


def flooding(name, mines):
    field = msw.Field(mines)
    counts = field.counts.tolist()
    speed = ratio(lambda: textbook(counts, (0, 0)), lambda: msw.Game.on(field).reveal(0, 0))
    tracemalloc.start()
    msw.Game.on(field).reveal(0, 0)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    print(f"flood, {name} 500x500: {speed:.2f}x faster than a textbook BFS, peak {peak:.0f} MB")


def corridor():
    mines = np.zeros((500, 500), dtype=bool)
    mines[3::8, :-3] = mines[7::8, 3:] = True
    return mines


def later_moves():
    def clicks(side):
        game = msw.Game.on(msw.Field([[0] * side, [1] * side] * (side // 2)))
        game.reveal(0, 0)
        return lambda: [(game.reveal(2, 2), game.undo()) for _ in range(2000)]

    print(f"a later move, 1000x1000 against 10x10: {ratio(clicks(1000), clicks(10)):.2f}x the time")


def tracing():
    field, lines = msw.Field.random(50, 50, 0), []

    def record(frame, event, arg):
        lines.append(frame.f_lineno)
        return record

    def lines_only():
        lines.clear()
        sys.settrace(record)
        textbook(field.counts.tolist(), (0, 0))
        sys.settrace(None)

    cost = ratio(lambda: msw.trace(textbook, field, (0, 0)).worklist, lines_only)
    print(f"tracing {len(lines)} lines: {cost:.1f}x a tracer that records only lines")
    with tempfile.TemporaryDirectory() as folder:
        msw.watch(textbook, field, (0, 0)).save_html(page := Path(folder, "page.html"))
        print(f"its saved page: {page.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    counting()
    flooding("empty", np.zeros((500, 500), dtype=bool))
    flooding("winding", corridor())
    later_moves()
    tracing()
