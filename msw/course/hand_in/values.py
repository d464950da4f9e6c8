"""Writes a value as the Python expression that makes it."""

import math
import random
import re
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable
from enum import Enum
from functools import lru_cache, partial
from pathlib import Path
from types import EllipsisType, MethodDescriptorType, NoneType, UnionType
from typing import Any, Union, get_args, get_origin

import numpy as np

from msw.course.hand_in.definitions import Unpackable

_WRITTEN_BY_REPR = (NoneType, EllipsisType, bool, int, str, bytes, range)
_CACHED_FUNCTION = type(lru_cache(len))


def is_simple(value: Any) -> bool:
    """Whether it is a number, a text or the like, for which a copy is as good as itself."""
    return type(value) in (*_WRITTEN_BY_REPR, float)


class ValueSpeller:
    def __init__(self, name_for: Callable[[Any], str]) -> None:
        """`name_for` packs a function, a class or an object, and tells its name in the program."""
        self._name_for = name_for
        self._open: list[int] = []  # the ids of the containers that are being written

    def spell(self, value: Any) -> str:
        """As a part of something larger, where it may be given by a name."""
        return self.in_full(value) or self._name_for(value)

    def in_full(self, value: Any) -> str | None:
        """None for what no expression makes, such as a function."""
        if id(value) in self._open:  # it holds itself
            raise Unpackable
        self._open.append(id(value))
        try:
            return self._literal(value) or self._made_by_a_call(value) or self._type_alias(value)
        finally:
            self._open.pop()

    def _literal(self, value: Any) -> str | None:
        kind = type(value)
        if kind in _WRITTEN_BY_REPR:
            return repr(value)
        if kind is float:
            return repr(value) if math.isfinite(value) else f"float('{value}')"
        if kind is list:
            return f"[{self._listed(value)}]"
        if kind is tuple:
            return f"({self._listed(value)},)" if len(value) == 1 else f"({self._listed(value)})"
        if kind is set:
            return "{" + ", ".join(sorted(map(self.spell, value))) + "}" if value else "set()"
        if kind is dict:
            pairs = [f"{self.spell(key)}: {self.spell(item)}" for key, item in value.items()]
            return "{" + ", ".join(pairs) + "}"
        if isinstance(value, Enum):
            return f"{self._name_for(kind)}({self.spell(value.value)})"
        if kind is MethodDescriptorType:  # such as str.upper
            return f"{self._name_for(value.__objclass__)}.{value.__name__}"
        if isinstance(value, np.generic):
            return self.spell(value.item())
        return None

    def _made_by_a_call(self, value: Any) -> str | None:
        kind = type(value)
        if kind is frozenset:
            return self._call(frozenset, set(value))
        if kind is deque:
            return self._call(deque, list(value), value.maxlen)
        if kind is defaultdict:
            return self._call(defaultdict, value.default_factory, dict(value))
        if kind in (Counter, OrderedDict):
            return self._call(kind, dict(value))
        if kind is random.Random:  # not its state, or every game would have the same mines
            return self._call(random.Random)
        if kind is np.random.Generator:
            return self._call(np.random.default_rng)
        if kind is np.ndarray:
            return self._call(np.array, value.tolist())
        if kind is re.Pattern:
            return self._call(re.compile, value.pattern, value.flags)
        if kind is partial:
            return self._call(partial, value.func, *value.args, **value.keywords)
        if kind is _CACHED_FUNCTION:
            decorator = self._call(lru_cache, **value.cache_parameters())
            return f"{decorator}({self.spell(value.__wrapped__)})"
        if isinstance(value, Path):
            return self._call(Path, str(value))
        if isinstance(value, tuple) and hasattr(value, "_fields"):
            return self._call(kind, *value)
        return None

    def _type_alias(self, value: Any) -> str | None:
        """Such as `Grid = list[list[int]]`."""
        origin, parts = get_origin(value), get_args(value)
        if origin in (Union, UnionType):
            return " | ".join("None" if part is NoneType else self.spell(part) for part in parts)
        if origin and parts:
            return f"{self._name_for(origin)}[{self._listed(parts)}]"
        return None

    def _call(self, maker: Any, /, *args: Any, **options: Any) -> str:
        parts = [self.spell(arg) for arg in args]
        parts += [f"{key}={self.spell(option)}" for key, option in options.items()]
        return f"{self._name_for(maker)}({', '.join(parts)})"

    def _listed(self, values: Iterable[Any]) -> str:
        return ", ".join(map(self.spell, values))
