"""`msw.grids`: inputs for an exercise about a maze, a map or any other grid.

The same tiles must give the same grids for good. So all chance comes from `Random.random()`, the
one stream that Python promises to keep, and neither the order of draws nor a constant may change.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations, product
from math import perm
from random import Random
from typing import Any

from msw.common.language import say
from msw.engine.cells import Shape
from msw.engine.placement import draw
from msw.running.display import brief
from msw.running.grids import is_tile
from msw.running.results import Table

_LONGEST_SIDE = 8
_MOST_IN_FULL = 2_500  # grids of the smallest shapes, of which none is left out
_CELLS_FOR_A_SHAPE = 300  # in all its seeded grids together, so a larger shape has fewer
_MOST_SPRINKLED = 0.6  # the share of a seeded grid that is not its background


def grids(tiles: Sequence[Any], once: Sequence[Any] = "") -> list[Table]:
    """Grids of these tiles, smallest first. Each tile of `once` stands in each exactly once."""
    tile_set = _valid_tile_set(tiles, once)
    rng = Random(0)
    found: list[Table] = []
    is_small = True
    for rows, cols in _shapes():
        cells = rows * cols
        if cells < len(tile_set.once):
            continue
        if len(found) + tile_set.number_of_layouts(cells) > _MOST_IN_FULL:
            is_small = False
        layouts = tile_set.every_layout(cells) if is_small else tile_set.some_layouts(cells, rng)
        found += [_in_rows(layout, cols) for layout in layouts]
    return found


Layout = tuple[Any, ...]  # the tiles of a grid, row after row


@dataclass(frozen=True)
class _TileSet:
    common: list[Any]
    once: list[Any]

    def number_of_layouts(self, cells: int) -> int:
        fillings: int = len(self.common) ** (cells - len(self.once))
        return fillings * perm(cells, len(self.once))

    def every_layout(self, cells: int) -> Iterator[Layout]:
        for filling in product(self.common, repeat=cells - len(self.once)):
            for places in permutations(range(cells), len(self.once)):
                yield self._layout(filling, places)

    def some_layouts(self, cells: int, rng: Random) -> Iterator[Layout]:
        seen = set()
        for _ in range(_CELLS_FOR_A_SHAPE // cells):
            filling = self._sprinkled(cells - len(self.once), rng)
            places = draw(list(range(cells)), len(self.once), rng)
            layout = self._layout(filling, places)
            if layout not in seen:
                seen.add(layout)
                yield layout

    def _sprinkled(self, cells: int, rng: Random) -> list[Any]:
        """One tile as the background, with the others on it, thinly or thickly."""
        background = _one_of(self.common, rng)
        others = [tile for tile in self.common if tile != background]
        density = rng.random() * _MOST_SPRINKLED
        filling = [background] * cells
        for place in range(cells):
            if others and rng.random() < density:
                filling[place] = _one_of(others, rng)
        return filling

    def _layout(self, filling: Sequence[Any], places: Sequence[int]) -> Layout:
        """The tiles of `once` at these places, and the filling around them."""
        layout = list(filling)
        for place, tile in sorted(zip(places, self.once, strict=True)):
            layout.insert(place, tile)
        return tuple(layout)


def _one_of(tiles: list[Any], rng: Random) -> Any:
    return tiles[int(rng.random() * len(tiles))]


def _shapes() -> list[Shape]:
    sides = range(1, _LONGEST_SIDE + 1)
    return sorted(product(sides, sides), key=lambda shape: shape[0] * shape[1])


def _in_rows(layout: Layout, cols: int) -> Table:
    return [list(layout[first : first + cols]) for first in range(0, len(layout), cols)]


def _valid_tile_set(tiles: object, once: object) -> _TileSet:
    tile_set = _TileSet(_valid_tiles("tiles", tiles), _valid_tiles("once", once))
    if not tile_set.common:
        raise ValueError(say("teacher.no_tiles"))
    if len(tile_set.once) > _LONGEST_SIDE**2:
        raise ValueError(say("teacher.too_many_once", most=_LONGEST_SIDE**2))
    seen = set()
    for tile in tile_set.common + tile_set.once:
        if tile in seen:
            raise ValueError(say("teacher.tile_twice", tile=brief(tile)))
        seen.add(tile)
    return tile_set


def _valid_tiles(name: str, tiles: object) -> list[Any]:
    """A set will not do, as its order changes from one run of Python to the next."""
    if isinstance(tiles, Sequence) and all(map(is_tile, tiles)):
        return list(tiles)
    raise TypeError(say("teacher.bad_tiles", name=name, value=brief(tiles)))
