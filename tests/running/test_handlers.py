import ipywidgets as widgets
import pytest

import msw
from msw.common.language import say
from msw.running.handlers import guarded


def texts(output):
    return [each.get("text") or each["data"]["text/plain"] for each in output.outputs]


def divide(number):
    print("dividing")
    return 6 // number


def spin():
    while True:
        pass


def recurse():
    recurse()


def test_each_call_replaces_what_the_last_one_showed():
    output = widgets.Output()
    handler = guarded(divide, output)
    handler(2)
    assert texts(output) == ["dividing\n", "3"]
    handler(0)
    reason, printed = texts(output)
    assert printed == "dividing\n"
    assert say("run.ZeroDivisionError") in reason
    assert "return 6 // number" in reason
    guarded(lambda: None, output)()
    assert texts(output) == []


@pytest.mark.parametrize(
    ("handler", "reason"),
    [(spin, "steps"), (recurse, "depth"), (lambda: input(), "input")],
)
def test_a_handler_that_would_not_come_back_is_stopped(handler, reason):
    output = widgets.Output()
    guarded(handler, output)()
    assert say(f"run.{reason}") in texts(output)[0]


def test_one_handler_may_set_off_another():
    output, slider = widgets.Output(), widgets.IntSlider(1)
    slider.observe(guarded(lambda change: divide(change.new), output), "value")
    move = guarded(lambda value: setattr(slider, "value", value), output)
    move(2)
    assert texts(output) == ["dividing\n"]
    move(0)
    assert say("run.ZeroDivisionError") in texts(output)[0]


def test_the_reason_is_in_the_chosen_language():
    output = widgets.Output()
    msw.language("hu")
    guarded(divide, output)(0)
    assert say("run.ZeroDivisionError", lang="hu") in texts(output)[0]


def test_bad_arguments_are_named():
    with pytest.raises(TypeError, match="handler"):
        guarded(None, widgets.Output())
    with pytest.raises(TypeError, match=r"widgets\.Output\(\)"):
        guarded(divide, widgets.Label())
