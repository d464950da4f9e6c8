import pytest

from msw.running.guard import guarded
from tests.oracles import define


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("return g[r][c]", "len(g) = 1, r = 0, len(g[r]) = 2, c = 5"),
        ("return g[cell[0] + 9]", "len(g) = 1, cell = (0, 1), cell[0] = 0"),
        ("return later + c", "c = 5"),
        ("return [1 // r for c in (1, 2)]", "r = 0"),
    ],
)
def test_the_values_on_the_line(line, values):
    code = f"later = 3\ndef f(g, r, c, cell):\n    {line}\n    later = 1"
    run = guarded(define(code), ([[0, 0]], 0, 5, (0, 1)), steps=99)
    assert ", ".join(run.place.values) == values
