from collections import deque
from copy import deepcopy

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from msw.running.copies import copy_of, snapshot
from tests.oracles import define

VALUES = st.recursive(
    st.integers() | st.text(max_size=2),
    lambda parts: st.lists(parts) | st.tuples(parts) | st.dictionaries(st.integers(), parts),
    max_leaves=8,
)


@given(VALUES)
def test_a_copy_is_equal_and_a_change_inside_it_shows_only_there(value):
    original = [value, {"queue": deque([[1]])}, np.zeros(2)]
    before = snapshot(original)
    copy = copy_of(original)
    assert copy[:2] == deepcopy(original)[:2]
    copy[1]["queue"][0].append(2)
    copy[2][0] = 1
    assert snapshot(original) == before != snapshot(copy)


def test_one_row_many_times_becomes_many_rows():
    copy = copy_of([[0] * 2] * 2)
    copy[0][0] = 1
    assert copy == [[1, 0], [0, 0]]


def test_a_snapshot_copes_with_a_ring_and_runs_none_of_the_students_code():
    code = """
class Node:
    def __init__(self): self.next, self.seen = self, False
    def __eq__(self, other): raise AssertionError
    def __getattr__(self, name): raise AssertionError
"""
    node = define(code, "Node")()
    before = snapshot(node)
    assert snapshot(node) == before
    node.seen = True
    assert snapshot(node) != before
