"""Solutions as students might write them: model-written and model-labelled.

Most wrong ones are a right one with one edit, so that the mistake is known by construction.
"""

from typing import NamedTuple

import msw
from msw.course.catalog import EXERCISES
from msw.running.source import source_of
from tests import wording
from tests.oracles import define

# ---- Programs to start from ----

# Every sample begins with these imports and helpers.
HEAD = """
import heapq, queue, random
from collections import deque
import numpy as np

def near(r, c, rows, cols):
    steps = [(a, b) for a in range(-1, 2) for b in range(-1, 2) if a != 0 or b != 0]
    return [(r + a, c + b) for a, b in steps if 0 <= r + a < rows and 0 <= c + b < cols]

def about(g, p):
    return near(p[0], p[1], len(g), len(g[0])) if g[p[0]][p[1]] == 0 else []
"""

BFS = """
def flood_fill(g, s):
    n, m = len(g), len(g[0])
    got = {s}
    line = deque([s])
    while line:
        y, x = line.popleft()
        if g[y][x] == 0:
            for a in range(-1, 2):
                for b in range(-1, 2):
                    if 0 <= y + a < n and 0 <= x + b < m and (y + a, x + b) not in got:
                        got.add((y + a, x + b))
                        line.append((y + a, x + b))
    return got
"""

RECURSIVE = """
def flood_fill(g, s):
    got = []
    def go(p):
        got.append(p)
        for q in about(g, p):
            if q not in got:
                go(q)
    go(s)
    return got
"""

DISTANCES = """
def distances(g, s):
    far, line = {s: 0}, [s]
    while line:
        p = line.pop(0)
        for q in about(g, p):
            if q not in far:
                far[q] = far[p] + 1
                line.append(q)
    return far
"""

COUNT = """
def count_neighbors(mines, h, w):
    t = [[0] * w for _ in range(h)]
    for i in range(h):
        for j in range(w):
            for p in near(i, j, h, w):
                t[i][j] += p in mines
    for i, j in mines:
        t[i][j] = -1
    return t
"""

PLACE = """
def place_mines(h, w, k):
    out = []
    while len(out) < k:
        p = (random.randrange(h), random.randrange(w))
        if p not in out:
            out.append(p)
    return out
"""

NEIGHBORS = "neighbors = near\n"

# The next four call no helper, so an edit to their directions or edges is their own fault.
DIRECTIONS = """
def neighbors(r, c, n, m):
    out = []
    for a, b in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]:
        y, x = r + a, c + b
        if 0 <= y < n and 0 <= x < m:
            out.append((y, x))
    return out
"""

COUNT_BY_MINE = """
def count_neighbors(mines, n, m):
    t = [[0] * m for _ in range(n)]
    for y, x in mines:
        t[y][x] = -1
    for y, x in mines:
        for a in range(-1, 2):
            for b in range(-1, 2):
                if 0 <= y + a < n and 0 <= x + b < m:
                    if t[y + a][x + b] != -1:
                        t[y + a][x + b] += 1
    return t
"""

COUNT_BY_CELL = """
def count_neighbors(mines, n, m):
    t = []
    for y in range(n):
        row = []
        for x in range(m):
            total = 0
            for a in range(-1, 2):
                for b in range(-1, 2):
                    if (y + a, x + b) in mines:
                        total += 1
            row.append(-1 if (y, x) in mines else total)
        t.append(row)
    return t
"""

BFS_DISTANCES = """
def distances(g, s):
    n, m = len(g), len(g[0])
    far = {s: 0}
    line = deque([s])
    while line:
        y, x = line.popleft()
        if g[y][x] == 0:
            for a in range(-1, 2):
                for b in range(-1, 2):
                    if 0 <= y + a < n and 0 <= x + b < m and (y + a, x + b) not in far:
                        far[y + a, x + b] = far[y, x] + 1
                        line.append((y + a, x + b))
    return far
"""

# The test of the edges in BFS, COUNT_BY_MINE and BFS_DISTANCES.
INSIDE = "0 <= y + a < n and 0 <= x + b < m"

SHUFFLE = """
def place_mines(h, w, k):
    hat = [(i, j) for i in range(h) for j in range(w)]
    random.shuffle(hat)
    return hat[:k]
"""

SEEN_GRID = """
def flood_fill(g, s):
    seen = [[False] * len(g[0]) for _ in g]
    seen[s[0]][s[1]] = True
    got = [s]
    for p in got:
        for y, x in about(g, p):
            if not seen[y][x]:
                seen[y][x] = True
                got.append((y, x))
    return got
"""

LEVELS = """
def flood_fill(g, s):
    got, ring = [s], [s]
    while ring:
        outer = []
        for p in ring:
            for q in about(g, p):
                if q not in got:
                    got.append(q)
                    outer.append(q)
        ring = outer
    return got
"""

LIST_OF_LEVELS = """
def flood_fill(g, s):
    got, rings = {s}, [[s]]
    while rings[-1]:
        ring = []
        for p in rings[-1]:
            for q in about(g, p):
                if q not in got:
                    got.add(q)
                    ring.append(q)
        rings.append(ring)
    return got
"""

OWN_CLASS = """
class Line:
    def __init__(self):
        self.people = []
    def join(self, p):
        self.people.insert(0, p)
    def serve(self):
        return self.people.pop()

def flood_fill(g, s):
    line = Line()
    line.join(s)
    while line.people:
        r, c = line.serve()
        if g[r][c] < 9:
            for q in about(g, (r, c)):
                line.join(q)
            g[r][c] = 9
            yield r, c
"""


# ---- Making samples ----


def edited(code, *pairs):
    """The program after HEAD, with some text replaced in both: old, new, old, new, ..."""
    code = HEAD + code
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in code, old
        code = code.replace(old, new)
    return code


def function(code):
    """The exercise's name, and the function."""
    names = ("count_islands", "maze_path", "maze_neighbors")
    names += ("distances", "flood_fill", "count_neighbors", "place_mines", "neighbors")
    name = next(name for name in names if name in code)
    return name, define(code, name)


def checked(code):
    name, fn = function(code)
    return msw.check(fn, exercise=name)


def code_of(*names):
    """These exercises' references, as a student's notebook would have them."""
    sources = [source_of(EXERCISES[name].reference) for name in names]
    return "\n".join(["from collections import deque", *sources, ""])


def says(shown, key, **values):
    """Whether a report, a text or an error has this message. Gaps not given may hold anything."""
    return wording.says(str(shown), key, **values)


def looped(begin, test, take, put):
    """A flood that keeps its waiting cells in some way: `take` gets p, and `put` stores q."""
    return f"""{HEAD}
def flood_fill(g, s):
    got = {{s}}
    {begin}
    while {test}:
        {take}
        for q in about(g, p):
            if q not in got:
                got.add(q)
                {put}
    return got
"""


# ---- Right solutions ----


class Flood(NamedTuple):
    worklist: str | None  # as `trace.worklist` names it
    code: str


FLOODS = {
    "deque": Flood("queue", edited(BFS)),
    "deque as a stack": Flood("stack", edited(BFS, "popleft", "pop")),
    "backwards queue": Flood("queue", edited(BFS, "popleft", "pop", "append(", "appendleft(")),
    "backwards stack": Flood("stack", edited(BFS, "append(", "appendleft(")),
    "slices": Flood("queue", looped("w = [s]", "w", "p, w = w[0], w[1:]", "w = w + [q]")),
    "Queue": Flood(
        "queue",
        looped("w = queue.Queue(); w.put(s)", "w.qsize()", "p = w.get()", "w.put(q)"),
    ),
    "LifoQueue": Flood(
        "stack",
        looped("w = queue.LifoQueue(); w.put(s)", "w.qsize()", "p = w.get()", "w.put(q)"),
    ),
    "index": Flood(
        "queue", looped("w, i = [s], 0", "i < len(w)", "p = w[i]; i += 1", "w.append(q)")
    ),
    "array": Flood(
        "queue",
        looped(
            "w, i, j = [s] + [None] * 2500, 0, 1", "i < j", "p = w[i]; i += 1", "w[j] = q; j += 1"
        ),
    ),
    "lists": Flood("queue", looped("w = [list(s)]", "w", "p = w.pop(0)", "w.append(list(q))")),
    "with steps": Flood(
        "queue",
        looped("w = deque([(s, 0)])", "w", "p, d = w.popleft()", "w.append((q, d + 1))"),
    ),
    "two lists": Flood(
        "stack",
        looped(
            "u, v = [s[0]], [s[1]]", "u", "p = u.pop(), v.pop()", "u.append(q[0]); v.append(q[1])"
        ),
    ),
    "global": Flood("queue", looped("global w; w = [s]", "w", "p = w.pop(0)", "w.append(q)")),
    "+= in a helper": Flood(
        "queue",
        looped("w = [s]", "w", "p = w.pop(0)", "put(w, q)") + "def put(v, q):\n    v += [q]",
    ),
    "set": Flood(None, looped("w = {s}", "w", "p = w.pop()", "w.add(q)")),
    "recursion": Flood("recursion", edited(RECURSIVE)),
    "levels": Flood("levels", edited(LEVELS)),
    "a list of levels": Flood("levels", edited(LIST_OF_LEVELS)),
    "own class, marks in the board": Flood("queue", edited(OWN_CLASS)),
}

RIGHT = [
    edited(PLACE),
    edited(PLACE, "return out", "return np.array(out)"),
    edited(SHUFFLE),
    edited(NEIGHBORS),
    edited(DIRECTIONS),
    edited(COUNT),
    edited(COUNT, "[[0] * w for _ in range(h)]", "np.zeros((h, w))"),
    edited(COUNT_BY_MINE),
    edited(COUNT_BY_CELL),
    edited(SEEN_GRID),
    *(flood.code for flood in FLOODS.values()),
    edited(DISTANCES),
    edited(BFS_DISTANCES),
]


# ---- Wrong solutions ----


class Wrong(NamedTuple):
    mistake: str | None  # as `report.mistake` names it
    cells: int  # on the smallest board that shows it
    code: str


# Each cell is as likely as any other, but not each layout.
IN_A_RUN = """
def place_mines(h, w, k):
    first = random.randrange(h * w)
    return [divmod((first + i) % (h * w), w) for i in range(k)]
"""

A_COIN_A_CELL = """
def place_mines(h, w, k):
    return [(i, j) for i in range(h) for j in range(w) if random.random() < k / (h * w)]
"""

NEXT_FREE_CELL = """
def place_mines(h, w, k):
    taken = []
    for _ in range(k):
        i = random.randrange(h * w)
        while i in taken:
            i = (i + 1) % (h * w)
        taken.append(i)
    return [divmod(i, w) for i in taken]
"""

SWAP_WITH_ANY = """
def place_mines(h, w, k):
    hat = [(i, j) for i in range(h) for j in range(w)]
    for i in range(len(hat)):
        j = random.randrange(len(hat))
        hat[i], hat[j] = hat[j], hat[i]
    return hat[:k]
"""

DRAWS_ONCE = """
def place_mines(h, w, k):
    out = set()
    p = (random.randrange(h), random.randrange(w))
    while len(out) < k:
        out.add(p)
    return out
"""

WRONG_PLACEMENTS = [
    Wrong("duplicates", 2, edited(PLACE, "p not in out", "True")),
    Wrong("collisions-lost", 2, edited(PLACE, "while len(out) < k", "for _ in range(k)")),
    Wrong("count-off-by-one", 1, edited(PLACE, "len(out) < k", "len(out) <= k")),
    Wrong("returns-in-loop", 2, edited(PLACE, "out.append(p)", "return out + [p]")),
    Wrong("inclusive-randint", 1, edited(PLACE, "randrange(", "randint(0, ")),
    Wrong("one-based", 1, edited(PLACE, "randrange(", "randint(1, ")),
    Wrong("first-row-never", 1, edited(PLACE, "randrange(", "randrange(1, ")),
    Wrong("last-row-never", 1, edited(PLACE, "randrange(h)", "randrange(h - 1)")),
    Wrong("swapped-rows-cols", 2, edited(PLACE, "(h, w, k)", "(w, h, k)")),
    Wrong("square-only", 2, edited(PLACE, "randrange(w)", "randrange(h)")),
    Wrong("same-every-time", 2, edited(PLACE, "    out = []", "    out = []; random.seed(1)")),
    Wrong("first-k-cells", 2, edited(SHUFFLE, "shuffle(hat)", "shuffle(hat[:])")),
    Wrong("endless-retry", 2, edited(DRAWS_ONCE)),
    Wrong("probability-per-cell", 2, edited(A_COIN_A_CELL)),
    Wrong("biased-shuffle-or-scan", 3, edited(SWAP_WITH_ANY)),
    Wrong("uneven-layouts", 4, edited(NEXT_FREE_CELL)),
    Wrong("uneven-layouts", 4, edited(IN_A_RUN)),
]

WRONG_NEIGHBORS = [
    Wrong("includes-self", 1, edited(NEIGHBORS, " if a != 0 or b != 0", "")),
    Wrong("four-directions", 4, edited(NEIGHBORS, "a != 0 or b != 0", "abs(a + b) == 1")),
    Wrong("skips-row-and-column", 2, edited(NEIGHBORS, "0 or b", "0 and b")),
    Wrong("range-minus1-1", 2, edited(NEIGHBORS, "range(-1, 2)", "range(-1, 1)")),
    Wrong("missing-direction", 4, edited(DIRECTIONS, "(1, -1), ", "")),
    Wrong("missing-direction", 4, edited(DIRECTIONS, "(1, -1)", "(-1, 1)")),
    Wrong("duplicates-in-result", 4, edited(DIRECTIONS, "(1, 1)]", "(1, 1), (-1, -1)]")),
    Wrong("returns-offsets", 2, edited(NEIGHBORS, "[(r + a, c + b) for", "[(a, b) for")),
    Wrong("returns-in-loop", 2, edited(DIRECTIONS, "    return out", "        return out")),
    Wrong("no-bounds", 1, edited(DIRECTIONS, "0 <= y < n and 0 <= x < m", "True")),
    Wrong(None, 1, edited(NEIGHBORS, "< rows and", "< rows or")),
    Wrong("negative-index", 1, edited(NEIGHBORS, "0 <= ", "")),
    Wrong("negative-wrap", 1, edited(DIRECTIONS, "r + a, c + b\n", "(r + a) % n, (c + b) % m\n")),
    Wrong("edge-off-by-one", 1, edited(DIRECTIONS, "y < n", "y <= n")),
    Wrong("square-only", 2, edited(DIRECTIONS, "x < m", "x < n")),
    Wrong("swapped-rows-cols", 2, edited(DIRECTIONS, "append((y, x))", "append((x, y))")),
]

EMPTIES_THE_SET = """
def count_neighbors(mines, h, w):
    t = [[0] * w for _ in range(h)]
    while mines:
        i, j = mines.pop()
        t[i][j] = -1
        for y, x in near(i, j, h, w):
            if (y, x) not in mines:
                t[y][x] += 1
    return t
"""

WRONG_COUNTS = [
    Wrong(None, 1, edited(COUNT, "return t", "return sum(t, [])")),
    Wrong("aliased-rows", 2, edited(COUNT, "[[0] * w for _ in range(h)]", "[[0] * w] * h")),
    Wrong("assigns-one", 3, edited(COUNT, "+= p in", "|= p in")),
    Wrong("star-for-mine", 1, edited(COUNT, "= -1\n", "= '*'\n")),
    Wrong("mines-not-marked", 1, edited(COUNT, "t[i][j] = -1", "pass")),
    Wrong("overwrites-mine", 2, edited(COUNT_BY_MINE, "t[y + a][x + b] != -1", "a or b")),
    Wrong("overwrites-mine", 2, edited(EMPTIES_THE_SET)),
    Wrong(
        None,
        2,
        edited(COUNT_BY_CELL, "            total = 0\n", "", "row = []", "row, total = [], 0"),
    ),
    Wrong("returns-in-loop", 2, edited(COUNT_BY_CELL, "    return t", "        return t")),
    Wrong("swapped-rows-cols", 2, edited(COUNT_BY_CELL, "(mines, n, m)", "(mines, m, n)")),
    Wrong("four-directions", 4, edited(COUNT_BY_MINE, INSIDE, f"a * b == 0 and {INSIDE}")),
    Wrong("skips-row-and-column", 2, edited(COUNT_BY_MINE, INSIDE, f"a and b and {INSIDE}")),
    Wrong("missing-direction", 4, edited(COUNT_BY_MINE, INSIDE, f"a != b and {INSIDE}")),
    Wrong("range-minus1-1", 2, edited(COUNT_BY_MINE, "range(-1, 2)", "range(-1, 1)")),
    Wrong("no-bounds", 1, edited(COUNT_BY_MINE, INSIDE, "True")),
    Wrong(None, 2, edited(COUNT_BY_MINE, INSIDE, "0 < y + a < n - 1 and 0 <= x + b < m")),
    Wrong("negative-wrap", 2, edited(COUNT_BY_MINE, INSIDE, "y + a < n and x + b < m")),
    Wrong("edge-off-by-one", 1, edited(COUNT_BY_MINE, "y + a < n", "y + a <= n")),
    Wrong("square-only", 2, edited(COUNT_BY_MINE, "x + b < m", "x + b < n")),
    Wrong("broken-helper", 2, edited(COUNT, "if a != 0 or b != 0", "if a > 0 or b > 0")),
]

RIM = """
def flood_fill(g, s):
    lake = [s]
    for p in lake:
        lake += [q for q in about(g, p) if (q[0] == p[0] or q[1] == p[1]) and q not in lake]
    return {s, *(q for p in lake for q in about(g, p))}
"""

EVERY_ZERO = """
def flood_fill(g, s):
    got = {s}
    if g[s[0]][s[1]] == 0:
        for y in range(len(g)):
            for x in range(len(g[0])):
                if g[y][x] == 0:
                    got.update([(y, x)], about(g, (y, x)))
    return got
"""

DROPS_RESULTS = """
def flood_fill(g, s, seen=None):
    seen = seen or {s}
    got = [s]
    for q in about(g, s):
        if q not in seen:
            seen.add(q)
            flood_fill(g, q, seen)
    return got
"""

SAME_NUMBER = "g[y + a][x + b] == g[y][x]"

WRONG_FLOODS = [
    # Which cells touch.
    Wrong("four-directions", 9, edited(BFS, INSIDE, f"a * b == 0 and {INSIDE}")),
    Wrong("four-directions", 9, edited(RECURSIVE, "a != 0 or b != 0", "abs(a + b) == 1")),
    Wrong("skips-row-and-column", 2, edited(BFS, INSIDE, f"a and b and {INSIDE}")),
    Wrong("missing-direction", 9, edited(BFS, INSIDE, f"a != b and {INSIDE}")),
    Wrong("range-minus1-1", 2, edited(BFS, "range(-1, 2)", "range(-1, 1)")),
    Wrong("no-bounds", 1, edited(BFS, f"{INSIDE} and ", "")),
    Wrong("negative-wrap", 1, edited(BFS, INSIDE, "y + a < n and x + b < m")),
    Wrong("edge-off-by-one", 1, edited(BFS, "+ a < n", "+ a <= n")),
    Wrong("square-only", 2, edited(BFS, "+ b < m", "+ b < n")),
    Wrong("swapped-rows-cols", 2, edited(BFS, "n, m = len", "m, n = len")),
    # How far it spreads.
    Wrong(None, 9, edited(BFS, "   line.append", "   if a * b == 0: line.append")),
    Wrong("diagonals-not-expanded", 16, edited(RIM)),
    Wrong("zeros-only", 3, edited(BFS, "not in got:", "not in got and g[y + a][x + b] == 0:")),
    Wrong("flood-from-number", 2, edited(BFS, "== 0:\n", "== 0 or (y, x) == s:\n")),
    Wrong("floods-through-numbers", 2, edited(BFS, "g[y][x] == 0", "g[y][x] != -1")),
    Wrong(
        None,
        3,
        edited(BFS, "g[y][x] == 0", "True", INSIDE, f"{INSIDE} and {SAME_NUMBER}"),
    ),
    Wrong("ignores-connectivity", 5, edited(EVERY_ZERO)),
    Wrong("one-ring-only", 3, edited(BFS, "line.append((y + a, x + b))", "pass")),
    Wrong("never-spreads", 2, edited(BFS, "(y + a, x + b) not in", "(y, x) not in")),
    Wrong("returns-in-loop", 3, edited(BFS, "    return got", "        return got")),
    Wrong("never-spreads", 2, edited(DROPS_RESULTS)),
    # The queue, and the cells that were seen.
    Wrong("start-unpacked", 1, edited(BFS, "deque([s])", "deque(s)")),
    Wrong("endless-loop", 1, edited(BFS, " and (y + a, x + b) not in got", "")),
    Wrong("no-visited", 2, edited(RECURSIVE, "q not in got", "True")),
    Wrong("endless-loop", 1, edited(BFS, "line.popleft()", "line[0]")),
    Wrong(None, 2, edited(SEEN_GRID, " for _ in g]", "] * len(g)")),
    Wrong(
        "state-kept-between-calls", 1, edited(RECURSIVE, "(g, s):\n    got = []", "(g, s, got=[]):")
    ),
    Wrong("state-kept-between-calls", 2, edited(BFS + "got = set()", "got = {s}", "got.add(s)")),
    # What it takes.
    Wrong("wrong-parameters", 1, edited(BFS, "flood_fill(g, s)", "flood_fill(g, y, x)")),
    Wrong(None, 1, edited(BFS, "flood_fill(g, s)", "flood_fill(s, g)")),
    Wrong("fixed-board-size", 1, edited(BFS + "N = 9", "n, m = len(g), len(g[0])", "n = m = N")),
    Wrong(None, 1, edited(BFS + "g = [[0] * 5] * 4", "flood_fill(g,", "flood_fill(counts,")),
    Wrong("never-spreads", 2, edited(BFS, "g[y][x] == 0", "g[y][x] == '0'")),
    # What it returns.
    Wrong("start-missing", 1, edited(BFS, "return got", "return got - {s}")),
    Wrong("duplicates-in-result", 1, edited(BFS, "return got", "return [s, *got]")),
    Wrong("empty-result", 1, edited(BFS, "return got", "return line")),
    Wrong("returns-grid", 1, edited(BFS, "return got", "return [[0] * m for _ in g]")),
    Wrong("returns-none", 1, edited(BFS, "return got", "print(got)")),
    Wrong(
        "returns-none-sometimes",
        2,
        edited(BFS, "    n, m", "    if g[s[0]][s[1]]: return\n    n, m"),
    ),
    Wrong(
        "marks-board-returns-nothing", 1, edited(BFS, "return got", "for y, x in got: g[y][x] = 9")
    ),
]

AS_THE_KING_WALKS = "max(abs(q[0] - s[0]), abs(q[1] - s[1]))"

WRONG_DISTANCES = [
    # The right cells, with wrong numbers.
    Wrong("stack-not-queue", 9, edited(DISTANCES, "pop(0)", "pop()")),
    Wrong("starts-at-one", 1, edited(DISTANCES, "{s: 0}", "{s: 1}")),
    Wrong("start-overwritten", 2, edited(DISTANCES, "q not in far", "not far.get(q)")),
    Wrong("counts-turns-not-rings", 3, edited(DISTANCES, "far[p] + 1", "len(far)")),
    Wrong("straight-line-distance", 9, edited(DISTANCES, "far[p] + 1", AS_THE_KING_WALKS)),
    # The wrong cells: a flood's mistakes.
    Wrong("four-directions", 4, edited(BFS_DISTANCES, INSIDE, f"a * b == 0 and {INSIDE}")),
    Wrong("negative-wrap", 1, edited(BFS_DISTANCES, INSIDE, "y + a < n and x + b < m")),
    Wrong(
        None,
        9,
        edited(BFS_DISTANCES, "   line.append", "   if a * b == 0: line.append"),
    ),
    Wrong("zeros-only", 3, edited(DISTANCES, "not in far", "not in far and g[q[0]][q[1]] == 0")),
    Wrong("flood-from-number", 2, edited(BFS_DISTANCES, "== 0:\n", "== 0 or (y, x) == s:\n")),
    Wrong("floods-through-numbers", 2, edited(BFS_DISTANCES, "g[y][x] == 0", "g[y][x] != -1")),
    Wrong(
        None,
        3,
        edited(BFS_DISTANCES, "g[y][x] == 0", "True", INSIDE, f"{INSIDE} and {SAME_NUMBER}"),
    ),
    Wrong("one-ring-only", 3, edited(DISTANCES, "line.append(q)", "pass")),
    Wrong("never-spreads", 2, edited(DISTANCES, "q not in far", "p not in far")),
    Wrong("returns-in-loop", 3, edited(DISTANCES, "    return far", "        return far")),
    Wrong("start-unpacked", 1, edited(BFS_DISTANCES, "deque([s])", "deque(s)")),
    Wrong("no-visited", 2, edited(DISTANCES, "q not in far", "True")),
    Wrong(
        "start-missing",
        1,
        edited(DISTANCES, "return far", "return {p: d for p, d in far.items() if d}"),
    ),
    Wrong("empty-result", 1, edited(DISTANCES, "{s: 0}, [s]", "{}, []")),
]

MAZE_NEIGHBORS = """
def maze_neighbors(m, p):
    y, x = p
    near = [(y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)]
    inside = [(a, b) for a, b in near if 0 <= a < len(m) and 0 <= b < len(m[0])]
    return [(a, b) for a, b in inside if m[a][b] != "#"]
"""
WITH_DIAGONALS = edited(
    MAZE_NEIGHBORS,
    "[(y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)]",
    "[(y + a, x + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]",
)
MAZE_PATH = f"""{MAZE_NEIGHBORS}
def maze_path(m, s, e):
    ways, todo = {{s: [s]}}, [s]
    while todo:
        p = todo.pop(0)
        for q in maze_neighbors(m, p):
            if q not in ways:
                ways[q] = ways[p] + [q]
                todo.append(q)
    return ways.get(e, [])
"""
COUNT_ISLANDS = f"""{MAZE_NEIGHBORS}
def sink(m, p):
    m[p[0]][p[1]] = "#"
    for q in maze_neighbors(m, p):
        sink(m, q)

def count_islands(m):
    n = 0
    for y in range(len(m)):
        for x in range(len(m[0])):
            if m[y][x] == ".":
                n += 1
                sink(m, (y, x))
    return n
"""
WRONG_IN_MAZES = [
    Wrong("diagonal-steps", 4, WITH_DIAGONALS),
    Wrong("ignores-walls", 3, edited(MAZE_NEIGHBORS, ' if m[a][b] != "#"', "")),
    Wrong("dots-only", 2, edited(MAZE_NEIGHBORS, '!= "#"', '== "."')),
    Wrong("negative-index", 1, edited(MAZE_NEIGHBORS, "0 <= a < len(m)", "a < len(m)")),
    Wrong("detour-by-stack", 6, edited(MAZE_PATH, "pop(0)", "pop()")),
    Wrong("no-way-forgotten", 3, edited(MAZE_PATH, "ways.get(e, [])", "ways[e]")),
    Wrong("counts-land-cells", 2, edited(COUNT_ISLANDS, "sink(m, (y, x))", "pass")),
]

WRONG = WRONG_PLACEMENTS + WRONG_NEIGHBORS + WRONG_COUNTS + WRONG_FLOODS + WRONG_DISTANCES
WRONG += WRONG_IN_MAZES
