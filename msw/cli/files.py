"""Writing files so that nothing is lost."""

import os
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """On a full disk, or after Ctrl+C, the file is as it was before."""
    part = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        part.write_bytes(content)
        part.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        part.unlink(missing_ok=True)
