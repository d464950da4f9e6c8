"""Attempt: a student's function on one case, and what was wrong with its answer."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from msw.checker.case import Case
from msw.engine.cells import Cell
from msw.running import results
from msw.running.run import Run


class Form(Enum):
    """What an exercise returns, and so how results are compared."""

    VALUE = "value"
    GRID = "grid"
    DICT = "dict"  # of cells
    CELLS = "cells"  # in any order
    TEXT = "text"  # ignoring spaces

    def read(self, value: Any) -> Any:
        """The value in the one way of writing it that `==` can compare. Raises Unreadable."""
        match self:
            case Form.VALUE:
                return results.as_value(value)
            case Form.GRID:
                return results.as_table(value)
            case Form.DICT:
                return results.as_dict(value)
            case Form.CELLS:
                return sorted(results.as_cells(value))
            case Form.TEXT:
                return results.as_text(value)


class Fault(Enum):
    """The ways to fail any exercise. A special judge has an Enum of its own for more."""

    CRASH = auto()  # it raised an error, or was stopped
    NOTHING = auto()  # it returned None
    UNREADABLE = auto()  # it returned something of another form
    DIFFERS = auto()


@dataclass(eq=False)
class Attempt:
    case: Case
    run: Run  # its value is the answer, even where that is printed or left in an argument
    expected: Any = None  # as read by the Form; None if that is right, or if many are
    got: Any = None  # likewise; None if there is no readable result
    fault: Enum | None = None
    changed_input: bool = False  # where the reference leaves it as it was
    reference_run: Run | None = None
    one_run_shows_it: bool = True  # as against a fault that shows only over many runs

    @property
    def none_is_right(self) -> bool:
        return self.reference_run is not None and self.reference_run.value is None


def values_by_cell(result: Any, form: Form) -> dict[Cell, Any]:
    """A grid, a dict or a list of cells as a dict. The cells of a list have no value."""
    if form is Form.GRID:
        return results.by_cell(result)
    return dict(result) if form is Form.DICT else dict.fromkeys(result)


def repeated_cells(result: Any, form: Form) -> set[Cell]:
    if form is not Form.CELLS:
        return set()
    return {cell for cell, times in Counter(result).items() if times > 1}
