"""Lesson 06: the rules and the handlers behind a grid of buttons."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Any, TypedDict

from msw.checker.case import Board
from msw.checker.differences import should_be
from msw.checker.exercise import Exercise
from msw.course import boards
from msw.course.advice import advice, refuse_for, require
from msw.course.given_floods import flood_fill
from msw.engine.cells import Cell, Grid, cells_of
from msw.running.display import brief
from msw.running.functions import Function
from msw.running.results import as_value

# ---- References ----


class GameState(TypedDict):
    """What the lesson's game remembers. It is a dict, as students have met no classes."""

    opened: set[Cell]
    lost: bool
    teszt: bool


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


def handle_click(counts: Grid, cell: Cell, state: GameState) -> None:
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


def handle_teszt(change: dict[str, bool], state: GameState) -> None:
    state["teszt"] = change["new"]


# ---- Inputs ----


_EXAMPLE = boards.board_of("....* ..... ..... *..*.")


def _endings() -> Iterator[tuple[Grid, set[Cell]]]:
    """Any cells open on a tiny board. On a larger one, a win, and each cell that would spoil it."""
    for mines in boards.layouts(4, 4):
        if not mines.all():
            for opened in boards.subsets(cells_of(mines | ~mines)):
                yield Board(mines).counts, set(opened)
    for board in [*boards.scattered(20, 2, 6), *boards.every_count(), _EXAMPLE]:
        safe = set(cells_of(~board.mines))
        yield from ((board.counts, safe), (board.counts, set()))
        for cell in cells_of(board.mines | ~board.mines):
            yield board.counts, safe ^ {cell}


def _buttons() -> Iterator[tuple[Grid, Cell, set[Cell], bool]]:
    for (board, opened), teszt in product(boards.with_cells_open(_EXAMPLE), (False, True)):
        yield board.counts, board.start, opened, teszt


def _games() -> Iterator[tuple[Board, set[Cell]]]:
    """A click, after earlier ones that have opened what they really would."""
    for mines in boards.layouts(4, 4):
        cells = cells_of(mines | ~mines)
        for earlier in [[], *([safe] for safe in cells_of(~mines))]:
            for cell in cells:
                yield Board(mines, cell), _opened_by(earlier, Board(mines))
    rng = Random(0)
    for board in [*boards.scattered(80, 2, 7), boards.empty(2, 12)]:
        safe = cells_of(~board.mines)
        for how_many in range(min(3, len(safe))):
            [cell] = boards.pick(cells_of(board.mines | ~board.mines), 1, rng)
            yield Board(board.mines, cell), _opened_by(boards.pick(safe, how_many, rng), board)
    for cell, earlier in product(cells_of(_EXAMPLE.mines | ~_EXAMPLE.mines), ([], [(0, 0)])):
        yield Board(_EXAMPLE.mines, cell), _opened_by(earlier, _EXAMPLE)


def _opened_by(clicks: list[Cell], board: Board) -> set[Cell]:
    return {cell for click in clicks for cell in flood_fill(board.counts, click)}


def _clicks() -> list[tuple[Grid, Cell, set[Cell]]]:
    return [(board.counts, board.start, opened) for board, opened in _games()]


def _clicks_with_a_state() -> Iterator[tuple[Grid, Cell, GameState]]:
    """Each game as it is, and then lost. The lesson's game takes no click after a win."""
    for number, (board, opened) in enumerate(_games()):
        if has_won(board.counts, opened):
            continue
        teszt = number % 3 == 2
        yield board.counts, board.start, GameState(opened=opened, lost=False, teszt=teszt)
        for mine in cells_of(board.mines)[-1:]:
            lost = GameState(opened=opened | {mine}, lost=True, teszt=teszt)
            yield board.counts, board.start, lost


def _switches() -> Iterator[tuple[Any, GameState]]:
    from traitlets.utils.bunch import Bunch  # as a real change, it allows change.new too

    for opened, lost in [(set(), False), ({(0, 0)}, False), ({(0, 0)}, True)]:
        for new in (True, False):
            change = Bunch(old=not new, new=new, name="value", type="change")
            change["owner"] = Bunch(value=new)
            yield change, GameState(opened=opened, lost=lost, teszt=not new)


# ---- What is right ----


def _is_the_state(got: dict[str, Any], expected: dict[str, Any], *args: Any) -> bool:
    """A handler may keep entries of its own in the dict."""
    for key, right in expected.items():
        if as_value(got[key]) != right:
            refuse_for(should_be(f'state["{key}"]', got[key], right))
    return True


@dataclass(frozen=True)
class Pressed:
    """What was seen of the thing that a student's function made."""

    text: str
    is_a_toggle: bool
    label: str = ""
    starts_on: bool = False
    is_disabled: bool = False
    calls_before: int = 0  # of the handler
    told: tuple[bool | None, ...] = ()  # the new value in each later call, if it had one


def _press_twice(make_toggle: Function, handler: Function) -> Pressed | None:
    """It brings a handler of its own. The given one is for a student who tries the call."""
    from ipywidgets import ToggleButton  # `import msw` must not load it

    changes: list[Any] = []
    made = make_toggle(lambda change=None: changes.append(change))
    if not isinstance(made, ToggleButton):
        return None if made is None else Pressed(brief(made), is_a_toggle=False)
    at_first = made.description, made.value, made.disabled, len(changes)
    if changes:  # what observe got is then no function, and a press would only crash
        return Pressed(brief(made), True, *at_first)
    for value in (True, False):
        made.set_state({"value": value})  # as a press in the browser does
    told = tuple(change.get("new") if isinstance(change, dict) else None for change in changes)
    return Pressed(brief(made), True, *at_first, told)


def _is_the_toggle(got: Pressed, expected: Pressed, handler: Function) -> bool:
    require(got.is_a_toggle, "not_a_toggle", got=got.text)
    require(got.label.strip().lower() == "teszt", "wrong_label", label=brief(got.label))
    require(not got.starts_on, "starts_on")
    require(not got.is_disabled, "disabled")
    require(not got.calls_before, "called_early")
    require(got.told, "never_called")
    require(None not in got.told, "other_argument")
    require(got.told == expected.told, "other_calls", calls=len(got.told))
    return True


# ---- The exercises ----


EXERCISES = [
    Exercise(after_click, _clicks, returns="set", **advice("after_click")),
    Exercise(handle_click, _clicks_with_a_state, accepts=_is_the_state, **advice("handle_click")),
    Exercise(
        teszt_toggle, [print], trial=_press_twice, accepts=_is_the_toggle, **advice("teszt_toggle")
    ),
    Exercise(handle_teszt, _switches, accepts=_is_the_state, **advice("handle_teszt")),
    Exercise(has_won, _endings, **advice("has_won")),
    Exercise(button_text, _buttons, **advice("button_text")),
]
