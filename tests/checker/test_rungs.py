import pytest

import msw
from msw.checker.rungs import rungs_for
from msw.common.language import topic
from msw.course.catalog import EXERCISES
from tests.oracles import define

STUB = "def stub(): ..."


@pytest.mark.parametrize("name", EXERCISES)
def test_the_rungs_lead_to_a_solution_that_passes(name):
    rungs = rungs_for(EXERCISES[name], define(STUB))
    assert rungs.plan == topic("advice")[f"{name}-plan"]
    assert msw.check(define(rungs.skeleton, name)).status == "todo"
    report = msw.check(define(rungs.solution.preamble + "\n".join(rungs.solution.lines), name))
    assert (report.status, report.warnings) == ("passed", [])
    if puzzle := rungs.puzzle:
        assert puzzle.order != sorted(puzzle.order) == list(range(1, len(puzzle.lines)))


def test_the_skeleton_has_gaps_where_one_must_think():
    assert rungs_for(EXERCISES["retry_mines"], define(STUB)).skeleton.splitlines() == [
        "import random",
        "",
        "def retry_mines(rows, cols, k):",
        "    mines = set()",
        "    while ____:",
        "        row = random.randint(0, rows - 1)",
        "        col = random.randint(0, cols - 1)",
        "        mines.add(____)",
        "    return mines",
    ]


def test_a_helper_is_given_only_if_the_notebook_lacks_it():
    spec = EXERCISES["safe_zone"]
    assert rungs_for(spec, define(STUB)).solution.preamble.startswith("def neighbors(row, col,")
    assert rungs_for(spec, define("neighbors = 1\n" + STUB)).solution.preamble == ""
