import numpy as np
import pytest

import msw
from msw.common.language import topic
from tests.oracles import define
from tests.samples import (
    BFS,
    DISTANCES,
    EMPTIES_THE_SET,
    INSIDE,
    PLACE,
    RECURSIVE,
    WRONG,
    checked,
    edited,
    says,
)


@pytest.mark.parametrize(("mistake", "cells", "code"), WRONG, ids=[str(row[0]) for row in WRONG])
def test_wrong_code_gets_its_smallest_board_and_its_name(mistake, cells, code):
    msw.language("hu")
    report = checked(code)
    assert (report.status, report.mistake) == ("failed", mistake)
    assert np.prod(report.case.shape) == cells
    if mistake not in (None, "broken-helper"):
        assert (topic("general_mistakes") | topic("mistakes"))[mistake][0] in report.hints
    assert says(report._repr_html_(), "check.failed")
    with pytest.raises(AssertionError):
        report.require()


def test_an_unknown_mistake_gets_no_name():
    report = checked(edited(BFS, "return got", "return got - {(2, 1)}"))
    assert (report.status, report.mistake, report.case.shape) == ("failed", None, (3, 2))


def test_a_lessons_own_variables_leak_into_a_function():
    leaky = edited(BFS + "got = {(0, 1)}", "    got = {s}\n", "")
    assert checked(leaky).mistake == "state-kept-between-calls"
    fn = define("row = col = 0\ndef spreads(counts, cell): return counts[row][col] == 0")
    assert says(msw.check(fn).hints[1], "check.hint_globals", names="row, col")


ODD_RESULTS = [
    "7",
    "'ab'",
    "[[1], [2, 3]]",
    "[(0.5, 0)]",
    "[None]",
    "{(0, 0): 'x'}",
    "{1: 2}",
    "[[]]",
    "np.zeros((2, 2, 2))",
    "[[np.nan]]",
    "[(10**30, -9)]",
    "[[{}]]",
    "object()",
    "args",
    "10**5000",
]


@pytest.mark.parametrize(
    "name", ["place_mines", "neighbors", "count_neighbors", "distances", "ring"]
)
def test_an_odd_result_is_blamed_on_nothing_but_its_form(name):
    for value in ODD_RESULTS:
        fn = define(f"import numpy as np\ndef f(*args):\n    x = {value}\n    return x")
        report = msw.check(fn, exercise=name)
        assert report.status == "failed", value
        assert report.mistake in (None, "returns-in-loop", "returns-grid"), value
        assert says(report, "check.failed", name="f"), value


@pytest.mark.parametrize("value", ["None", "'x'", "1j", "np.nan", "b'x'"])
def test_odd_values_in_a_result_of_the_right_shape(value):
    counts = f"def count_neighbors(mines, h, w): return [[{value}] * w for _ in range(h)]"
    assert checked("import numpy as np\n" + counts).case.shape == (1, 1)
    steps = edited(
        BFS, "flood_fill", "distances", "return got", f"return dict.fromkeys(got, {value})"
    )
    assert (checked(steps).status, checked(steps).mistake) == ("failed", None)


def test_a_hint_keeps_its_braces_and_fills_its_gap():
    unpacked = checked(edited(BFS, "deque([s])", "deque(s)"))
    assert "{start}" in unpacked.hints[-1]
    too_few = checked("def flood_fill(counts): return []")
    assert "def flood_fill(counts, start)" in too_few.hints[-1]


# ---- Code that only resembles a mistake ----

SIZE = "n, m = len(g), len(g[0])"
FIELD = "\nimport types\nfield = types.SimpleNamespace(rows=10, cols=10)"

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

# The name that would be false, the name that is true, and the code.
RESEMBLANCES = [
    (
        "edge-off-by-one",
        "fixed-board-size",
        edited(BFS + FIELD, SIZE, "n, m = field.rows, field.cols"),
    ),
    ("edge-off-by-one", None, edited(BFS, SIZE, "n, m = 10, 10", "== 0:\n", "== 0 and x < 4:\n")),
    ("state-kept-between-calls", None, edited(LOGS_AND_GAMBLES)),
    ("state-kept-between-calls", None, edited(SHUFFLES_ITS_STEPS)),
    ("state-kept-between-calls", None, ONLY_READS_A_GLOBAL),
    ("wrong-parameters", None, "def flood_fill(counts, start):\n    return {counts, start}"),
    ("start-unpacked", None, edited(BFS, "return got", "p = list(s)\n    return got - {(2, 1)}")),
    ("never-spreads", "one-ring-only", edited(MARKS_BEFORE_IT_CALLS)),
    ("counts-turns-not-rings", None, edited(DISTANCES, "far[p] + 1", "far[p] + 2")),
    ("mines-not-marked", "overwrites-mine", CHANGES_THE_SET_HARMLESSLY),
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


# ---- A teacher's own ----


def test_a_known_mistake_is_code_that_always_does_the_same():
    squares = msw.Mistake("squares", lambda n: n * n, hints={"en": "Add.", "hu": "Adj össze."})
    crashes = msw.Mistake("crashes", when=lambda evidence: evidence.failure.run.error)
    exercise = msw.Exercise(lambda n: 2 * n, range(9), mistakes=[squares, crashes])
    students = [lambda n: n**2, lambda n: min(n, 4) ** 2, lambda n: 0 // n]
    reports = [msw.check(fn, exercise=exercise) for fn in students]
    assert [report.mistake for report in reports] == ["squares", None, "crashes"]
    assert reports[0].hints == ["Add."]
    msw.language("hu")
    assert reports[0].hints == ["Adj össze."]
