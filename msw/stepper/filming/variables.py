"""The variables of the running call, the cells that some of them spell, and what is printed."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from msw.running.display import brief
from msw.running.expressions import UNKNOWN
from msw.stepper.filming.film import Cue, Film
from msw.stepper.recording.frozen import Frozen
from msw.stepper.recording.log import Log

_LONGEST = 24


def short_text(value: Frozen, longest: int = _LONGEST) -> str:
    text = re.sub(r"\n *", " ", brief(value))
    return text if len(text) <= longest else text[: longest - 1] + "…"


def as_one(names: Sequence[str]) -> str:
    """Variables as the one value that they make: `cell`, or `(row, col)`."""
    return names[0] if len(names) == 1 else f"({', '.join(names)})"


def film_variables(log: Log, film: Film) -> None:
    @lru_cache(maxsize=None, typed=True)
    def assignment(name: str, value: Frozen) -> Cue:
        shown = None if value is UNKNOWN else film.name(value)
        return "set", film.text(name), film.text(shown)

    for step in log.exits:
        if step < len(log.steps):  # the variables of the last call stay in sight at the ending
            film.add(step, ("back",))
    for step in log.entries:
        film.add(step, ("call",))
    for step, names, values in log.assignments:
        film.add(step, *map(assignment, names, values))


def film_printing(log: Log, printed: str, film: Film) -> None:
    encoded, start = printed.encode(), 0
    for step, end in [*log.printed, (len(log.steps) - 1, len(encoded))]:
        if piece := encoded[start:end].decode(errors="replace"):
            film.add(step, ("print", film.text(piece)))
        start = end


def spelled_by(log: Log, names: Sequence[str], used_at: int) -> Iterator[tuple[int, Frozen]]:
    """Each time that these variables change: the step, and the item that they make together.

    `used_at` is a step at which the code does put them together. The item is None while only the
    outer of two loops has moved on.
    """
    code = log.steps[used_at].code
    wanted = set(names)
    assignments = [
        (step, stored, values)
        for step, stored, values in log.assignments
        if not wanted.isdisjoint(stored) and log.steps[step].code is code
    ]
    earlier = [stored for step, stored, _ in assignments if step < used_at]
    set_last = wanted.intersection(earlier[-1]) if earlier else wanted
    known: dict[str, Any] = {}
    for step, stored, values in assignments:
        if log.steps[step].statement.heads_loop and _loop_has_ended(log, step):
            yield step, None
            continue
        known.update(zip(stored, values, strict=True))
        item = tuple(map(known.get, names))
        if set_last.isdisjoint(stored):
            yield step, None
        else:
            yield step, item[0] if len(item) == 1 else item


def _loop_has_ended(log: Log, step: int) -> bool:
    """Whether the head of a loop, at this step, found no more items."""
    if step + 1 == len(log.steps):
        return True
    loop = log.steps[step].statement.loop
    following = log.steps[step + 1].statement.loop
    return following is not loop and (following is None or following.outer is not loop)
