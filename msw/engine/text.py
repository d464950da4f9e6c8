"""Boards as text."""

from pathlib import Path


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def parse(text: str) -> list[list[bool]]:
    return [[mark == "*" for mark in line] for line in text.split()]
