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


class Screen:
    """It takes the arguments of `msw.play`."""

    def __init__(self, *args, **options):
        self.ui = msw.play(*args, **options)
        model = displayed(self.ui)["application/vnd.jupyter.widget-view+json"]["model_id"]
        self.box = ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model}", None)
        self.board = self.box.children[0]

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
        for widget in self.box.children[1:]:
            return unpacked(widget.data)["scenes"][0]
        return None

    def press(self, label, **choice):
        """`choice` is what the player has changed in the menu and the boxes."""
        view = self.view
        words = [word for word, text in view["words"].items() if text == label]
        size = [str(number) for number in (*view["shape"], view["mine_count"])]
        shown = {"level": view["level"] or "custom", "size": size, "no_guess": view["no_guess"]}
        self.send(do=words[0], **shown | choice)

    def send(self, **message):
        data = {"method": "custom", "content": message}
        self.board.comm.handle_msg({"content": {"data": data}, "buffers": []})

    def click(self, row, col):
        self.send(do="open", row=row, col=col)

    def right_click(self, row, col):
        self.send(do="flag", row=row, col=col)
