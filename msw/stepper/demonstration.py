"""Functions on a board of msw's own, which the player can edit to have them run again."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from msw.common.language import say
from msw.engine.cells import Cell, cells_of
from msw.engine.field import Field
from msw.running.functions import Function
from msw.stepper.setting import Names, Setting
from msw.stepper.trace import Trace, record

OnABoard = Callable[[Field, Cell], Setting]  # how to call one function for a board and a click


@dataclass(frozen=True)
class Demonstration:
    functions: list[Function]
    settings: list[OnABoard]  # one for each function
    field: Field
    start: Cell
    floods: bool  # one of the functions does, so the start must be safe
    built_ins: Mapping[str, Function]  # the floods that the player can switch between, by worklist

    @property
    def built_in(self) -> str | None:
        """Which of the built-ins it is, if it is just one of them."""
        return next((kind for kind, fn in self.built_ins.items() if self.functions == [fn]), None)

    def traces(self, names: Names) -> list[Trace]:
        pairs = zip(self.functions, self.settings, strict=True)
        return [record(fn, setting(self.field, self.start), names) for fn, setting in pairs]

    def with_flood(self, kind: str) -> "Demonstration":
        return replace(self, functions=[self.built_ins[kind]])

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
