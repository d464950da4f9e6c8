"""Seeded choices for an exercise's inputs, which are the same in every version of Python."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from msw.engine.placement import draw

_Item = TypeVar("_Item")


def pick(items: Iterable[_Item], how_many: int, rng: Random) -> list[_Item]:
    """That many different items, in a random order."""
    hat = list(items)
    return [hat[place] for place in draw(list(range(len(hat))), how_many, rng)]
