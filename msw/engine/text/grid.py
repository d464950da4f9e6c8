"""From rows of cells to mines, if the rows make one board."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

import msw.engine.text.problems as problems
from msw.engine.cells import Mask, count
from msw.engine.text.marks import MINE_MARK, ONE_MARK, ZERO_MARK

Marks = NDArray[np.str_]


@dataclass(frozen=True)
class Row:
    line_number: int
    cells: list[str]  # one character each, or "" for a spreadsheet's empty cell


def checked_mines(rows: list[Row]) -> Mask:
    """The mines, if the rows make one rectangle, and every number on it is right."""
    _check_rectangle(rows)
    marks = np.array([row.cells for row in rows], dtype="U1")
    mines: Mask = marks == MINE_MARK
    ones: Mask = marks == ONE_MARK
    if ones.any() and not mines.any():  # then a 1 has no mine to count, so it is one
        _check_zeros_and_ones(rows, marks)
        return ones
    _check_numbers(rows, marks, count(mines).astype("U1"))
    return mines


def _check_zeros_and_ones(rows: list[Row], marks: Marks) -> None:
    is_other = ~np.isin(marks, [ZERO_MARK, ONE_MARK, ""])
    if is_other.any():
        row, col = np.argwhere(is_other)[0]
        raise problems.not_zero_or_one(rows[row].line_number, found=marks[row, col])


def _check_numbers(rows: list[Row], marks: Marks, counts: Marks) -> None:
    is_number = np.char.isdigit(marks)
    is_wrong = is_number & (marks != counts)
    if not is_wrong.any():
        return
    row, col = np.argwhere(is_wrong)[0]
    line_number = rows[row].line_number
    numbers = set(marks[is_number])
    if numbers == {ZERO_MARK, ONE_MARK}:
        problem = problems.ones_may_be_mines
    else:
        problem = problems.wrong_number
    raise problem(line_number, place=col + 1, found=marks[row, col], wanted=counts[row, col])


def _check_rectangle(rows: list[Row]) -> None:
    top = rows[0]
    for next_line_number, row in enumerate(rows, start=top.line_number):
        if row.line_number != next_line_number:  # a blank line stands above it
            raise problems.second_board(row.line_number)
        if len(row.cells) != len(top.cells):
            raise problems.ragged(
                row.line_number, found=len(row.cells), first=top.line_number, wanted=len(top.cells)
            )
