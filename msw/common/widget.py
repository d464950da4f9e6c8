"""The one kind of custom widget: data goes to a script, and its messages come back."""

from collections.abc import Callable
from typing import Any

import anywidget
import ipywidgets
import traitlets

from msw.common import assets
from msw.common.language import say, topic
from msw.common.shell import IN_A_BROWSER, running_shell

Message = dict[str, Any]

_VIEW = "application/vnd.jupyter.widget-view+json"


class Drawing(anywidget.AnyWidget):
    data = traitlets.Dict().tag(sync=True)
    problem = traitlets.Unicode().tag(sync=True)
    _view_count = traitlets.Int(0).tag(sync=True)  # given a number, the browser keeps it up to date
    _was_on_screen = False
    troubles = traitlets.Dict().tag(sync=True)  # what to say when this kernel does not answer

    def __init__(self, script: str, data: Message, handle: Callable[[Message], None]) -> None:
        """`script` is a path such as "board/board.js"."""
        self._esm, self._css = assets.script(script), assets.style()
        super().__init__(data=data, troubles=_troubles())
        self._handle = handle
        self.on_msg(self._answer)

    def _answer(self, _: object, message: Message, __: object) -> None:
        """Each message gets an answer, so that `link.js` can tell when the kernel is busy."""
        try:
            if message.get("do") != "ping":
                self.problem = ""
                self._handle(message)
        except Exception as error:  # it would vanish into the log
            self.problem = say("common.in_a_widget", words=f"{type(error).__name__}: {error}")
        finally:
            self.send({"answered": message.get("ticket")})

    @traitlets.observe("_view_count")
    def _note_view(self, _: object) -> None:
        self._was_on_screen = True

    @property
    def is_on_screen(self) -> bool:
        return self._view_count > 0

    @property
    def has_left_the_screen(self) -> bool:
        return self._was_on_screen and not self.is_on_screen

    def bundle_around(self, root: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The data and metadata that display `root`: this widget, or a box that holds it."""
        bundle = self._repr_mimebundle_()
        assert bundle
        data, metadata = bundle  # Colab needs anywidget's metadata on a box too
        data[_VIEW]["model_id"] = root.model_id
        return data, metadata

    def close(self) -> None:
        super().close()
        self._handle = lambda message: None  # so that a recording is freed at once

    def __repr__(self) -> str:
        return "<Drawing>"


def _troubles() -> dict[str, str]:
    troubles = topic("kernel")
    if IN_A_BROWSER:  # nothing can interrupt that kernel
        troubles["busy"] = troubles["busy_in_a_browser"]
    return troubles


def widgets_in(roots: list[Any]) -> list[Any]:
    """These widgets, and all that they hold. A layout and a style are widgets too."""
    found = list(roots)
    for widget in found:
        for key in widget.keys:
            value = getattr(widget, key)
            parts = value if isinstance(value, tuple) else [value]
            found += [part for part in parts if isinstance(part, ipywidgets.Widget)]
    return found


def close_all(roots: list[Any]) -> None:
    """A widget's own `close` leaves its children, its layout and its style behind."""
    for widget in widgets_in(roots):
        widget.close()


def is_capturing_output() -> bool:
    """Whether what is displayed now goes into an Output widget, as under `with output:`."""
    # ipywidgets has no public list of its widgets, but it can turn an id back into one.
    widget_named = ipywidgets.widget_serialization["from_json"]
    kernel = getattr(running_shell(), "kernel", None)
    for model_id in list(kernel.comm_manager.comms) if kernel else []:
        widget = widget_named(f"IPY_MODEL_{model_id}", None)
        if isinstance(widget, ipywidgets.Output) and widget.msg_id:
            return True
    return False
