"""Shows a move of a game in the stepper, without giving away a hidden mine."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from typing import Any, NoReturn

from msw.board.table import Table
from msw.checker.case import Board, Case
from msw.checker.check import verdict_on
from msw.common.language import say
from msw.course.boards import DEMO, DEMO_START
from msw.course.catalog import EXERCISES, exercise_named
from msw.course.stand_ins import Role, StandIns
from msw.engine.cells import Cell, Grid, cells_of, inside
from msw.engine.flood import flood
from msw.engine.state import FlagToggle, Guess, State
from msw.running.functions import Function
from msw.running.run import Reason, Stop
from msw.running.surroundings import Surroundings
from msw.stepper.filming.backdrop import Cover
from msw.stepper.scene import Scene, scene
from msw.stepper.screen import Screen
from msw.stepper.setting import flood_setting
from msw.stepper.trace import Trace, record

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
        return _flood_scene(table, students, [[click] for click in guess.floods], cover, guess)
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


def _flood_scene(
    table: Table, fn: Function, calls: list[Call], cover: Cover, guess: Guess | None = None
) -> Scene:
    state = table.state
    counts: list[list[Any]] = [list(row) for row in table.match.rules.counts(state.field)]
    if not table.shows_mines:
        cover = replace(cover, secret=set(cells_of(~state.opened_mask())) - {c[0] for c in calls})
    for row, col in cover.secret or ():
        counts[row][col] = _Secret()
    trace = _trace(fn, counts, calls, cells_of(state.field.mines) if table.shows_mines else [])
    shown = scene(trace, cover)
    if guess and trace.result is not None and len(calls) == 1:
        was_used = all(inside(cell, state.field.shape) for cell in trace.result)
        again = set(trace.result) - cover.opened - cover.flags
        mines = set(cells_of(state.field.mines)) if table.shows_mines else set()
        if was_used and again - mines != set(guess.opened) - mines:
            shown["notes"].append(say("stand_ins.replay_differs"))
    return shown


def _trace(fn: Function, counts: Grid, calls: list[Call], mines: list[Cell]) -> Trace:
    first_start = calls[0][0]
    setting = flood_setting(counts, first_start, mines)
    return record(fn, replace(setting, calls=[[counts, *call] for call in calls]))


class _Secret:
    """The count of a hidden cell. Any use of it ends the run, which until then is the real one."""

    def _end_the_run(self, *_: object) -> NoReturn:
        if surroundings := Surroundings.of_this_thread():
            surroundings.stop(Reason.SECRET)
        raise Stop(Reason.SECRET)

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = _end_the_run
    __bool__ = __int__ = __float__ = __index__ = __neg__ = __abs__ = _end_the_run
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __mod__ = _end_the_run

    def __repr__(self) -> str:
        return self._end_the_run() if Surroundings.of_this_thread() else "?"


class _AllBut:
    """Every cell but these. To a replay, what its flood did not reach was flagged or open."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        self._cells = set(cells)

    def __contains__(self, cell: object) -> bool:
        return cell not in self._cells
