"""A board as a browser meets it: the data that it gets, and the clicks that it sends."""

import json

import ipywidgets
from IPython.core.formatters import DisplayFormatter

import msw
from tests.stepper.films import unpacked


def displayed(thing):
    """What a notebook gets when this ends a cell, by MIME type."""
    bundle, _ = DisplayFormatter().format(thing)
    return bundle


def descendants(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from descendants(child)


class Screen:
    """It takes the arguments of `msw.play`."""

    def __init__(self, *args, **options):
        self.ui = msw.play(*args, **options)
        model = displayed(self.ui)["application/vnd.jupyter.widget-view+json"]["model_id"]
        self.box = ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model}", None)
        self.board = self.box.children[1]

    @property
    def game(self):
        return self.ui.game

    @property
    def view(self):
        return json.loads(json.dumps(self.board.data))

    @property
    def notes(self):
        return [text for _, text in self.view["notes"]]

    @property
    def scene(self):
        """What the stepper under the board plays, or None if it is closed."""
        for widget in self.box.children[2:]:
            if hasattr(widget, "data"):
                return unpacked(widget.data)["scenes"][0]
        return None

    @property
    def menu(self):
        return self.box.children[0].children[2]

    def control(self, label):
        for widget in descendants(self.box):
            if getattr(widget, "description", None) == label:
                return widget
        return None

    def press(self, label):
        control = self.control(label)
        if isinstance(control, ipywidgets.ToggleButton):
            control.value = not control.value
        else:
            control.click()

    def send(self, **message):
        data = {"method": "custom", "content": message}
        self.board.comm.handle_msg({"content": {"data": data}, "buffers": []})

    def click(self, row, col):
        self.send(do="open", row=row, col=col)

    def right_click(self, row, col):
        self.send(do="flag", row=row, col=col)
