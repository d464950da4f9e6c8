"""Each sentence of a hint is true of the code that gets it. The programs are model-written."""

import pytest

import msw
from msw.checker.spec import hints_for
from msw.common.language import say, topic
from msw.course.catalog import EXERCISES
from msw.running.guard import guarded
from tests.oracles import define
from tests.samples import (
    BFS,
    BFS_DISTANCES,
    COUNT,
    COUNT_BY_CELL,
    COUNT_BY_MINE,
    DIRECTIONS,
    DISTANCES,
    EMPTIES_THE_SET,
    INSIDE,
    PLACE,
    RECURSIVE,
    checked,
    edited,
)

# ---- A fixed size ----

SIZE = "n, m = len(g), len(g[0])"
IN_A_CLOSURE = "def make(size):" + BFS.replace("\n", "\n    ") + "return flood_fill\n"
FIELD = "\nimport types\nfield = types.SimpleNamespace(rows=10, cols=10)"
NEIGHBOR_INSIDE = "0 <= y < n and 0 <= x < m"

FIXED_SIZES = {
    "10x10": edited(BFS, SIZE, "n, m = 10, 10"),
    "8x8": edited(BFS, SIZE, "n = m = 8"),
    "9x12": edited(BFS, SIZE, "n, m = 9, 12"),
    "16x30": edited(BFS, SIZE, "n, m = 16, 30"),
    "the columns alone": edited(BFS, SIZE, "n, m = len(g), 10"),
    "last index": edited(BFS, INSIDE, "0 <= y + a <= 9 and 0 <= x + b <= 9"),
    "size and last index": edited(BFS, INSIDE, "0 <= y + a <= 8 and 0 <= x + b < 12"),
    "range": edited(BFS, INSIDE, "y + a in range(10) and x + b in range(10)"),
    "among other numbers": edited(BFS, SIZE, "n, m, _ = 9, 12, (3, 4, 5, 8)"),
    "global": edited(BFS + "ROWS, COLS = 9, 12", SIZE, "n, m = ROWS, COLS"),
    "global pair": edited(BFS + "SHAPE = (9, 12)", SIZE, "n, m = SHAPE"),
    "global dict": edited(BFS + "GAME = {'size': 9}", SIZE, "n = m = GAME['size']"),
    "default": edited(BFS, SIZE, "pass", "(g, s)", "(g, s, n=10, m=10)"),
    "closure": edited(IN_A_CLOSURE + "flood_fill = make(10)", SIZE, "n = m = size"),
    "right on smaller boards": edited(BFS, SIZE, "n, m = min(len(g), 10), min(len(g[0]), 10)"),
    "distances": edited(BFS_DISTANCES, SIZE, "n, m = 10, 10"),
    "neighbors": edited(DIRECTIONS, NEIGHBOR_INSIDE, "0 <= y <= 9 and 0 <= x <= 9"),
    "neighbors 9x12": edited(DIRECTIONS, NEIGHBOR_INSIDE, "0 <= y < 9 and 0 <= x < 12"),
    "count's edges": edited(COUNT_BY_MINE, INSIDE, "0 <= y + a < 10 and 0 <= x + b < 10"),
    "count's grid": edited(COUNT_BY_CELL, "range(n)", "range(8)", "range(m)", "range(8)"),
    "count, right on smaller boards": edited(
        COUNT_BY_CELL, "x + b) in mines:", "x + b) in mines and y + a < 10 and x + b < 10:"
    ),
}


@pytest.mark.parametrize("name", FIXED_SIZES)
def test_a_fixed_size_is_named(name):
    assert checked(FIXED_SIZES[name]).mistake == "fixed-board-size"


# ---- Code that only resembles a mistake ----

ONE_IN_EACH_ROW = """
def place_mines(h, w, k):
    return [(i, random.randrange(w)) for i in range(h)]
"""

MARKS_BEFORE_IT_CALLS = """
def flood_fill(g, s):
    got = set()
    def go(p):
        if p not in got:
            got.add(p)
            for q in about(g, p):
                got.add(q)
                go(q)
    go(s)
    return got
"""

LOGS_AND_GAMBLES = """
log = []
def flood_fill(g, s):
    log.append(s)
    return [(random.randrange(99), random.randrange(99))]
"""

SHUFFLES_ITS_STEPS = """
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
def flood_fill(g, s):
    random.shuffle(STEPS)
    return [s, STEPS[0]]
"""

CHANGES_THE_SET_HARMLESSLY = edited(EMPTIES_THE_SET, "(y, x) not in mines", "True")
ONLY_READS_A_GLOBAL = edited(
    BFS + "flags = {(0, 1)}", INSIDE, f"{INSIDE} and (y + a, x + b) not in flags"
)
MARKS_ONE_MINE = edited(COUNT, "t[i][j] = -1", "t[i][j] = -1; break")

# The name that would be false, the name that is true, and the code.
RESEMBLANCES = [
    ("edge-off-by-one", None, edited(BFS + FIELD, SIZE, "n, m = field.rows, field.cols")),
    ("edge-off-by-one", None, edited(BFS, SIZE, "n, m = 10, 10", "== 0:\n", "== 0 and x < 4:\n")),
    ("state-kept-between-calls", None, edited(LOGS_AND_GAMBLES)),
    ("state-kept-between-calls", None, edited(SHUFFLES_ITS_STEPS)),
    ("global-board", None, ONLY_READS_A_GLOBAL),
    ("wrong-parameters", None, "def flood_fill(counts, start):\n    return {counts, start}"),
    ("flat-result", None, edited(DISTANCES, "return far", "return list(far.values())")),
    ("start-unpacked", None, edited(BFS, "return got", "p = list(s)\n    return got - {(2, 1)}")),
    ("result-dropped", "one-ring-only", edited(MARKS_BEFORE_IT_CALLS)),
    ("counts-turns-not-rings", None, edited(DISTANCES, "far[p] + 1", "far[p] + 2")),
    ("overwrites-mine", "mines-not-marked", MARKS_ONE_MINE),
    ("mutates-input-wrongly", "overwrites-mine", CHANGES_THE_SET_HARMLESSLY),
    ("count-off-by-one", None, edited(ONE_IN_EACH_ROW)),
    ("square-only", None, edited(PLACE, "(h)", "(5)", "(w)", "(5)")),
    ("endless-retry", "endless-loop", edited(PLACE, "len(out) < k", "not out or len(out) != k")),
]


@pytest.mark.parametrize(("_", "true", "code"), RESEMBLANCES, ids=[row[0] for row in RESEMBLANCES])
def test_a_resemblance_is_not_enough(_, true, code):
    report = checked(code)
    assert (report.status, report.mistake) == ("failed", true)


def test_a_list_of_cells_is_no_grid_of_two_columns():
    def left_side(rows, cols):
        return [(row, 0) for row in range(rows)]

    def right_side(rows, cols):
        return [(row, 1) for row in range(rows)]

    exercise = msw.Exercise(left_side, [(1, 2), (3, 2)], returns="cells")
    report = msw.check(right_side, exercise=exercise)
    assert (report.status, report.mistake) == ("failed", None)


def test_a_board_that_cannot_be_written_to_is_still_a_global_board():
    board = "g = np.zeros((4, 5), int)\ng.flags.writeable = False"
    assert checked(edited(BFS + board, "fill(g,", "fill(counts,")).mistake == "global-board"


def test_two_containers_that_keep_their_state_together():
    code = edited(
        RECURSIVE + "got, seen = set(), set()",
        *("    got = []\n", ""),
        *("got.append(p)", "got.add(p); seen.add(p)"),
        *("q not in got", "q not in seen"),
    )
    assert checked(code).mistake == "state-kept-between-calls"


def test_a_list_that_begins_with_the_start_taken_apart():
    code = "def flood_fill(g, s):\n    got = list(s)\n    for y, x in got:\n        pass"
    assert checked(code).mistake == "start-unpacked"


# ---- Words that fit the exercise ----


@pytest.mark.parametrize("name", ["neighbors", "count_neighbors", "place_mines", "to_cell"])
def test_no_hint_is_about_a_start_where_there_is_none(name):
    spec = EXERCISES[name]
    general = ["wrong-parameters", "state-kept-between-calls", "flat-result", "endless-loop"]
    for mistake in general + [known.name for known in spec.mistakes]:
        words = " ".join(hints_for(mistake, spec, name)).lower()
        assert "the start" not in words and "= start" not in words, mistake
        assert "len(counts" not in words, mistake


def test_a_teachers_start_may_be_no_cell():
    exercise = msw.Exercise(lambda start, stop: stop - start, [(1, 3)])
    report = msw.check(lambda stop: stop, exercise=exercise)
    assert report.hints[-1].endswith("(start, stop): in this order.")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def flood_fill(g, y, x): return []", "row, col = start"),
        (FIXED_SIZES["10x10"], "len(counts) and len(counts[0])"),
        (FIXED_SIZES["neighbors"], "rows and cols"),
        (edited(BFS, "g[y][x] == 0", "g[y][x] == '0'"), "right on a board with text"),
        (edited(COUNT, "= -1\n", "= 'X'\n"), "You write text on the mines"),
        (edited(COUNT, "return t", "return sum(t, [])"), "each row is a list"),
        (edited(DIRECTIONS, "append((y, x))", "extend((y, x))"), "Each cell must be a pair"),
        (edited(DISTANCES, "return far", "return g"), "Return a dict"),
    ],
)
def test_the_cause_is_put_in_the_exercises_own_terms(code, words):
    assert words in checked(code).hints[-1]


def test_each_tailored_hint_belongs_to_a_mistake():
    for key in topic("tailored_hints"):
        mistake, situation = key.split(" ", 1)
        assert mistake in topic("mistakes")
        assert situation in ("with start", "for grid", "for dict")


# ---- What an exception means ----


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("[].sort().append(1)", "none"),
        ("row, col = print()", "none"),
        ("random.shufle([])", "AttributeError"),
        ("{}.add(1)", "dict_has_no_add"),
        ("set().append(1)", "no_append"),
        ("[].popleft()", "no_popleft"),
        ("[cells.add(9) for cells in [{1}] for _ in cells]", "changed_in_loop"),
        ("[far.update({9: 9}) for far in [{1: 1}] for _ in far]", "changed_in_loop"),
        ("list(next(iter([])) for _ in [1])", "error"),
        ("if True: raise KeyError('off the board')", "error"),
        ("row, col = 1, 2, 3", "unpack_count"),
        ("int('x')", "not_a_number"),
        ("random.choice([])", "IndexError"),
        ("set().pop()", "empty"),
        ("[0, 0] in set()", "unhashable"),
        ("len([], size=1)", "TypeError"),
    ],
)
def test_an_exception_gets_the_meaning_that_fits_it(line, meaning):
    run = guarded(define(f"import random\ndef f():\n    {line}"), (), 1000)
    assert run.explanation().endswith(say(f"run.{meaning}"))


# ---- A hint fits what the report shows ----


def test_a_tip_that_is_the_same_for_everyone_says_so():
    report = msw.check(lambda row, col, rows, cols: row + col == 1, exercise="on_board")
    assert report.mistake is None
    assert report.hints[-1].startswith("A general tip for this exercise: ")


@pytest.mark.parametrize("container", ["list", "set"])
def test_a_report_of_unfair_layouts_gets_no_hint_about_collisions(container):
    report = checked(
        "import random\n"
        "def place_mines(rows, cols, k):\n"
        "    random.seed(2)\n"
        "    cells = [(row, col) for row in range(rows) for col in range(cols)]\n"
        f"    return {container}(random.choice(cells) for _ in range(k))"
    )
    assert "100%" in str(report)
    assert report.mistake not in ("duplicates", "collisions-lost")
