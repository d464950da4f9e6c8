"""The ways in which an item might spell a cell: (r, c), (x, y), one number, the cell's object..."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations

from msw.engine.cells import Cell, Shape
from msw.stepper.recording.frozen import Frozen, Thing

Route = tuple[int | str, ...]  # the indexes and attributes that lead to a part of an item

_SHIFTS = (0, -1, 1)  # as when the code counts from 1, or its grid has a border
_MOST_NUMBERS = 24
_TWO_NUMBERS = re.compile(r"\(?(-?\d{1,9})[ ,;:_x|]+(-?\d{1,9})\)?")  # such as "3,4" or "3_4"


@dataclass(frozen=True)
class TwoNumbers:
    row: Route
    col: Route
    shift: int = 0

    def cell(self, item: Frozen) -> Cell | None:
        if type(item) is tuple and len(item) == 2 and (self.row, self.col) == ((0,), (1,)):
            row, col = item  # by far the commonest
        else:
            row, col = part_of(item, self.row), part_of(item, self.col)
        if type(row) is int and type(col) is int:
            return row + self.shift, col + self.shift
        return None


@dataclass(frozen=True)
class OneNumber:
    """The cells are numbered line by line."""

    route: Route
    width: int
    shift: int = 0
    by_columns: bool = False

    def cell(self, item: Frozen) -> Cell | None:
        number = part_of(item, self.route)
        if type(number) is not int:
            return None
        line, place = divmod(number, self.width)
        row, col = (place, line) if self.by_columns else (line, place)
        return row + self.shift, col + self.shift


@dataclass(frozen=True, eq=False)
class OwnObject:
    """The item is, or holds, the very object that stands on a cell of the grid."""

    route: Route
    cells_by_object: dict[int, Cell]
    shift: int = 0

    def cell(self, item: Frozen) -> Cell | None:
        part = part_of(item, self.route)
        return self.cells_by_object.get(part.identity) if isinstance(part, Thing) else None


Reading = TwoNumbers | OneNumber | OwnObject
AS_IT_IS = TwoNumbers((0,), (1,))


def bare(reading: Reading) -> Reading:
    """For the part of an item that is its cell, when that stands alone."""
    if isinstance(reading, TwoNumbers):
        row, col = reading.row[-1], reading.col[-1]
        is_turned = isinstance(row, int) and isinstance(col, int) and row > col
        return replace(reading, row=(int(is_turned),), col=(int(not is_turned),))
    return replace(reading, route=())


def readings_for(
    samples: list[Frozen], shape: Shape, cells_by_object: dict[int, Cell]
) -> list[Reading]:
    """Those that give a cell for each of the samples, the plainest first."""
    parts = list(_parts(samples[0], ()))
    numbers = [route for route, part in parts if type(part) is int][:_MOST_NUMBERS]
    things = [route for route, part in parts if isinstance(part, Thing)]
    readings: list[Reading] = [OwnObject(route, cells_by_object) for route in things]
    for shift in _SHIFTS:
        for row, col in permutations(numbers, 2):
            if row[:-1] == col[:-1]:
                readings.append(TwoNumbers(row, col, shift))
    rows, cols = shape
    for route in numbers:
        readings.append(OneNumber(route, cols))
        readings.append(OneNumber(route, rows, by_columns=True))
        readings.append(OneNumber(route, cols + 2, shift=-1))
    return [each for each in readings if all(each.cell(item) is not None for item in samples)]


def part_of(item: Frozen, route: Route) -> Frozen:
    """None if the item has no such part."""
    for key in route:
        if isinstance(item, Thing):
            item = item.fields.get(str(key))
            continue
        if not isinstance(item, tuple):
            item = _as_sequence(item)
        if not isinstance(key, int) or not -len(item) <= key < len(item):
            return None
        item = item[key]
    return item


def _parts(item: Frozen, route: Route) -> Iterator[tuple[Route, Frozen]]:
    yield route, item
    if isinstance(item, Thing):
        for name, part in item.fields.items():
            yield from _parts(part, (*route, name))
        return
    sequence = _as_sequence(item)
    for place, part in enumerate(sequence[:_MOST_NUMBERS]):
        yield from _parts(part, (*route, place))
    may_be_a_path = len(sequence) == 1 or all(isinstance(part, tuple | Thing) for part in sequence)
    if sequence and may_be_a_path:
        yield from _parts(sequence[-1], (*route, -1))  # its end, as it grows


def _as_sequence(item: Frozen) -> tuple[Frozen, ...]:
    if isinstance(item, tuple):
        return item
    if isinstance(item, str) and (written := _TWO_NUMBERS.fullmatch(item)):
        return int(written[1]), int(written[2])
    return ()
