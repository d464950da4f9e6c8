"""The reference's example of an exercise with many right answers."""

import re
from pathlib import Path

import pytest

import msw
from msw.stepper.scene import scene
from msw.stepper.trace import record
from tests.oracles import define

REFERENCE = (Path(msw.__file__).parent / "README.md").read_text(encoding="utf-8")
[EXAMPLE] = [code for code in re.findall(r"```python\n(.*?)```", REFERENCE, re.S) if "SE" in code]

STUDENT = """
from collections import deque

def solve(maze):
    rows, cols = len(maze), len(maze[0])
    start = [(r, c) for r in range(rows) for c in range(cols) if maze[r][c] == "S"][0]
    came_from = {start: None}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if maze[row][col] == "E":
            path = [(row, col)]
            while came_from[path[0]]:
                path.insert(0, came_from[path[0]])
            return path
        for r, c in [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]:
            if 0 <= r < rows and 0 <= c < cols and maze[r][c] != "#" and (r, c) not in came_from:
                came_from[r, c] = row, col
                queue.append((r, c))
    return []
"""


@pytest.fixture(scope="module")
def exercise():
    return define(f"import msw\n{EXAMPLE}", "exercise")


def test_another_shortest_path_is_right(exercise):
    solve = define(STUDENT)
    corners = [["S", "."], [".", "E"]], [["E", "."], [".", "S"]], [[".", "S"], ["E", "."]]
    assert any(solve(maze) != exercise.spec.reference(maze) for maze in corners)
    report = msw.check(solve, exercise=exercise)
    assert (report.status, report.warnings) == ("passed", [])


@pytest.mark.parametrize(
    ("right", "wrong", "smallest"),
    [
        (' and maze[r][c] != "#"', "", ["S#E"]),
        ("(row, col - 1), ", "", ["ES"]),
        ("return path", "return path[::-1]", ["SE"]),
        ("(row + 1, col), ", "(row + 1, col), (row + 1, col + 1), ", ["S.", ".E"]),
        ("popleft", "pop", ["S.E", "..."]),
    ],
)
def test_the_smallest_maze_is_found_and_can_be_watched(exercise, right, wrong, smallest):
    solve = define(STUDENT.replace(right, wrong))
    case = msw.check(solve, exercise=exercise).case
    assert ["".join(row) for row in case.args[0]] == smallest
    assert case.shape == (len(smallest), len(smallest[0]))
    trace = record(solve, case.setting())
    row, col = trace.turns[0].cell
    assert smallest[row][col] == "S"
    grid = scene(trace)["grid"]
    assert (grid["faces"], grid["covered"]) == (list("".join(smallest)), False)


def test_both_paths_are_drawn_and_no_cell_is_blamed(exercise):
    report = msw.check(define(STUDENT.replace("popleft", "pop")), exercise=exercise)
    assert "One right answer\n    0  1  2\n 0 [S][.][E]\n 1  .  .  ." in repr(report)
    assert "Yours\n    0  1  2\n 0 [S] . [E]\n 1 [.][.][.]" in repr(report)
    assert not re.search("missing|extra|Expected", repr(report))
