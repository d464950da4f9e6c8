"""A teacher's exercise with many right answers, or whose reference returns nothing."""

import math
import re
from collections import deque
from pathlib import Path

import numpy as np
import pytest

import msw
from msw.checker import attempt
from msw.common.language import say
from msw.stepper.scene import scene
from msw.stepper.trace import record
from tests.oracles import define
from tests.samples import says


def said(fn, exercise):
    return repr(msw.check(fn, exercise=exercise))


# ---- Many right answers ----


def a_divisor(n):
    return n


def divides(got, expected, n):
    return got > 1 and n % got == 0


def test_accepts_decides_and_the_report_shows_one_right_answer():
    exercise = msw.Exercise(a_divisor, [4, 6, 9], accepts=divides)
    assert msw.check(lambda n: 3 if n == 9 else 2, exercise=exercise).passed
    assert f"{say('check.one_right')}:\n9\n\n{say('check.got')}:\n2" in said(lambda n: 2, exercise)
    assert "ZeroDivisionError" in said(lambda n: n // 0, exercise)


@pytest.mark.parametrize("odd", ["2", [2], np.array([2, 2])])
def test_an_answer_that_crashes_accepts_is_not_accepted(odd):
    exercise = msw.Exercise(a_divisor, [4], accepts=divides)
    assert says(said(lambda n: odd, exercise), "check.not_accepted")


def test_an_answer_that_hangs_accepts_is_not_accepted(monkeypatch):
    monkeypatch.setattr(attempt, "MOST_STEPS", 1000)

    def leads_home(parents, expected):
        place = 1
        while place:
            place = parents[place]
        return True

    exercise = msw.Exercise(lambda: {1: 0}, [()], accepts=leads_home)
    assert msw.check(lambda: {1: 1}, exercise=exercise).status == "failed"


def test_accepts_gets_raw_answers_and_may_spoil_all_that_it_gets():
    calls = []

    def accepts(got, expected, cells):
        calls.append(repr((got, expected, cells)))
        cells.clear()
        return got.pop() == expected.pop()

    def student(cells):
        cells.reverse()
        return cells

    inputs = [[(1, 1), (0, 0)]]
    exercise = msw.Exercise(lambda cells: cells, inputs, returns="cells", accepts=accepts)
    assert say("check.got") + ":\n[(0, 0), (1, 1)]" in said(student, exercise)
    assert "([(0, 0), (1, 1)], [(1, 1), (0, 0)], [(1, 1), (0, 0)])" in calls


@pytest.mark.parametrize(
    ("accepts", "message"),
    [
        (divides, "teacher.rejects"),
        (lambda got, expected: True, "teacher.accepts_fails"),
    ],
)
def test_accepts_must_accept_the_reference(accepts, message):
    with pytest.raises(ValueError) as refusal:
        msw.check(lambda n: 2, exercise=msw.Exercise(a_divisor, [1], accepts=accepts))
    assert says(refusal.value, message, call="a_divisor(1)", answer=1)


# ---- In place ----


def mirror(grid):
    for line in grid:
        line.reverse()


MIRROR = msw.Exercise(mirror, [[[1]], [[1, 2]]])


def test_changed_arguments_are_compared_whatever_is_returned():
    def also_returns(grid):
        mirror(grid)
        return grid

    for fn in (mirror, also_returns):
        report = msw.check(fn, exercise=MIRROR)
        assert (report.status, report.warnings) == ("passed", [])
    for fn in (len, lambda grid: [line[::-1] for line in grid]):
        report = msw.check(fn, exercise=MIRROR)
        assert says(report, "check.unchanged", name="grid", expected=[[2, 1]])
        assert report.mistake is None


def test_an_empty_body_is_still_to_do():
    def mirror(grid):
        """Turn each row round."""

    assert msw.check(mirror, exercise=MIRROR).status == "todo"


def test_an_input_that_the_reference_leaves_alone_is_compared_and_drawn():
    text = said(lambda grid: grid[0].__setitem__(0, 7), MIRROR)
    assert says(text, "check.differs_after", name="grid[0][0]", got=7, expected=1)
    assert say("check.expected_after", name="grid") + "\n    0\n 0  1" in text
    assert say("check.got_after", name="grid") + "\n    0\n 0 !7!" in text


@pytest.mark.parametrize(
    ("fn", "words"),
    [
        (
            lambda grid: grid.clear(),
            say("check.differs_after", name="grid", got=[], expected=[[1]]),
        ),
        (lambda grid: grid.append(grid), say("check.changed_otherwise")),
        (lambda grid: grid.append(3), "[[1], 3]"),
        (lambda grid: grid[4], "IndexError"),
    ],
)
def test_an_argument_may_be_left_in_any_state(fn, words):
    assert words in said(fn, MIRROR)


def test_several_arguments_may_change_and_the_others_should_not():
    def serve(queue, served, limits):
        served.add(queue.popleft())

    def also_clears(queue, served, limits):
        serve(queue, served, limits.clear())

    exercise = msw.Exercise(serve, [(deque([1, 2]), {0}, [5])])
    assert says(said(lambda queue, *_: queue.popleft(), exercise), "check.unchanged", name="served")
    assert "IndexError" in said(lambda queue, *_: queue[9], exercise)
    report = msw.check(also_clears, exercise=exercise)
    assert (report.status, len(report.warnings)) == ("passed", 1)


def test_objects_are_compared_by_their_fields():
    class Counter:
        def __init__(self):
            self.count, self.itself, self.unknown = 0, self, np.array([math.nan])

    def tick(counter):
        counter.count += 1

    exercise = msw.Exercise(tick, [Counter()])
    assert msw.check(lambda counter: tick(counter), exercise=exercise).passed
    assert "{'count': 2" in said(lambda counter: tick(counter) or tick(counter), exercise)
    with pytest.raises(ValueError, match=say("teacher.incomparable", name="items")):
        msw.check(len, exercise=msw.Exercise(lambda items: items.clear(), [{Counter()}]))


def test_a_reference_that_sometimes_returns_may_scribble_on_its_input():
    def find(grid):
        tile, grid[0][0] = grid[0][0], "seen"
        return tile or None

    exercise = msw.Exercise(find, [[[0]], [[1]]])
    assert msw.check(lambda grid: grid[0][0] or None, exercise=exercise).passed


def test_accepts_gets_the_changed_argument():
    def same_tiles(got, expected, grid):
        return got != grid and sorted(got[0]) == sorted(expected[0])

    exercise = msw.Exercise(mirror, [[[1, 2, 3]]], accepts=same_tiles)
    report = msw.check(lambda grid: grid[0].append(grid[0].pop(0)), exercise=exercise)
    assert (report.status, report.warnings) == ("passed", [])
    assert "\n    0  1  2\n 0  3  2  1" in said(len, exercise)


# ---- Printing ----


def stairs(n):
    for step in range(1, n + 1):
        print(" " * (n - step) + "*" * step)


@pytest.mark.parametrize(
    ("fn", "words"),
    [
        (lambda n: stairs(n) or print(" "), say("check.passed", name="<lambda>")),
        (lambda n: "*" * n, say("check.printed_nothing")),
        (lambda n: print("*"), say("check.print_nothing")),
        (
            lambda n: n and print("*"),
            say("check.line_differs", number=1, got="'*'", expected="' *'"),
        ),
        (lambda n: n and (stairs(n), stairs(n)), say("check.line_extra", number=2, got="'*'")),
    ],
)
def test_what_is_printed_is_compared_and_not_shown(fn, words, capsys):
    assert words in said(fn, msw.Exercise(stairs, range(3)))
    assert capsys.readouterr().out == ""


def test_printed_text_may_ignore_spaces():
    exercise = msw.Exercise(stairs, [2], returns="text")
    assert msw.check(lambda n: print("*\n* *"), exercise=exercise).passed
    assert not msw.check(lambda n: print("*\n*"), exercise=exercise).passed


def test_the_prints_of_a_reference_that_returns_do_not_count(capsys):
    exercise = msw.Exercise(lambda n: print(n) or n, [1])
    assert msw.check(lambda n: n, exercise=exercise).passed
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        (lambda n: None, "teacher.does_nothing"),
        (lambda n: print("x" * 20_000), "teacher.prints_much"),
    ],
)
def test_a_reference_must_give_something_to_compare(reference, message):
    with pytest.raises(ValueError) as refusal:
        msw.check(lambda n: n, exercise=msw.Exercise(reference, [1]))
    assert says(refusal.value, message)


# ---- The reference manual's example of many right answers ----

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
    assert any(solve(maze) != exercise.reference(maze) for maze in corners)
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
    assert say("check.one_right") + "\n    0  1  2\n 0 [0][1][2]\n 1  .  .  ." in repr(report)
    assert say("check.got") + "\n    0  1  2\n 0 [0] . [4]\n 1 [1][2][3]" in repr(report)
    assert not any(says(report, f"check.{key}") for key in ("is_missing", "is_extra", "expected"))


# ---- A result that must be used ----


def test_a_trial_is_called_in_place_of_the_function():
    exercise = msw.Exercise(lambda n: lambda x: x + n, [1, 2], trial=lambda fn, n: fn(n)(10))
    assert msw.check(lambda n: n.__add__, exercise=exercise).passed
    assert says(said(lambda n: n.__mul__, exercise), "check.value_differs", got=10, expected=11)
    assert "ZeroDivisionError" in said(lambda n: lambda x: x // 0, exercise)
