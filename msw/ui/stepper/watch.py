"""`msw.watch`: the stepper. The kernel records a run once, and the browser plays it."""

import gzip
import json
from base64 import b64encode
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from msw.engine.arguments import one_of, valid_cell, valid_shape, wrong_kind
from msw.engine.cells import Cell, cells_of
from msw.engine.field import Field
from msw.exercises.boards import DEMO, DEMO_START, Board
from msw.exercises.case import FLOOD, Case, Kind, Kinds, fits_a_board
from msw.exercises.catalog import EXERCISES
from msw.exercises.naming import kinds_by_name
from msw.exercises.topics.flooding.solutions import flood_fill, stack_fill
from msw.messages import say
from msw.running.functions import Function, name_of, plain, valid_function
from msw.tracing.scenes import scene
from msw.tracing.trace import Trace
from msw.ui import assets
from msw.ui.limits import MAX_BOARD_SIDE
from msw.ui.stepper.screen import Controls, Scene, Screen, player_data

MOST_RUNS = 3
_FLOODS: dict[str, Function] = {"queue": flood_fill, "stack": stack_fill}
_MAIN_EXERCISES = ("place_mines", "neighbors", "count_neighbors", "flood_fill", "distances")
_BUILT_IN = _FLOODS | {name: EXERCISES[name].reference for name in _MAIN_EXERCISES}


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
    functions = _functions(fn)
    if not isinstance(field, Field | None):
        raise wrong_kind("field", field, "a_field")
    if start is None:
        start = _good_start(field) if field else DEMO_START
    field = field or DEMO
    start = valid_cell(start, valid_shape(*field.shape, MAX_BOARD_SIDE))
    if _any_floods(functions) and field.mines[start]:
        raise ValueError(say("stepper.on_mine", cell=start))
    stepper = Stepper(functions, field, start, teszt, queue, opened)
    stepper._record()
    return stepper


def _functions(given: Function | str | Sequence[Function | str] | None) -> list[Function]:
    if given is None:
        given = "queue"
    several = list(given) if isinstance(given, list | tuple) else [given]
    if not 1 <= len(several) <= MOST_RUNS:
        raise ValueError(say("stepper.how_many", most=MOST_RUNS, value=len(several)))
    return [_function(one) for one in several]


def _function(given: object) -> Function:
    if isinstance(given, str):
        return _BUILT_IN[one_of("fn", given, _BUILT_IN)]
    return valid_function("fn", given)


def _kinds(fn: Function) -> Kinds:
    """What to call it with: as the exercise of its name, as its parameters say, or as a flood."""
    options = []
    if name_of(fn) in EXERCISES:
        options.append(EXERCISES[name_of(fn)].kinds)
    if inner := plain(fn):
        options.append(kinds_by_name(inner.__code__.co_varnames[: inner.__code__.co_argcount]))
    for kinds in options:
        if Kind.ROWS in kinds and Kind.COLS in kinds and fits_a_board(kinds):
            return kinds
    return FLOOD


def _any_floods(functions: list[Function]) -> bool:
    return any(_kinds(fn) == FLOOD for fn in functions)


def _good_start(field: Field) -> Cell:
    """The zero nearest to the middle, or else any safe cell."""
    rows, cols = field.shape
    cells = cells_of(field.counts == 0) or cells_of(~field.mines) or [(0, 0)]
    return min(cells, key=lambda cell: abs(cell[0] - rows / 2) + abs(cell[1] - cols / 2))


class Stepper:
    """Recorded runs. It displays the player when it ends a notebook cell."""

    def __init__(
        self,
        functions: list[Function],
        field: Field,
        start: Cell,
        teszt: bool,
        queue: str | None,
        opened: str | None,
    ) -> None:
        self._functions = functions
        self._field = field
        self._start = start
        self._teszt = teszt
        self._queue = queue
        self._opened = opened
        self._scenes: list[Scene] = []
        self._outcomes: list[str] = []
        self._screen = Screen(self._on_message)

    @property
    def field(self) -> Field:
        """The board, with the edits made in the player."""
        return self._field

    def save_html(self, path: str | PathLike[str]) -> None:
        """Write one file that plays in any browser, with no kernel and no network."""
        data = player_data(self._scenes, Controls(teszt=self._teszt))
        packed = gzip.compress(json.dumps(data).encode(), 6, mtime=0)
        page = assets.page(
            "stepper/player.jinja",
            title=", ".join(map(name_of, self._functions)),
            style=assets.style(),
            script=assets.script("player"),
            data=b64encode(packed).decode(),
        )
        Path(path).write_text(page, encoding="utf-8")

    def _record(self) -> None:
        board = Board(self._field.mines, self._start)
        self._scenes, self._outcomes = [], []
        for fn in self._functions:
            trace = Trace(fn, Case.on(board, _kinds(fn)).setting(), self._queue, self._opened)
            self._scenes.append(scene(trace))
            self._outcomes.append(f"{name_of(fn)} {trace.outcome}")

    def _show(self, notice: str = "") -> Any:
        worklist = next((kind for kind, fn in _FLOODS.items() if self._functions == [fn]), None)
        return self._screen.show(self._scenes, Controls(True, worklist, self._teszt, notice))

    def _on_message(self, message: dict[str, Any]) -> None:
        notice = ""
        if message["do"] == "worklist":
            self._functions = [_FLOODS[message["kind"]]]
        elif message["do"] == "edit":
            notice = self._toggle_mine((message["row"], message["col"]))
        else:
            notice = self._move_start((message["row"], message["col"]))
        self._record()
        self._show(notice)

    def _toggle_mine(self, cell: Cell) -> str:
        """Returns why not, if it cannot be done."""
        mines = self._field.mines.copy()
        mines[cell] = not mines[cell]
        if mines.all():
            return say("stepper.no_safe_cell")
        self._field = Field(mines)
        if mines[self._start]:
            self._start = _good_start(self._field)
        return ""

    def _move_start(self, cell: Cell) -> str:
        """Returns why not, if it cannot be done."""
        if _any_floods(self._functions) and self._field.mines[cell]:
            return say("stepper.on_mine", cell=cell)
        self._start = cell
        return ""

    def __repr__(self) -> str:
        rows, cols = self._field.shape
        return f"<Stepper {rows}x{cols}: {', '.join(self._outcomes)}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from msw.ui.widget import view_of  # here, as it loads the widget libraries

        framed = [self._start] if _any_floods(self._functions) else []
        picture = self._field.draw(framed)._repr_mimebundle_()
        widget = self._screen.widget or self._show()
        return view_of(widget) | picture | {"text/plain": repr(self)}
