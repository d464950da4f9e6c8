import ipywidgets as widgets
import numpy as np
import pytest

import msw
from msw.course.widget_game import after_click


def test_a_win_with_an_open_mine_is_no_win():
    def has_won(counts, opened):
        return len(opened) == np.count_nonzero(np.array(counts) != -1)

    assert msw.check(has_won).case.shape == (1, 2)


def clicks_on_after_losing(counts, cell, state):
    state["opened"] = after_click(counts, cell, state["opened"])
    if counts[cell[0]][cell[1]] == -1:
        state["lost"] = True


def never_loses(counts, cell, state):
    if not state["lost"]:
        state["opened"] = after_click(counts, cell, state["opened"])


def adds_to_the_same_set(counts, cell, state):
    if state["lost"]:
        return
    state["opened"] |= after_click(counts, cell, set())
    state["lost"] = counts[cell[0]][cell[1]] < 0


def test_a_click_handler_is_judged_by_the_state_that_it_leaves():
    assert msw.check(adds_to_the_same_set, exercise="handle_click").passed
    assert 'state["opened"] is' in repr(msw.check(clicks_on_after_losing, exercise="handle_click"))
    assert 'state["lost"] is False' in repr(msw.check(never_loses, exercise="handle_click"))


@pytest.mark.parametrize(
    ("new_value", "is_right"),
    [
        (lambda change, state: change.new, True),
        (lambda change, state: change["owner"].value, True),
        (lambda change, state: not state["teszt"], True),
        (lambda change, state: True, False),
        (lambda change, state: change["old"], False),
    ],
)
def test_teszt_must_follow_the_toggle_both_ways(new_value, is_right):
    def handle_teszt(change, state):
        state["teszt"] = new_value(change, state)

    assert msw.check(handle_teszt).passed == is_right


def observe_value(toggle, handler):
    toggle.observe(handler, names=["value"])


@pytest.mark.parametrize(
    ("options", "connect", "sentence"),
    [
        ({"button_style": "info"}, observe_value, "passed every check"),
        ({"description": "Test"}, observe_value, "is 'Test'"),
        ({"value": True}, observe_value, "on from the start"),
        ({"disabled": True}, observe_value, "disabled"),
        ({}, lambda toggle, handler: None, "never called"),
        ({}, lambda toggle, handler: toggle.observe(handler(), "value"), "no brackets"),
        ({}, lambda toggle, handler: toggle.observe(handler), "and nothing else"),
        ({}, lambda toggle, handler: toggle.on_click(handler), "AttributeError"),
    ],
)
def test_a_toggle_is_judged_by_pressing_it(options, connect, sentence):
    def teszt_toggle(handler):
        toggle = widgets.ToggleButton(**{"description": "Teszt"} | options)
        connect(toggle, handler)
        return toggle

    assert sentence in repr(msw.check(teszt_toggle))


def test_a_plain_button_is_no_toggle():
    report = msw.check(lambda handler: widgets.Button(), exercise="teszt_toggle")
    assert "should return a ToggleButton" in repr(report)
    assert "(print)" in repr(report)
