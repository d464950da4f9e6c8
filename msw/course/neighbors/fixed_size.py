"""Recognizes code that was written for one size of board.

The numbers in and around the code tell which sizes to try. A run at each tells whether it fits.
"""

import ast
from itertools import product
from types import CodeType
from typing import Any

import numpy as np

from msw.checker import boards
from msw.checker.attempt import Attempt
from msw.checker.case import Case, Kind
from msw.checker.mistakes import LARGEST_FIXED_SIDE, Evidence, Mistake
from msw.running.functions import Function
from msw.running.reach import lasting_values, with_helpers
from msw.running.source import file_tree

_LIKELY_NUMBERS = range(3, LARGEST_FIXED_SIDE + 1)
_MOST_NUMBERS = 6


def _is_written_for_one_size(evidence: Evidence) -> bool:
    if any(attempt.run.ran_away for attempt in evidence.attempts):
        return False  # each try would take long, and no fixed size makes code run away
    sides = _likely_sides(evidence.fn)
    return any(_is_written_for(evidence, rows, cols) for rows, cols in product(sides, sides))


def _is_written_for(evidence: Evidence, rows: int, cols: int) -> bool:
    if _attempt_at(evidence, rows, cols).fault:
        return False
    larger = _attempt_at(evidence, rows + 1, cols + 1)
    if not larger.fault or larger.run.ran_away:
        return False
    if _attempt_at(evidence, rows - 1, cols - 1).fault:
        return True
    # It copes with smaller boards, so the size explains only a failure on a larger one.
    failed_rows, failed_cols = evidence.failure.case.shape or (0, 0)
    return failed_rows > rows or failed_cols > cols


def _attempt_at(evidence: Evidence, rows: int, cols: int) -> Attempt:
    """From the last corner of the board, and if that goes well, from the first."""
    kinds = evidence.failure.case.kinds
    mines = boards.empty(rows, cols).mines
    if Kind.MINES in kinds:  # with none, there is nothing to count
        mines[0, -1] = mines[-1, 0] = True
    for corner in ((rows - 1, cols - 1), (0, 0)):
        attempt = evidence.judge.attempt(evidence.fn, Case.on(boards.Board(mines, corner), kinds))
        if attempt.fault:
            break
    return attempt


def _likely_sides(fn: Function) -> list[int]:
    numbers = []
    for member in with_helpers(fn):
        numbers += _constants_in(member.__code__)
    for value in lasting_values(fn):
        numbers += _sizes_in(value)
    likely = {number for number in numbers if type(number) is int and number in _LIKELY_NUMBERS}
    sides = set()
    for number in sorted(likely)[:_MOST_NUMBERS]:
        sides |= {number, number + 1}  # it may be a size, or a last index
    return sorted(sides)


def _constants_in(code: CodeType) -> list[Any]:
    """They come from the source, as Python 3.14 leaves small numbers out of `co_consts`."""
    tree = file_tree(code.co_filename)
    constants = []
    for node in ast.walk(tree) if tree else ():
        if _name_defined_by(node) == code.co_name:
            constants += [part.value for part in ast.walk(node) if isinstance(part, ast.Constant)]
    return constants


def _name_defined_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Lambda):
        return "<lambda>"
    return node.name if isinstance(node, ast.FunctionDef) else None


def _sizes_in(value: Any) -> list[Any]:
    """What may be a side in a value such as 10, (9, 12), {"rows": 9}, or a whole board."""
    match value:
        case np.ndarray():
            return list(value.shape)
        case [list() as first_row, *_]:
            return [len(value), len(first_row)]
        case [rows, cols]:
            return [rows, cols]
        case dict():
            return [item for key, item in value.items() if isinstance(key, str)]
    return [value]


FIXED_SIZE = Mistake("fixed-board-size", _is_written_for_one_size)
