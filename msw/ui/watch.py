"""`msw.watch`: the stepper. The kernel records a run once, and the browser plays it."""

import gzip
import html
import json
from base64 import b64encode
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from msw.engine.arguments import one_of, valid_cell, valid_shape, wrong_kind
from msw.engine.cells import Cell, cells_of
from msw.engine.field import Field
from msw.messages import language, say, topic
from msw.teach import boards, solutions
from msw.teach.case import BOARD_WORDS, Case
from msw.teach.catalog import EXERCISES, FLOOD
from msw.teach.functions import Function, name_of, plain, valid_function
from msw.teach.scenes import scene
from msw.teach.tracing import Trace
from msw.ui import assets
from msw.ui.play import MAX_SIDE

if TYPE_CHECKING:
    from msw.ui.widget import Drawing, Message

MOST_RUNS = 3
BUILT_IN = {"queue": solutions.flood_fill, "stack": solutions.stack_fill}
BUILT_IN_TOO = ("place_mines", "neighbors", "count_neighbors", "flood_fill", "distances")
# Packed, the data is far smaller, and no text in it can end the script.
PAGE = """<!doctype html>
<html lang="{lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{title}</title><link rel="icon" href="data:,"><style>{style}</style>
<body class="msw-page"><script type="module">{script}
const packed = new Blob([Uint8Array.from(atob("{data}"), (byte) => byte.charCodeAt(0))]);
const data = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
document.body.appendChild(createPlayer(await data.json()).root).focus();</script></body></html>
"""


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
    stepper = Stepper()
    stepper._functions = [_function(item) for item in given]
    stepper._field, stepper._teszt = field or boards.DEMO, teszt
    stepper._names = {"queue": queue, "opened": opened}
    shape = valid_shape(*stepper._field.shape, MAX_SIDE)
    if start is None:
        start = _good_start(stepper._field) if field else boards.DEMO_START
    stepper._start = valid_cell(start, shape)
    if stepper._floods() and stepper._field.mines[stepper._start]:
        raise ValueError(say("stepper.on_mine", cell=stepper._start))
    stepper._record()
    return stepper


def _function(item: Any) -> Function:
    if isinstance(item, str):
        name = one_of("fn", item, [*BUILT_IN, *BUILT_IN_TOO])
        return BUILT_IN.get(name) or EXERCISES[name]._reference
    return valid_function("fn", item)


def _parameters(fn: Function) -> Sequence[str]:
    """What to call it with: as the exercise of its name, as its parameters say, or as a flood."""
    inner = plain(fn)
    names = inner.__code__.co_varnames[: inner.__code__.co_argcount] if inner else ()
    for option in (getattr(EXERCISES.get(name_of(fn)), "_parameters", ()), names):
        if {"rows", "cols"} <= set(option) <= set(BOARD_WORDS):
            return option
    return FLOOD


def _good_start(field: Field) -> Cell:
    """The zero nearest to the middle, or else any safe cell."""
    cells = cells_of(field.counts == 0) or cells_of(~field.mines) or [(0, 0)]
    return min(cells, key=lambda cell: np.abs(np.multiply(cell, 2) - field.shape).sum())


class Stepper:
    """Recorded runs. It displays the player when it ends a notebook cell."""

    def __init__(self) -> None:
        self._functions: list[Function] = []  # none, if it only shows given scenes
        self._field, self._start, self._teszt = boards.DEMO, boards.DEMO_START, False
        self._names: dict[str, str | None] = {}
        self._traces: list[Trace] = []
        self._scenes: list[dict[str, Any]] = []
        self._widget: Drawing | None = None
        self._turn = 0

    @property
    def field(self) -> Field:
        """The board, with the edits made in the player."""
        return self._field

    def save_html(self, path: str | PathLike[str]) -> None:
        """Write one file that plays in any browser, with no kernel and no network."""
        data = b64encode(
            gzip.compress(json.dumps(self._data(live=False)).encode(), 6, mtime=0)
        ).decode()
        title = html.escape(", ".join(found["title"] for found in self._scenes))
        parts = {"style": assets.style(), "script": assets.script("player")}
        page = PAGE.format(lang=language(), title=title, data=data, **parts)
        Path(path).write_text(page, encoding="utf-8")

    def _floods(self) -> bool:
        return any(_parameters(fn) == FLOOD for fn in self._functions)

    def _record(self) -> None:
        self._traces = [
            Trace(fn, Case.about(_parameters(fn), self._field.mines, self._start), **self._names)
            for fn in self._functions
        ]
        self._scenes = [scene(trace) for trace in self._traces]

    def _data(self, *, live: bool, notice: str = "") -> dict[str, Any]:
        kinds = [kind for kind, fn in BUILT_IN.items() if self._functions == [fn]]
        return {
            "words": topic("board") | topic("stepper"),
            "scenes": self._scenes,
            "live": live and bool(self._functions),
            "worklist": kinds[0] if kinds else None,
            "teszt": self._teszt,
            "notice": notice,
            "turn": self._turn,  # so that even an identical run starts again
        }

    def _show(self, scenes: list[dict[str, Any]], notice: str = "") -> "Drawing":
        from msw.ui.widget import Drawing

        self._scenes, self._turn = scenes, self._turn + 1
        data = self._data(live=True, notice=notice)
        self._widget = self._widget or Drawing("stepper", data, self._on_message)
        self._widget.data = data
        return self._widget

    def _on_message(self, message: "Message") -> None:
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
        elif self._floods() and self._field.mines[cell := (message["row"], message["col"])]:
            notice = say("stepper.on_mine", cell=cell)
        else:
            self._start = message["row"], message["col"]
        self._record()
        self._show(self._scenes, notice)

    def __repr__(self) -> str:
        runs = (f"{name_of(trace._fn)} {trace.outcome}" for trace in self._traces)
        return f"<Stepper {self._field.shape[0]}x{self._field.shape[1]}: {', '.join(runs)}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from msw.ui.widget import view_of

        picture = self._field.draw([self._start] * self._floods()).bundle()
        widget = self._widget or self._show(self._scenes)
        return view_of(widget) | picture | {"text/plain": repr(self)}
