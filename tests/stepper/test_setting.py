import pytest

import msw
from tests.oracles import define

CODE = """
MAP, STEPS, total = [[0]], [1], 0
class Game:
    def __init__(self): self.shown, self.size = [[False]], 1
    def show(self): self.shown[0][0] = True
def bump():
    global total
    total += STEPS[0]
def paint(g): g[0][0] = 1
def only_reads(g): return MAP[0][0] + g[0][0]
def through_a_helper(): bump()
def remembers(seen=set()): seen.add(1)
def puts_it_back(g):
    g[0][0] = 1
    g[0][0] = 0
show = Game().show
"""


@pytest.mark.parametrize(
    ("name", "args", "changed"),
    [
        ("paint", ([[0]],), ["g"]),
        ("only_reads", ([[0]],), []),
        ("through_a_helper", (), ["total"]),
        ("remembers", (), ["seen"]),
        ("puts_it_back", ([[0]],), []),
        ("show", (), ["self.shown"]),
    ],
)
def test_what_a_run_has_changed_for_good(name, args, changed):
    assert msw.trace(define(CODE, name), args=args).changed == changed


def test_msws_own_copy_of_a_board_does_not_count():
    fn = define("def f(counts, start): counts[0][0] = 9")
    assert msw.trace(fn, msw.Field([[0]]), (0, 0)).changed == []
