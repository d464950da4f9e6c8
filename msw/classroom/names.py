"""Students' names, in the forms in which they can be compared."""

import unicodedata


def composed(name: str) -> str:
    """macOS keeps a letter and its accent apart. This joins them."""
    return unicodedata.normalize("NFC", name)


def without_accents(name: str) -> str:
    apart = unicodedata.normalize("NFKD", name)
    return "".join(letter for letter in apart if not unicodedata.combining(letter))
