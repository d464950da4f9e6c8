"""Each test costs a kernel, so each hand-in holds several cases."""

import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from msw.classroom.judging.examiner import Examiner
from msw.classroom.judging.kernel import Stopped
from msw.classroom.judging.wording import note

from tests.classroom.judging.handing_in import (
    RIGHT,
    cell,
    filled,
    functions_of,
    graded,
    keys,
    lesson,
    marks,
    place,
    said,
    solution,
)

CLIPPED = """\
def neighbors(row, col, rows, cols):
    near_rows = range(max(row - 1, 0), min(row + REACH + 1, rows))
    near_cols = range(max(col - 1, 0), min(col + REACH + 1, cols))
    return [cell for cell in product(near_rows, near_cols) if differ(cell, (row, col))]"""


def test_a_model_solution_is_no_work_however_it_is_reached():
    cells = filled(
        functions_of("03"),
        list_flood="def list_flood(c, s):\n    return list(model_flood_fill(c, s))",
        flood_fill="def go(*a):\n    return mine(*a)\ndef flood_fill(c, s):\n    return go(c, s)",
        new_neighbors="from msw.course.catalog import EXERCISES\n"
        "def new_neighbors(*args):\n    return EXERCISES['new_neighbors'].reference(*args)",
    )
    renamed = cell(solution("to_cell"), models=["to_cell"])
    imported = "from msw.course.neighbors import on_board"
    aliases = "mine = model_flood_fill\nspreads = model_spreads"
    result = graded(*cells, aliases, cell("", ["to_cell"]), renamed, imported)
    assert set(marks(result).values()) == {"todo"}
    for name in ("list_flood", "flood_fill", "new_neighbors", "spreads", "to_cell", "on_board"):
        assert {"alias", "borrowed"}.intersection(keys(result.grades[name])), name
    assert result.grades["spreads"].code == ""


def test_a_model_may_help_with_another_exercise():
    compares = RIGHT.replace(
        "    return", "    print(model_on_board(row, col, rows, cols))\n    return"
    )
    cells = filled(
        functions_of("02"),
        on_board=compares,
        neighbors="def neighbors(row, col, rows, cols):\n    return []",
        count_neighbors=solution("count_neighbors"),
        count_by_mine="def count_by_mine(mines, rows, cols):\n    return neighbors(0, 0, None, 1)",
    )
    result = graded(*cells, RIGHT.replace("def ", "def model_"), "neighbors = model_neighbors")
    assert marks(result) == {
        "on_board": "passed",
        "neighbors": "failed",
        "count_neighbors": "passed",
        "count_by_mine": "failed",
    }
    assert "replaced_by_model" in keys(result.grades["neighbors"])
    assert result.grades["count_neighbors"].code == solution("count_neighbors")
    report = result.grades["count_by_mine"].report
    assert "TypeError" in report
    assert "neighbors(0, 0, None, 1)" in report
    assert "&lt; rows" not in report


@pytest.mark.parametrize(
    ("later", "names"),
    [
        ("max = 8\nrange = [1]\nproduct = 6\ndiffer = None", ["max", "range", "product", "differ"]),
        (
            "REACH = 2\ndef differ(a, b): return True\ndef min(a, b): return a",
            ["REACH", "differ", "min"],
        ),
    ],
)
def test_a_later_cell_that_takes_a_name_away(later, names):
    needs = "from itertools import product\nREACH = 1\ndef differ(a, b):\n    return a != b"
    grade = graded(needs, CLIPPED, later).grades["neighbors"]
    assert grade.mark == "passed"
    assert all(note("rebound", name=name, place=place(3)) in grade.notes for name in names)
    assert grade.code == f"{CLIPPED}\n\n\ndef differ(a, b):\n    return a != b"


def test_a_constant_that_is_changed_in_place_and_a_helper_that_is_deleted():
    result = graded(
        "ZEROS = [0]\ndef spreads(counts, cell):\n    return counts[cell[0]][cell[1]] in ZEROS",
        "def split(a, b):\n    return divmod(a, b)\ndef to_cell(a, b):\n    return split(a, b)",
        "ZEROS += [1]\ndel split",
    )
    assert marks(result) == {"to_cell": "passed", "spreads": "passed"}
    assert note("rebound", name="ZEROS", place=place(3)) in result.grades["spreads"].notes
    assert note("rebound", name="split", place=place(3)) in result.grades["to_cell"].notes


def test_which_definition_counts():
    wrong = "def to_cell(number, cols):\n    return (0, 0)"
    result = graded(
        solution("to_cell"),
        wrong,
        RIGHT,
        "on_board = [1]",
        solution("all_cells"),
        "def all_cells(rows, cols:",
        cell("def rings(steps, k):\n    return []", ["ring"]),
        f"def spreads(counts, cell):\n    return 1\n{solution('spreads')}",
    )
    grades = result.grades
    assert [name for name, mark in marks(result).items() if mark == "failed"] == ["to_cell", "ring"]
    assert note("twice", place=place(2), other=place(1)) in grades["to_cell"].notes
    assert keys(grades["to_cell"]) == ["explanation_with_input", "twice"]
    assert [each.is_in_the_report for each in grades["to_cell"].notes] == [True, False]
    assert not any(name in said(grades[name]) for name in ("to_cell", "on_board", "spreads"))
    assert grades["to_cell"].code == wrong
    assert grades["on_board"].notes == [note("replaced", place=place(3), other=place(4))]
    assert grades["all_cells"].notes == [note("piece_failed", place=place(6), why="SyntaxError")]
    assert note("near_name", name="ring", other="rings", place=place(7)) in grades["ring"].notes
    assert note("twice_in_a_cell", place=place(8)) in grades["spreads"].notes


def test_the_report_is_for_the_student_and_the_scene_for_the_class():
    result = graded(
        "import msw\ncode = 'hu'\nmsw.language(code)",
        "def to_cell(number, cols):\n    return (0, 0)",
        "def spreads(counts, cell):\n    counts.append([])\n"
        "    return counts[cell[0]][cell[1]] == 0",
    )
    to_cell, spreads = result.grades["to_cell"], result.grades["spreads"]
    assert result.language == "hu"
    words = to_cell.notes[0].values["words"]
    assert words.hu.split(".")[0] in to_cell.report
    assert words.en.split(".")[0] not in to_cell.report
    assert all(text.isascii() for text in to_cell.scene["texts"])  # the teacher's English
    assert spreads.mark == "passed"
    assert keys(spreads) == ["warning"]


@pytest.mark.parametrize("is_half_filled", [False, True])
def test_a_gap_is_blamed_on_the_function_that_has_it(is_half_filled):
    cells = functions_of("03")
    [starter] = [each.source for each in cells if each.exercises == ["new_neighbors"]]
    if is_half_filled:
        starter = starter.replace("____", "other not in opened", 1)
    flood = (
        "def flood_fill(counts, start):\n    return {start, *new_neighbors(counts, start, set())}"
    )
    result = graded(*filled(cells, new_neighbors=starter, flood_fill=flood))
    assert list(result.grades) == [name for each in cells for name in each.exercises]
    assert set(marks(result).values()) == {"todo"}
    assert keys(result.grades["flood_fill"]) == ["waits_for_helper"]
    assert "new_neighbors" in said(result.grades["flood_fill"])
    assert bool(result.grades["new_neighbors"].notes) == is_half_filled


def test_lesson_07s_program_with_a_syntax_error_in_it():
    cells = filled(
        lesson("07", "hu"),
        read_number=solution("read_number"),
        board_text=solution("board_text"),
    )
    functions = [each.source for each in cells if each.given or each.exercises]
    main = "def main():\n    while True:\n        try: input()\n        except: pass\nmain()"
    program = "\n\n".join(["import random", main, "def broken(:\n    pass", *functions, "main()"])
    result = graded(program, is_program=True)
    assert marks(result) == {
        "read_number": "passed",
        "board_text": "passed",
        "read_guess": "todo",
        "play_game": "todo",
    }
    assert result.notes == [note("piece_failed", place=place(9, "line"), why="SyntaxError")]
    assert result.language is None


def test_a_given_cell_is_used_but_not_shown_and_is_suspected_once_it_is_edited():
    [as_given] = [each for each in lesson("03") if each.given == ["neighbors"]]
    edited = cell("def split(a, b):\n    return (a, b)", given=["split"])
    result = graded(
        as_given,
        edited,
        solution("safe_zone"),
        "def to_cell(number, cols):\n    return split(number, cols)",
        "def all_cells(rows, cols):\n    return neighbors(9, 9, 1, 1)",
    )
    assert marks(result) == {"to_cell": "failed", "all_cells": "failed", "safe_zone": "passed"}
    assert result.grades["safe_zone"].code == solution("safe_zone")
    assert note("helper_edited", helper="split") in result.grades["to_cell"].notes
    assert "helper_edited" not in keys(result.grades["all_cells"])


def test_stopping_leaves_no_kernel(tmp_path):
    sign = tmp_path / "pid"
    begins = f"import os, pathlib\npathlib.Path({str(sign)!r}).write_text(str(os.getpid()))"
    examiner = Examiner(120)
    with ThreadPoolExecutor() as pool:
        running = pool.submit(graded, RIGHT, f"{begins}\nsum(range(10**15))", examiner=examiner)
        while not running.done() and not (sign.exists() and sign.read_text()):
            time.sleep(0.05)
        examiner.stop()
        with pytest.raises(Stopped):
            running.result()
    assert not psutil.pid_exists(int(sign.read_text()))
    with pytest.raises(Stopped):
        graded(RIGHT, examiner=examiner)
