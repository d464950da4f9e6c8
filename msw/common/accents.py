"""Keeps the commands working on a console that lacks some accents, or all of them."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from msw.common.language import without_accents

DROP_ACCENTS = "msw-drop-accents"  # the name by which a stream knows our error handler


def _drop_accents(error: UnicodeError) -> tuple[str, int]:
    """What to print for a character that the console lacks, and where to go on from."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    plain = without_accents(error.object[error.start])
    return plain if plain.isascii() else "?", error.start + 1


codecs.register_error(DROP_ACCENTS, _drop_accents)


@contextmanager
def forgiving_output() -> Iterator[None]:
    """Meanwhile, a letter that the console cannot show is printed without its accent."""
    with ExitStack() as afterwards:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # a notebook's is not, and shows anything
                afterwards.callback(stream.reconfigure, errors=stream.errors)
                stream.reconfigure(errors=DROP_ACCENTS)
        yield


def forgive_input() -> None:
    """From now on, a typed letter that Python cannot read is no error."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
