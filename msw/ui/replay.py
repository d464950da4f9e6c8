"""A move of a running game, as a scene for the stepper that gives away no hidden mine."""

from types import FunctionType
from typing import Any

import numpy as np

from msw.engine.cells import MINE, Cell, cells_of
from msw.engine.game import Game, Move
from msw.teach import boards, solutions
from msw.teach.case import Case
from msw.teach.checking import check
from msw.teach.scenes import scene
from msw.teach.stand_ins import StandIns
from msw.teach.tracing import Trace

DISGUISES = (1, MINE, 0)  # what a hidden cell may pretend to be


def last_flood(game: Game) -> Move | None:
    """The last move that opened more than one cell, or else the last that opened any."""
    moves = (move for move in reversed(game._moves) if move.opened)
    return max(moves, key=lambda move: len(move.opened) > 1, default=None)


def scene_for(game: Game, code: StandIns, role: str | None, teszt: bool) -> dict[str, Any]:
    """The move that the note on the student's `role` function is about, or else the last flood."""
    if role is None and (move := last_flood(game)):
        fn = code.functions.get("flood_fill") or _built_in(set(move.opened))
        case = Case({"counts": game._counts, "start": move.cell})
    else:
        fn, case = code.functions[role or ""], code.notes[role or ""][1]
    if teszt or game.status != "playing":
        return scene(Trace(fn, case))
    if not case.start:  # placing and counting show every mine, so use another board
        demo = Case.about(case.args, boards.DEMO.mines, boards.DEMO_START)
        return scene(Trace(fn, check(fn, exercise=role).case or demo))
    unknown = ~game.opened
    unknown[case.start] = False
    hidden = set(cells_of(unknown))
    traces = []
    for disguise in DISGUISES:
        counts = np.where(unknown, disguise, game._counts).tolist()
        traces.append(trace := Trace(fn, Case(case.args | {"counts": counts})))
        if hidden.isdisjoint(set(trace.result or ()) - game._flags):
            return scene(trace, hidden)
    return scene(traces[0], hidden)


def _built_in(opened: set[Cell]) -> Any:
    """The lessons' flood, which like the game's own passes over flags and cells opened earlier."""

    def neighbors(*args: int) -> list[Cell]:
        return [cell for cell in solutions.neighbors(*args) if cell in opened]

    return FunctionType(solutions.flood_fill.__code__, vars(solutions) | {"neighbors": neighbors})
