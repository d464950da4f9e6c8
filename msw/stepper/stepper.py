"""Stepper: what `msw.watch` returns. The kernel records a run once, and the browser plays it."""

from os import PathLike
from typing import Any

import numpy as np

from msw.engine.field import Field
from msw.engine.picture.picture import Picture
from msw.running.functions import name_of
from msw.stepper.demonstration import Demonstration
from msw.stepper.scene import Scene, scene
from msw.stepper.screen import Screen, save_page
from msw.stepper.trace import Trace


class Stepper:
    """Recorded runs. It displays the player when it ends a notebook cell."""

    def __init__(
        self,
        traces: list[Trace],
        demonstration: Demonstration | None = None,
        *,
        source: bool = True,
        teszt: bool = False,
    ) -> None:
        self._names = traces[0].names
        self._source = source
        self._teszt = teszt
        self._demonstration = demonstration  # None if the runs were on the user's own arguments
        self._screen: Screen | None = None  # while it is displayed
        self._scenes: list[Scene] = []
        self._outcomes: list[str] = []
        self._film(traces)

    @property
    def field(self) -> Field | None:
        """The board, with the edits made in the player. None for a run with `args=`."""
        return self._demonstration.field if self._demonstration else None

    def save_html(self, path: str | PathLike[str]) -> None:
        """Write one file that plays in any browser, with no kernel and no network."""
        save_page(path, self._scenes, teszt=self._teszt)

    def _film(self, traces: list[Trace]) -> None:
        self._scenes = [scene(trace, source=self._source) for trace in traces]
        self._outcomes = [f"{name_of(trace.fn)} {trace.outcome}" for trace in traces]

    def _show(self, notice: str = "") -> Any:
        demonstration = self._demonstration
        worklist = demonstration.built_in if demonstration else None
        live = demonstration is not None
        if self._screen is None:
            self._screen = Screen(self._on_message)
        return self._screen.show(
            self._scenes, live=live, worklist=worklist, teszt=self._teszt, notice=notice
        )

    def _drop_screen(self) -> None:
        self._screen = None

    def _on_message(self, message: dict[str, Any]) -> None:
        """The player asks for another "worklist", to "edit" a mine, or for a new "start"."""
        assert self._demonstration
        try:
            self._demonstration = _after(message, self._demonstration)
        except ValueError as refusal:
            self._show(str(refusal))
            return
        self._film(self._demonstration.traces(self._names))
        self._show()

    def _picture(self) -> Picture | None:
        """For a saved notebook, which has no live widget."""
        if demonstration := self._demonstration:
            return demonstration.field.draw([demonstration.start] if demonstration.floods else [])
        grid = self._scenes[0]["grid"]
        if grid is None:
            return None
        labels = [f" {face}" for face in grid["faces"]]  # the space tells them from a board's signs
        faces = np.array(labels, dtype=object).reshape(grid["rows"], grid["cols"])
        return Picture(faces, marked=np.zeros(faces.shape, dtype=bool))

    def __repr__(self) -> str:
        grid = self._scenes[0]["grid"]
        size = f" {grid['rows']}x{grid['cols']}" if grid else ""
        return f"<Stepper{size}: {', '.join(self._outcomes)}>"

    def _repr_mimebundle_(self, **_: object) -> Any:
        from msw.common.showing import Showing, showing_of  # here, as it loads the widget libraries

        showing = showing_of(self)
        if showing is None:
            widget = self._show()
            showing = Showing(self, widget, on_close=self._drop_screen)
        picture = self._picture()
        image = picture.still() if picture else {}
        return showing.bundle({"text/plain": repr(self), **image})


def _after(message: dict[str, Any], demonstration: Demonstration) -> Demonstration:
    if message["do"] == "worklist":
        return demonstration.with_flood(message["kind"])
    cell = message["row"], message["col"]
    if message["do"] == "edit":
        return demonstration.with_mine_toggled(cell)
    return demonstration.started_at(cell)
