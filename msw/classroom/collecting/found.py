"""One file that was found, before it is known whose it is, and what its name tells."""

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from msw.classroom.results import Note
from msw.common.files import decoded

Place = tuple[str, ...]  # the names of the folders and zips that lead to a file, then its own

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 50 * MEGABYTE  # one notebook or program
MAX_FOLDER_DEPTH = 30

ONLY_LITTER = Note("collecting.only_litter")
COMPANION = Note("collecting.companion")


@dataclass(frozen=True)
class Found:
    place: Place
    path: Path | None = None  # where it can be read
    refusal: Note | None = None  # why it has no path


def refused(place: Place, reason: str, **values: object) -> Found:
    return Found(place, refusal=Note(f"collecting.{reason}", values))


class FileKind(StrEnum):
    """The value of a kind that is not graded is the key of its reason, in collecting.toml."""

    NOTEBOOK = "notebook"
    PROGRAM = "program"
    ZIP = "zip"
    ONLINE_TEXT = "online_text"
    COMPANION = "companion"  # what the lessons put beside a student's work
    ARCHIVE = "archive"
    PICTURE = "picture"
    DOCUMENT = "document"
    PAGE = "page"
    OTHER = "other"


WORK = (FileKind.NOTEBOOK, FileKind.PROGRAM)

# How the names end. Browsers add .txt to a download, and Classroom puts a name before that.
_ENDINGS = {
    FileKind.NOTEBOOK: r"\.ipynb|\.json|\.ipynb\b.*\.txt",
    FileKind.PROGRAM: r"\.pyw?|\.py\b.*\.txt",
    FileKind.ZIP: r"\.zip",
    FileKind.ONLINE_TEXT: r"onlinetext\.html",
    FileKind.COMPANION: r"readme\.md|i358\.txt",
    FileKind.ARCHIVE: r"\.(rar|7z|tar|gz|tgz|bz2|xz)",
    FileKind.PICTURE: r"\.(jpe?g|png|gif|heic|heif|webp|bmp|tiff?|svg)",
    FileKind.DOCUMENT: r"\.(pdf|docx?|odt|rtf|pages|pptx?|xlsx?)",
    FileKind.PAGE: r"\.html?",
}

_LITTER = {
    ".ds_store",
    ".git",
    ".idea",
    ".ipynb_checkpoints",
    ".venv",
    ".virtual_documents",
    ".vscode",
    "__macosx",
    "__pycache__",
    "desktop.ini",
    "thumbs.db",
}


def kind_of(name: str) -> FileKind:
    for kind, ending in _ENDINGS.items():
        if re.search(f"({ending})$", name, re.IGNORECASE):
            return kind
    return FileKind.OTHER


def is_litter(name: str) -> bool:
    """Whether a program, and not the student, made this file or folder."""
    return name.lower() in _LITTER or name.startswith("._")


def without_ending(name: str) -> str:
    """The name of a notebook, a program or a zip, as a person would say it."""
    return re.sub(r"(?<=.)(\.(ipynb|json|pyw?|zip))+(\.txt)?$", "", name, flags=re.IGNORECASE)


def decoded_name(name: bytes) -> str:
    """A name from a zip that does not give its encoding. Hungarian Windows writes cp852 there."""
    return decoded(name, otherwise="cp852")


def composed(name: str) -> str:
    """macOS keeps a letter and its accent apart. This joins them."""
    return unicodedata.normalize("NFC", name)
