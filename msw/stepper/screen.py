"""Hands recorded runs to the player: in a widget, or in a saved page.

A stepper, a report and a board all show their runs this way. `scene.js` describes what is sent.
"""

import gzip
import json
from base64 import b64encode
from collections.abc import Callable
from os import PathLike
from typing import Any

from msw.common import assets
from msw.common.files import write_whole
from msw.common.language import topic
from msw.stepper.scene import Scene

_WORDS_OF_THE_BOARD = ("row", "col", "hidden", "flag", "mine", "teszt")
_GZIP_LEVEL = 5  # the default, 9, takes several times as long, and saves little


class Screen:
    """One widget, which shows whatever it was given last."""

    def __init__(self, on_message: Callable[[dict[str, Any]], None] = lambda message: None) -> None:
        self.widget: Any = None  # made when something is first shown
        self._on_message = on_message
        self._showings = 0

    def show(
        self,
        scenes: list[Scene],
        *,
        live: bool = False,
        worklist: str | None = None,
        teszt: bool = False,
        notice: str = "",
    ) -> Any:
        """Returns the widget.

        It is `live` if a kernel can record the run again. `worklist` is that of the built-in flood,
        which can be switched.
        """
        from msw.common.widget import Drawing  # here, as it loads the widget libraries

        self._showings += 1  # so that even an identical run starts again
        packed = _packed(scenes, live=live, worklist=worklist, teszt=teszt, notice=notice)
        data = {"packed": packed, "showing": self._showings}
        if self.widget is None:
            self.widget = Drawing("stepper/stepper.js", data, self._on_message)
        else:
            self.widget.data = data
        return self.widget


def save_page(path: str | PathLike[str], scenes: list[Scene], *, teszt: bool) -> None:
    """Write one file that plays in any browser, with no kernel and no network."""
    packed = _packed(scenes, live=False, worklist=None, teszt=teszt, notice="")
    page = assets.page(
        "stepper/player.jinja",
        title=", ".join(scene["title"] for scene in scenes),
        style=assets.style(),
        script=assets.script("stepper/player.js"),
        data=b64encode(packed).decode(),
    )
    write_whole(path, page)


def _packed(scenes: list[Scene], **controls: object) -> bytes:
    """A run repeats itself so much that gzip leaves about a tenth of it."""
    show = {"words": _words(scenes), "scenes": scenes, **controls}
    text = json.dumps(show, separators=(",", ":"), check_circular=False)
    return gzip.compress(text.encode(), _GZIP_LEVEL, mtime=0)


def _words(scenes: list[Scene]) -> dict[str, str]:
    words = topic("player")
    del words["no_scripts"]  # the saved page says this itself, where the player cannot run
    twins = [key for key in words if key.endswith("_of_items")]
    without_cells = {key.removesuffix("_of_items"): words.pop(key) for key in twins}
    if not any(scene.get("grid") for scene in scenes):
        words |= without_cells
    board = topic("board")
    for key in _WORDS_OF_THE_BOARD:
        words[key] = board[key]
    return words
