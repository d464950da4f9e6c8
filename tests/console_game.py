"""Lesson 07 as a student may leave it: solved, and with its extras."""

import nbformat

from msw.classroom.lessons import tagged
from tests.lessons import shipped, with_solutions


def lesson(lang="en", *, solved=True):
    [path] = [path for path in shipped(lang) if path.name.startswith("07")]
    content = with_solutions(path.read_bytes()) if solved else path.read_bytes()
    return nbformat.reads(content.decode(), 4)


def definitions(notebook):
    """The code of the cells that only import and define."""
    sources = ["import random\nfrom collections import deque"]
    for cell in notebook.cells:
        if cell.id == "main" or any(tagged(cell, kind) for kind in ("given", "exercise", "model")):
            sources.append(cell.source)
    return "\n\n".join(sources) + "\n"


SOLVED = definitions(lesson())

WITH_AXES = """
def board_text(counts, opened):
    top = {between!r}.join({label} for number in range(1, len(counts[0]) + 1))
    lines = [top, "---+" + "-" * len(top)]
    for number, line in enumerate(counts, 1):
        marks = [str(n) if (number - 1, col) in opened else "#" for col, n in enumerate(line)]
        cells, label = {between!r}.join(marks), {label}
        lines.append({row})
    return "\\n".join(lines + {below})
"""
AXES = [
    WITH_AXES.format(between=" ", label="str(number)", row="f'{label} {cells}'", below="[]"),
    WITH_AXES.format(between="|", label="f'{number:02}'", row="f'{label}. {cells}'", below="[]"),
    WITH_AXES.format(between=" ", label="str(number)", row="label + cells + label", below="[top]"),
]
ONLY_ON_ONE_LINE = """
def read_guess(n, opened):
    while True:
        row, col = map(int, input("Sor,Oszlop: ").split(","))
        if 1 <= row <= n and 1 <= col <= n and (row - 1, col - 1) not in opened:
            return (row - 1, col - 1)
"""
ALSO_ON_ONE_LINE = """
def read_guess(n, opened):
    while True:
        parts = input("Sor: ").split(",")
        if not all(part.isdecimal() and 1 <= int(part) <= n for part in parts):
            continue
        row = int(parts[0]) - 1
        col = int(parts[1]) - 1 if len(parts) == 2 else read_number("Oszlop: ", 1, n) - 1
        if (row, col) not in opened:
            return (row, col)
"""
