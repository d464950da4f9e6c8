"""From a saved file to its text."""

from pathlib import Path

import msw.engine.text.problems as problems
from msw.common.files import decoded
from msw.engine.text.limits import MAX_BYTES

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls


def read(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise problems.too_big()
    if data.startswith(WORKBOOK_STARTS):
        raise problems.workbook()
    return decoded(data).replace("\0", "")  # UTF-16 with no byte order mark has one in each letter
