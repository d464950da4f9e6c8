"""Keeps the commands working on a console that lacks some accents, or all of them."""

import codecs
import io
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

DROP_ACCENTS = "msw-drop-accents"  # the name by which a stream knows our error handler


def without_accents(text: str) -> str:
    letters_and_accents = unicodedata.normalize("NFKD", text)
    return letters_and_accents.encode("ascii", "ignore").decode()


def _drop_accents(error: UnicodeError) -> tuple[str, int]:
    """What to print for a character that the console lacks, and where to go on from."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    return without_accents(character) or "?", error.start + 1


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
