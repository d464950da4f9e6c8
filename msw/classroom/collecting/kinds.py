"""Tells from a file's name what it is."""

import re
from enum import StrEnum


class Kind(StrEnum):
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


WORK = (Kind.NOTEBOOK, Kind.PROGRAM)

# How the names end. Browsers add .txt to a download, and Classroom puts a name before that.
_ENDINGS = {
    Kind.NOTEBOOK: r"\.ipynb|\.json|\.ipynb\b.*\.txt",
    Kind.PROGRAM: r"\.pyw?|\.py\b.*\.txt",
    Kind.ZIP: r"\.zip",
    Kind.ONLINE_TEXT: r"onlinetext\.html",
    Kind.COMPANION: r"readme\.md|i358\.txt",
    Kind.ARCHIVE: r"\.(rar|7z|tar|gz|tgz|bz2|xz)",
    Kind.PICTURE: r"\.(jpe?g|png|gif|heic|heif|webp|bmp|tiff?|svg)",
    Kind.DOCUMENT: r"\.(pdf|docx?|odt|rtf|pages|pptx?|xlsx?)",
    Kind.PAGE: r"\.html?",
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


def kind_of(name: str) -> Kind:
    for kind, ending in _ENDINGS.items():
        if re.search(f"({ending})$", name, re.IGNORECASE):
            return kind
    return Kind.OTHER


def is_litter(name: str) -> bool:
    """Whether a program, and not the student, made this file or folder."""
    return name.lower() in _LITTER or name.startswith("._")


def without_ending(name: str) -> str:
    """The name of a notebook, a program or a zip, as a person would say it."""
    return re.sub(r"(?<=.)(\.(ipynb|json|pyw?|zip))+(\.txt)?$", "", name, flags=re.IGNORECASE)
