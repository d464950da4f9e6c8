"""Unpacks the work in a zip, and in the zips inside it.

No name in a zip ever becomes a path: each file gets a new name in the scratch folder.
"""

import stat
import zlib
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from msw.classroom.collecting.found import ONLY_LITTER, Found, Place, refused
from msw.classroom.collecting.kinds import Kind, kind_of
from msw.classroom.collecting.limits import (
    MAX_FILE_BYTES,
    MAX_FOLDER_DEPTH,
    MAX_NAMES_IN_A_ZIPPED_FOLDER,
    MEGABYTE,
    ZIP_LIMITS,
    ZipLimit,
)
from msw.classroom.collecting.listing import ZippedFolder, distinct, leads_outside, listing

_SUFFIXES = {Kind.NOTEBOOK: ".ipynb", Kind.PROGRAM: ".py", Kind.ZIP: ".zip"}  # these are unpacked
_METHODS = (ZIP_STORED, ZIP_DEFLATED)  # with the others, zipfile puts no bound on its memory
_ENCRYPTED_FLAG = 0x1
_DAMAGED = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError)


@dataclass
class _Tally:
    """How much has come out of one zip so far."""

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
        return _OpenZip(archive, scratch, tallies).folder(listing(archive), place)


@dataclass(frozen=True)
class _OpenZip:
    archive: ZipFile
    scratch: Path
    tallies: list[_Tally]  # of the zips around it, and its own

    def folder(self, folder: ZippedFolder, place: Place) -> list[Found]:
        names = len(folder.files) + len(folder.folders)
        if folder.is_too_deep:
            return [refused(place, "folders_too_deep", n=MAX_FOLDER_DEPTH)]
        if names > MAX_NAMES_IN_A_ZIPPED_FOLDER:
            return [refused(place, "crowded_folder", n=MAX_NAMES_IN_A_ZIPPED_FOLDER)]
        if names == 0 and folder.has_litter:
            return [Found(place, refusal=ONLY_LITTER)]
        if names == 0:
            return [refused(place, "empty_folder")]
        if refusal := self._past_the_count(place):
            return [refusal]
        found = []
        # The lightest go first, so that a limit is met by the hand-in that is to blame.
        for name, entry in sorted(_entries(folder).items(), key=lambda pair: _weight(pair[1])):
            if isinstance(entry, ZippedFolder):
                found += self.folder(entry, (*place, name))
            else:
                found += self._file(entry, (*place, name))
        return found

    def _file(self, member: ZipInfo, place: Place) -> list[Found]:
        kind = kind_of(place[-1])
        refusal = self._past_the_count(place) or self._refusal(member, place, kind)
        for tally in self.tallies:
            tally.files += 1
        if refusal:
            return [refusal]
        try:
            path = self._copy(member, _SUFFIXES[kind])
            if kind is not Kind.ZIP:
                return [Found(place, path)]
            found = _unpack(path, place, self.scratch, self.tallies)
            path.unlink()
            return found
        except NotImplementedError:
            return [refused(place, "unsupported_zip")]
        except _DAMAGED:
            return [refused(place, "damaged_zip")]
        except OSError as error:
            return [refused(place, "cannot_unpack", why=error.strerror)]

    def _past_the_count(self, place: Place) -> Found | None:
        for tally in self.tallies:
            if tally.files >= tally.limit.files:
                return refused(place, "zip_too_many", n=tally.limit.files)
        return None

    def _refusal(self, member: ZipInfo, place: Place, kind: Kind) -> Found | None:
        if leads_outside(member):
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
        if kind is Kind.ZIP and len(self.tallies) == len(ZIP_LIMITS):
            return refused(place, "zips_too_deep", n=len(ZIP_LIMITS))
        # A zip gains nothing by understating a size: zipfile stops there, and finds it damaged.
        if kind is not Kind.ZIP and member.file_size > MAX_FILE_BYTES:
            return refused(place, "too_big", megabytes=MAX_FILE_BYTES // MEGABYTE)
        for tally in self.tallies:
            if tally.size + member.file_size > tally.limit.size:
                return refused(place, "zip_too_big", megabytes=tally.limit.size // MEGABYTE)
        return None

    def _copy(self, member: ZipInfo, suffix: str) -> Path:
        with (
            self.archive.open(member) as packed,
            NamedTemporaryFile(dir=self.scratch, suffix=suffix, delete=False) as copy,
        ):
            while chunk := packed.read(MEGABYTE):
                copy.write(chunk)
                for tally in self.tallies:
                    tally.size += len(chunk)
        return Path(copy.name)


def _entries(folder: ZippedFolder) -> dict[str, ZippedFolder | ZipInfo]:
    """What is in the folder, each under a name of its own."""
    entries: dict[str, ZippedFolder | ZipInfo] = dict(folder.folders)
    for name, member in folder.files:
        entries[distinct(name, entries)] = member
    return entries


def _weight(entry: ZippedFolder | ZipInfo) -> float:
    """The share of a zip's limits that it would take up."""
    if isinstance(entry, ZippedFolder):
        files = sum(_weight(member) for _, member in entry.files)
        return files + sum(_weight(folder) for folder in entry.folders.values())
    limit = ZIP_LIMITS[0]
    return entry.file_size / limit.size + 1 / limit.files
