"""Searches built from parts. An oracle runs the same code with a note at each take and join."""

import re
import textwrap
from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

import msw
from msw.stepper.scene import scene
from tests.oracles import define
from tests.stepper.playing import Played

HEAD = """
import heapq, queue, random
from collections import deque, namedtuple
Spot = namedtuple("Spot", "x y")

class Node:
    def __init__(self, y, x, parent):
        self.x, self.y, self.parent = x, y, parent

    def __lt__(self, other):
        return (self.x, self.y) < (other.x, other.y)
"""

# How the cell (a, b) is made into an item, and how `item` is made into (r, c).
ITEMS = {
    "pair": ("(a, b)", "r, c = item"),
    "x and y": ("(b, a)", "c, r = item"),
    "namedtuple": ("Spot(b, a)", "r, c = item.y, item.x"),
    "from one": ("(a + 1, b + 1)", "r, c = item[0] - 1, item[1] - 1"),
    "one number": ("a * cols + b", "r, c = divmod(item, cols)"),
    "with a distance": ("(far + 1, a, b)", "far, r, c = item"),
    "nested": ("((a, b), far + 1)", "(r, c), far = item"),
    "object": ("Node(a, b, item)", "r, c = item.y, item.x"),
    "path": ("(item or ()) + ((a, b),)", "r, c = item[-1]"),
    "text": ("f'{a},{b}'", "r, c = map(int, item.split(','))"),
}

# The worklist, and its code, with {turn} for the body of a turn. Then how an item joins.
LOOPS = {
    "deque": ("queue", "w = deque([{seed}])\nwhile w:\n    item = w.popleft()", "w.append({})"),
    "list": ("queue", "w = [{seed}]\nwhile w:\n    item = w.pop(0)", "w += [{}]"),
    "stack": ("stack", "w = [{seed}]\nwhile w:\n    item = w.pop()", "w.append({})"),
    "set": (None, "w = {{{seed}}}\nwhile w:\n    item = w.pop()", "w.add({})"),
    "heap": (None, "w = [{seed}]\nwhile w:\n    item = heapq.heappop(w)", "heapq.heappush(w, {})"),
    "random": (
        None,
        "w = [{seed}]\nwhile w:\n    item = w.pop(rng.randrange(len(w)))",
        "w.append({})",
    ),
    "Queue": (
        "queue",
        "w = queue.Queue()\nw.put({seed})\nwhile not w.empty():\n    item = w.get()",
        "w.put({})",
    ),
    "index": (
        "queue",
        "w, head = [{seed}], 0\nwhile head < len(w):\n    item = w[head]\n    head += 1",
        "w.append({})",
    ),
    "for": ("queue", "w = [{seed}]\nfor item in w:", "w.append({})"),
}
LEVELS = "w = [{seed}]\nwhile w:\n    later = []\n    for item in w:\n{turn}\n    w = later"
RECURSION = "def visit(item):\n{turn}\nvisit({seed})"
STEPS = {
    "four": "((-1, 0), (0, 1), (1, 0), (0, -1))",
    "eight": "((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))",
    "knight": "((1, 2), (2, 1), (-1, 2), (2, -1), (1, -2), (-2, 1), (-1, -2), (-2, -1))",
}
# How to ask whether (a, b) is new, and how to mark it.
MARKS = {
    "in place": ("g[a][b] == '.'", "g[a][b] = 'o'"),
    "set": ("g[a][b] == '.' and (a, b) not in seen", "seen.add((a, b))"),
    "grid": ("not been[a][b] and g[a][b] == '.'", "been[a][b] = True"),
}


# Where the code asks whether a cell is new.
TURNS = {
    "before it joins": """\
for dr, dc in {steps}:
    a, b = r + dr, c + dc
    if 0 <= a < rows and 0 <= b < cols and {is_new}:
        {mark}
        turn[1].append((a, b))
        {join}""",
    "for all at once": """\
near = [(r + dr, c + dc) for dr, dc in {steps}]
new = [(a, b) for a, b in near if 0 <= a < rows and 0 <= b < cols and {is_new}]
for a, b in new:
    {mark}
for a, b in new:
    turn[1].append((a, b))
    {join}""",
    "in its own turn": """\
a, b = r, c
if 0 <= a < rows and 0 <= b < cols and {is_new}:
    {mark}
    for a, b in [(r + dr, c + dc) for dr, dc in {steps}]:
        turn[1].append((a, b))
        {join}""",
}


def program(loop, item, steps, marks, asks, islands):
    make, unmake = ITEMS[item]
    is_new, mark = MARKS[marks]
    joins = {"levels": "later.append({})", "recursion": "visit({})"}
    join = (joins.get(loop) or LOOPS[loop][2]).format(make)
    body = TURNS[asks].format(steps=STEPS[steps], is_new=is_new, mark=mark, join=join)
    turn = f"far = 0\n{unmake}\nturn = took(r, c)\n{body}"
    if loop == "levels":
        search = LEVELS.format(seed=make, turn=textwrap.indent(turn, " " * 8))
    elif loop == "recursion":
        search = RECURSION.format(seed=make, turn=textwrap.indent(turn, " " * 4))
    else:
        search = LOOPS[loop][1].format(seed=make) + "\n" + textwrap.indent(turn, " " * 4)
    return f"""{HEAD}
def search(g):
    rows, cols, rng = len(g), len(g[0]), random.Random(1)
    seen, been = set(), [[False] * cols for _ in g]
    for first in range({"rows * cols" if islands else "1"}):
        a, b = divmod((first + cols + 2) % (rows * cols), cols)
        if {is_new}:
            {"pass" if asks == "in its own turn" else mark}
            item, far = None, 0
{textwrap.indent(search, " " * 12)}
"""


def true_turns(code, grid):
    turns = []

    def took(row, col):
        turns.append(((row, col), []))
        return turns[-1]

    fn = define(code, "search")
    fn.__globals__["took"] = took
    fn(deepcopy(grid))
    return turns


@st.composite
def grids(draw):
    rows, cols = draw(st.integers(3, 6)), draw(st.integers(4, 6))
    rng = draw(st.randoms(use_true_random=False))
    walls = msw.Field.random(rows, cols, rows * cols // 4, seed=rng.randrange(10**6)).mines
    grid = [["#" if wall else "." for wall in line] for line in walls]
    grid[1][2] = "."
    return grid


@settings(max_examples=60)
@given(
    st.sampled_from([*LOOPS, "levels", "recursion"]),
    st.sampled_from(list(ITEMS)),
    st.sampled_from(list(STEPS)),
    st.sampled_from(list(MARKS)),
    st.sampled_from(list(TURNS)),
    st.booleans(),
    grids(),
)
def test_turns_are_those_of_the_oracle(loop, item, steps, marks, asks, islands, grid):
    if (loop, item) == ("set", "object"):
        loop = "heap"  # a set orders objects by their addresses, which differ in the two runs
    if asks == "in its own turn":  # cells then come twice, and from off the grid
        loop = "stack" if loop == "set" else loop  # a set would not take one twice
        item = "pair" if item == "one number" else item  # off the grid, a number is another cell
    code = program(loop, item, steps, marks, asks, islands)
    truth = true_turns(code, grid)
    unmarked = re.sub(r".*\bturn\b.*\n", "", code)
    trace = msw.trace(define(unmarked, "search"), args=(grid,))
    told = [(turn.cell, turn.joined) for turn in trace.turns]
    is_long = sum(len(joined) for _, joined in truth) >= 8
    assert told == truth or (told == [] and not is_long), unmarked
    if told:
        worklist = LOOPS[loop][0] if loop in LOOPS else loop
        assert trace.worklist == worklist, unmarked
        film = Played(scene(trace))
        assert film.turns == [cell for cell, _ in truth]
        assert film.ending.layers["waiting"] == set()
        assert film.ending.layers["seen"] <= set(film.turns)
