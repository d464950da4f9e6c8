import subprocess
import sys
import time

import pytest

import msw
from msw.running import budget
from tests.oracles import define, textbook
from tests.wording import says

DOUBLING = {
    "a global": "W = [0]\ndef f(g, s):\n    global W\n    while True: W = W + W",
    "in place": "W = [0]\ndef f(g, s):\n    while True: W.extend(W)",
    "an attribute": "class B: w = [0]\ndef f(g, s):\n    while True: B.w = B.w + B.w",
    "a default": "def f(g, s, w=[0]):\n    while True: w += w",
    "a tuple": "def f(g, s):\n    while True: s = s + s",
    "numpy": "import numpy as np\ndef f(g, s):\n    while True: s = np.concatenate([s, s])",
}
MEASURE = """
import pathlib, re, sys, msw
from msw.common.language import say
from tests.oracles import define
for code in sys.argv[1:]:
    fn = define(code, "f")
    assert say("run.memory") in repr(msw.check(fn, exercise="flood_fill")), code
    for _ in range(2):
        assert msw.trace(fn, args=(0, (1, 2))).outcome == "stopped", code
# Not ru_maxrss, which starts at the peak of the process that started this one.
status = pathlib.Path("/proc/self/status").read_text()
print(int(re.search("VmHWM:(.*)kB", status)[1]) // 1000)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /proc")
def test_what_doubles_is_stopped_within_binders_memory_every_time(pytestconfig):
    command = [sys.executable, "-c", MEASURE, *DOUBLING.values()]
    megabytes = subprocess.check_output(command, cwd=pytestconfig.rootpath)
    assert int(megabytes) < 350


def test_a_busy_machine_changes_no_verdict_and_no_trace(monkeypatch):
    """The clocks run ten times as fast as the processor's time, as with a tenth of a core."""
    monkeypatch.setattr(budget, "monotonic", lambda: 10 * time.thread_time())
    monkeypatch.setattr(budget, "perf_counter", lambda: 10 * time.thread_time())
    report = msw.check(textbook, exercise="flood_fill")
    assert (report.status, report.warnings) == ("passed", [])
    assert len(msw.trace(textbook, msw.Field.random(50, 50, 0), (0, 0)).turns) == 2500


def test_a_check_that_runs_out_of_time_is_unfinished(monkeypatch):
    fn = define("def to_cell(n, cols):\n    spend()\n    return divmod(n, cols)")
    spent = []
    fn.__globals__["spend"] = lambda: spent.append(0.5)
    monkeypatch.setattr(budget, "thread_time", lambda: sum(spent))
    report = msw.check(fn)
    assert (report.status, report.passed) == ("unfinished", False)
    assert says(report.warnings[0], "check.too_slow", tried=12)
    with pytest.raises(AssertionError):
        report.require()
