"""What to write on a cell of the code's own grid, whose values may be objects."""

import math
from enum import Enum

from msw.engine.cells import Cell
from msw.stepper.filming.variables import short_text
from msw.stepper.recording.frozen import LEFT_OUT, Frozen, Thing
from msw.stepper.recording.grids import FollowedGrid

_LONGEST = 4


def face_text(value: Frozen) -> str:
    if isinstance(value, Thing) and isinstance(value.original, Enum):
        value = repr(value)
    if value is None or value is LEFT_OUT or isinstance(value, Thing | tuple):
        return ""
    if isinstance(value, bool):
        return "T" if value else "F"
    if isinstance(value, str):
        return value if len(value) <= _LONGEST else value[: _LONGEST - 1] + "…"
    if isinstance(value, float) and math.isinf(value):
        return "∞" if value > 0 else "-∞"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return short_text(value, _LONGEST)


class Faces:
    """Of an object's fields, the face shows the most telling one, and a label one that changes."""

    def __init__(self, grid: FollowedGrid) -> None:
        self._grid = grid
        changing = _changing_fields(grid)
        varying = _varying_fields(grid)
        fields = [*varying, *changing]
        flags = [name for name in fields if _is_a_flag(grid, name)]
        telling = [name for name in fields if name not in flags] + flags
        self._face_field = telling[0] if telling else None
        self.label_field = next((name for name in changing if name != self._face_field), None)

    @property
    def caption(self) -> str:
        return f"{self._grid.name}: {self._face_field}" if self._face_field else self._grid.name

    def first(self) -> dict[Cell, str]:
        return {cell: self.face(value) for cell, value in self._grid.first.items()}

    def face(self, value: Frozen) -> str:
        return face_text(_fields_of(value).get(self._face_field or "", value))

    def label(self, value: Frozen) -> str:
        return face_text(_fields_of(value).get(self.label_field or ""))


def _fields_of(value: Frozen) -> dict[str, Frozen]:
    if isinstance(value, Thing):
        fields = {str(name): part for name, part in value.fields.items()}
    elif isinstance(value, tuple):
        fields = {f"[{place}]": part for place, part in enumerate(value)}
    else:
        return {}
    return {name: part for name, part in fields.items() if part is None or face_text(part)}


def _changing_fields(grid: FollowedGrid) -> list[str]:
    found = []
    for write in grid.writes:
        before = _fields_of(grid.first[write.cell])
        found += [name for name, now in _fields_of(write.value).items() if now != before.get(name)]
    return list(dict.fromkeys(found))


def _varying_fields(grid: FollowedGrid) -> list[str]:
    """Those that differ from cell to cell, but for a cell's own row and column."""
    found = []
    for name in _fields_of(grid.first[0, 0]):
        values = {cell: _fields_of(value).get(name) for cell, value in grid.first.items()}
        if len(set(values.values())) > 1 and not _is_a_coordinate(values):
            found.append(name)
    return found


def _is_a_coordinate(values: dict[Cell, Frozen]) -> bool:
    """Whether they grow evenly with the row or the column, as a place on the screen does."""
    if not all(type(value) in (int, float) for value in values.values()):
        return False
    for axis, second in enumerate([(1, 0), (0, 1)]):
        first = values[0, 0]
        stride = values.get(second, first) - first
        evenly = {cell: first + stride * cell[axis] for cell in values}
        if stride > 0 and values == evenly:
            return True
    return False


def _is_a_flag(grid: FollowedGrid, name: str) -> bool:
    return isinstance(_fields_of(grid.first[0, 0]).get(name), bool)
