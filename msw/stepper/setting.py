"""What a traced run starts from: how to call the function, and what is known beforehand.

`Aftermath` remembers the arguments and globals, to tell which the run has changed for good.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from msw.engine.cells import Cell, Grid, Seed, Shape
from msw.running.copies import is_students_object, snapshot
from msw.running.expressions import own_attributes
from msw.running.terminal import Typed


@dataclass(frozen=True)
class GivenBoard:
    """A board that msw itself gave to the function, whose cells are therefore (row, col)."""

    shape: Shape
    start: Cell | None = None
    grid: Any = None  # the argument that holds its numbers, if one does
    mines: list[Cell] = field(default_factory=list)
    mines_at: int | None = None  # which argument holds them, if one does
    result_is_mines: bool = False


@dataclass(frozen=True)
class Setting:
    calls: list[list[Any]]  # the arguments of each call. Only a chord's replay has more than one
    board: GivenBoard | None = None
    typed: Typed = ()
    seed: Seed = None
    keeps_changes: bool = False  # the arguments are the user's own, and not copies


@dataclass(frozen=True)
class Names:
    """The variables that the user has pointed out, where several could be meant."""

    queue: str | None = None
    opened: str | None = None
    grid: str | None = None


def flood_setting(counts: Grid, start: Cell, mines: list[Cell]) -> Setting:
    board = GivenBoard((len(counts), len(counts[0])), start, counts, mines)
    return Setting([[counts, start]], board)


@dataclass(frozen=True)
class _Remembered:
    name: str
    value: Any
    before: list[Any]
    home: dict[str, Any] | None  # the globals or attributes in which it may be replaced


class Aftermath:
    def __init__(self, *, minds_rebinding: bool) -> None:
        self._minds_rebinding = minds_rebinding  # a script sets its globals anew on each run
        self._remembered: dict[str, _Remembered] = {}

    def remember(self, name: str, value: Any, home: dict[str, Any] | None = None) -> None:
        """An object is remembered by its attributes, so that the one that changes can be named."""
        attributes = own_attributes(value) if is_students_object(value) else {}
        for attribute, part in attributes.items():
            self._keep(f"{name}.{attribute}", part, attributes)
        if not attributes:
            self._keep(name, value, home)

    def _keep(self, name: str, value: Any, home: dict[str, Any] | None) -> None:
        if name not in self._remembered:
            self._remembered[name] = _Remembered(name, value, snapshot(value), home)

    def remember_globals(self, home: dict[str, Any], names: Iterable[str]) -> None:
        for name in names:
            self.remember(name, home[name], home if self._minds_rebinding else None)

    def changed_names(self) -> list[str]:
        changed = []
        for old in self._remembered.values():
            value = old.value if old.home is None else old.home.get(old.name.split(".")[-1])
            if snapshot(value) != old.before:
                changed.append(old.name)
        return changed
