"""From rows of cells to mines, if the rows make one board."""

from dataclasses import dataclass

import numpy as np

import msw.engine.text.problems as problems
from msw.engine.cells import Mask, count
from msw.engine.text.marks import MINE_MARK


@dataclass(frozen=True)
class Row:
    line_number: int
    cells: list[str]  # one character each, or "" for a spreadsheet's empty cell


def checked_mines(rows: list[Row]) -> Mask:
    """The mines, if the rows make one rectangle, and every number on it is right."""
    _check_rectangle(rows)
    marks = np.array([row.cells for row in rows], dtype="U1")
    mines: Mask = marks == MINE_MARK
    counts = count(mines)
    is_wrong = np.char.isdigit(marks) & (marks != counts.astype("U1"))
    if is_wrong.any():
        row, col = np.argwhere(is_wrong)[0]
        raise problems.wrong_number(
            rows[row].line_number, place=col + 1, found=marks[row, col], wanted=counts[row, col]
        )
    return mines


def _check_rectangle(rows: list[Row]) -> None:
    top = rows[0]
    for next_line_number, row in enumerate(rows, start=top.line_number):
        if row.line_number != next_line_number:  # a blank line stands above it
            raise problems.second_board(row.line_number)
        if len(row.cells) != len(top.cells):
            raise problems.ragged(
                row.line_number, found=len(row.cells), first=top.line_number, wanted=len(top.cells)
            )
