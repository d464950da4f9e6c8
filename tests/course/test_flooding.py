import pytest

import msw
from msw.checker.rungs import rungs_for
from msw.course import given_floods
from msw.course.catalog import EXERCISES
from msw.running.reach import helpers_of
from msw.running.source import source_of
from tests.course.solutions import report_on
from tests.oracles import define
from tests.samples import code_of

NEIGHBORS = code_of("neighbors")
PARTS = NEIGHBORS + code_of("spreads", "new_neighbors")


def test_the_help_builds_the_flood_from_the_students_own_parts():
    student = define(PARTS + "def flood_fill(counts, start): ...")
    solution = rungs_for(EXERCISES["flood_fill"], student).solution
    assert "def " not in solution.preamble
    flood = define(PARTS + "\n".join(solution.lines))
    assert {"spreads", "new_neighbors"} <= {helper.__name__ for helper in helpers_of(flood)}


def test_the_flood_that_later_lessons_are_given_needs_only_neighbors():
    assert msw.check(define(NEIGHBORS + source_of(given_floods.flood_fill))).passed


def test_the_flood_from_parts_takes_the_same_turns_as_the_built_in():
    field = msw.Field.from_text("......*\n.......\n....*..\n.......\n*.....*")
    from_parts = msw.trace(define(PARTS + code_of("flood_fill")), field, (0, 0))
    built_in = msw.trace(given_floods.flood_fill, field, (0, 0))
    assert from_parts.worklist == "queue"
    assert from_parts.turns == built_in.turns


def test_a_wrong_part_is_blamed():
    report = msw.check(define(PARTS.replace("== 0", ">= 0") + code_of("flood_turns")))
    assert "msw.check(spreads)" in report.hints[0]


MARKS_LATE = (
    "opened.add(other)",
    "pass",
    "turns.append(cell)",
    "turns.append(cell); opened.add(cell)",
)


def test_marking_a_cell_as_it_leaves_gives_it_several_turns():
    report = report_on("flood_turns", *MARKS_LATE)
    assert (report.mistake, report.case.shape) == ("duplicates-in-result", (2, 2))


@pytest.mark.parametrize("tidied", ["set(turns)", "list(set(turns))"])
def test_hiding_the_extra_turns_fails(tidied):
    report = report_on("flood_turns", *MARKS_LATE, "return turns", f"return {tidied}")
    assert report.status == "failed"


def test_a_tidied_list_is_asked_about_its_repeats():
    tidied = "return list(dict.fromkeys(turns))"
    assert report_on("flood_turns", *MARKS_LATE, "return turns", tidied).mistake == "repeats-hidden"


def test_skipping_a_cell_that_comes_again_only_hides_the_bug():
    def flood_turns(counts, start):
        turns, queue = [], [start]
        while queue:
            cell = queue.pop(0)
            if cell in turns:
                continue
            turns.append(cell)
            if counts[cell[0]][cell[1]] == 0:
                near = EXERCISES["neighbors"].reference(*cell, len(counts), len(counts[0]))
                queue += [other for other in near if other not in turns]
        return turns

    report = msw.check(flood_turns)
    assert (report.passed, report.mistake) == (False, "repeats-hidden")
