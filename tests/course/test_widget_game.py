import ipywidgets as widgets
import numpy as np
import pytest

import msw
from msw.course.widget_game import after_click
from tests.course.solutions import report_on
from tests.wording import says


def test_a_win_with_an_open_mine_is_no_win():
    def has_won(counts, opened):
        return len(opened) == np.count_nonzero(np.array(counts) != -1)

    assert msw.check(has_won).case.shape == (1, 2)


def test_any_one_of_the_mines_spoils_a_win():
    def has_won(counts, opened):
        mines = [tuple(cell) for cell in np.argwhere(np.array(counts) == -1)]
        safe = {tuple(cell) for cell in np.argwhere(np.array(counts) != -1)}
        return safe <= opened and opened.isdisjoint(mines[:1])

    assert msw.check(has_won).status == "failed"


@pytest.mark.parametrize("number", range(1, 9))
def test_a_button_must_show_each_number(number):
    assert report_on("button_text", "count > 0", f"0 < count != {number}").status == "failed"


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
    state["last"] = cell  # a handler may keep entries of its own


def test_a_click_handler_is_judged_by_the_state_that_it_leaves():
    assert msw.check(adds_to_the_same_set, exercise="handle_click").passed
    assert 'state["opened"]' in repr(msw.check(clicks_on_after_losing, exercise="handle_click"))
    assert 'state["lost"]' in repr(msw.check(never_loses, exercise="handle_click"))


@pytest.mark.parametrize(
    ("new_value", "is_right"),
    [
        (lambda change, state: change.new, True),
        (lambda change, state: change["owner"].value, True),
        (lambda change, state: not state["teszt"], True),
        (lambda change, state: change["type"] == "change" and change["new"], True),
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
    ("options", "connect", "message"),
    [
        ({"button_style": "info"}, observe_value, "check.passed"),
        ({"description": "Test"}, observe_value, "reasons.wrong_label"),
        ({"value": True}, observe_value, "reasons.starts_on"),
        ({"disabled": True}, observe_value, "reasons.disabled"),
        ({}, lambda toggle, handler: None, "reasons.never_called"),
        ({}, lambda toggle, handler: toggle.observe(handler(), "value"), "reasons.called_early"),
        ({}, lambda toggle, handler: toggle.observe(handler), "reasons.other_calls"),
        (
            {},
            lambda toggle, handler: toggle.observe(lambda change: handler(change.new), "value"),
            "reasons.other_argument",
        ),
        ({}, lambda toggle, handler: toggle.on_click(handler), "check.where"),
    ],
)
def test_a_toggle_is_judged_by_pressing_it(options, connect, message):
    def teszt_toggle(handler):
        toggle = widgets.ToggleButton(**{"description": "Teszt"} | options)
        connect(toggle, handler)
        return toggle

    assert says(str(msw.check(teszt_toggle)), message)


def test_a_plain_button_is_no_toggle():
    report = msw.check(lambda handler: widgets.Button(), exercise="teszt_toggle")
    assert says(str(report), "reasons.not_a_toggle")


def test_a_misspelled_entry_of_the_state_is_missed():
    assert 'state["lost"]' in str(report_on("handle_click", '["lost"] = True', '["Lost"] = True'))
