"""Visits are the code's own values, and a search with no sure grid is a graph of them."""

from copy import deepcopy

import pytest

import msw
from msw.common.language import say
from msw.course.boards import DEMO, DEMO_START
from msw.stepper.scene import scene
from tests.oracles import define
from tests.samples import BFS, edited, function
from tests.stepper.playing import Played, played
from tests.stepper.searches import FRIENDS, SEARCHES
from tests.wording import says

OF_FRIENDS = [("Ann", ["Bo", "Cy"]), ("Bo", ["Di"]), ("Cy", []), ("Di", [])]


def traced(name):
    code, args = SEARCHES[name]
    return msw.trace(define(code, "f"), args=deepcopy(args))


def visits(trace):
    return [(visit.item, visit.joined) for visit in trace.visits]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("friends", OF_FRIENDS),
        ("methods under other names", OF_FRIENDS),
        ("the take comes last", OF_FRIENDS),
        ("a path that is walked back", OF_FRIENDS),
        ("a heap", [((0, "A"), [(7, "B"), (2, "C")]), ((2, "C"), [(5, "B"), (11, "D")])]),
        ("from both ends", [(0, [1, 2]), (7, [6, 5]), (1, [3]), (6, [4]), (2, [])]),
        ("an array with a head and a tail", [(0, [1, 2]), (1, [3]), (2, [4]), (3, []), (4, [])]),
        ("a recursion that drains a queue", [(0, [1, 2]), (1, [3]), (2, []), (3, [])]),
        ("one line takes and adds", [(0, [1, 2]), (1, [3]), (2, []), (3, [])]),
        ("two frontiers that swap", [(0, [1, 2]), (4, [5]), (1, [3]), (2, []), (5, [])]),
        ("a key", [(((0, 1), False), [((0, 0), True)]), (((0, 0), True), [((0, 1), True)])]),
        ("floors", [((0, 0, 0), [(1, 0, 0), (0, 1, 0), (0, 0, 1)])]),
    ],
)
def test_visits_are_the_codes_own_values(name, expected):
    assert visits(traced(name))[: len(expected)] == expected


def test_an_item_is_whole_and_as_it_was_then():
    assert traced("a puzzle").visits[0].item == SEARCHES["a puzzle"][1][0]
    shared = [visit.item for visit in traced("one path that all share").visits]
    assert shared[:3] == [("Ann", []), ("Bo", ["Ann"]), ("Cy", ["Ann", "Bo"])]


def test_an_object_is_itself_unless_it_has_changed_since():
    code = """
class Node:
    def __init__(self, n): self.n = n
FIRST = Node(0)
def f():
    todo = [FIRST]
    while todo:
        node = todo.pop()
        if node is FIRST:
            todo += [Node(1), Node(1)]
        else:
            node.n = 9"""
    fn = define(code)
    trace = msw.trace(fn, args=())
    assert trace.visits[0].item is fn.__globals__["FIRST"]
    assert [visit.item.n for visit in trace.visits] == [0, 1, 1]
    assert len(set(Played(scene(trace)).turns)) == 3


def test_in_a_recursion_the_item_is_what_differs_from_call_to_call():
    code = """
def f(graph, name, path, far=0):
    path.append(name)
    for friend in graph[name]:
        if friend not in path:
            f(graph, friend, path, far + STEP)
    path.pop()"""
    first, second, *_ = visits(msw.trace(define(f"STEP = 0{code}"), args=(FRIENDS, "Ann", [])))
    assert [first, second] == OF_FRIENDS[:2]
    trace = msw.trace(define(f"STEP = 1{code}"), args=(FRIENDS, "Ann", []))
    assert trace.visits[0].item == ("Ann", 0)


@pytest.mark.parametrize("name", SEARCHES)
def test_a_graph_has_a_node_for_each_item_and_only_the_edges_that_were_seen(name):
    trace = traced(name)
    film = Played(scene(trace))
    labels = [film.text(label) for label in film.graph["labels"]]
    assert (film.grid, trace.turns, len(set(labels))) == (None, [], len(labels))
    if name not in ("long paths", "one path that all share"):
        edges = {(film.cell(one), film.cell(other)) for one, other, _ in film.graph["edges"]}
        assert edges == {(repr(v.item), repr(new)) for v in trace.visits for new in v.joined}
        assert film.turns == [repr(visit.item) for visit in trace.visits]


def test_rings_are_columns_and_the_marks_follow_the_run():
    film = Played(scene(traced("friends")))
    assert [column for _, column in film.data["cells"]] == [0, 1, 1, 2]
    shot = film.by_cell[1]
    assert (shot.pointers["current"], shot.layers["waiting"]) == ("'Bo'", {"'Cy'", "'Di'"})
    assert shot.layers["seen"] == {"'Ann'", "'Bo'"}
    assert [len(ring["cells"]) for ring in film.data["rings"]] == [1, 2, 1]
    assert not Played(scene(traced("a heap"))).graph["ringed"]


def test_a_search_inside_another_is_left_out_with_a_note_unless_it_is_named():
    code = """
def f():
    outer = [1]
    while outer:
        n = outer.pop()
        outer += [2, 3] if n == 1 else []
        inner = [10 * n]
        while inner:
            m = inner.pop()
            inner += [m + 1, m + 2] if m % 10 == 0 else []"""
    film = played(code, args=())
    assert (film.turns, film.notes) == (["1", "3", "2"], [say("stepper.left_out", names="inner")])
    assert msw.trace(define(code), args=()).visits == []
    assert msw.trace(define(code), args=(), queue="inner").visits[0].joined == [11, 12]


def flood(*edits, start=DEMO_START):
    trace = msw.trace(function(edited(BFS, *edits))[1], DEMO, start)
    return trace, Played(scene(trace))


@pytest.mark.parametrize("start", [DEMO_START, (5, 4), (5, 5)])
def test_a_flood_that_queues_column_first_opens_only_what_it_opened(start):
    trace, film = flood("line.append((y + a, x + b))", "line.append((x + b, y + a))", start=start)
    opened = film.ending.panels["got"]
    assert {str(cell) for cell in film.ending.layers["seen"]} == set(opened)
    assert film.by_cell[0].panels["line"] == [str(item) for item in trace.visits[0].joined]


def test_one_path_that_is_queued_again_and_again_is_no_second_worklist():
    code = """
def f(graph):
    todo = [["Ann"]]
    for _ in range(3):
        path = todo.pop(0)
        for friend in graph[path[-1]]:
            path.append(friend)
            todo.append(path)"""
    assert msw.trace(define(code), args=(FRIENDS,)).visits[0].item == ["Ann"]


def test_a_node_that_comes_again_stays_in_its_first_ring():
    code = SEARCHES["friends"][0].replace("if friend not in far", "if len(far) < 4")
    film = Played(scene(msw.trace(define(code, "f"), args=(FRIENDS, "Ann"))))
    columns = [
        {film.data["cells"][cell][1] for cell in each["cells"]} for each in film.data["rings"]
    ]
    assert columns == [{0}, {1}, {2}]


def test_a_flood_that_looks_column_first_is_not_turned_over():
    trace, film = flood("g[y][x] == 0", "x < n and g[x][y] == 0")
    assert (trace.turns, trace.visits[0].item) == ([], DEMO_START)
    assert film.ending.layers["seen"] == trace.value
    assert say("stepper.unlocated") in film.notes


def test_a_first_item_that_is_never_popped_has_turn_after_turn():
    trace, film = flood("line.popleft()", "line[0]")
    assert [turn.cell for turn in trace.turns[:3]] == [DEMO_START] * 3
    assert film.data["panels"][0]["name"] == "line"
    assert not trace.value
    assert says(repr(trace.value), "stepper.no_value")


def test_a_list_of_words_is_no_board():
    code = "def f(words):\n    return [word for word in words if 'a' in word]"
    assert played(code, args=(["tat", "pat", "pot", "top", "pop", "pap"],)).grid is None


def test_a_list_that_an_object_goes_through():
    code = """
class Walk:
    def run(self, graph):
        self.todo = ["Ann"]
        for name in self.todo:
            for friend in graph[name]:
                if friend not in self.todo:
                    self.todo.append(friend)
def f(graph):
    walk = Walk()
    walk.run(graph)"""
    assert played(code, args=(FRIENDS,)).turns == [repr(name) for name in FRIENDS]


@pytest.mark.parametrize(
    "body", ["kept.append(kept[-1] + n)", "kept.append(n) if n < 3 else kept.pop()"]
)
def test_sums_and_brackets_are_no_search(body):
    code = f"def f(numbers):\n    kept = [0]\n    for n in numbers:\n        {body}"
    assert msw.trace(define(code), args=([1, 2, 3, 1, 4, 5],)).visits == []


def test_a_panel_ends_when_its_variable_holds_something_else():
    code = "def f():\n    kept = []\n    kept.append(1)\n    kept = kept[0]"
    assert played(code, args=()).ending.ended == {"kept"}


def test_a_search_on_a_grid_that_is_too_large_to_draw_is_a_graph():
    counts = [[0, 0, 1, *[0] * 100]]
    film = Played(scene(msw.trace(function(edited(BFS))[1], args=(counts, (0, 0)))))
    assert (film.grid, film.turns) == (None, ["(0, 0)", "(0, 1)", "(0, 2)"])
