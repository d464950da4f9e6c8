"""Right solutions in rare styles, and wrong ones that few inputs tell from them."""

import pytest

from msw.checker.check import verdict_on
from msw.checker.verdict import Status
from msw.course.catalog import EXERCISES
from msw.running.source import source_of
from tests.oracles import define

FRIENDS = "[person for person in steps if steps[person] == 2]"


def status_of(name, old, new):
    """Of the reference solution, with one thing replaced."""
    given = source_of(EXERCISES["bfs"].reference)
    code = source_of(EXERCISES[name].reference)
    assert old in code
    whole = "\n".join(["from collections import deque", given, code.replace(old, new)])
    return verdict_on(define(whole, name), EXERCISES[name], EXERCISES).status


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("friends_of_friends", FRIENDS, f"deque({FRIENDS})"),
        ("handle_teszt", 'change["new"]', 'change["type"] == "change" and change["new"]'),
    ],
)
def test_a_right_one_passes(name, old, new):
    assert status_of(name, old, new) is Status.PASSED


def test_a_ladder_must_take_words_of_any_length():
    assert status_of("word_ladder", "len(word)", "3") is Status.FAILED
