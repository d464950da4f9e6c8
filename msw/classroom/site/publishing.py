"""Copies the finished site into the teacher's folder, and harms no file that msw did not write.

A receipt in the folder lists what msw wrote there. A file that has been changed since then no
longer matches its line, so it counts as someone else's.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from msw.classroom.site.wheels import sha256
from msw.common.files import write_whole
from msw.common.language import say

RECEIPT = ".msw-site"
HEADING = "# The files that `msw site` wrote here, and may replace or delete."
LINE = re.compile(r"([0-9a-f]{64})  (.+)")
MOST_NAMED = 5


class File(NamedTuple):
    path: str  # inside the site
    digest: str


def publish(site: Path, folder: Path) -> int:
    """Make the folder hold the site, or change nothing. Returns the site's size in bytes."""
    new = _files_in(site)
    ours = {file for file in _read_receipt(folder) if _is_there(file, folder)}
    to_write = {file for file in new if not _is_there(file, folder)}
    _refuse_clashes(to_write, ours, folder)

    folder.mkdir(parents=True, exist_ok=True)
    _write_receipt(folder, ours | to_write)  # first, so that a stopped run can be repeated
    for file in sorted(to_write):
        target = folder / file.path
        target.parent.mkdir(parents=True, exist_ok=True)
        write_whole(target, (site / file.path).read_bytes())
    for path in _paths(ours) - _paths(new):
        _remove(folder / path, folder)
    _write_receipt(folder, (ours & new) | to_write)
    return sum((site / file.path).stat().st_size for file in new)


def _files_in(site: Path) -> set[File]:
    paths = [path for path in site.rglob("*") if path.is_file()]
    return {File(path.relative_to(site).as_posix(), sha256(path)) for path in paths}


def _paths(files: Iterable[File]) -> set[str]:
    return {file.path for file in files}


def _is_there(file: File, folder: Path) -> bool:
    """Whether the folder itself holds exactly this file, and not by way of a link."""
    path = folder.resolve() / file.path
    return path.resolve() == path and path.is_file() and sha256(path) == file.digest


def _refuse_clashes(to_write: set[File], ours: set[File], folder: Path) -> None:
    clashes = set()
    for path in _paths(to_write) - _paths(ours):
        if (folder / path).exists() or (folder / path).is_symlink():
            clashes.add(path)
        for parent in Path(path).parents[:-1]:
            if (folder / parent).is_file() or (folder / parent).is_symlink():
                clashes.add(parent.as_posix())
    if clashes:
        raise _clash(folder, sorted(clashes))


def _clash(folder: Path, paths: list[str]) -> ValueError:
    names = ", ".join(paths[:MOST_NAMED])
    if len(paths) > MOST_NAMED:
        names += ", ..."
    return ValueError(say("site.clash", folder=folder, names=names))


def _remove(path: Path, folder: Path) -> None:
    """Delete a file, and the folders that it leaves empty."""
    path.unlink()
    parent = path.parent
    while parent != folder and not any(parent.iterdir()):
        parent.rmdir()
        parent = parent.parent


def _read_receipt(folder: Path) -> set[File]:
    receipt = folder / RECEIPT
    if not receipt.exists():
        return set()
    text = receipt.read_text(encoding="utf-8", errors="replace")
    if not text.startswith(HEADING):
        raise _clash(folder, [RECEIPT])
    return {File(path, digest) for digest, path in LINE.findall(text)}


def _write_receipt(folder: Path, files: set[File]) -> None:
    lines = [HEADING, *(f"{file.digest}  {file.path}" for file in sorted(files)), ""]
    write_whole(folder / RECEIPT, "\n".join(lines))
