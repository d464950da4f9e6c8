"""The flood fill: a breadth-first search (BFS).

A click on a 0 opens all its neighbors. Those that are 0 too open theirs, and so on. The queue
gives cells back in the order in which they joined, so the flood spreads outward, ring by ring.
"""

from collections import deque
from collections.abc import Container

from msw.engine.cells import Cell, Grid, around


def flood(counts: Grid, start: Cell, blocked: Container[Cell] = ()) -> list[Cell]:
    """The cells that a click on `start` opens, nearest first. It enters no `blocked` cell."""
    rows, cols = len(counts), len(counts[0])
    opened = []
    seen = {start}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        opened.append(cell)
        row, col = cell
        if counts[row][col] != 0:
            continue  # a number opens, but the flood stops there
        for neighbor in around(row, col):  # all 8, even off the board
            if neighbor not in seen:
                r, c = neighbor
                on_board = 0 <= r < rows and 0 <= c < cols
                if on_board and neighbor not in blocked:
                    seen.add(neighbor)  # now, not when it leaves: so it joins only once
                    queue.append(neighbor)
    return opened
