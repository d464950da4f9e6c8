"""Functions on a board of msw's own, which the player can edit to have them run again."""

from dataclasses import dataclass, replace

from msw.checker.boards import Board
from msw.checker.case import FLOOD, Case, Kinds
from msw.common.language import say
from msw.course.flooding.solutions import flood_fill, stack_fill
from msw.engine.cells import Cell, cells_of
from msw.engine.field import Field
from msw.running.functions import Function
from msw.stepper.calling import kinds_on_a_board
from msw.stepper.setting import Names
from msw.stepper.trace import Trace, record

FLOODS: dict[str, Function] = {"queue": flood_fill, "stack": stack_fill}


@dataclass(frozen=True)
class Demonstration:
    functions: list[Function]
    kinds: list[Kinds]  # of the arguments of each
    field: Field
    start: Cell

    @classmethod
    def of(cls, functions: list[Function], field: Field, start: Cell) -> "Demonstration":
        kinds = [kinds_on_a_board(fn) for fn in functions]
        return cls(functions, kinds, field, start).started_at(start)

    @property
    def floods(self) -> bool:
        return FLOOD in self.kinds

    @property
    def built_in(self) -> str | None:
        """Which of the FLOODS it is, if it is just one of them."""
        return next((kind for kind, fn in FLOODS.items() if self.functions == [fn]), None)

    def traces(self, names: Names) -> list[Trace]:
        board = Board(self.field.mines, self.start)
        cases = [Case.on(board, kinds) for kinds in self.kinds]
        pairs = zip(self.functions, cases, strict=True)
        return [record(fn, case.setting(), names) for fn, case in pairs]

    def with_flood(self, kind: str) -> "Demonstration":
        return replace(self, functions=[FLOODS[kind]])

    def started_at(self, cell: Cell) -> "Demonstration":
        if self.field.mines[cell] and self.floods:
            raise ValueError(say("stepper.on_mine", cell=cell))
        return replace(self, start=cell)

    def with_mine_toggled(self, cell: Cell) -> "Demonstration":
        mines = self.field.mines.copy()
        mines[cell] = not mines[cell]
        if mines.all():
            raise ValueError(say("stepper.no_safe_cell"))
        field = Field(mines)
        start = good_start(field) if mines[self.start] else self.start
        return replace(self, field=field, start=start)


def good_start(field: Field) -> Cell:
    """The zero nearest to the middle, or else any safe cell."""
    rows, cols = field.shape
    cells = cells_of(field.counts == 0) or cells_of(~field.mines) or [(0, 0)]
    return min(cells, key=lambda cell: abs(cell[0] - rows / 2) + abs(cell[1] - cols / 2))
