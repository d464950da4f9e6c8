"""Shows a move of a game in the stepper, without giving away a hidden mine."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from typing import Any

import numpy as np

from msw.board.table import Table
from msw.checker.case import Board, Case
from msw.checker.check import verdict_on
from msw.course.boards import DEMO, DEMO_START
from msw.course.catalog import EXERCISES, exercise_named
from msw.course.stand_ins import Role, StandIns
from msw.engine.cells import MINE, Cell, Grid, cells_of
from msw.engine.flood import flood
from msw.engine.state import FlagToggle, Guess, State
from msw.running.functions import Function
from msw.stepper.filming.backdrop import Cover
from msw.stepper.scene import Scene, scene
from msw.stepper.screen import Screen
from msw.stepper.setting import flood_setting
from msw.stepper.trace import Trace, record

DISGUISES = (1, MINE, 0)  # the counts that hidden cells may pretend to have

Call = list[Any]  # the arguments after `counts`: the start first


class Replay:
    """The stepper under a board."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._screen = Screen()

    @property
    def widget(self) -> Any:
        return self._screen.widget

    def show(self, role: str | None) -> Any:
        """The last flood, or the mishap of the function in this role. Returns the widget."""
        rules = self._table.match.rules
        if role is not None:
            assert isinstance(rules, StandIns)
            return self._screen.show([_scene_of_mishap(self._table, rules, Role(role))])
        students = rules.functions.get(Role.FLOOD_FILL) if isinstance(rules, StandIns) else None
        return self._screen.show([_scene_of_last_flood(self._table, students)])

    def clear(self) -> None:
        self._screen.show([])


def _scene_of_last_flood(table: Table, students: Function | None) -> Scene:
    """This board's flood, run again from each cell that the move clicked."""
    guess = table.state.last_flood
    assert guess
    cover = _cover_before(guess, table.state)
    if students:
        return _flood_scene(table, students, [[click] for click in guess.floods], cover)
    calls: list[Call] = [[click, _AllBut(cells)] for click, cells in guess.floods.items()]
    return _flood_scene(table, flood, calls, cover)


def _scene_of_mishap(table: Table, rules: StandIns, role: Role) -> Scene:
    fn = rules.functions[role]
    case = rules.mishaps[role].case
    if role is Role.FLOOD_FILL:
        return _flood_scene(table, fn, [[case.given("start")]], Cover())
    if not table.shows_mines:
        case = _on_another_board(fn, role, case)
    return scene(record(fn, case.setting()))


def _cover_before(guess: Guess, state: State) -> Cover:
    cover = Cover()
    for move in takewhile(lambda move: move is not guess, state.moves):
        if isinstance(move, Guess):
            cover.opened.update(move.opened)
        elif isinstance(move, FlagToggle):
            cover.flags.symmetric_difference_update([move.cell])
    return cover


def _on_another_board(fn: Function, role: Role, case: Case) -> Case:
    """Placing and counting show every mine. So take a board where it fails, or else the demo."""
    failing = verdict_on(fn, EXERCISES[role], exercise_named).case
    return failing or Case(Board(DEMO.mines, DEMO_START).arguments(case.names), case.names)


def _flood_scene(table: Table, fn: Function, calls: list[Call], cover: Cover) -> Scene:
    state = table.state
    counts = table.match.rules.counts(state.field)
    if table.shows_mines:
        own_copy = [list(row) for row in counts]
        return scene(_trace(fn, own_copy, calls, cells_of(state.field.mines)), cover)

    # A flood may read any cell, and its steps would tell what it read. So it never gets the true
    # counts of hidden cells. The best disguise is one that stops it where the real flood stopped.
    is_hidden = ~state.opened_mask()
    for start, *_ in calls:
        is_hidden[start] = False
    hidden = set(cells_of(is_hidden))
    traces = []
    for disguise in DISGUISES:
        traces.append(_trace(fn, np.where(is_hidden, disguise, counts).tolist(), calls, []))
        reached = set(traces[-1].result or []) - state.flags
        if reached.isdisjoint(hidden):
            return scene(traces[-1], replace(cover, secret=hidden))
    return scene(traces[0], replace(cover, secret=hidden))


def _trace(fn: Function, counts: Grid, calls: list[Call], mines: list[Cell]) -> Trace:
    first_start = calls[0][0]
    setting = flood_setting(counts, first_start, mines)
    return record(fn, replace(setting, calls=[[counts, *call] for call in calls]))


class _AllBut:
    """Every cell but these. To a replay, what its flood did not reach was flagged or open."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        self._cells = set(cells)

    def __contains__(self, cell: object) -> bool:
        return cell not in self._cells
