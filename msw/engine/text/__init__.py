"""Reads boards as people type and save them. What could mean two boards is an error.

A file becomes a board in these steps:

    lines     its bytes become numbered lines, with one spelling for each mark
    heading   a title and a size line are told from the board
    rows      the board's lines are cut into cells
    grid      the cells are checked, and give the mines

`marks` says which characters a board is written in, and `problems` has every error.
"""

from msw.engine.text.heading import parse
from msw.engine.text.lines import read

__all__ = ["parse", "read"]
