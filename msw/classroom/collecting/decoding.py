"""Turns bytes into text, for files and names that do not say how they were written."""

import math

from charset_normalizer import from_bytes

# The strictest come first: nearly any bytes can be read in the last.
TEXT_ENCODINGS = ["utf_16", "utf_8", "cp1250"]  # UTF-16 counts only with its byte order mark
NAME_ENCODINGS = ["utf_8", "cp852"]  # Hungarian Windows writes cp852 into a zip


def decoded(data: bytes, encodings: list[str]) -> str:
    """The text, in the first of the encodings that fits it. UnicodeError if none does."""
    # Code and names are not prose, so the library must not drop a reading for being messy.
    matches = from_bytes(
        data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    for encoding in encodings:
        for match in matches:
            if encoding in match.could_be_from_charset:
                return str(match)
    raise UnicodeError
