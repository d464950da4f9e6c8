"""A student's functions in place of a game's own. Whatever they do, the game stays playable."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from msw.engine.cells import Cell, Grid, Mask, Shape, fence, inside, mask_of
from msw.engine.field import Field
from msw.engine.game import BUILT_IN, SEEDS, Rules
from msw.messages import say
from msw.teach.case import Case
from msw.teach.catalog import EXERCISES
from msw.teach.exercise import Attempt
from msw.teach.functions import Function, name_of, namespace, valid_function

STEPS = 5_000_000
LARGEST_COUNT = 999


@dataclass
class Note:
    """Something to tell under the board. Its text gives away no hidden mine."""

    text: str
    case: Case


class StandIns:
    def __init__(self, on_note: Callable[[], None], **given: Function | None) -> None:
        self.functions = {r: valid_function(r, fn) for r, fn in given.items() if fn is not None}
        self.notes: dict[str, Note] = {}
        self._on_note = on_note
        self._defined = {role: self._named(fn) for role, fn in self.functions.items()}

    @staticmethod
    def _named(fn: Function) -> object:
        return namespace(fn).get(name_of(fn))

    def redefined(self) -> list[str]:
        """The functions whose names mean something else by now."""
        stale = (
            fn for role, fn in self.functions.items() if self._named(fn) is not self._defined[role]
        )
        return [name_of(fn) for fn in stale]

    def rules(self) -> Rules:
        if not self.functions:
            return BUILT_IN
        return Rules(
            self._place if "place_mines" in self.functions else BUILT_IN.place,
            self._count if "count_neighbors" in self.functions else BUILT_IN.number,
            self._flood if "flood_fill" in self.functions else BUILT_IN.flood,
        )

    def _try(self, role: str, case: Case, usable: Callable[[Attempt], bool]) -> Attempt | None:
        """Run the student's function, and note what is amiss. None means: use the built-in."""
        exercise, fn = EXERCISES[role], self.functions[role]
        attempt = exercise._attempt(fn, case, STEPS)
        works = attempt.got is not None and usable(attempt)
        if attempt.fault:
            name, cell = name_of(fn), case.start
            if works:
                text = say(f"board.differs_{role}", name=name, cell=cell)
            else:
                text = say("board.took_over", name=name, why=_why(attempt, role))
            self.notes[role] = Note(text, case)
            self._on_note()
        return attempt if works else None

    def _place(self, shape: Shape, k: int, rng: Random) -> Mask:
        def usable(attempt: Attempt) -> bool:
            cells = set(attempt.got)
            return len(cells) < shape[0] * shape[1] and all(inside(cell, shape) for cell in cells)

        case = Case({"rows": shape[0], "cols": shape[1], "k": k})
        attempt = self._try("place_mines", replace(case, seed=int(rng.random() * SEEDS)), usable)
        return mask_of(attempt.got, shape) if attempt else BUILT_IN.place(shape, k, rng)

    def _count(self, field: Field) -> Grid:
        def usable(attempt: Attempt) -> bool:
            fits = [len(row) for row in attempt.got] == [field.shape[1]] * field.shape[0]
            allowed = range(-LARGEST_COUNT, LARGEST_COUNT + 1)
            return fits and all(n in allowed for row in attempt.got for n in row)

        case = Case.about(("mines", "rows", "cols"), field.mines, (0, 0))
        attempt = self._try("count_neighbors", case, usable)
        counts: Grid = np.array(attempt.got if attempt else field.counts, dtype=int).tolist()
        return counts

    def _flood(self, counts: Grid, start: Cell, seen: set[Cell]) -> list[Cell]:
        shape = len(counts), len(counts[0])
        case = Case({"counts": counts, "start": start})
        attempt = self._try("flood_fill", case, lambda a: all(inside(c, shape) for c in a.got))
        if attempt is None:
            return BUILT_IN.flood(counts, start, seen)
        order = {cell: i for i, cell in enumerate(BUILT_IN.flood(counts, start, fence(shape)))}
        cells = sorted(
            set(attempt.got) - seen, key=lambda cell: (order.get(cell, len(order)), cell)
        )
        seen.update(cells)
        return cells


def _why(attempt: Attempt, role: str) -> str:
    """A result may hold the mines, so it is not quoted."""
    run = attempt.run
    if attempt.fault == "crash":
        return f"{run.explanation(secret=True)} {run.line()}"
    if attempt.fault == "nothing":
        return say("check.nothing")
    return say("board.nonsense", kind=say(f"check.{EXERCISES[role]._returns}"))
