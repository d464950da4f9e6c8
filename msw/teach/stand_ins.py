"""A student's functions in place of a game's own. Whatever they do, the game stays playable."""

from collections.abc import Callable
from random import Random
from typing import Any

from msw.engine.cells import Cell, Grid, fence, inside, mask_of
from msw.engine.field import Field
from msw.engine.flood import flood
from msw.engine.game import SEEDS, Game, Rules
from msw.messages import say
from msw.teach.case import Case
from msw.teach.catalog import EXERCISES
from msw.teach.functions import Function, name_of, namespace, valid_function

STEPS = 5_000_000
COUNTS = range(-999, 1000)  # those that fit in a cell


class StandIns:
    def __init__(self, on_note: Callable[[], None], **given: Function | None) -> None:
        self.functions = {r: valid_function(r, fn) for r, fn in given.items() if fn is not None}
        self.notes: dict[str, tuple[str, Case]] = {}  # their texts give away no hidden mine
        self._on_note = on_note
        self._named = [(fn, namespace(fn).get(name_of(fn))) for fn in self.functions.values()]

    def redefined(self) -> list[str]:
        """The functions whose names mean something else by now."""
        return [name_of(f) for f, was in self._named if namespace(f).get(name_of(f)) is not was]

    def place(self, game: Game) -> None:
        """Lay a new game's mines. They never move."""
        rows, cols = shape = game.field.shape
        seed = int(Random(game.seed).random() * SEEDS)
        case = Case({"rows": rows, "cols": cols, "k": game.field.mine_count}, seed=seed)
        cells = self._try("place_mines", case, lambda got: len(set(got)) < rows * cols)
        game._begin(game.field if cells is None else Field(mask_of(cells, shape)), game.seed, "any")

    def take_over(self, game: Game) -> None:
        roles = self.functions.keys() & Rules._fields
        game._rules, game._ranked = Rules(**{role: getattr(self, role) for role in roles}), None
        game._counts = game._counts and game._rules.count_neighbors(game.field)

    def count_neighbors(self, field: Field) -> Grid:
        def usable(got: Grid) -> bool:
            fits = [len(row) for row in got] == [field.shape[1]] * field.shape[0]
            return fits and all(n in COUNTS for row in got for n in row)

        case = Case.about(("mines", "rows", "cols"), field.mines, (0, 0))
        counts = self._try("count_neighbors", case, usable) or field.counts.tolist()
        return [[int(n) for n in row] for row in counts]

    def flood_fill(self, counts: Grid, start: Cell, seen: set[Cell]) -> list[Cell]:
        cells = self._try("flood_fill", Case({"counts": counts, "start": start}), lambda got: True)
        if cells is None:
            return flood(counts, start, seen)
        in_order = flood(counts, start, fence((len(counts), len(counts[0])))) + cells
        new = set(cells) - seen
        seen |= new
        return [cell for cell in dict.fromkeys(in_order) if cell in new]

    def _try(self, role: str, case: Case, usable: Callable[[Any], bool]) -> Any:
        """Run the student's function, and note what is amiss. None means: use the built-in."""
        exercise, fn = EXERCISES[role], self.functions[role]
        attempt = exercise._attempt(fn, case, STEPS)
        got, run, kind = attempt.got, attempt.run, exercise._returns
        works = got is not None and usable(got)
        works = works and (kind != "cells" or all(inside(c, case.shape or (0, 0)) for c in got))
        if attempt.fault:  # a result may hold the mines, so it is not quoted
            if not run.returned:
                why = f"{run.explanation(secret=True)} {run.line()}"
            elif attempt.fault == "nothing":
                why = say("check.nothing")
            else:
                why = say("board.nonsense", kind=say(f"check.{kind}"))
            key = f"board.differs_{role}" if works else "board.took_over"
            self.notes[role] = say(key, name=name_of(fn), cell=case.start, why=why), case
            self._on_note()
        return got if works else None
