import pytest

from msw.course.catalog import EXERCISES
from msw.running import source
from msw.running.source import is_stub, source_lines, source_of
from tests.oracles import define


def without_source(code):
    names = {}
    exec(code, names)
    return names["f"]


@pytest.mark.parametrize("make", [define, without_source])
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("pass", True),
        ("...", True),
        ("return", True),
        ("'What it does.'", True),
        ("'What it does.'\n    ...", True),
        ("return x", False),
        ("return 0", False),
        ("return ''", False),
        ("return False", False),
        ("print(x)", False),
    ],
)
def test_stubs(make, body, expected):
    assert is_stub(make(f"def f(x):\n    {body}")) is expected


def test_a_decorated_stub():
    assert is_stub(define("import functools\n@functools.cache\ndef f(x):\n    ..."))


def test_our_source_loses_its_annotations_and_a_students_keeps_them():
    ours = source_of(EXERCISES["retry_mines"].reference).splitlines()
    assert ours[:2] == ["def retry_mines(rows, cols, k):", "    mines = set()"]
    theirs = "def f(n: int):\n    m: int = n"
    assert source_of(define(theirs)) == theirs


def test_our_def_may_take_several_lines(monkeypatch):
    monkeypatch.setattr(source, "is_ours", lambda code: True)
    fn = define("def f(\n    a: int, b: int\n) -> int:\n    return a + b")
    assert source_of(fn) == "def f(a, b):\n    return a + b"
    assert source_lines(fn.__code__) == ["def f(a, b):", "", "", "    return a + b"]


def test_our_inner_def_loses_its_annotations_too(monkeypatch):
    monkeypatch.setattr(source, "is_ours", lambda code: True)
    fn = define("def f(a: int):\n    def g(\n        b: int\n    ) -> int:\n        return b", "f")
    assert source_of(fn) == "def f(a):\n    def g(b):\n        return b"
    assert source_lines(fn.__code__) == ["def f(a):", "    def g(b):", "", "", "        return b"]
