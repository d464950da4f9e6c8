"""How much is unpacked and read. Past a limit, the row of that hand-in says so."""

from dataclasses import dataclass

MEGABYTE = 1_000_000

MAX_FILE_BYTES = 50 * MEGABYTE  # one notebook or program
MAX_FILES_OF_A_STUDENT = 200
MAX_NAMES_IN_A_ZIPPED_FOLDER = 3_000  # a whole class may stand side by side in one
MAX_FOLDER_DEPTH = 30


@dataclass(frozen=True)
class ZipLimit:
    """What may come out of one zip, together with the zips inside it."""

    size: int  # in bytes; photos and the like are never unpacked, and do not count
    files: int


# An inner zip gets far less than the one around it, so that it leaves enough for the others.
ZIP_LIMITS = [
    ZipLimit(2_000 * MEGABYTE, 30_000),  # a zip on the disk
    ZipLimit(500 * MEGABYTE, 6_000),  # a zip inside that one
    ZipLimit(100 * MEGABYTE, 1_000),
    ZipLimit(50 * MEGABYTE, 200),  # no zip inside this one is opened
]
