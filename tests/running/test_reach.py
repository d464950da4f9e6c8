from msw.running.reach import helpers_of, lasting_values, used_globals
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
