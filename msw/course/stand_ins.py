"""A student's functions in place of a game's own. Whatever they do, the game stays playable."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any

from msw.board.match import BoardRules, Notice
from msw.checker.attempt import Attempt, attempt_at
from msw.checker.case import FLOOD, Board, Case
from msw.common.language import say
from msw.course.catalog import EXERCISES
from msw.engine.cells import Cell, Grid, Shape, inside, mask_of
from msw.engine.field import Field
from msw.engine.game import SEEDS, Game
from msw.engine.placement import Promise
from msw.running.functions import Function, name_of, namespace, valid_function

_STEPS_PER_CALL = 5_000_000  # enough for a slow but right answer on a large board
SHOWABLE_COUNTS = range(-999, 1000)  # those that fit in a cell


class Role(StrEnum):
    """What a student's function can do in a game. Each is also the name of an exercise."""

    PLACE_MINES = "place_mines"
    COUNT_NEIGHBORS = "count_neighbors"
    FLOOD_FILL = "flood_fill"


@dataclass(frozen=True)
class Mishap:
    """What was amiss with a call."""

    text: str  # it gives away no hidden mine
    case: Case  # the call's input, which may show hidden mines


class StandIns(BoardRules):
    """One board's rules for one game: the student's functions, and built-ins for the rest."""

    def __init__(self, given: Mapping[str, object]) -> None:
        super().__init__()
        self.functions = {Role(role): valid_function(role, fn) for role, fn in given.items()}
        self.mishaps: dict[Role, Mishap] = {}  # the latest of each function
        # What each one's name stood for when the board was made.
        self._meanings = {role: _meaning_of_name(fn) for role, fn in self.functions.items()}

    def for_next_game(self, *, same_mines: bool) -> "StandIns":
        rules = StandIns({})
        rules.functions = self.functions
        rules._meanings = self._meanings
        if same_mines and Role.PLACE_MINES in self.mishaps:
            rules.mishaps[Role.PLACE_MINES] = self.mishaps[Role.PLACE_MINES]
        return rules

    def function_names(self) -> list[str]:
        return [name_of(fn) for fn in self.functions.values()]

    def notices(self) -> list[Notice]:
        notices = []
        for role, fn in self.functions.items():
            if _meaning_of_name(fn) is not self._meanings[role]:
                notices.append(Notice(None, say("stand_ins.redefined", name=name_of(fn))))
        for role, mishap in self.mishaps.items():
            notices.append(Notice(role.value, mishap.text))
        return notices

    def place_mines(self, game: Game) -> None:
        """Let the student's function, if there is one, lay a new game's mines. They never move."""
        if Role.PLACE_MINES not in self.functions:
            return
        shape = game.field.shape
        rows, cols = shape
        seed = int(Random(game.seed).random() * SEEDS)
        case = Case((rows, cols, game.field.mine_count), ("rows", "cols", "k"), seed=seed)
        cells = self._call(Role.PLACE_MINES, case, lambda got: _is_playable(got, shape))
        if cells is not None:
            game.state.field = Field(mask_of(cells, shape))
        game.state.promise = Promise.ANY

    def count_neighbors(self, field: Field) -> Grid:
        if Role.COUNT_NEIGHBORS not in self.functions:
            return super().count_neighbors(field)
        names = ("mines", "rows", "cols")
        case = Case(Board(field.mines).arguments(names), names)
        counts = self._call(Role.COUNT_NEIGHBORS, case, lambda got: _is_showable(got, field.shape))
        if counts is None:
            return super().count_neighbors(field)
        return [[int(number) for number in row] for row in counts]

    def counts_rightly(self, field: Field) -> bool:
        return bool(self.counts(field) == field.counts.tolist())

    def flood(self, counts: Grid, start: Cell, blocked: Container[Cell]) -> list[Cell]:
        if Role.FLOOD_FILL not in self.functions:
            return super().flood(counts, start, blocked)
        shape = len(counts), len(counts[0])
        case = Case((counts, start), FLOOD)
        cells = self._call(Role.FLOOD_FILL, case, lambda got: _all_inside(got, shape))
        if cells is None:
            return super().flood(counts, start, blocked)

        # The student's function knows nothing of flags and open cells, and may use any order.
        new = {cell for cell in cells if cell not in blocked}
        nearest_first = super().flood(counts, start, blocked=())
        each_once = dict.fromkeys(nearest_first + cells)
        return [cell for cell in each_once if cell in new]

    def mines_among(self, flooded: list[Cell], field: Field) -> list[Cell]:
        """A wrong flood can run into a mine, and so can a right one on wrong counts."""
        return [cell for cell in flooded if field.mines[cell]]

    def _call(self, role: Role, case: Case, is_usable: Callable[[Any], bool]) -> Any:
        """Run the student's function, and note what is amiss. None means: use the built-in."""
        fn = self.functions[role]
        attempt = attempt_at(EXERCISES[role], fn, case, _STEPS_PER_CALL)
        usable = attempt.got is not None and is_usable(attempt.got)
        if attempt.fault:
            if usable:
                text = say(f"stand_ins.differs_{role}", name=name_of(fn), cell=case.cell)
            else:
                text = say(
                    "stand_ins.took_over", name=name_of(fn), why=_why_unusable(role, attempt)
                )
            self.mishaps[role] = Mishap(text, case)
        return attempt.got if usable else None


def _why_unusable(role: Role, attempt: Attempt) -> str:
    """A result may hold the mines, so it is never quoted."""
    run = attempt.run
    if not run.returned:
        return f"{run.explanation(secret=True)} {run.where(secret=True)}"
    if run.value is None:
        return say("check.nothing")
    wanted = "check.grid" if role is Role.COUNT_NEIGHBORS else "check.cells"
    return say("stand_ins.nonsense", kind=say(wanted))


def _meaning_of_name(fn: Function) -> object:
    """What the function's name stands for now, in the notebook that defined it."""
    return namespace(fn).get(name_of(fn))


def _all_inside(cells: list[Cell], shape: Shape) -> bool:
    return all(inside(cell, shape) for cell in cells)


def _is_playable(mines: list[Cell], shape: Shape) -> bool:
    rows, cols = shape
    leaves_a_safe_cell = len(set(mines)) < rows * cols
    return leaves_a_safe_cell and _all_inside(mines, shape)


def _is_showable(counts: Grid, shape: Shape) -> bool:
    rows, cols = shape
    if len(counts) != rows or any(len(row) != cols for row in counts):
        return False
    return all(number in SHOWABLE_COUNTS for row in counts for number in row)
