"""What a copy's fingerprint tells grading. Renewing is in test_lessons.py."""

import json

import pytest

from msw.classroom.grading.cells import Author, statements_of
from msw.classroom.grading.examiner import cells_in
from msw.classroom.grading.syllabus import Syllabus
from msw.classroom.handing_out import copy_lessons
from msw.classroom.lessons import tagged
from tests.lessons import shipped, with_solutions, without_outputs

FLOOD = shipped()[3]
ASKED = {"spreads", "new_neighbors", "flood_fill", "flood_turns", "list_flood"}


def exercise_cell(notebook, name):
    [cell] = [cell for cell in notebook["cells"] if tagged(cell, "exercise") == [name]]
    return cell


def older_copy():
    """From when flood_fill had another starter."""
    lesson = json.loads(FLOOD.read_bytes())
    exercise_cell(lesson, "flood_fill")["source"] = "def flood_fill(counts, start):\n    return 1\n"
    return json.loads(without_outputs(json.dumps(lesson).encode()))


def untouched(notebook):
    syllabus = Syllabus()
    cells = cells_in(json.dumps(notebook).encode(), syllabus)
    statements = statements_of(cells, syllabus.starters, [])
    return ASKED & {each.defines for each in statements if each.author is Author.STARTER}


def test_a_starter_that_has_changed_since_is_untouched_until_it_is_edited():
    copy = older_copy()
    assert untouched(copy) == ASKED
    exercise_cell(copy, "flood_fill")["source"] = "def flood_fill(counts, start):\n    return 2"
    assert untouched(copy) == ASKED - {"flood_fill"}


def test_a_solution_is_no_starter():
    assert untouched(json.loads(with_solutions(FLOOD.read_bytes()))) == set()


@pytest.mark.parametrize(
    "metadata",
    [
        {},
        {"msw": "junk"},
        {"msw": {"cells": 3, "starters": []}},
        {"msw": {"cells": "", "starters": 3}},
        {"msw": {"cells": "", "starters": [[], {}, None], "solved": "?"}},
    ],
)
def test_without_a_fingerprint_only_todays_starters_are_known(tmp_path, metadata):
    copy = older_copy() | {"metadata": metadata}
    assert untouched(copy) == ASKED - {"flood_fill"}
    (tmp_path / FLOOD.name).write_text(json.dumps(copy))
    copy_lessons(tmp_path, "en")
    assert json.loads((tmp_path / FLOOD.name).read_bytes()) == copy
