"""Users' files: reading the text that people saved, and writing so that nothing is lost."""

import shutil
from os import PathLike
from pathlib import Path
from uuid import uuid4


def decoded(data: bytes, otherwise: str = "cp1250") -> str:
    """As its byte order mark says; else as UTF-8, if it is that; else as Windows saves it."""
    # It tries encodings in a stated order. Those libraries that guess take a board for Chinese.
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(data, user_encodings=["utf-8", otherwise]).unicode_markup or ""


def write_whole(path: str | PathLike[str], content: str | bytes) -> None:
    """Write it all, or leave the file as it was: on a full disk, or after Ctrl+C. Text is UTF-8."""
    data = content.encode() if isinstance(content, str) else content
    path = Path(path)
    if path.exists() and not path.is_file():  # such as os.devnull, which must not be replaced
        path.write_bytes(data)
        return
    try:
        _replace(path.resolve(), data)  # resolved, so that a link stays a link
    except OSError as error:  # it may name the temporary file, which the user never saw
        raise OSError(error.errno, error.strerror, str(path)) from None


def _replace(path: Path, data: bytes) -> None:
    part = path.with_name(f"{uuid4().hex}.part")
    try:
        part.write_bytes(data)
        if path.exists():
            path.open("ab").close()  # a file that is read-only refuses this
            shutil.copymode(path, part)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
