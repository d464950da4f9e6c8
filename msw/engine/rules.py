"""The two algorithms that a move calls: counting the mines around each cell, and flooding."""

from collections.abc import Container

from msw.engine.cells import Cell, Grid
from msw.engine.field import Field
from msw.engine.flood import flood


class Rules:
    """The built-in algorithms. A subclass may count and flood in its own way."""

    def __init__(self) -> None:
        self._counted: Field | None = None
        self._counts: Grid = []

    def counts(self, field: Field) -> Grid:
        """The numbers on a field. They are counted once, so a later move costs little."""
        if field is not self._counted:
            self._counts = self.count_neighbors(field)
            self._counted = field
        return self._counts

    def count_neighbors(self, field: Field) -> Grid:
        counts: Grid = field.counts.tolist()
        return counts

    def flood(self, counts: Grid, start: Cell, blocked: Container[Cell]) -> list[Cell]:
        """The cells that a click opens: each once, and none that is blocked."""
        return flood(counts, start, blocked)

    def mines_among(self, flooded: list[Cell], field: Field) -> list[Cell]:
        """The mines that a flood ran into. True counts stop a true flood before any mine."""
        return []
