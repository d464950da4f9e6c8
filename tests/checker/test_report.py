import msw
from msw.common.language import say, topic
from tests.oracles import define
from tests.samples import checked


def test_the_report_shows_the_line_the_prints_and_the_call_as_text():
    report = checked("def flood_fill(g, s):\n    print('<img src=x>')\n    return g[5]")
    for part in ("IndexError", "3: return g[5]", "<img src=x>", "flood_fill([[0]], (0, 0))"):
        assert part in repr(report)
    assert "&lt;img src=x&gt;" in report._repr_html_()
    assert "<img" not in report._repr_html_()


def test_the_layout_of_a_failure():
    report = checked("def flood_fill(g, s):\n    return [s, (0, -1)] if len(g[0]) > 1 else [s]")
    clicked = say("check.is_start") + ": (0, 0)"
    assert repr(report).splitlines() == [
        say("check.failed", name="flood_fill"),
        "",
        say("check.outside", cells=(0, -1)) + " " + say("check.missing", cells=(0, 1)),
        "",
        f"{say('check.expected')}, {clicked}",
        "    0  1",
        " 0 [0][0]",
        "",
        f"{say('check.got')}, {clicked}",
        "   -1  0  1",
        " 0 + +[0](0)",
        "",
        "[ ] {is_in_result}   ( ) {is_missing}   + + {is_extra}".format(**topic("check")),
        "",
        say("check.call") + ":",
        "flood_fill([[0, 0]], (0, 0))",
        "",
        say("check.first_hint", hint=say("check.hint_hand")),
    ]


def test_showing_a_report_runs_no_code():
    fn = define("calls = []\ndef flood_fill(g, s):\n    calls.append(s)")
    report = msw.check(fn)
    fn.__globals__["calls"].clear()
    assert set(report._repr_mimebundle_()) >= {"text/plain", "text/html"}
    assert fn.__globals__["calls"] == []
