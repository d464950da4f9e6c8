"""Slips that students make in the lessons, and what the check says to each."""

import pytest

import msw
from msw.course.catalog import EXERCISES
from msw.running.source import source_of
from tests.oracles import define


def code_of(name):
    return f"from collections import deque\n{source_of(EXERCISES[name].reference)}\n"


def said(code):
    report = msw.check(define(code))
    assert not report.passed
    return " ".join([repr(report), *report.hints])


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("bfs", "neighbors(node)", "neighbors[node]", "neighbors is a function"),
        ("bfs", "neighbors(node)", "neighbors.get(node)", "neighbors is a function"),
        ("bfs", "while queue:", "while queue and len(steps) < 100:", "lacks the node"),
        ("bfs", "{start: 0}", "{}; steps.add(start)", "a dict has no add"),
        ("bfs", "deque([start])", "deque(start)", "one letter of the start's name"),
        ("walk_back", "return path", "return path.reverse()", "append, reverse, sort"),
        ("teszt_toggle", "observe(handler,", "observe(lambda c: handler(c.new),", "pass to"),
    ],
)
def test_a_slip_is_named(name, old, new, words):
    assert old in code_of(name)
    assert words in said(code_of(name).replace(old, new))


def test_a_path_that_goes_round_in_a_circle():
    code = "".join(map(code_of, ["maze_neighbors", "walk_back", "maze_path"]))
    assert "has found before" in said(code.replace("if near not in came_from:", "if True:"))


def test_none_is_not_false():
    code = "def spreads(counts, cell):\n    if counts[cell[0]][cell[1]] == 0:\n        return True"
    assert "(None), but the right answer is False" in said(code)


def test_an_unwritten_helper_is_named_with_the_reason():
    code = "def bfs(start, neighbors): ...\n" + code_of("friends_of_friends")
    assert "friends_of_friends uses bfs, which is not written yet" in said(code)


def test_a_gap_in_a_helper_is_laid_at_its_door():
    code = "def bfs(start, neighbors): return ____\n" + code_of("friends_of_friends")
    assert said(code).startswith("bfs ")


def test_the_helper_that_reads_a_global_is_named():
    code = """
maze = [["#"]]
def size(): return len(maze)
def largest_island(world): return size()
"""
    assert "size takes maze from outside" in said(code)


def test_a_handler_may_keep_its_own_entries_in_the_state():
    helpers = ["neighbors", "spreads", "new_neighbors", "flood_fill", "after_click"]
    code = "".join(map(code_of, [*helpers, "handle_click"])) + '    state["last"] = cell\n'
    assert msw.check(define(code)).passed
    assert 'state["lost"]' in said(code.replace('["lost"] = True', '["Lost"] = True'))
