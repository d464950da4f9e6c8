from msw.running.reach import global_names, helpers_of, lasting_values, used_globals
from tests.oracles import define

CODE = """
from random import shuffle
SIZE, UNUSED = 3, 4
def inner(seen=["default"]): return SIZE
def outer(): return [inner() for _ in range(2)]
def f(): return shuffle(outer())
"""


def test_helpers_are_followed_through_the_notebook_but_not_into_libraries():
    fn = define(CODE)
    assert [helper.__name__ for helper in helpers_of(fn)] == ["outer", "inner"]
    assert set(used_globals(fn)) == {"shuffle", "outer", "inner", "SIZE"}
    assert ["default"] in lasting_values(fn)


PIECE = """
@decorator
class Board(Base):
    size = SIZE
    cells = [square(n) for n in range(size)]
    def play(self, moves=DEFAULT):
        global games
        games += 1
        local = self.field
        return lambda: helper(local, moves)
"""


def test_global_names_are_neither_locals_nor_attributes():
    code = compile(PIECE, "piece", "exec")
    at_once = set(global_names(code, at_once=True))
    assert at_once - {"__name__"} == {"decorator", "Base", "SIZE", "square", "range", "DEFAULT"}
    assert set(global_names(code)) - at_once == {"games", "helper"}
