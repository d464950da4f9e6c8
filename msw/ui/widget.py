"""The one kind of custom widget: data goes to a script, and its messages come back."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from msw.messages import topic
from msw.ui import assets

Message = dict[str, Any]


class Drawing(anywidget.AnyWidget):
    data = traitlets.Dict().tag(sync=True)
    problem = traitlets.Unicode().tag(sync=True)
    troubles = traitlets.Dict().tag(sync=True)  # what to say when this kernel does not answer

    def __init__(self, name: str, data: Message, handle: Callable[[Message], None]) -> None:
        """`name` is one of `assets.ENTRIES`."""
        self._esm, self._css = assets.script(name), assets.style()
        super().__init__(data=data, troubles=topic("kernel"))
        self._handle = handle
        self.on_msg(self._answer)

    def _answer(self, _: object, message: Message, __: object) -> None:
        """Each message gets an answer, so that `link.js` can tell when the kernel is busy."""
        try:
            if message.get("do") != "ping":
                self.showing_errors(lambda: self._handle(message))
        finally:
            self.send({"answered": message.get("ticket")})

    def showing_errors(self, action: Callable[[], object]) -> None:
        """An exception in a callback would vanish into the log, so it is shown in the widget."""
        try:
            self.problem = ""
            action()
        except Exception as error:
            self.problem = f"{type(error).__name__}: {error}"

    def __repr__(self) -> str:
        return "<Drawing>"


def view_of(widget: Any) -> dict[str, Any]:
    """The entry of a MIME bundle that displays a widget."""
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    return {"application/vnd.jupyter.widget-view+json": view}
