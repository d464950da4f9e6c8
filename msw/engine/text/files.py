"""From a saved file to its text."""

import math
import re
from pathlib import Path

import msw.engine.text.problems as problems
from msw.engine.text.limits import MAX_BYTES

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls
# Any bytes can be read as Latin-1, so a title in some other encoding does not cost the board.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1250", "latin_1"]
# What board files are made of: ASCII, a word processor's spaces and dots, and Hungarian titles.
_USUAL = r" -~\t\r\n\N{NO-BREAK SPACE}\N{HORIZONTAL ELLIPSIS}áéíóöőúüűÁÉÍÓÖŐÚÜŰ"
_UNUSUAL = re.compile(f"[^{_USUAL}]")


def read(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise problems.too_big()
    if data.startswith(WORKBOOK_STARTS):
        raise problems.workbook()
    return _decoded(data)


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # here, so that `import msw` does not wait for it

    # The library's own favorite is the reading that is most like prose. A small board is
    # all punctuation, and loses to the Chinese letters that its bytes spell in UTF-16.
    # So the library is told to drop no reading, and the one most like a board is taken.
    matches = from_bytes(
        data,
        cp_isolation=ENCODINGS,
        threshold=math.inf,  # none is too messy
        preemptive_behaviour=False,  # a title does not declare an encoding
    )
    readings = []
    for match in matches:
        # Readings with the same hash are filed under one match, though their texts may differ.
        readings += [str(reading) for reading in (match, *match.submatch)]
    return min(readings, key=_count_unusual)


def _count_unusual(text: str) -> int:
    return len(_UNUSUAL.findall(text))
