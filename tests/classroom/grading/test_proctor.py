"""Judging as the student saw it. Each test costs a sandbox, so most hold several cases."""

import json

import pytest

from msw.classroom.lessons import tagged
from tests.classroom.grading.handing_in import (
    RIGHT,
    WRONG,
    cell,
    graded,
    lesson,
    marks,
    notebook,
    notes_of,
    result_of,
    solution,
)
from tests.wording import says

pytestmark = pytest.mark.slow


def test_an_untouched_starter_never_replaces_a_definition():
    first, *others = lesson("01")
    result = graded(first, RIGHT, *others)
    assert marks(result).pop("to_cell") == "passed"
    assert {marks(result)[name] for name in ("retry_mines", "place_mines")} == {"todo"}
    assert result.notes == []


def test_a_statement_that_fails_costs_only_itself():
    result = graded(
        f"print(nowhere)\n{RIGHT}",
        f"%pip install x\n!ls\n{solution('ring')}\ninput()\nexit()",
        f"def broken(:\n    pass\n\n{solution('all_cells')}",
        "def spreads(counts, cell)\n    return True",
    )
    assert marks(result) == {
        "to_cell": "passed",
        "ring": "passed",
        "all_cells": "passed",
        "spreads": "failed",
    }
    assert "NameError" in notes_of(result)
    assert "SyntaxError" in notes_of(result)
    spreads = result.grades["spreads"]
    assert (spreads.mistake, spreads.code[:11]) == ("syntax-error", "def spreads")


def test_a_function_may_use_the_students_own_module_and_data():
    uses = "import tools\ndef to_cell(number, cols):\n    return tools.split(number, cols)"
    reads = "def spreads(counts, cell):\n    zero = int(open('data/zero.txt').read())\n"
    reads += "    return counts[cell[0]][cell[1]] == zero"
    files = {
        "work.ipynb": notebook(uses, reads),
        "tools.py": "def split(a, b):\n    return divmod(a, b)",
        "data/zero.txt": "0",
    }
    assert marks(result_of(files)) == {"to_cell": "passed", "spreads": "passed"}


@pytest.mark.parametrize("body", ["return []", "...", "while True: pass"])
def test_a_slip_in_a_helper_costs_one_point(body):
    result = graded(f"def neighbors(row, col, rows, cols):\n    {body}", solution("safe_zone"))
    assert marks(result)["neighbors"] != "passed"
    assert marks(result)["safe_zone"] == "passed"
    assert says(notes_of(result.grades["safe_zone"]), "grading.right_helper", names="neighbors")


@pytest.mark.parametrize(
    "helper",
    [
        cell("def neighbors(row, col, rows, cols)\n    return []"),
        cell(solution("neighbors"), "exercise:neighbors", kind="markdown"),
    ],
)
def test_a_helper_that_did_not_run_costs_one_point_too(helper):
    assert marks(graded(helper, solution("safe_zone")))["safe_zone"] == "passed"


def test_a_check_may_name_its_exercise_and_an_emptied_cell_is_not_done():
    mine = RIGHT.replace("to_cell", "mine")
    result = graded(
        f"import msw\n{mine}\nmsw.check(mine, exercise='to_cell')", cell("", "exercise:ring")
    )
    assert marks(result) == {"to_cell": "passed", "ring": "todo"}
    assert says(notes_of(result), "grading.lacks_exercises", lesson="04_breadth_first")


def test_a_right_helper_does_not_mend_a_wrong_caller():
    caller = "def safe_zone(row, col, rows, cols):\n    return neighbors(row, col, rows, cols)"
    result = graded("def neighbors(row, col, rows, cols):\n    return []", caller)
    assert marks(result) == {"neighbors": "failed", "safe_zone": "failed"}


def test_a_cell_that_is_no_longer_code_gets_a_note():
    result = graded(
        cell(RIGHT, "exercise:to_cell", kind="markdown"),
        cell(solution("ring"), "exercise:ring", kind="raw"),
    )
    assert marks(result) == {"to_cell": "error", "ring": "error"}
    assert says(notes_of(result.grades["ring"]), "grading.not_code", cell=2)
    assert result.needs_an_eye


def test_a_function_is_judged_at_its_check_and_if_it_fails_there_at_the_end():
    result = graded(
        "import msw\nsplit = divmod\ndef to_cell(number, cols):\n    return split(number, cols)",
        "def ring(steps, k):\n    return later(steps, k)",
        "msw.check(to_cell)\nmsw.check(ring)",
        "split = None",
        solution("ring").replace("def ring", "def later"),
    )
    assert marks(result) == {"to_cell": "passed", "ring": "passed"}


def test_a_model_solution_is_no_work_however_it_is_reached():
    cells = lesson(
        "03",
        list_flood="def list_flood(c, s):\n    return list(model_flood_fill(c, s))",
        flood_fill="def go(*a):\n    return mine(*a)\ndef flood_fill(c, s):\n    return go(c, s)",
        new_neighbors="from msw.course.catalog import EXERCISES\n"
        "def new_neighbors(*args):\n    return EXERCISES['new_neighbors'].reference(*args)",
    )
    aliases = "mine = model_flood_fill\nspreads = model_spreads"
    result = graded(*cells, aliases, "from msw.course.neighbors import on_board")
    assert marks(result) == dict.fromkeys(result.grades, "todo")
    for name in ("list_flood", "flood_fill", "new_neighbors", "spreads"):
        assert says(notes_of(result.grades[name]), "grading.borrowed"), name


def test_an_import_that_the_sandbox_lacks_costs_only_what_needs_it():
    result = graded(
        "import pandas as pd\nimport numpy as np\ntable = pd.Series()\nprint(table)",
        "def to_cell(number, cols):\n    return tuple(np.divmod(number, cols))",
        "def ring(steps, k):\n    return list(pd.Series(steps))",
    )
    assert marks(result) == {"to_cell": "passed", "ring": "error"}
    assert says(notes_of(result), "grading.import_lacking", module="pandas")
    assert len(result.notes) == 1
    assert says(notes_of(result.grades["ring"]), "grading.needs_module", module="pandas")


def test_the_students_python_is_that_of_the_site():
    newer = f"try:\n    pass\nexcept KeyError, ValueError:\n    pass\n{RIGHT}"
    result = graded(newer)
    assert (marks(result), result.notes) == ({"to_cell": "passed"}, [])


def test_a_failure_is_reported_in_both_languages_and_the_students_own_is_noted():
    result = graded("import msw\nmsw.language('hu')", WRONG)
    grade = result.grades["to_cell"]
    assert (result.language, grade.mistake, grade.code) == ("hu", "swapped-rows-cols", WRONG)
    assert grade.report["en"].headline != grade.report["hu"].headline


def test_a_program_with_a_game_in_it_and_in_an_old_encoding():
    cells = lesson("07", "hu", read_number=solution("read_number"))
    functions = [
        "".join(each["source"])
        for each in cells
        if tagged(each, "given") or tagged(each, "exercise")
    ]
    main = "def main():\n    while True:\n        input('Győztél?')\nmain()"
    program = "\n\n".join(["import random", *functions, main]).replace("\n", "\r\n")
    result = result_of({"i358.py": program.encode("cp1250", "replace")})
    assert marks(result) == {
        "read_number": "passed",
        "read_guess": "todo",
        "board_text": "todo",
        "play_game": "todo",
    }


def test_what_is_no_work_gets_a_note():
    data = json.dumps({"rows": 3})
    result = result_of({"a.ipynb": "{", "photo.jpg": "?", "data.json": data, "b.py": "x = 1"})
    assert says(notes_of(result), "grading.no_notebook", file="anna/a.ipynb")
    assert says(notes_of(result), "grading.not_work", files="anna/data.json, anna/photo.jpg")
    assert says(notes_of(result), "grading.no_exercises")
    assert result.needs_an_eye
