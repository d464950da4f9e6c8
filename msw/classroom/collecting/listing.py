"""Reads the list of names in a zip into a tree of folders."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import PurePosixPath, PureWindowsPath
from zipfile import ZipFile, ZipInfo

from msw.classroom.collecting.decoding import NAME_ENCODINGS, decoded
from msw.classroom.collecting.kinds import is_litter
from msw.classroom.collecting.limits import MAX_FOLDER_DEPTH
from msw.classroom.names import composed

_UTF8_FLAG = 0x800


@dataclass
class ZippedFolder:
    folders: dict[str, "ZippedFolder"] = field(default_factory=dict)
    files: list[tuple[str, ZipInfo]] = field(default_factory=list)  # a name may come twice
    has_litter: bool = False
    is_too_deep: bool = False


def listing(archive: ZipFile) -> ZippedFolder:
    top = ZippedFolder()
    for member in archive.infolist():
        _add(top, member)
    return top


def leads_outside(member: ZipInfo) -> bool:
    """Whether an ordinary unzipping would put it outside the folder that it is asked to fill."""
    path = PureWindowsPath(member.filename)  # it knows both kinds of slash
    return bool(path.anchor) or ".." in path.parts


def distinct(name: str, taken: Container[str]) -> str:
    """The name, with a number in it if it is taken."""
    path = PurePosixPath(name)
    number = 1
    while name in taken:
        number += 1
        name = f"{path.stem} ({number}){path.suffix}"
    return name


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
        name = decoded(name.encode("cp437"), NAME_ENCODINGS)  # zipfile has read it as cp437
    return composed(name)
