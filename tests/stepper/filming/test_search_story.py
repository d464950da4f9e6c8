import re

import pytest

import msw
from msw.common.language import say
from msw.course.boards import DEMO, DEMO_START
from msw.stepper.scene import scene
from tests.oracles import bfs_states, define
from tests.samples import BFS, FLOODS, edited, function
from tests.stepper.playing import Played, played

STATES = list(bfs_states(DEMO.counts, DEMO_START))
OPEN = msw.Field.random(3, 4, 0)


def told(key, **values):
    return say(f"stepper.{key}", **values)


def on_a_zero(cell, key, **values):
    """The sentence at the end of this cell's turn."""
    return f"{told('is_number', item=cell, n=0)}: {told(key, **values)}"


QUEUE = told("into_queue")


def flood(code, field=DEMO, start=DEMO_START, **options):
    return Played(scene(msw.trace(function(code)[1], field, start, **options)))


@pytest.mark.parametrize("name", [n for n in FLOODS if FLOODS[n].worklist == "queue"][:-1])
def test_each_stop_shows_what_an_independent_bfs_has(name):
    film = flood(FLOODS[name].code)
    for shot, (cell, queue, seen) in zip(film.by_cell, STATES, strict=True):
        assert shot.pointers["current"] == cell
        assert (shot.layers["waiting"], shot.layers["seen"]) == (set(queue), seen)
        assert shot.panels["got"] == [str(each) for each in sorted(seen, key=film.turns.index)]


@pytest.mark.parametrize("name", FLOODS)
def test_each_sentence_is_about_the_framed_cell_and_each_mark_has_a_legend(name):
    film = flood(FLOODS[name].code, OPEN, (1, 1))
    for shot in film.by_line:
        if framed := shot.pointers.get("current"):
            assert re.search(r"\d+, \d+", shot.sentence)[0] == str(framed)[1:-1]
        marks = {mark for mark, cells in (shot.pointers | shot.layers).items() if cells}
        assert marks <= set(film.legend)


def test_sentences_count_what_really_joined():
    assert [shot.sentence for shot in flood(edited(BFS)).by_cell[:3]] == [
        on_a_zero((1, 2), "neighbors", n=8, place=QUEUE),
        on_a_zero((0, 1), "neighbors", n=2, place=QUEUE),
        on_a_zero((0, 2), "nothing_joins", place=QUEUE),
    ]


def test_a_cell_that_does_not_touch_is_no_neighbor():
    leaper = edited(BFS, "for a in range(-1, 2)", "for a in (0,)", "range(-1, 2):", "(2, -2):")
    first = flood(leaper, OPEN, (0, 0)).by_cell[0]
    assert first.sentence == on_a_zero((0, 0), "one_joins", new=(0, 2), place=QUEUE)


def test_the_dashed_frame_follows_the_variables_that_a_join_is_made_of():
    film = flood(FLOODS["Queue"].code, OPEN, (1, 1))
    tests = [shot for shot in film.by_line if shot.line == "if q not in got:"]
    assert all(str(shot.pointers["look"]) == shot.calls[-1]["q"] for shot in tests)
    assert (len(tests) > 20, film.legend["look"]) == (True, told("key_variables", names="q"))


def test_rings_are_the_runs_own_levels():
    four_ways = edited(BFS, "if 0 <= y + a < n", "if a * b == 0 and 0 <= y + a < n")
    film = flood(four_ways, OPEN, (0, 0))
    assert film.ending.rings == {(r, c): r + c for r in range(3) for c in range(4)}
    second = film.data["rings"][1]
    assert sorted(map(film.cell, second["cells"])) == [(0, 1), (1, 0)]
    assert second["text"] == told("ring", n=1, before=0)
    assert "ring" not in flood(FLOODS["deque as a stack"].code).data["stops"]


def test_a_level_shows_what_is_still_to_come_and_what_this_cell_added():
    shot = flood(FLOODS["levels"].code, OPEN, (0, 0)).by_cell[1]
    outer = told("into_named", name="outer")
    assert shot.sentence == on_a_zero((0, 1), "neighbors", n=2, place=outer)
    assert shot.panels["ring"] == ["(0, 1)", "(1, 0)", "(1, 1)"]
    assert (shot.passed["ring"][-1], (0, 1) in shot.layers["waiting"]) == ("(0, 1)", False)
    assert shot.panels["outer"] == ["(0, 2)", "(1, 2)"]


def test_only_a_call_that_calls_is_said_to():
    code = """
def flood_fill(g, s):
    got = set()
    def go(x, y):
        if x in range(len(g[0])) and (y, x) not in got and g[y][x] == 0:
            got.add((y, x))
            go(x - 1, y)
            go(x + 1, y)
    go(s[1], s[0])
    return got"""
    shots = flood(code, msw.Field.random(1, 2, 0), (0, 1)).by_cell
    assert [shot.sentence for shot in shots] == [
        f"{told('stands_on_number', item=1, n=0)}: {told('calls')}",
        f"{told('stands_on_number', item=0, n=0)}: {told('calls')}",
        f"{told('outside', item=-1)}: {told('returns')}",
        f"{told('again', subject=told('stands_on_number', item=1, n=0))}: {told('returns')}",
        f"{told('outside', item=2)}: {told('returns')}",
    ]
    assert shots[2].panels["go"] == ["1", "0", "-1"]
    assert [shot.pointers["current"] for shot in shots[:3]] == [(0, 1), (0, 0), (0, -1)]
    assert (shots[-1].layers["seen"], shots[-1].layers["wrapped"]) == ({(0, 0), (0, 1)}, set())


def test_marks_that_count_from_one_are_drawn_on_their_own_cells():
    code = edited(
        BFS,
        *(
            "got = {s}",
            "been = [[0] * (m + 1) for _ in range(n + 1)]\n    been[s[0] + 1][s[1] + 1] = 1",
        ),
        *("(y + a, x + b) not in got", "not been[y + a + 1][x + b + 1]"),
        *("got.add((y + a, x + b))", "been[y + a + 1][x + b + 1] = 1"),
        *("return got", "return 7"),
    )
    assert flood(code).ending.layers["seen"] == STATES[-1][2]


def test_a_negative_index_is_marked_only_where_python_really_used_it():
    unchecked = edited(BFS, "0 <= y + a < n and 0 <= x + b < m", "a == 0 and -2 < x + b < m")
    film = flood(unchecked, msw.Field.random(1, 3, 0), (0, 0))
    assert film.ending.layers["wrapped"] == {(0, 2)}
    assert film.by_cell[1].sentence.startswith(told("outside_wraps", item=(0, -1), landed=(0, 2)))
    guarded = edited(BFS, "not in got:", "not in got and g[y + a][x + b] < 9:")
    assert flood(guarded, OPEN, (0, 0)).ending.layers["wrapped"] == set()


def test_a_crash_is_told_on_its_turn_with_its_values():
    film = flood(edited(BFS, "+ a < n", "+ a <= n"), msw.Field.random(1, 1, 0), (0, 0))
    assert (film.ending.line, film.ending.pointers["current"]) == ("if g[y][x] == 0:", (1, 0))
    assert film.ending.sentence.startswith(told("crash_in_turn", item=(1, 0), error="IndexError"))
    assert film.ending.sentence.endswith(told("crash_values", values="len(g) = 1, y = 1, x = 0"))
    assert [shot.pointers["current"] for shot in film.by_cell] == [(0, 0)]


def test_a_recursion_with_no_end_opens_nothing_and_is_no_loop():
    code = "def flood_fill(g, s):\n    return flood_fill(g, (s[0], 1 - s[1]))"
    ending = flood(code, OPEN, (0, 0)).ending
    assert (ending.layers["seen"], ending.sentence) == (set(), say("run.depth"))


def test_past_the_step_limit_it_says_so_and_shows_the_rest():
    film = flood(edited(BFS, "got.add((y + a, x + b))", "pass"), OPEN, (0, 0))
    assert film.ending.sentence == told("stopped", n=film.last)
    assert film.turns[:3] == [(0, 0), (0, 1), (1, 0)]


MAZE = """
from collections import deque
def solve(plan):
    paths, far = deque([[(0, 1)]]), {(0, 1): 0}
    while paths:
        path = paths.popleft()
        x, y = path[-1]
        if plan[y][x] == "E":
            return path
        for a, b in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if 0 <= a < 3 and 0 <= b < 2 and plan[b][a] != "#" and (a, b) not in far:
                far[a, b] = far[x, y] + 1
                paths.append(path + [(a, b)])
"""


def test_a_maze_has_its_letters_walls_distances_and_path():
    film = played(MAZE, args=(["...", "S#E"],))
    assert ("".join(film.grid["faces"]), film.grid["solid"]) == ("...S#E", ["#"])
    way = [(1, 0), (0, 0), (0, 1), (0, 2), (1, 2)]
    assert film.ending.labels == {cell: str(far) for far, cell in enumerate(way)}
    assert (film.ending.layers["result"], film.notes) == (set(way), [])


GRAPH = {"Ann": ["Bo", "Cy"], "Bo": ["Ann", "Di"], "Cy": [], "Di": []}


def test_a_graph_is_stepped_by_its_own_values():
    code = """
def f(graph, first):
    todo, met = [first], {first}
    while todo:
        for friend in graph[todo.pop(0)]:
            if friend not in met:
                met.add(friend)
                todo.append(friend)"""
    film = played(code, args=(GRAPH, "Ann"))
    first, second, *_ = film.by_cell
    assert (film.grid, film.notes) == (None, [])
    both = told("and", others="'Bo'", last="'Cy'")
    assert first.sentence == told("turn", item="'Ann'") + ": " + told(
        "few_join", new=both, place=QUEUE
    )
    assert second.panels == {"todo": ["'Cy'", "'Di'"], "met": ["'Ann'", "'Bo'", "'Cy'", "'Di'"]}


def test_variables_can_be_named():
    both = edited(
        BFS,
        "got = {s}",
        "got, too = {s}, [s]",
        "line.append",
        "too += [(y + a, x + b)]; line.append",
    )
    assert flood(both).legend["seen"] == told("key_in", name="got")
    assert flood(both, opened="too").legend["seen"] == told("key_in", name="too")
    film = Played(
        scene(
            msw.trace(
                define(MAZE.replace("plan):", "plan, other):")),
                args=(["...", "S#E"], ["ab"]),
                grid="other",
            )
        )
    )
    assert (film.grid["faces"], film.turns[0]) == (["a", "b"], None)


def test_a_queue_in_an_object_goes_by_the_objects_name():
    assert (
        flood(FLOODS["own class, marks in the board"].code).data["panels"][0]["name"]
        == "line.people"
    )


def search(*, before="seen = {(0, 0)}", is_new="(a, b) not in seen", mark="seen.add((a, b))"):
    return f"""
def f(g):
    {before}
    todo = [(0, 0)]
    while todo:
        r, c = todo.pop(0)
        for a, b in ((r + 1, c), (r, c + 1)):
            if a < 3 and b < 3 and g[a][b] == "." and {is_new}:
                {mark}
                todo.append((a, b))"""


HOOK = (["...", "##.", "###"],)
IN_A_GRID = {"is_new": "not seen[a][b]", "mark": "seen[a][b] = True"}


def test_a_start_that_is_marked_by_constant_indexes_is_shown():
    before = "seen = [[False] * 3 for _ in g]\n    seen[0][0] = True"
    film = played(search(before=before, **IN_A_GRID), args=HOOK)
    assert film.ending.layers["seen"] == {(0, 0), (0, 1), (0, 2), (1, 2)}


def test_rows_that_are_one_list_are_all_shown_to_change():
    film = played(search(before="seen = [[False] * 3] * 3", **IN_A_GRID), args=HOOK)
    assert film.by_cell[0].layers["seen"] == {(0, 1), (1, 1), (2, 1)}


def test_marks_with_swapped_indexes_are_not_put_right():
    film = played(search(mark="seen.add((b, a))"), args=HOOK)
    assert film.ending.panels["seen"] == ["(0, 0)", "(1, 0)", "(2, 0)", "(2, 1)"]
    assert film.legend["seen"] == told("key_visited")


def test_distances_are_labels_where_there_is_a_set_of_seen_cells_too():
    code = search(before="seen, far = {(0, 0)}, {}", mark="seen.add((a, b)); far[a, b] = a + b")
    film = played(code, args=HOOK)
    assert (film.legend["seen"], film.ending.labels[1, 2]) == (told("key_in", name="seen"), "3")


def test_a_ring_that_is_left_halfway_is_not_called_the_ring():
    code = search().replace(
        "        for a, b", "        if (r, c) == (1, 0): return\n        for a, b"
    )
    last = played(code, args=(["..."] * 3,)).data["rings"][-1]
    assert last["text"] == told("part_of_ring", n=1)


def test_each_island_has_rings_of_its_own():
    code = """
def f(g):
    for first in ((0, 0), (0, 2)):
        todo = [first]
        while todo:
            r, c = todo.pop(0)
            if g[r][c + 1] == ".":
                todo.append((r, c + 1))"""
    film = played(code, args=([".#..#"],))
    rings = [[film.cell(cell) for cell in ring["cells"]] for ring in film.data["rings"]]
    assert rings == [[(0, 0)], [(0, 2)], [(0, 3)]]


def test_equally_long_lists_of_neighbors_are_no_grid():
    code = """
def f(near, n, seen):
    seen.add(n)
    for m in near[n]:
        if m not in seen:
            f(near, m, seen)"""
    film = played(code, args=([[1, 2, 3], [0, 2, 3], [0, 1, 3], [0, 1, 2]], 0, set()))
    assert (film.grid, len(film.turns)) == (None, 4)


def test_a_second_search_over_the_same_cells_has_only_its_own_rings():
    code = """
def f(g):
    for starts in ([(0, 0), (0, 1)], [(0, 2)]):
        todo = list(starts)
        while todo:
            r, c = todo.pop(0)
            if g[r][c] == ".":
                todo.append((r, c + 1))"""
    film = played(code, args=(["...#"],))
    first_ring = film.shots([film.data["rings"][0]["step"]])[0]
    assert first_ring.rings == {(0, 0): 0, (0, 1): 0, (0, 2): 1}
    assert film.ending.rings == {(0, 2): 0, (0, 3): 1}


def test_a_dict_of_dicts_whose_tiles_know_their_pixels():
    code = """
def f(tiles):
    todo = ["0_1"]
    while todo:
        x, y = map(int, todo.pop(0).split("_"))
        tiles[x][y]["open"] = True
        if tiles[x][y]["near"] == 0:
            todo.append(f"{x + 1}_{y}")"""
    tiles = {x: {y: {"left": 32 * x, "near": x * y, "open": False} for y in (0, 1)} for x in (0, 1)}
    film = played(code, args=(tiles,))
    assert (film.grid["name"], film.turns) == ("tiles: near", [(0, 1), (1, 1)])
    assert film.ending.layers["seen"] == {(0, 1), (1, 1)}
