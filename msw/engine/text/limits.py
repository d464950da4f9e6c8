"""How much text is read at all, so that a wrong file is refused at once."""

from msw.engine.arguments import MAX_SIDE

MAX_MEGABYTES = 10  # room for the largest board with quoted cells, in UTF-16
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_LINES = 3 * MAX_SIDE
MAX_LINE_LENGTH = 8 * MAX_SIDE
