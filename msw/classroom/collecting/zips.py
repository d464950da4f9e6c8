"""Unpacks the work in a zip, and in the zips inside it.

No name in a zip ever becomes a path: each file gets a new name in the scratch folder.
"""

import re
import stat
import zlib
from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import NamedTemporaryFile
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from msw.classroom.collecting.found import (
    MAX_FILE_BYTES,
    MAX_FOLDER_DEPTH,
    MEGABYTE,
    ONLY_LITTER,
    FileKind,
    Found,
    Place,
    composed,
    decoded_name,
    is_litter,
    kind_of,
    refused,
)

_SUFFIXES = {
    FileKind.NOTEBOOK: ".ipynb",
    FileKind.PROGRAM: ".py",
    FileKind.ZIP: ".zip",
}  # these are unpacked
_METHODS = (ZIP_STORED, ZIP_DEFLATED)  # with the others, zipfile puts no bound on its memory
_ENCRYPTED_FLAG = 0x1
_UTF8_FLAG = 0x800
_DAMAGED = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError)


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
MAX_NAMES_IN_A_ZIPPED_FOLDER = 3_000  # a whole class may stand side by side in one


@dataclass
class ZippedFolder:
    folders: dict[str, "ZippedFolder"] = field(default_factory=dict)
    files: list[tuple[str, ZipInfo]] = field(default_factory=list)  # a name may come twice
    has_litter: bool = False
    is_too_deep: bool = False


@dataclass
class _Tally:
    """How much has come out of one zip so far. A file counts in each zip that is around it."""

    limit: ZipLimit
    size: int = 0
    files: int = 0


def unpack(path: Path, place: Place, scratch: Path) -> list[Found]:
    return _unpack(path, place, scratch, around=[])


def _unpack(path: Path, place: Place, scratch: Path, around: list[_Tally]) -> list[Found]:
    try:
        archive = ZipFile(path)
    except NotImplementedError:
        return [refused(place, "unsupported_zip")]
    except _DAMAGED:
        return [refused(place, "damaged_zip")]
    with archive:
        if not archive.infolist():
            return [refused(place, "empty_zip")]
        tallies = [*around, _Tally(ZIP_LIMITS[len(around)])]
        return _in_folder(archive, _listing(archive), place, scratch, tallies)


def _in_folder(
    archive: ZipFile, folder: ZippedFolder, place: Place, scratch: Path, tallies: list[_Tally]
) -> list[Found]:
    names = len(folder.files) + len(folder.folders)
    if folder.is_too_deep:
        return [refused(place, "folders_too_deep", n=MAX_FOLDER_DEPTH)]
    if names > MAX_NAMES_IN_A_ZIPPED_FOLDER:
        return [refused(place, "crowded_folder", n=MAX_NAMES_IN_A_ZIPPED_FOLDER)]
    if names == 0 and folder.has_litter:
        return [Found(place, refusal=ONLY_LITTER)]
    if names == 0:
        return [refused(place, "empty_folder")]
    if refusal := _past_the_count(place, tallies):
        return [refusal]
    found = []
    # The lightest go first, so that a limit is met by the hand-in that is to blame.
    for name, entry in sorted(_entries(folder).items(), key=lambda pair: _weight(pair[1])):
        if isinstance(entry, ZippedFolder):
            found += _in_folder(archive, entry, (*place, name), scratch, tallies)
        else:
            found += _in_file(archive, entry, (*place, name), scratch, tallies)
    return found


def _in_file(
    archive: ZipFile, member: ZipInfo, place: Place, scratch: Path, tallies: list[_Tally]
) -> list[Found]:
    kind = kind_of(place[-1])
    refusal = _past_the_count(place, tallies) or _refusal(member, place, kind, tallies)
    for tally in tallies:
        tally.files += 1
    if refusal:
        return [refusal]
    try:
        path = _copy(archive, member, _SUFFIXES[kind], scratch, tallies)
        if kind is not FileKind.ZIP:
            return [Found(place, path)]
        found = _unpack(path, place, scratch, tallies)
        path.unlink()
        return found
    except NotImplementedError:
        return [refused(place, "unsupported_zip")]
    except _DAMAGED:
        return [refused(place, "damaged_zip")]
    except OSError as error:
        return [refused(place, "cannot_unpack", why=error.strerror)]


def _past_the_count(place: Place, tallies: list[_Tally]) -> Found | None:
    for tally in tallies:
        if tally.files >= tally.limit.files:
            return refused(place, "zip_too_many", n=tally.limit.files)
    return None


def _refusal(member: ZipInfo, place: Place, kind: FileKind, tallies: list[_Tally]) -> Found | None:
    if _leads_outside(member):
        return refused(place, "leads_outside")
    if stat.S_ISLNK(member.external_attr >> 16):  # the upper half is the Unix mode
        return refused(place, "link")
    if kind not in _SUFFIXES:
        return refused(place, kind)
    if member.file_size == 0:
        return refused(place, "empty_file")
    if member.flag_bits & _ENCRYPTED_FLAG:
        return refused(place, "encrypted_zip")
    if member.compress_type not in _METHODS:
        return refused(place, "unsupported_zip")
    if kind is FileKind.ZIP and len(tallies) == len(ZIP_LIMITS):
        return refused(place, "zips_too_deep", n=len(ZIP_LIMITS))
    # A zip gains nothing by understating a size: zipfile stops there, and finds it damaged.
    if kind is not FileKind.ZIP and member.file_size > MAX_FILE_BYTES:
        return refused(place, "too_big", megabytes=MAX_FILE_BYTES // MEGABYTE)
    for tally in tallies:
        if tally.size + member.file_size > tally.limit.size:
            return refused(place, "zip_too_big", megabytes=tally.limit.size // MEGABYTE)
    return None


def _leads_outside(member: ZipInfo) -> bool:
    """Whether an ordinary unzipping would put it outside the folder that it is asked to fill."""
    path = PureWindowsPath(member.filename)  # it knows both kinds of slash
    return bool(path.anchor) or ".." in path.parts


def _copy(
    archive: ZipFile, member: ZipInfo, suffix: str, scratch: Path, tallies: list[_Tally]
) -> Path:
    with (
        archive.open(member) as packed,
        NamedTemporaryFile(dir=scratch, suffix=suffix, delete=False) as copy,
    ):
        while chunk := packed.read(MEGABYTE):
            copy.write(chunk)
            for tally in tallies:
                tally.size += len(chunk)
    return Path(copy.name)


def _entries(folder: ZippedFolder) -> dict[str, ZippedFolder | ZipInfo]:
    """What is in the folder, each under a name of its own."""
    entries: dict[str, ZippedFolder | ZipInfo] = dict(folder.folders)
    for name, member in folder.files:
        entries[_distinct(name, entries)] = member
    return entries


def _distinct(name: str, taken: Container[str]) -> str:
    """The name, with a number in it if it is taken."""
    path = PurePosixPath(name)
    number = 1
    while name in taken:
        number += 1
        name = f"{path.stem} ({number}){path.suffix}"
    return name


def _weight(entry: ZippedFolder | ZipInfo) -> float:
    """The share of a zip's limits that it would take up."""
    if isinstance(entry, ZippedFolder):
        files = sum(_weight(member) for _, member in entry.files)
        return files + sum(_weight(folder) for folder in entry.folders.values())
    limit = ZIP_LIMITS[0]
    return entry.file_size / limit.size + 1 / limit.files


def _listing(archive: ZipFile) -> ZippedFolder:
    """The names in the zip, as a tree of folders."""
    top = ZippedFolder()
    for member in archive.infolist():
        _add(top, member)
    return top


def _add(top: ZippedFolder, member: ZipInfo) -> None:
    steps = re.split(r"[/\\]", _full_name(member))
    file_name = steps.pop()  # it is empty if the member is a folder
    folder = top
    folder_names = [step for step in steps if step not in ("", ".", "..")]
    for depth, name in enumerate(folder_names):
        if is_litter(name):
            folder.has_litter = True
            return
        if depth == MAX_FOLDER_DEPTH:
            folder.is_too_deep = True
            return
        folder = folder.folders.setdefault(name, ZippedFolder())
    if is_litter(file_name):
        folder.has_litter = True
    elif file_name:
        folder.files.append((file_name, member))


def _full_name(member: ZipInfo) -> str:
    name = member.orig_filename.replace("\0", "")
    if not member.flag_bits & _UTF8_FLAG and not name.isascii():
        name = decoded_name(name.encode("cp437"))  # zipfile has read it as cp437
    return composed(name)
