import pytest

import msw
from msw.checker.rungs import GAP
from tests.oracles import define
from tests.samples import BFS, checked, edited


@pytest.mark.parametrize("body", ["pass", "...", '"""Doc."""', "raise NotImplementedError", GAP])
def test_a_stub_is_todo(body):
    assert checked(f"def flood_fill(counts, start):\n    {body}").status == "todo"


def test_an_exercise_waits_for_its_unwritten_helper():
    code = "def read_number(a, b, c): ...\ndef read_guess(n, opened): return read_number(1, 2, 3)"
    assert repr(msw.check(define(code))).startswith("read_number is waiting")


def test_bad_arguments():
    with pytest.raises(ValueError, match=r"flood_fill.* not '<lambda>'"):
        msw.check(lambda: 1)
    with pytest.raises(TypeError, match="without brackets"):
        msw.check([(0, 0)])
    with pytest.raises(TypeError, match=r"tuple of \(a, b\), not 1"):
        msw.check(max, exercise=msw.Exercise(lambda a, b: a, [1]))


def test_an_input_that_is_put_into_itself_is_a_changed_input():
    report = checked(edited(BFS, "    return got", "    g.append(g)\n    return got"))
    assert report.passed
    assert report.warnings[0].startswith("Your function changes what it was given.")


def test_a_result_that_holds_itself_is_wrong():
    code = "def to_cell(number, cols):\n    x = []\n    x.append(x)\n    return x"
    report = msw.check(define(code))
    assert "returned [[[[[[[...]]]]]]], but the right answer is (0, 0)." in repr(report)
