"""The fingerprint that a lesson's copy carries in its metadata.

It records what msw wrote, so the copy itself tells whether anyone has edited it, and which of its
exercises are untouched, however the lesson has changed since.
"""

import hashlib
import json
from dataclasses import asdict, dataclass
from typing import Any

Notebook = dict[str, Any]  # as JSON has it


@dataclass(frozen=True)
class Fingerprint:
    cells: str  # the hash of all its cells
    starters: list[str]  # the hash of each exercise's cell before it was solved
    solved: bool

    def write_into(self, notebook: Notebook) -> None:
        notebook["metadata"]["msw"] = asdict(self)

    def has_starter(self, source: str) -> bool:
        return hash_of_code(source) in self.starters


def fingerprint_in(notebook: object) -> Fingerprint | None:
    """None if it has none, or something else in its place."""
    match notebook:
        case {"metadata": {"msw": {"cells": str(cells), "starters": list(starters)} as saved}}:
            return Fingerprint(cells, starters, solved=saved.get("solved") is True)
    return None


def hash_of_cells(notebook: Notebook) -> str:
    """Running it changes nothing here, though that adds outputs, and an empty cell at the end."""
    written = []
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        tags = cell.get("metadata", {}).get("tags", [])
        if source:
            written.append([cell["cell_type"], source, tags])
    return _hash(written)


def hash_of_code(source: str) -> str:
    """Of the text, since a syntax tree differs from one Python to the next."""
    return _hash(source.strip())


def _hash(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]
