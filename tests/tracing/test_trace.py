import sys

import pytest
from msw.tracing.scenes import scene

import msw
from msw.exercises.boards import DEMO, DEMO_START
from tests.oracles import bfs_states, define, scipy_flood, textbook
from tests.samples import BFS, FLOODS, edited, function

EXPECTED = scipy_flood(DEMO.mines, DEMO_START)


def changes(found, kind):
    return [change[1:] for step in found["steps"] for change in step[1:] if change[0] == kind]


def sentences(found):
    return [found["texts"][text] for (text,) in changes(found, "say")]


@pytest.mark.parametrize("name", FLOODS)
@pytest.mark.parametrize("start", [DEMO_START, (0, 0)])
def test_finds_the_worklist_and_animates_it(name, start):
    worklist, code = FLOODS[name]
    trace = msw.trace(function(code)[1], DEMO, start)
    assert (trace.outcome, trace.worklist) == ("returned", worklist)
    assert set(trace.result) == EXPECTED
    found = scene(trace)
    assert {found["cells"][cell] for _, cell in found["takes"]} == EXPECTED
    before_the_end = changes({"steps": found["steps"][:-1]}, "mark")
    assert {found["cells"][cell] for _, cell, _ in before_the_end} >= EXPECTED - {start}


def test_cells_take_their_turns_in_bfs_order():
    found = scene(msw.trace(textbook, DEMO, DEMO_START))
    order = [cell for cell, _, _ in bfs_states(DEMO.counts, DEMO_START)]
    assert [found["cells"][cell] for _, cell in found["takes"]] == order
    assert "(1, 2) is a 0: 8 of its neighbors join the queue." in sentences(found)
    looked = [cell for layer, cell in changes(found, "at") if layer == "look" and cell >= 0]
    assert [found["cells"][cell] for cell in looked[:2]] == [(0, 1), (0, 2)]


@pytest.mark.parametrize("name", [n for n in FLOODS if FLOODS[n][0] in ("queue", "stack")])
def test_cells_leave_the_row_at_the_end_that_is_labelled_so(name):
    """A queue that is kept backwards, with appendleft and pop, has its front on the left too."""
    worklist, code = FLOODS[name]
    row = []
    for at, gone, *new in changes(scene(msw.trace(function(code)[1], DEMO, DEMO_START)), "row"):
        assert not gone or at == (0 if worklist == "queue" else len(row) - 1)
        row[at : at + gone] = new
    assert row == []


def test_variables_can_be_named():
    fn = function(edited(BFS))[1]
    assert scene(msw.trace(fn, DEMO, DEMO_START, queue="got"))["row"]["name"] == "got"
    with pytest.raises(ValueError, match=r"got, line.* not 'lien'"):
        msw.trace(fn, DEMO, DEMO_START, queue="lien")


def test_two_lists_are_read_as_rows_then_columns_where_either_way_fits():
    found = scene(msw.trace(function(FLOODS["two lists"][1])[1], msw.Field.random(4, 4, 0), (0, 0)))
    assert found["row"]["name"] == "u, v"


def test_a_queue_in_an_object_goes_by_the_objects_name():
    fn = function(FLOODS["own class, marks in the board"][1])[1]
    assert scene(msw.trace(fn, DEMO, DEMO_START))["row"]["name"] == "line.people"


def test_a_queue_that_is_cleared_on_the_way_is_still_a_queue():
    code = edited(BFS, "    return got", "        if len(got) > 20: line.clear()\n    return got")
    assert msw.trace(function(code)[1], DEMO, DEMO_START).worklist == "queue"


def test_says_so_when_nothing_is_recognized():
    found = scene(msw.trace(lambda counts, start: counts[2][3], DEMO, DEMO_START))
    assert any("No queue or stack" in sentence for sentence in sentences(found))
    assert (2, 3) in [found["cells"][c] for layer, c in changes(found, "at") if layer == "read"]


def test_a_negative_index_shows_where_it_landed():
    found = scene(msw.trace(lambda counts, start: [counts[-1][2]], DEMO, DEMO_START))
    assert [(layer, found["cells"][c]) for layer, c, _ in changes(found, "mark")] == [
        ("wrapped", (5, 2))
    ]


@pytest.mark.parametrize(
    ("old", "new", "outcome", "words"),
    [
        ("+ a < n", "+ a <= 99", "raised", "IndexError"),
        (" and (y + a, x + b) not in got", "", "stopped", "kept running"),
        ("return got", "return flood_fill(g, (2, 3))", "stopped", "kept running|called itself"),
        (
            "        if g[y]",
            "        line += [s] * 9999\n        if g[y]",
            "stopped",
            "kept growing",
        ),
    ],
)
def test_broken_code_keeps_its_steps(old, new, outcome, words):
    trace = msw.trace(function(edited(BFS, old, new))[1], msw.Field.random(6, 6, 0), (2, 2))
    assert (trace.outcome, trace.result, bool(trace.steps)) == (outcome, None, True)
    assert any(word in sentences(scene(trace))[-1] for word in words.split("|"))


def test_the_board_still_acts_as_a_list():
    fn = define("""
import copy, json
import numpy as np
def f(counts, start):
    assert isinstance(counts, list) and counts == json.loads(json.dumps(counts))
    assert np.array(counts).shape == (6, 8) and type(copy.deepcopy(counts)[0]) is list
    return [(len(counts[1:]), counts[0][:].count(0))]
""")
    assert msw.trace(fn, DEMO, DEMO_START).result == [(5, 5)]


def test_leaves_another_tracer_as_it_found_it():
    def debugger(frame, event, arg):
        return None

    before = sys.gettrace()
    sys.settrace(debugger)
    try:
        msw.trace(define("def f(a, b):\n    while True: pass"), DEMO, DEMO_START)
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(before)


def test_the_last_step_marks_the_line_that_failed():
    found = scene(msw.trace(define("def g():\n    1 / 0\ndef f(a, b):\n    g()"), DEMO, DEMO_START))
    assert found["source"][found["steps"][-1][0]] == "    1 / 0"
