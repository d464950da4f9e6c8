import pytest

import msw
from msw.course.boards import DEMO, DEMO_START
from tests.oracles import bfs_states, define, scipy_flood, textbook
from tests.samples import BFS, FLOODS, edited, function

EXPECTED = scipy_flood(DEMO.mines, DEMO_START)
MAZE = ["..#..", ".#...", "...#.", "#...."]
AROUND = """
def around(g, r, c):
    near = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    return [(a, b) for a, b in near if 0 <= a < len(g) and 0 <= b < len(g[0]) and g[a][b] == "."]
"""


def turns(code, *args, **options):
    trace = msw.trace(define(code), args=args, **options)
    assert trace.outcome == "returned", trace.run.error
    return [(turn.cell, turn.joined) for turn in trace.turns]


@pytest.mark.parametrize("name", FLOODS)
@pytest.mark.parametrize("start", [DEMO_START, (0, 0)])
def test_a_flood_in_any_style_has_its_worklist_and_its_turns(name, start):
    worklist, code = FLOODS[name]
    trace = msw.trace(function(code)[1], DEMO, start)
    assert (trace.outcome, trace.worklist, set(trace.result)) == ("returned", worklist, EXPECTED)
    assert (trace.turns[0].cell, {turn.cell for turn in trace.turns}) == (start, EXPECTED)


def test_cells_take_their_turns_in_bfs_order():
    found = msw.trace(textbook, DEMO, DEMO_START).turns
    assert [turn.cell for turn in found] == [c for c, _, _ in bfs_states(DEMO.counts, DEMO_START)]
    assert [cell for turn in found for cell in turn.joined] == [turn.cell for turn in found[1:]]


@pytest.mark.parametrize("side", [2, 3, 10])
def test_a_flood_from_the_corner_is_not_taken_to_count_from_one(side):
    first = msw.trace(textbook, msw.Field.random(side, side, 0), (0, 0)).turns[0]
    assert (first.cell, first.joined) == ((0, 0), [(0, 1), (1, 0), (1, 1)])


def test_a_search_need_not_start_at_the_click():
    trace = msw.trace(
        function(edited(BFS, "    n, m", "    s = (0, 0)\n    n, m"))[1], DEMO, (5, 3)
    )
    assert (trace.worklist, trace.turns[0].cell) == ("queue", (0, 0))


def test_a_queue_that_is_cleared_on_the_way_is_still_a_queue():
    code = edited(BFS, "    return got", "        if len(got) > 20: line.clear()\n    return got")
    assert msw.trace(function(code)[1], DEMO, DEMO_START).worklist == "queue"


@pytest.mark.parametrize(
    "take", ["heapq.heappop(w)", "w.pop(random.randrange(len(w)))", "(w.sort(), w.pop(0))[1]"]
)
def test_what_only_happens_to_act_as_a_queue_is_not_called_one(take):
    code = f"""import heapq, random{AROUND}
def f(g):
    w, seen = [(0, 0)], {{(0, 0)}}
    while w:
        for cell in around(g, *{take}):
            if cell not in seen:
                seen.add(cell)
                w.append(cell)"""
    trace = msw.trace(define(code), args=(["...."],))
    assert (trace.worklist, [turn.cell[1] for turn in trace.turns]) == (None, [0, 1, 2, 3])


def test_a_list_that_is_sorted_by_a_key_in_each_turn():
    code = f"""{AROUND}
def f(g):
    w, seen = [(0, 1)], {{(0, 1)}}
    while w:
        w.sort(key=lambda cell: -cell[1])
        for cell in around(g, *w.pop(0)):
            if cell not in seen:
                seen.add(cell)
                w.append(cell)"""
    assert [cell[1] for cell, _ in turns(code, ["...."])] == [1, 2, 3, 0]


def test_of_two_functions_that_call_each_other_one_has_the_turns():
    code = f"""{AROUND}
def spread(g, seen, r, c):
    for a, b in around(g, r, c):
        if (a, b) not in seen:
            enter(g, seen, a, b)
def enter(g, seen, r, c):
    seen.add((r, c))
    spread(g, seen, r, c)"""
    assert turns(code, ["..", ".#", ".#"], set(), 1, 0) == [
        ((1, 0), [(0, 0), (2, 0)]),
        ((0, 0), [(0, 1)]),
        ((0, 1), []),
        ((2, 0), []),
    ]


def test_cells_that_know_only_each_other():
    code = """
class Tile:
    def __init__(self):
        self.wet, self.beside = False, []
    def soak(self):
        self.wet = True
        for other in self.beside:
            if not other.wet:
                other.soak()
TILES = [[Tile(), Tile()], [Tile(), Tile()]]
TILES[1][0].beside = [TILES[0][0], TILES[1][1]]
def f():
    TILES[1][0].soak()"""
    assert turns(code) == [((1, 0), [(0, 0), (1, 1)]), ((0, 0), []), ((1, 1), [])]


TWO_SEARCHES = f"""{AROUND}
def f(g):
    fire, burnt = [(0, 0)], {{(0, 0)}}
    while fire:
        r, c = fire.pop(0)
        new = [cell for cell in around(g, r, c) if cell not in burnt]
        burnt.update(new)
        fire.extend(new)
    walk, seen = [(0, 4)], {{(0, 4)}}
    while walk:
        r, c = walk.pop()
        new = [cell for cell in around(g, r, c) if cell not in seen]
        seen.update(new)
        walk.extend(new)"""


def test_two_searches_follow_each_other_unless_one_is_named():
    maze = ["..#..", "#.#.#"]
    fire, walk = [(0, 0), (0, 1), (1, 1)], [(0, 4), (0, 3), (1, 3)]
    assert [cell for cell, _ in turns(TWO_SEARCHES, maze)] == fire + walk
    assert [cell for cell, _ in turns(TWO_SEARCHES, maze, queue="walk")] == walk


NO_TURNS = {
    "a list that is only emptied": """
def f(g):
    cells = [(0, 1), (2, 0), (3, 3)]
    while cells:
        r, c = cells.pop()
        print(g[r][c])""",
    "a queue made of two stacks": f"""{AROUND}
def f(g):
    inbox, outbox, seen = [(0, 0)], [], {{(0, 0)}}
    while inbox or outbox:
        if not outbox:
            while inbox:
                outbox.append(inbox.pop())
        r, c = outbox.pop()
        for cell in around(g, r, c):
            if cell not in seen:
                seen.add(cell)
                inbox.append(cell)""",
    "a graph in a matrix": """
def f(g):
    edges = [[0, 1, 1, 0], [1, 0, 0, 1], [1, 0, 0, 0], [0, 1, 0, 0]]
    todo, seen = [(0, 0)], {0}
    while todo:
        node, far = todo.pop(0)
        for other in range(4):
            if edges[node][other] and other not in seen:
                seen.add(other)
                todo.append((other, far + 1))""",
    "cells that go in as (y, x) and come out as (x, y)": """
def f(g):
    todo, seen = [(1, 2)], {(2, 1)}
    while todo:
        x, y = todo.pop()
        for a, b in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
            if 0 <= a < 4 and 0 <= b < 4 and g[a][b] == "." and (a, b) not in seen:
                seen.add((a, b))
                todo.append((a, b))""",
    "a puzzle that goes column by column": """
def f(g, col=0):
    for row in range(4 if col < 4 else 0):
        if all(g[row][c] == "." for c in range(col + 1)):
            f(g, col + 1)""",
    "cells that never touch the grid": """
def f(g):
    todo, seen = [(0, 1)], {(0, 1)}
    while todo:
        x, y = todo.pop()
        for cell in ((x + 1, y), (x, y + 1)):
            if max(cell) < 3 and cell not in seen:
                seen.add(cell)
                todo.append(cell)""",
}


@pytest.mark.parametrize("name", NO_TURNS)
def test_no_turns_are_claimed_for(name):
    assert turns(NO_TURNS[name], MAZE) == []


def test_levels_that_are_made_in_one_go_have_a_worklist_but_no_turns():
    code = f"""{AROUND}
def f(g):
    seen, wave = set(), {{(0, 0)}}
    while wave:
        seen |= wave
        wave = {{cell for r, c in wave for cell in around(g, r, c)}} - seen"""
    trace = msw.trace(define(code), args=(MAZE,))
    assert (trace.worklist, trace.turns) == ("levels", [])


@pytest.mark.parametrize("name", ["deque", "deque as a stack", "recursion", "set"])
def test_the_worklist_is_found_even_with_no_source(name):
    names = {}
    exec(FLOODS[name].code, names)
    trace = msw.trace(names["flood_fill"], DEMO, DEMO_START)
    assert trace.worklist == FLOODS[name].worklist
    assert {turn.cell for turn in trace.turns} == EXPECTED
