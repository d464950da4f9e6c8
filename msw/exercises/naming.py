"""The one place that reads a parameter's name.

A teacher's reference declares no kinds: the reference manual says which names give it a board.
"""

from collections.abc import Sequence
from typing import Any

from msw.engine.arguments import is_whole
from msw.exercises.case import Case, Kind, Kinds
from msw.running.results import Unreadable, as_table

_KINDS_BY_NAME = {
    "counts": Kind.COUNTS,
    "coins": Kind.GRID,
    "mines": Kind.MINES,
    "k": Kind.MINE_COUNT,
    "rows": Kind.ROWS,
    "cols": Kind.COLS,
    "start": Kind.START,
    "cell": Kind.CELL,
    "row": Kind.ROW,
    "col": Kind.COL,
    "opened": Kind.OPENED,
}


def kinds_by_name(names: Sequence[str]) -> Kinds:
    return tuple(_KINDS_BY_NAME.get(name, Kind.OTHER) for name in names)


def case_by_name(names: Sequence[str], args: tuple[Any, ...]) -> Case:
    """A teacher may mean something else by a name, so its value must fit the kind too."""
    kinds = [Kind.OTHER] * len(args)
    for place, kind in enumerate(kinds_by_name(names[: len(args)])):
        if _fits(kind, args[place]):
            kinds[place] = kind
    return Case(args, tuple(kinds))


def _fits(kind: Kind, value: Any) -> bool:
    match kind:
        case Kind.COUNTS | Kind.GRID:
            return _is_grid(value)
        case Kind.MINES:
            return isinstance(value, set | frozenset) and all(map(_is_cell, value))
        case Kind.OPENED:
            return isinstance(value, set | frozenset | list | tuple) and all(map(_is_cell, value))
        case Kind.START | Kind.CELL:
            return _is_cell(value)
    return is_whole(value)


def _is_cell(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(map(is_whole, value))


def _is_grid(value: Any) -> bool:
    try:
        return len(as_table(value)) > 0
    except Unreadable:
        return False
