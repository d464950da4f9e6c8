"""Film: the data that the player draws. It speaks of layers and cells, and knows nothing of BFS."""

from collections import defaultdict
from functools import cache
from types import CodeType
from typing import Any

from msw.engine.cells import Cell
from msw.messages import say
from msw.running.display import brief, tidy
from msw.running.run import Place
from msw.running.source import source_lines
from msw.tracing.recorder import Recorder

LONGEST_VALUE = 24


class Film:
    """Collects the changes of each step. `static/film.js` lists what each kind of change does."""

    def __init__(self, log: Recorder) -> None:
        self.log = log
        self.changes: dict[int, list[list[Any]]] = defaultdict(list)
        self.stops: dict[str, set[int]] = {"cell": set(), "ring": set()}
        self.last = max(len(log.steps), 1)  # one step more than lines ran: the ending
        self._cells: dict[Cell, int] = {}  # each cell and each text is sent once, then by number
        self._texts: dict[str, int] = {}

    def cell(self, cell: Cell | None) -> int:
        return -1 if cell is None else self._cells.setdefault(cell, len(self._cells))

    def text(self, text: str) -> int:
        return self._texts.setdefault(text, len(self._texts))

    def add(self, step: int, kind: str, *details: Any) -> None:
        """Add ("mark", layer, cell, on), ("at", pointer, cell), ("row", place, gone, *cells)..."""
        sent = (self.cell(x) if x is None or isinstance(x, tuple) else x for x in details)
        self.changes[step].append([kind, *sent])

    def tell(self, step: int, key: str, **values: Any) -> None:
        self.add(step, "say", self.text(say(f"stepper.{key}", **values)))

    def _variables(self) -> None:
        for step, code, began in self.log.calls:
            if began:
                self.add(step, "call", int(code.co_name.startswith("<")))
            elif step + 1 < len(self.log.steps):
                self.add(step, "back")
        shorten = cache(lambda text: tidy(text)[:LONGEST_VALUE])
        for step, name, value in self.log.values:
            quick = type(value) is tuple or (type(value) is int and value.bit_length() < 64)
            text = repr(value) if quick else brief(value)
            self.changes[step].append(["set", self.text(name), self.text(shorten(text))])

    def _source(self) -> tuple[list[str], dict[tuple[str, int], int]]:
        """The source of every function that ran, and where in it each line is."""
        source: list[str] = []
        places: dict[tuple[str, int], int] = {}
        ran: dict[int, CodeType] = {id(code): code for _, code, _ in self.log.calls}
        for code in ran.values():
            if (code.co_filename, code.co_firstlineno) not in places:
                last = max(number or 0 for *_, number in code.co_lines())
                numbered = [f"{code.co_name} : {n}" for n in range(code.co_firstlineno, last + 1)]
                source += [""] * bool(source)
                lines = source_lines(code) or numbered
                indent = len(lines[0]) - len(lines[0].lstrip())
                for number, line in enumerate(lines, code.co_firstlineno):
                    places[code.co_filename, number] = len(source)
                    source.append(line[indent:])
        return source, places

    def data(self, failed_at: Place | None) -> dict[str, Any]:
        self._variables()
        source, places = self._source()
        lines = [places.get((line.code.co_filename, line.number), -1) for line in self.log.steps]
        lines += [lines[-1] if lines else -1] * (self.last + 1 - len(lines))
        if failed_at:
            lines[-1] = places.get((failed_at.filename, failed_at.line), lines[-1])
        return {
            "source": source,
            "steps": [[line, *self.changes.get(step, ())] for step, line in enumerate(lines)],
            "stops": {unit: sorted(at | {0, self.last}) for unit, at in self.stops.items() if at},
            "cells": list(self._cells),
            "texts": list(self._texts),
        }
