"""Finds the files in a folder or a zip, and in the zips inside. No name in a zip becomes a path."""

import os
import re
import stat
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import NamedTemporaryFile
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from msw.common.files import decoded

Route = tuple[str, ...]  # the names of the folders and zips that lead to a file, then its own

MEGABYTE = 1_000_000
MOST_BYTES = 50 * MEGABYTE  # of one file
MOST_NAMES = 30_000  # in a zip
MOST_NAMES_INSIDE = 6_000  # in a zip inside that one, with all the zips inside it
MOST_BYTES_INSIDE = 500 * MEGABYTE  # of those zips themselves
DEEPEST_ZIP, DEEPEST_FOLDER = 4, 30

# What a program has made, and not the student: hidden files, lock files, backups, libraries.
_LITTER = re.compile(r"\..*|~\$.*|__macosx|__pycache__|venv|desktop\.ini|thumbs\.db", re.IGNORECASE)
_UTF8_FLAG = 0x800
_DAMAGED = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError)


class NotRead(Exception):
    """Its argument is the reason's key in grading.toml."""


@dataclass(frozen=True)
class Found:
    route: Route
    read: Callable[[], bytes]  # it may raise NotRead


@dataclass
class _Room:
    names: int
    size: int = MOST_BYTES_INSIDE


def files_in(path: Path, scratch: Path, is_ours: Callable[[Path], bool]) -> list[Found]:
    """Routes begin with the name of `path`. What cannot be opened is found as one unread file."""
    path = path.resolve()
    return list(_on_the_disk(path, (_readable(path.name),), scratch, is_ours))


def _on_the_disk(
    path: Path, route: Route, scratch: Path, is_ours: Callable[[Path], bool]
) -> Iterator[Found]:
    try:
        if path.is_symlink():  # it may lead to the teacher's own files
            yield _unread(route, "link")
        elif len(route) > DEEPEST_FOLDER:
            yield _unread(route, "too_deep")
        elif path.is_dir():
            entries = [each for each in sorted(path.iterdir()) if not _LITTER.fullmatch(each.name)]
            if not entries:
                yield _unread(route, "empty")
            for entry in entries:
                if not is_ours(entry):
                    yield from _on_the_disk(
                        entry, (*route, _readable(entry.name)), scratch, is_ours
                    )
        elif not path.is_file():  # opening a pipe would wait for ever
            yield _unread(route, "cannot_open")
        elif _is_a_zip(path.name):
            yield from _in_a_zip(path, route, scratch, _Room(MOST_NAMES), depth=1)
        else:
            yield Found(route, partial(_read_file, path))
    except OSError:
        yield _unread(route, "cannot_open")


def _in_a_zip(path: Path, route: Route, scratch: Path, room: _Room, depth: int) -> Iterator[Found]:
    try:
        with ZipFile(path) as archive:
            members = archive.infolist()
    except _DAMAGED:
        yield _unread(route, "damaged_zip")
        return
    room.names -= len(members)
    if room.names < 0 or depth > DEEPEST_ZIP:
        yield _unread(route, "too_big" if room.names < 0 else "too_deep")
        return
    routes = {member: _route_of(member) for member in members}
    kept = {member: own for member, own in routes.items() if not any(map(_LITTER.fullmatch, own))}
    filled = {own[:length] for own in kept.values() for length in range(len(own))}
    if () not in filled:
        yield _unread(route, "empty")
    for member, own in kept.items():
        whole = route + own
        if member.is_dir() or not own:
            yield from [_unread(whole, "empty")] if own and own not in filled else []
        elif stat.S_ISLNK(member.external_attr >> 16):  # the upper half is the Unix mode
            yield _unread(whole, "link")
        elif _is_a_zip(own[-1]):
            inner_room = _Room(MOST_NAMES_INSIDE) if depth == 1 else room
            inner_room.size -= member.file_size
            try:
                content = _read_member(path, member, most=member.file_size + inner_room.size)
            except NotRead as reason:
                yield _unread(whole, str(reason))
                continue
            with NamedTemporaryFile(dir=scratch, delete=False) as copy:
                copy.write(content)
            yield from _in_a_zip(Path(copy.name), whole, scratch, inner_room, depth + 1)
        else:
            yield Found(whole, partial(_read_member, path, member))


def _read_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise NotRead("too_big")
        return path.read_bytes()
    except OSError:
        raise NotRead("cannot_open") from None


def _read_member(path: Path, member: ZipInfo, most: int = MOST_BYTES) -> bytes:
    """A zip gains nothing by understating a size: zipfile stops there, and finds it damaged."""
    if member.file_size > most:
        raise NotRead("too_big")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others have no bound on memory
        raise NotRead("damaged_zip")
    try:
        with ZipFile(path) as archive, archive.open(member) as packed:
            return packed.read(member.file_size + 1)
    except (OSError, *_DAMAGED):
        raise NotRead("damaged_zip") from None


def _unread(route: Route, reason: str) -> Found:
    def refuse() -> bytes:
        raise NotRead(reason)

    return Found(route, refuse)


def _is_a_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _route_of(member: ZipInfo) -> Route:
    name = member.orig_filename.replace("\0", "")
    if not member.flag_bits & _UTF8_FLAG:  # zipfile has then read it as cp437
        name = _decoded_name(name.encode("cp437", "replace"))
    steps = re.split(r"[/\\]", unicodedata.normalize("NFC", name))
    return tuple(step for step in steps if step not in ("", ".", ".."))[:DEEPEST_FOLDER]


def _readable(name: str) -> str:
    """macOS keeps a letter and its accent apart, and an unzipped name may not be UTF-8."""
    return unicodedata.normalize("NFC", _decoded_name(os.fsencode(name)))


def _decoded_name(name: bytes) -> str:
    return decoded(name, otherwise="cp852")  # which Hungarian Windows writes into a zip
