"""Screen: the one widget in which a stepper, a report or a board shows its recorded runs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msw.messages import topic

Scene = dict[str, Any]


@dataclass(frozen=True)
class Controls:
    live: bool = False  # whether a kernel can record the run again
    worklist: str | None = None  # of the built-in flood, which can be switched
    teszt: bool = False
    notice: str = ""


def player_data(scenes: list[Scene], controls: Controls) -> dict[str, Any]:
    return {"words": topic("board") | topic("stepper"), "scenes": scenes, **vars(controls)}


class Screen:
    def __init__(self, on_message: Callable[[dict[str, Any]], None] = lambda message: None) -> None:
        self.widget: Any = None  # made when something is first shown
        self._on_message = on_message
        self._showings = 0

    def show(self, scenes: list[Scene], controls: Controls | None = None) -> Any:
        """Returns the widget."""
        from msw.ui.widget import Drawing  # here, as it loads the widget libraries

        self._showings += 1  # so that even an identical run starts again
        data = player_data(scenes, controls or Controls()) | {"turn": self._showings}
        if self.widget is None:
            self.widget = Drawing("stepper", data, self._on_message)
        self.widget.data = data
        return self.widget
