"""Film: the changes that the player makes at each step. `stepper/film.js` applies them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from msw.common.language import say
from msw.engine.cells import Cell
from msw.stepper.recording.frozen import Frozen

NONE = -1  # in place of a cell or a text
_LONGEST_NAME = 60

Cue = tuple[str | int, ...]  # its kind, then its details


class Holds(StrEnum):
    """What a panel's chips are."""

    WAITING = "waiting"
    CALLS = "calls"
    OTHER = "other"


@dataclass(frozen=True)
class ChipPanel:
    """A row of chips, such as the queue."""

    name: str
    first: str = ""  # the labels of its two ends
    last: str = ""
    longest: str = ""  # the label of a counter for its greatest length
    secret: bool = True  # its chips would give away the quiz's answer
    holds: Holds = Holds.OTHER
    kind: str = ""  # stands before a name that does not tell whether it is a queue or a stack
    ringed: bool = False  # its chips are cells that have rings


class Film:
    def __init__(self, lines_run: int) -> None:
        self.last = max(lines_run, 1)  # the ending, one step after the last line
        # Tuples, since the garbage collector would go through 100,000 lists again and again.
        self._changes: list[tuple[Cue, ...]] = [()] * (self.last + 1)
        self.cell_stops: set[int] = set()
        self.turns: list[tuple[int, int]] = []
        self.cells_of_chips: dict[int, int] = {}  # by their texts
        self.rings: list[dict[str, Any]] = []
        self.panels: list[ChipPanel] = []
        self.legend: dict[str, str] = {}
        self.notes: list[str] = []
        self._cells: dict[Cell, int] = {}  # each cell and each text is sent once, then by number
        self._texts: dict[str, int] = {}
        self._namesakes: dict[str, dict[Frozen, int]] = defaultdict(dict)

    def name(self, item: Frozen) -> str:
        """As the code would write it. Two items never read alike: a namesake gets a number."""
        try:
            text = repr(item)
        except ValueError:  # Python refuses to write out a huge number
            text = "..."
        if len(text) > _LONGEST_NAME:  # a priority comes first, and a path's news last
            half = _LONGEST_NAME // 2 - 2
            text = f"{text[:half].rsplit(', ', 1)[0]} … {text[-half:].split(', ', 1)[-1]}"
        namesakes = self._namesakes[text]
        number = namesakes.setdefault(item, len(namesakes) + 1)
        return text if number == 1 else f"{text} #{number}"

    def cell(self, cell: Cell | None) -> int:
        return NONE if cell is None else self._cells.setdefault(cell, len(self._cells))

    def text(self, text: str | None) -> int:
        return NONE if text is None else self._texts.setdefault(text, len(self._texts))

    def add(self, step: int, *changes: Cue) -> None:
        if step > self.last:  # as what is found only when the run is over
            step = self.last
        self._changes[step] += changes

    def say(self, step: int, sentence: str) -> None:
        self.add(step, ("say", self.text(sentence)))

    def tell(self, step: int, key: str, **values: Any) -> None:
        self.say(step, say(f"stepper.{key}", **values))

    def point(self, step: int, pointer: str, cell: Cell | None) -> None:
        self.add(step, ("at", pointer, self.cell(cell)))

    def mark(self, step: int, layer: str, cell: Cell, is_on: bool = True) -> None:
        self.add(step, ("mark", layer, self.cell(cell), int(is_on)))

    def shade(self, layer: str, stays: Iterable[tuple[Cell | None, int, int | None]]) -> None:
        """Mark each cell from one step until another. Its stays may overlap."""
        changes: dict[tuple[int, Cell], int] = defaultdict(int)
        for cell, begin, end in stays:
            if cell:
                changes[begin, cell] += 1
            if cell and end is not None:
                changes[end, cell] -= 1
        times: Counter[Cell] = Counter()
        for (step, cell), change in sorted(changes.items()):
            before = times[cell]
            times[cell] = before + change
            if (before > 0) != (before + change > 0):
                self.mark(step, layer, cell, before + change > 0)

    def face(self, step: int, cell: Cell, text: str) -> None:
        self.add(step, ("face", self.cell(cell), self.text(text)))

    def label(self, step: int, cell: Cell, text: str | None) -> None:
        self.add(step, ("label", self.cell(cell), self.text(text)))

    def ring(self, step: int, cell: Cell, number: int) -> None:
        self.add(step, ("ring", self.cell(cell), number))

    def splice(self, step: int, panel: int, at: int, gone: int, new: list[str]) -> None:
        self.add(step, ("list", panel, at, gone, *map(self.text, new)))

    def add_panel(self, panel: ChipPanel) -> int:
        self.panels.append(panel)
        return len(self.panels) - 1

    def end_ring(self, step: int, sentence: str, cells: list[Cell]) -> None:
        self.rings.append({"step": step, "text": sentence, "cells": list(map(self.cell, cells))})

    def explain(self, mark: str, key: str = "", **values: Any) -> None:
        """Put a mark in the legend."""
        self.legend[mark] = say(f"stepper.key_{key or mark}", **values)

    def data(self, lines: list[int]) -> dict[str, Any]:
        """`lines` has the line of the listing that each step is on."""
        stops = {"cell": self.cell_stops, "ring": {ring["step"] for ring in self.rings}}
        return {
            "steps": [(line, *cues) for line, cues in zip(lines, self._changes, strict=True)],
            "stops": {unit: sorted(at | {0, self.last}) for unit, at in stops.items() if at},
            "turns": self.turns,
            "cellsOfChips": self.cells_of_chips,
            "rings": self.rings,
            "panels": [asdict(panel) for panel in self.panels],
            "legend": [{"mark": mark, "text": text} for mark, text in self.legend.items()],
            "notes": self.notes,
            "cells": list(self._cells),
            "texts": list(self._texts),
        }
