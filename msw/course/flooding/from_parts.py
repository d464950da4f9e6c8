"""The flood as lesson 03 builds it: out of the student's own two smaller functions.

A student's help leads to these. The flood in `solutions.py` needs only `neighbors`, so that is
the one that later lessons are given, and that the stepper shows for "queue".
"""

from collections import deque

from msw.course.flooding.solutions import new_neighbors, spreads
from msw.engine.cells import Cell, Grid


def flood_fill(counts: Grid, start: Cell) -> set[Cell]:
    opened = {start}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if spreads(counts, cell):
            for other in new_neighbors(counts, cell, opened):
                opened.add(other)
                queue.append(other)
    return opened


def flood_turns(counts: Grid, start: Cell) -> list[Cell]:
    turns = []
    opened = {start}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        turns.append(cell)
        if spreads(counts, cell):
            for other in new_neighbors(counts, cell, opened):
                opened.add(other)
                queue.append(other)
    return turns
