"""Shows a move of a game in the stepper, without giving away a hidden mine."""

from collections.abc import Iterable
from functools import partial

import numpy as np

from msw.checking.check import verdict_on
from msw.engine.cells import MINE, Cell, Grid, cells_of
from msw.engine.flood import flood
from msw.engine.state import Guess, State
from msw.exercises.boards import DEMO, DEMO_START, Board
from msw.exercises.case import FLOOD, Case, Kind
from msw.exercises.catalog import EXERCISES
from msw.running.functions import Function
from msw.tracing.scenes import scene
from msw.tracing.trace import Trace
from msw.ui.board.stand_ins import Role
from msw.ui.board.table import Table
from msw.ui.stepper.screen import Scene

DISGUISES = (1, MINE, 0)  # the counts that hidden cells may pretend to have


def last_flood(state: State) -> Guess | None:
    """The last move that opened more than one cell, or else the last that opened any."""
    guesses = [move for move in reversed(state.moves) if isinstance(move, Guess)]
    for fewest in (2, 1):
        for guess in guesses:
            if len(guess.opened) >= fewest:
                return guess
    return None


def scene_of_flood(table: Table, guess: Guess) -> Scene:
    """This board's flood, run again from where the guess began."""
    rules = table.match.rules
    built_in = partial(flood, blocked=_AllBut(guess.opened))
    fn = rules.functions.get(Role.FLOOD_FILL, built_in)
    return _flood_scene(table, fn, guess.origin)


def scene_of_note(table: Table, role: Role) -> Scene:
    """The call that the note on a student's function is about."""
    rules = table.match.rules
    fn = rules.functions[role]
    case = rules.notes[role].case
    if role is Role.FLOOD_FILL:
        return _flood_scene(table, fn, case.given(Kind.START))
    if not table.shows_mines:
        case = _on_another_board(fn, role, case)
    return scene(Trace(fn, case.setting()))


def _on_another_board(fn: Function, role: Role, case: Case) -> Case:
    """Placing and counting show every mine. So take a board where it fails, or else the demo."""
    failing = verdict_on(fn, EXERCISES[role]).case
    return failing or Case.on(Board(DEMO.mines, DEMO_START), case.kinds)


def _flood_scene(table: Table, fn: Function, start: Cell) -> Scene:
    state = table.state
    counts = table.match.rules.counts(state.field)
    if table.shows_mines:
        return scene(_trace_flood(fn, counts, start))

    # A flood may read any cell, and its steps would tell what it read. So it never gets the true
    # counts of hidden cells. The best disguise is one that stops it where the real flood stopped.
    is_hidden = ~state.opened_mask()
    is_hidden[start] = False
    hidden = set(cells_of(is_hidden))
    traces = []
    for disguise in DISGUISES:
        disguised = np.where(is_hidden, disguise, counts).tolist()
        trace = _trace_flood(fn, disguised, start)
        reached = set(trace.result or []) - state.flags
        if reached.isdisjoint(hidden):
            return scene(trace, hidden)
        traces.append(trace)
    return scene(traces[0], hidden)


def _trace_flood(fn: Function, counts: Grid, start: Cell) -> Trace:
    return Trace(fn, Case((counts, start), FLOOD).setting())


class _AllBut:
    """Every cell but these. To a replay, what its move did not open was flagged or open already.

    It is no set, since the tracer would take a set of cells for a part of the search.
    """

    def __init__(self, cells: Iterable[Cell]) -> None:
        self._cells = set(cells)

    def __contains__(self, cell: object) -> bool:
        return cell not in self._cells
