"""Writes grades.csv, in the form that Excel opens rightly with a double click."""

import csv
import unicodedata
from pathlib import Path

from msw.cli.grading.results import GradedHandIn
from msw.messages import language

FORMULA_STARTS = ("=", "+", "-", "@")


def save_table(folder: Path, graded: list[GradedHandIn], exercises: list[str]) -> Path:
    """Write a new file, with columns for those of the exercises that anyone handed in."""
    handed_in = [name for name in exercises if any(name in hand_in.grades for hand_in in graded)]
    separator = ";" if language() == "hu" else ","  # the comma is Hungary's decimal point
    path = _unused_path(folder)
    # Without the mark that utf-8-sig puts first, Excel garbles the accents.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(_headings(handed_in))
        for hand_in in graded:
            writer.writerow(_entries(hand_in, handed_in))
    return path


def _unused_path(folder: Path) -> Path:
    """An earlier table may hold the teacher's own marks by now."""
    path = folder / "grades.csv"
    number = 1
    while path.exists():
        number += 1
        path = folder / f"grades-{number}.csv"
    return path


def _headings(exercises: list[str]) -> list[str]:
    headings = ["notebook"]
    for exercise in exercises:
        headings += [exercise, f"{exercise} mistake"]
    headings.append("notes")
    return headings


def _entries(hand_in: GradedHandIn, exercises: list[str]) -> list[str]:
    name = unicodedata.normalize("NFC", hand_in.name)  # macOS stores accents apart from letters
    entries = [name]
    for exercise in exercises:
        grade = hand_in.grades.get(exercise)
        entries += [grade.mark, grade.mistake] if grade else ["", ""]
    entries.append(" | ".join(hand_in.notes))
    return [_never_a_formula(entry) for entry in entries]


def _never_a_formula(entry: str) -> str:
    """Students choose their files' names, and Excel would run one that looks like a formula."""
    if entry.lstrip().startswith(FORMULA_STARTS):
        return f"'{entry}"
    return entry
