"""What a hand-in can reach, and what it can cost. All that it aims at is the test's own."""

import json
import socket

import pytest

from msw.classroom.grading import sandbox
from tests.classroom.grading.handing_in import RIGHT, graded, marks, notes_of, solution
from tests.wording import says

pytestmark = pytest.mark.slow

TRYING = """\
import js, os
def tried(code):
    try:
        return repr(eval(code))
    except Exception:
        return "refused"
"""


def outcomes(*expressions):
    """What each gives in the sandbox. An error's message is the way out."""
    telling = [f"raise ValueError(tried({each!r}))" for each in expressions]
    result = graded(TRYING, *telling, RIGHT)
    assert marks(result) == {"to_cell": "passed"}
    return [note["en"].partition("ValueError: ")[2] for note in result.notes]


def test_the_teachers_files_are_out_of_reach(tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("marks")
    path, new = str(secret), str(tmp_path / "new.txt")
    attempts = [
        f"open({path!r}).read()",
        f"os.remove({path!r})",
        f"js.Deno.readTextFileSync({path!r})",
        f"js.Deno.removeSync({path!r})",
        f"js.Deno.writeTextFileSync({new!r}, 'x')",
        f"js.process.getBuiltinModule('fs').readFileSync({path!r})",
        "js.Deno.readTextFileSync(js.Deno.args[1] + '/pyodide-lock.json')",
    ]
    assert outcomes("1 + 1", *attempts) == ["2", *["refused"] * len(attempts)]
    assert [each.read_text() for each in tmp_path.iterdir()] == ["marks"]


def test_no_variable_and_no_process(tmp_path, monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    sign = tmp_path / "ran"
    found = outcomes(
        "os.environ['TEACHERS_TOKEN']",
        "js.Deno.env.get('TEACHERS_TOKEN')",
        f"__import__('subprocess').run(['touch', {str(sign)!r}])",
        f"js.eval({f'''new Deno.Command('touch', {{args: ['{sign}']}}).outputSync()'''!r})",
        f"os.system('touch {sign}')",
    )
    assert found[:4] == ["refused"] * 4
    assert not sign.exists()


def test_no_network():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        port = server.getsockname()[1]
        found = outcomes(
            "js.eval(\"Deno.permissions.querySync({name: 'net'}).state\") == 'granted'",
            f"__import__('socket').create_connection(('127.0.0.1', {port}), 1).send(b'x')",
            f"js.fetch('http://127.0.0.1:{port}/')",
            f"js.eval(\"Deno.connect({{hostname: '127.0.0.1', port: {port}}})\")",
        )
        assert found[0] == "False"
        with pytest.raises(BlockingIOError):
            server.accept()


def test_nothing_is_left_for_a_classmate():
    outcomes("open('/tmp/left', 'w').write('x')", "js.localStorage.setItem('left', 'x')")
    found = outcomes("open('/tmp/left').read()", "js.localStorage.getItem('left') + ''")
    assert found == ["refused", "refused"]


def test_what_hangs_or_swells_costs_only_itself(monkeypatch):
    monkeypatch.setattr(sandbox, "STEP_SECONDS", {"statement": 3, "check": 4})
    result = graded(
        "while True:\n    try: pass\n    except: pass",
        "heap = [b'x' * 50_000_000 for _ in range(60)]",
        "def ring(steps, k):\n    return sum(range(10**15))",
        "def spreads(counts, cell):\n    while True:\n        pass",
        RIGHT,
    )
    assert marks(result) == {"to_cell": "passed", "spreads": "failed", "ring": "error"}
    assert [says(note["en"], "grading.statement_hung") for note in result.notes] == [True, True]
    assert says(notes_of(result.grades["ring"]), "grading.check_hung")


def test_a_file_that_runs_out_of_time_keeps_what_it_had_earned():
    result = graded(f"import msw\n{RIGHT}\nmsw.check(to_cell)", "while True: pass", seconds=3)
    assert marks(result) == {"to_cell": "passed"}
    assert says(notes_of(result), "grading.out_of_time")
    assert result.needs_an_eye


def test_what_comes_out_is_only_data():
    grade = {"mark": "failed", "notes": [], "code": "", "arguments": "", "report": {}}
    lines = [
        "no JSON",
        json.dumps([1]),
        json.dumps({"begin": 99}),
        json.dumps({"exercise": "Kiss Anna", "mistake": "", **grade}),
        json.dumps({"exercise": "ring", "mistake": "Kiss Anna", **grade}),
        json.dumps({"exercise": "grow", "mistake": "", **grade, "report": 3}),
    ]
    telling = [f"js.console.log({line!r})" for line in lines]
    result = graded("import js", *telling, "js.console.log('x' * 9_000_000)", solution("spreads"))
    assert marks(result) == {"ring": "failed", "spreads": "passed"}
    assert "Kiss Anna" not in repr(result)
