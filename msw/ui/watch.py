"""`msw.watch`: the stepper. The kernel records a run once, and the browser plays it."""

import gzip
import json
from base64 import b64encode
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from msw.engine.arguments import one_of, valid_cell, valid_shape, wrong_kind
from msw.engine.cells import Cell, cells_of
from msw.engine.field import Field
from msw.messages import say, topic
from msw.teach import solutions
from msw.teach.boards import DEMO, DEMO_START
from msw.teach.case import BOARD_WORDS, FLOOD, Case
from msw.teach.catalog import EXERCISES, MAIN
from msw.teach.functions import Function, name_of, plain, valid_function
from msw.teach.scenes import scene
from msw.teach.tracing import Trace
from msw.ui import assets
from msw.ui.limits import MAX_BOARD_SIDE

MOST_RUNS = 3
BUILT_IN = {"queue": solutions.flood_fill, "stack": solutions.stack_fill}
BUILT_IN |= {name: EXERCISES[name]._reference for name in MAIN}


def watch(
    fn: Function | str | Sequence[Function | str] | None = None,
    field: Field | None = None,
    start: Cell | None = None,
    *,
    queue: str | None = None,
    opened: str | None = None,
    teszt: bool = False,
) -> "Stepper":
    """Step through a function on a board. A list of functions plays side by side.

    In place of a function, "queue" and "stack" are the built-in floods, and the name of one of
    the five exercises is its solution.
    """
    given = ["queue"] if fn is None else list(fn) if isinstance(fn, list | tuple) else [fn]
    if not 1 <= len(given) <= MOST_RUNS:
        raise ValueError(say("stepper.how_many", most=MOST_RUNS, value=len(given)))
    if not isinstance(field, Field | None):
        raise wrong_kind("field", field, "a_field")
    board = field or DEMO
    shape = valid_shape(*board.shape, MAX_BOARD_SIDE)
    if start is None:
        start = _good_start(board) if field else DEMO_START
    fns = [BUILT_IN[one_of("fn", f, BUILT_IN)] if isinstance(f, str) else f for f in given]
    stepper = Stepper([valid_function("fn", f) for f in fns], board, valid_cell(start, shape))
    if stepper._floods and board.mines[stepper._start]:
        raise ValueError(say("stepper.on_mine", cell=stepper._start))
    stepper._teszt, stepper._names = teszt, (queue, opened)
    stepper._record()
    return stepper


def _parameters(fn: Function) -> Sequence[str]:
    """What to call it with: as the exercise of its name, as its parameters say, or as a flood."""
    inner = plain(fn)
    names = inner.__code__.co_varnames[: inner.__code__.co_argcount] if inner else ()
    for option in (getattr(EXERCISES.get(name_of(fn)), "_parameters", ()), names):
        if {"rows", "cols"} <= set(option) <= BOARD_WORDS:
            return option
    return FLOOD


def _good_start(field: Field) -> Cell:
    """The zero nearest to the middle, or else any safe cell."""
    cells = cells_of(field.counts == 0) or cells_of(~field.mines) or [(0, 0)]
    return min(cells, key=lambda cell: np.abs(np.multiply(cell, 2) - field.shape).sum())


class Stepper:
    """Recorded runs. It displays the player when it ends a notebook cell."""

    def __init__(
        self, fns: Sequence[Function] = (), field: Field = DEMO, start: Cell = DEMO_START
    ) -> None:
        self._functions = list(fns)  # none, if it only shows given scenes
        self._field, self._start, self._teszt, self._turn = field, start, False, 0
        self._floods = any(_parameters(fn) == FLOOD for fn in fns)
        self._names: tuple[str | None, ...] = ()
        self._widget: Any = None

    @property
    def field(self) -> Field:
        """The board, with the edits made in the player."""
        return self._field

    def save_html(self, path: str | PathLike[str]) -> None:
        """Write one file that plays in any browser, with no kernel and no network."""
        packed = gzip.compress(json.dumps(self._data(live=False)).encode(), 6, mtime=0)
        title = ", ".join(found["title"] for found in self._scenes)
        parts = {"style": assets.style(), "script": assets.script("player"), "title": title}
        page = assets.page("player", data=b64encode(packed).decode(), **parts)
        Path(path).write_text(page, encoding="utf-8")

    def _record(self) -> None:
        cases = (
            Case.about(_parameters(f), self._field.mines, self._start) for f in self._functions
        )
        traces = [Trace(*run, *self._names) for run in zip(self._functions, cases, strict=True)]
        self._scenes = [scene(trace) for trace in traces]
        self._outcomes = ", ".join(f"{name_of(trace._fn)} {trace.outcome}" for trace in traces)

    def _data(self, *, live: bool, notice: str = "") -> dict[str, Any]:
        kinds = [kind for kind in ("queue", "stack") if self._functions == [BUILT_IN[kind]]]
        return {
            "words": topic("board") | topic("stepper"),
            "scenes": self._scenes,
            "live": live and bool(self._functions),
            "worklist": kinds[0] if kinds else None,
            "teszt": self._teszt,
            "notice": notice,
            "turn": self._turn,  # so that even an identical run starts again
        }

    def _show(self, scenes: list[dict[str, Any]], notice: str = "") -> Any:
        from msw.ui.widget import Drawing

        self._scenes, self._turn = scenes, self._turn + 1
        data = self._data(live=True, notice=notice)
        self._widget = self._widget or Drawing("stepper", data, self._on_message)
        self._widget.data = data
        return self._widget

    def _on_message(self, message: dict[str, Any]) -> None:
        notice = ""
        if message["do"] == "worklist":
            self._functions = [BUILT_IN[message["kind"]]]
        elif message["do"] == "edit":
            mines = self._field.mines.copy()
            mines[message["row"], message["col"]] ^= True
            if mines.all():
                notice = say("stepper.no_safe_cell")
            else:
                self._field = Field(mines)
                self._start = _good_start(self._field) if mines[self._start] else self._start
        elif self._floods and self._field.mines[cell := (message["row"], message["col"])]:
            notice = say("stepper.on_mine", cell=cell)
        else:
            self._start = message["row"], message["col"]
        self._record()
        self._show(self._scenes, notice)

    def __repr__(self) -> str:
        return "<Stepper {}x{}: {}>".format(*self._field.shape, self._outcomes)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from msw.ui.widget import view_of

        picture = self._field.draw([self._start] * self._floods)._repr_mimebundle_()
        widget = self._widget or self._show(self._scenes)
        return view_of(widget) | picture | {"text/plain": repr(self)}
