"""The one place that reads a parameter's name.

A teacher's reference declares no kinds: the reference manual says which names give it a board.
Any other argument is a grid if its values are.
"""

from collections.abc import Sequence
from inspect import Parameter, Signature
from typing import Any

from msw.checker.case import Case, Kind, Kinds
from msw.checker.tiles import are_grids, tiles_of
from msw.engine.arguments import is_whole
from msw.running.results import Unreadable, as_table

_KINDS_BY_NAME = {
    "counts": Kind.COUNTS,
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


def cases_of(signature: Signature, calls: Sequence[tuple[Any, ...]]) -> list[Case]:
    """A case for the arguments of each call."""
    most_args = max(len(args) for args in calls)
    names = _argument_names(signature, most_args)
    grid_places = [place for place in range(most_args) if are_grids(_values_at(place, calls))]
    cases = []
    for args in calls:
        kinds = []
        for place, value in enumerate(args):
            kinds.append(_kind_of(value, names[place], may_be_a_grid=place in grid_places))
        cases.append(Case(args, tuple(kinds), names=names[: len(args)]))
    return cases


def _argument_names(signature: Signature, how_many: int) -> tuple[str, ...]:
    """Those that `*args` takes are args[0], args[1] and so on."""
    names = []
    for name, parameter in signature.parameters.items():
        if parameter.kind is Parameter.VAR_POSITIONAL:
            names += [f"{name}[{number}]" for number in range(how_many)]
        else:
            names.append(name)
    return tuple(names[:how_many])


def _values_at(place: int, calls: Sequence[tuple[Any, ...]]) -> list[Any]:
    return [args[place] for args in calls if place < len(args)]


def _kind_of(value: Any, name: str, *, may_be_a_grid: bool) -> Kind:
    """A teacher may mean something else by a name, so its value must fit the kind too."""
    if name in _KINDS_BY_NAME and _fits(_KINDS_BY_NAME[name], value):
        return _KINDS_BY_NAME[name]
    return Kind.GRID if may_be_a_grid and tiles_of(value) else Kind.OTHER


def _fits(kind: Kind, value: Any) -> bool:
    match kind:
        case Kind.COUNTS:
            return _is_table(value)
        case Kind.MINES:
            return isinstance(value, set | frozenset) and all(map(_is_cell, value))
        case Kind.OPENED:
            return isinstance(value, set | frozenset | list | tuple) and all(map(_is_cell, value))
        case Kind.START | Kind.CELL:
            return _is_cell(value)
    return is_whole(value)


def _is_cell(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(map(is_whole, value))


def _is_table(value: Any) -> bool:
    try:
        return len(as_table(value)) > 0
    except Unreadable:
        return False
