import msw
from tests.oracles import define
from tests.samples import checked


def test_the_report_shows_the_line_the_prints_and_the_call_as_text():
    report = checked("def flood_fill(g, s):\n    print('<img src=x>')\n    return g[5]")
    for part in ("IndexError", "Line 3: return g[5]", "<img src=x>", "flood_fill([[0]], (0, 0))"):
        assert part in repr(report)
    assert "&lt;img src=x&gt;" in report._repr_html_()
    assert "<img" not in report._repr_html_()


def test_the_whole_text_of_a_failure():
    report = checked("def flood_fill(g, s):\n    return [s, (0, -1)] if len(g[0]) > 1 else [s]")
    assert repr(report).splitlines() == [
        "flood_fill is not right yet.",
        "",
        "Your result has (0, -1), which the board does not have. Your result lacks (0, 1).",
        "",
        "Expected, given cell: (0, 0)",
        "    0  1",
        " 0 [0][0]",
        "",
        "Yours, given cell: (0, 0)",
        "   -1  0  1",
        " 0 + +[0](0)",
        "",
        "[ ] in the result   ( ) missing   + + extra",
        "",
        "Try it yourself:",
        "flood_fill([[0, 0]], (0, 0))",
        "",
        "Hint: Work out this small case by hand. Where does your code do something else?"
        " (All hints are in .hints)",
    ]


def test_showing_a_report_runs_no_code():
    fn = define("calls = []\ndef flood_fill(g, s):\n    calls.append(s)")
    report = msw.check(fn)
    fn.__globals__["calls"].clear()
    assert set(report._repr_mimebundle_()) >= {"text/plain", "text/html"}
    assert fn.__globals__["calls"] == []
