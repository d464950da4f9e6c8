"""Solutions as students might write them: model-written and model-labelled.

A wrong one is a right one with one edit, so that its mistake is known by construction.
"""

from tests.oracles import define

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

RIM = """
def flood_fill(g, s):
    lake = [s]
    for p in lake:
        lake += [q for q in about(g, p) if (q[0] == p[0] or q[1] == p[1]) and q not in lake]
    return {s, *(q for p in lake for q in about(g, p))}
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

# Each cell is as likely as any other, but not each layout.
IN_A_RUN = """
def place_mines(h, w, k):
    first = random.randrange(h * w)
    return [divmod((first + i) % (h * w), w) for i in range(k)]
"""

NEIGHBORS = "neighbors = near\n"


def edited(code, *pairs):
    code = HEAD + code
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in code, old
        code = code.replace(old, new)
    return code


def function(code):
    """The exercise's name, and the function."""
    names = ("distances", "flood_fill", "count_neighbors", "place_mines", "neighbors")
    name = next(name for name in names if name in code)
    return name, define(code, name)


def looped(begin, test, take, put, result="got"):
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
    return {result}
"""


FLOODS = {
    "deque": ("queue", edited(BFS)),
    "deque as a stack": ("stack", edited(BFS, "popleft", "pop")),
    "backwards queue": ("queue", edited(BFS, "popleft", "pop", "append(", "appendleft(")),
    "backwards stack": ("stack", edited(BFS, "append(", "appendleft(")),
    "slices": ("queue", looped("w = [s]", "w", "p, w = w[0], w[1:]", "w = w + [q]")),
    "Queue": (
        "queue",
        looped("w = queue.Queue(); w.put(s)", "w.qsize()", "p = w.get()", "w.put(q)"),
    ),
    "LifoQueue": (
        "stack",
        looped("w = queue.LifoQueue(); w.put(s)", "w.qsize()", "p = w.get()", "w.put(q)"),
    ),
    "index": ("queue", looped("w, i = [s], 0", "i < len(w)", "p = w[i]; i += 1", "w.append(q)")),
    "array": (
        "queue",
        looped(
            "w, i, j = [s] + [None] * 2500, 0, 1", "i < j", "p = w[i]; i += 1", "w[j] = q; j += 1"
        ),
    ),
    "lists": ("queue", looped("w = [list(s)]", "w", "p = w.pop(0)", "w.append(list(q))")),
    "with steps": (
        "queue",
        looped("w = deque([(s, 0)])", "w", "p, d = w.popleft()", "w.append((q, d + 1))"),
    ),
    "two lists": (
        "stack",
        looped(
            "u, v = [s[0]], [s[1]]", "u", "p = u.pop(), v.pop()", "u.append(q[0]); v.append(q[1])"
        ),
    ),
    "global": ("queue", looped("global w; w = [s]", "w", "p = w.pop(0)", "w.append(q)")),
    "+= in a helper": (
        "queue",
        looped("w = [s]", "w", "p = w.pop(0)", "put(w, q)") + "def put(v, q):\n    v += [q]",
    ),
    "set": (None, looped("w = {s}", "w", "p = w.pop()", "w.add(q)")),
    "recursion": ("recursion", edited(RECURSIVE)),
    "levels": (
        "levels",
        HEAD
        + """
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
""",
    ),
    "a list of levels": (
        "levels",
        HEAD
        + """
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
""",
    ),
    "own class, marks in the board": (
        "queue",
        HEAD
        + """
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
""",
    ),
}

RIGHT = [edited(code) for code in (DISTANCES, COUNT, PLACE, NEIGHBORS)]
RIGHT += [code for _, code in FLOODS.values()]
RIGHT += [
    edited(COUNT, "[[0] * w for _ in range(h)]", "np.zeros((h, w))"),
    edited(PLACE, "return out", "return np.array(out)"),
]

INSIDE = "0 <= y + a < n and 0 <= x + b < m"
# (mistake, the fewest cells on which it shows, code)
WRONG = [
    ("four-directions", 9, edited(BFS, INSIDE, f"a * b == 0 and {INSIDE}")),
    ("diagonals-not-expanded", 9, edited(BFS, "   line.append", "   if a * b == 0: line.append")),
    ("diagonals-not-expanded", 16, edited(RIM)),
    ("zeros-only", 3, edited(BFS, "not in got:", "not in got and g[y + a][x + b] == 0:")),
    ("flood-from-number", 2, edited(BFS, "== 0:\n", "== 0 or (y, x) == s:\n")),
    ("floods-through-numbers", 2, edited(BFS, "g[y][x] == 0", "g[y][x] != -1")),
    ("range-minus1-1", 2, edited(BFS, "range(-1, 2)", "range(-1, 1)")),
    ("negative-wrap", 1, edited(BFS, INSIDE, "y + a < n and x + b < m")),
    ("edge-off-by-one", 1, edited(BFS, "+ a < n", "+ a <= n")),
    ("square-only", 2, edited(BFS, "+ b < m", "+ b < n")),
    ("swapped-rows-cols", 2, edited(BFS, "n, m = len", "m, n = len")),
    ("returns-in-loop", 3, edited(BFS, "    return got", "        return got")),
    ("one-ring-only", 3, edited(BFS, "line.append((y + a, x + b))", "pass")),
    ("start-missing", 1, edited(BFS, "return got", "return got - {s}")),
    ("no-visited", 1, edited(BFS, " and (y + a, x + b) not in got", "")),
    ("no-visited", 2, edited(RECURSIVE, "q not in got", "True")),
    ("endless-loop", 1, edited(BFS, "line.popleft()", "line[0]")),
    ("duplicates-in-result", 1, edited(BFS, "return got", "return [s, *got]")),
    ("returns-none", 1, edited(BFS, "return got", "print(got)")),
    (
        "returns-none-sometimes",
        2,
        edited(BFS, "    n, m", "    if g[s[0]][s[1]]: return\n    n, m"),
    ),
    ("marks-board-returns-nothing", 1, edited(BFS, "return got", "for y, x in got: g[y][x] = 9")),
    ("returns-grid", 1, edited(BFS, "return got", "return [[0] * m for _ in g]")),
    ("wrong-parameters", 1, edited(BFS, "flood_fill(g, s)", "flood_fill(g, y, x)")),
    ("wrong-parameters", 1, edited(BFS, "flood_fill(g, s)", "flood_fill(s, g)")),
    ("state-kept-between-calls", 1, edited(RECURSIVE, "(g, s):\n    got = []", "(g, s, got=[]):")),
    ("state-kept-between-calls", 2, edited(BFS + "got = set()", "got = {s}", "got.add(s)")),
    ("fixed-board-size", 1, edited(BFS + "N = 9", "n, m = len(g), len(g[0])", "n = m = N")),
    ("global-board", 1, edited(BFS + "g = [[0] * 5] * 4", "flood_fill(g,", "flood_fill(counts,")),
    ("star-for-mine", 2, edited(BFS, "g[y][x] == 0", "g[y][x] == '0'")),
    ("four-directions", 9, edited(RECURSIVE, "a != 0 or b != 0", "abs(a + b) == 1")),
    ("start-unpacked", 1, edited(BFS, "deque([s])", "deque(s)")),
    ("empty-result", 1, edited(BFS, "return got", "return line")),
    ("bad-bounds", 1, edited(NEIGHBORS, "< rows and", "< rows or")),
    ("flat-result", 1, edited(COUNT, "return t", "return sum(t, [])")),
    ("stack-not-queue", 9, edited(DISTANCES, "pop(0)", "pop()")),
    ("starts-at-one", 1, edited(DISTANCES, "{s: 0}", "{s: 1}")),
    ("includes-self", 1, edited(NEIGHBORS, " if a != 0 or b != 0", "")),
    ("skips-row-and-column", 2, edited(NEIGHBORS, "0 or b", "0 and b")),
    ("negative-index", 1, edited(NEIGHBORS, "0 <= ", "")),
    ("returns-offsets", 2, edited(NEIGHBORS, "[(r + a, c + b) for", "[(a, b) for")),
    ("aliased-rows", 2, edited(COUNT, "[[0] * w for _ in range(h)]", "[[0] * w] * h")),
    ("assigns-one", 3, edited(COUNT, "+= p in", "|= p in")),
    ("star-for-mine", 1, edited(COUNT, "= -1\n", "= '*'\n")),
    ("mines-not-marked", 1, edited(COUNT, "t[i][j] = -1", "pass")),
    ("duplicates", 2, edited(PLACE, "p not in out", "True")),
    ("inclusive-randint", 1, edited(PLACE, "randrange(", "randint(0, ")),
    ("swapped-rows-cols", 2, edited(PLACE, "(h, w, k)", "(w, h, k)")),
    ("same-every-time", 2, edited(PLACE, "    out = []", "    out = []; random.seed(1)")),
    ("uneven-layouts", 4, edited(IN_A_RUN)),
]
