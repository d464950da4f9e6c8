"""Lesson 06: the rules and the handlers behind a grid of buttons."""

from collections.abc import Callable, Iterator
from typing import Any, TypedDict

import numpy as np

from msw.checker.attempt import Form
from msw.checker.case import Case, Kind
from msw.checker.judge import Judge
from msw.checker.positions import positions
from msw.checker.spec import Spec
from msw.course.flooding.solutions import flood_fill
from msw.course.handler_judges import StateJudge, ToggleJudge
from msw.engine.cells import MINE, Cell, Grid, cells_of

_CLICK = (Kind.COUNTS, Kind.CELL, Kind.OTHER)
_SWITCH = (Kind.OTHER, Kind.OTHER)


class State(TypedDict):
    """What the lesson's game remembers. It is a dict, as students have met no classes."""

    opened: set[Cell]
    lost: bool
    teszt: bool


class _Print:
    """The handler in the call that a report offers to paste. The judge brings one of its own."""

    def __call__(self, change: object) -> None:
        print(change)

    def __repr__(self) -> str:
        return "print"


def has_won(counts: Grid, opened: set[Cell]) -> bool:
    safe = set()
    for row in range(len(counts)):
        for col in range(len(counts[0])):
            if counts[row][col] != -1:
                safe.add((row, col))
    return opened == safe


def after_click(counts: Grid, cell: Cell, opened: set[Cell]) -> set[Cell]:
    if counts[cell[0]][cell[1]] == -1:
        return opened | {cell}
    return opened | flood_fill(counts, cell)


def button_text(counts: Grid, cell: Cell, opened: set[Cell], teszt: bool) -> str:
    count = counts[cell[0]][cell[1]]
    if count == -1 and (teszt or cell in opened):
        return "*"
    if count > 0 and cell in opened:
        return str(count)
    return ""


def handle_click(counts: Grid, cell: Cell, state: State) -> None:
    row, col = cell
    if not state["lost"]:
        state["opened"] = after_click(counts, cell, state["opened"])
        if counts[row][col] == -1:
            state["lost"] = True


def teszt_toggle(handler: Callable[..., None]) -> Any:
    import ipywidgets as widgets

    toggle = widgets.ToggleButton(description="Teszt")
    toggle.observe(handler, "value")
    return toggle


def handle_teszt(change: dict[str, bool], state: State) -> None:
    state["teszt"] = change["new"]


def _endings() -> list[tuple[Grid, set[Cell]]]:
    lost = [([[-1, 1]], {(0, 0)}), ([[-1, 1]], {(0, 0), (0, 1)})]
    return lost + [(game.counts, game.opened) for game in positions()]


def _clicks() -> list[tuple[Grid, Cell, set[Cell]]]:
    return [(game.counts, game.cell, game.opened) for game in positions()]


def _buttons() -> list[tuple[Grid, Cell, set[Cell], bool]]:
    return [(game.counts, game.cell, game.maybe_with_cell, game.teszt) for game in positions()]


def _clicks_in_a_game() -> Iterator[Case]:
    """Each position as it is, and then lost. The lesson's game takes no click after a win."""
    for game in positions():
        if has_won(game.counts, game.opened):
            continue
        states = [State(opened=game.opened, lost=False, teszt=game.teszt)]
        mines = cells_of(np.array(game.counts) == MINE)
        if mines:
            states.append(State(opened=game.opened | {mines[0]}, lost=True, teszt=game.teszt))
        for state in states:
            yield Case((game.counts, game.cell, state), _CLICK, names=("counts", "cell", "state"))


def _switches() -> Iterator[Case]:
    from traitlets.utils.bunch import Bunch  # as a real change, it allows change.new too

    for opened, lost in [(set(), False), ({(0, 0)}, False), ({(0, 0)}, True)]:
        for new in (True, False):
            change = Bunch(
                old=not new, new=new, name="value", type="change", owner=Bunch(value=new)
            )
            state = State(opened=opened, lost=lost, teszt=not new)
            yield Case((change, state), _SWITCH, names=("change", "state"))


SPECS = [
    Spec(Judge(has_won, Form.VALUE), (Kind.COUNTS, Kind.OPENED), _endings),
    Spec(Judge(after_click, Form.CELLS), (Kind.COUNTS, Kind.CELL, Kind.OPENED), _clicks),
    Spec(
        Judge(button_text, Form.VALUE), (Kind.COUNTS, Kind.CELL, Kind.OPENED, Kind.OTHER), _buttons
    ),
    Spec(StateJudge(handle_click, Form.VALUE, places=[2]), _CLICK, _clicks_in_a_game),
    Spec(ToggleJudge(teszt_toggle, Form.VALUE), (Kind.OTHER,), lambda: [(_Print(),)]),
    Spec(StateJudge(handle_teszt, Form.VALUE, places=[1]), _SWITCH, _switches),
]
