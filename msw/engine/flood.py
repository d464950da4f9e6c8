"""The flood fill: a breadth-first search."""

from collections import deque

from msw.engine.cells import Cell, Grid, around


def flood(counts: Grid, start: Cell, seen: set[Cell]) -> list[Cell]:
    """The cells that a click on `start` opens, nearest first. They are also added to `seen`.

    The flood never enters a cell of `seen`. A game keeps its open cells there, its flags, and a
    fence around the board, so one test does the work of three.
    """
    opened = []
    seen.add(start)
    queue = deque([start])
    while queue:
        row, col = cell = queue.popleft()
        opened.append(cell)
        if counts[row][col] == 0:
            for neighbor in around(row, col):
                if neighbor not in seen:
                    seen.add(neighbor)  # now, not when it leaves: so it joins the queue only once
                    queue.append(neighbor)
    return opened
