"""The floods that msw gives away: to the lessons after 03, and as "queue" and "stack" to `watch`.

They need only `neighbors`. Lesson 03's own `flood_fill`, to which a student's help leads, is built
out of the student's two smaller functions. Students read both under that one name, so each has a
module of its own.
"""

from collections import deque

from msw.course.neighbors import neighbors
from msw.engine.cells import Cell, Grid


def flood_fill(counts: Grid, start: Cell) -> set[Cell]:
    rows, cols = len(counts), len(counts[0])
    opened = {start}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if counts[row][col] == 0:
            for cell in neighbors(row, col, rows, cols):
                if cell not in opened:
                    opened.add(cell)
                    queue.append(cell)
    return opened


def stack_fill(counts: Grid, start: Cell) -> set[Cell]:
    rows, cols = len(counts), len(counts[0])
    opened = {start}
    stack = [start]
    while stack:
        row, col = stack.pop()
        if counts[row][col] == 0:
            for cell in neighbors(row, col, rows, cols):
                if cell not in opened:
                    opened.add(cell)
                    stack.append(cell)
    return opened
