import numpy as np
import pytest

import msw
from msw.checker import diagnosis
from msw.checker.diagnosis import gather_evidence
from msw.checker.search import Hunt
from msw.common.language import topic
from msw.course.catalog import EXERCISES
from tests.course import test_graphs
from tests.oracles import define
from tests.samples import BFS, WRONG, checked, edited


@pytest.mark.parametrize(("mistake", "cells", "code"), WRONG, ids=[row[0] for row in WRONG])
def test_wrong_code_gets_its_smallest_board_and_its_name(mistake, cells, code):
    msw.language("hu")
    report = checked(code)
    assert (report.status, report.mistake) == ("failed", mistake)
    assert np.prod(report.case.shape) == cells
    if mistake != "broken-helper":
        assert report.hints[-2] == topic("mistakes")[mistake][0]
    assert "még nem jó" in report._repr_html_()
    with pytest.raises(AssertionError, match="még nem jó"):
        report.require()


def test_an_unknown_mistake_gets_no_name():
    report = checked(edited(BFS, "return got", "return got - {(2, 1)}"))
    assert (report.status, report.mistake, report.case.shape) == ("failed", None, (3, 2))


def test_a_lessons_own_variables_leak_into_a_function():
    leaky = edited(BFS + "got = {(0, 1)}", "    got = {s}\n", "")
    assert checked(leaky).mistake == "state-kept-between-calls"
    fn = define("row = col = 0\ndef spreads(counts, cell): return counts[row][col] == 0")
    assert "uses row, col from outside" in msw.check(fn).hints[1]


def test_every_known_mistake_has_its_hints_and_a_sample():
    general = [*diagnosis.GENERAL, diagnosis.ENDLESS_LOOP]
    known = general + [mistake for spec in EXERCISES.values() for mistake in spec.mistakes]
    names = {mistake.name for mistake in known}
    sampled = {sample.mistake for sample in WRONG}
    sampled |= {mistake for _, _, mistake, _ in test_graphs.WRONG}  # those have no board
    assert names == set(topic("mistakes")) == sampled - {"broken-helper", None}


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
        assert repr(report).startswith("f is not right yet."), value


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
    assert unpacked.hints[-1].endswith("{start} and deque([start]).")
    too_few = checked("def flood_fill(counts): return []")
    assert "begin with def flood_fill(counts, start): in" in too_few.hints[-1]


@pytest.mark.parametrize(
    ("name", "wrong", "another"),
    [
        ("to_cell", lambda n, cols: (n % cols, n // cols), lambda n, cols: (n // cols, n % cols)),
        ("to_cell", lambda n, cols: (0, 0) if n == 0 else None, lambda n, cols: (0, 0)),
        ("has_won", lambda counts, opened: True, lambda counts, opened: False),
        ("board_text", lambda counts, opened: "#1", lambda counts, opened: "1#"),
    ],
)
def test_a_value_or_a_text_can_have_a_lookalike(name, wrong, another):
    spec = EXERCISES[name]
    evidence = gather_evidence(wrong, spec, Hunt(wrong, spec).smallest_failure())
    assert evidence.is_like(wrong)
    assert not evidence.is_like(another)
