"""Walks the folders on the disk."""

import os
import stat
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from msw.classroom.collecting.decoding import NAME_ENCODINGS, decoded
from msw.classroom.collecting.found import ONLY_LITTER, Found, Place, refused
from msw.classroom.collecting.kinds import WORK, Kind, is_litter, kind_of
from msw.classroom.collecting.limits import MAX_FOLDER_DEPTH
from msw.classroom.collecting.zips import unpack


@dataclass(frozen=True)
class Walk:
    scratch: Path  # where zips are unpacked
    is_ours: Callable[[Path], bool]

    def entry(self, path: Path, place: Place) -> list[Found]:
        """All that is found in a file or a folder."""
        try:
            mode = path.stat().st_mode
            if stat.S_ISREG(mode):
                return self._file(path, place)
            if path.is_symlink():  # it may lead in a circle, or to the whole disk
                return [refused(place, "link")]
            if stat.S_ISDIR(mode):
                return self._folder(path, place)
            return [refused(place, "special")]
        except OSError as error:
            return [refused(place, "cannot_open", why=error.strerror)]

    def entries(self, paths: list[Path], place: Place) -> list[Found]:
        found = []
        for path in sorted(paths):
            if not is_litter(path.name) and not self.is_ours(path):
                found += self.entry(path, (*place, readable_name(path)))
        return found

    def _folder(self, folder: Path, place: Place) -> list[Found]:
        if len(place) > MAX_FOLDER_DEPTH:
            return [refused(place, "folders_too_deep", n=MAX_FOLDER_DEPTH)]
        paths = list(folder.iterdir())
        if not paths:
            return [refused(place, "empty_folder")]
        if all(is_litter(path.name) for path in paths):
            return [Found(place, refusal=ONLY_LITTER)]
        return self.entries(paths, place)

    def _file(self, path: Path, place: Place) -> list[Found]:
        kind = kind_of(path.name)
        if path.stat().st_size == 0:
            return [refused(place, "empty_file")]
        if kind is Kind.ZIP:
            return unpack(path, place, self.scratch)
        if kind in WORK:
            return [Found(place, path)]
        return [refused(place, kind)]


def readable_name(path: Path) -> str:
    """Unzipping a Windows zip on Linux leaves names that are not UTF-8, and fit in no table."""
    if path.name.isprintable():
        return path.name
    return decoded(os.fsencode(path.name), NAME_ENCODINGS)
