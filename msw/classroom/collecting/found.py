"""One file that was found, before it is known whose it is."""

from dataclasses import dataclass
from pathlib import Path

from msw.classroom.results import Note

Place = tuple[str, ...]  # the names of the folders and zips that lead to a file, then its own

ONLY_LITTER = Note("collecting.only_litter")
COMPANION = Note("collecting.companion")


@dataclass(frozen=True)
class Found:
    place: Place
    path: Path | None = None  # where it can be read
    refusal: Note | None = None  # why it has no path


def refused(place: Place, reason: str, **values: object) -> Found:
    return Found(place, refusal=Note(f"collecting.{reason}", values))
