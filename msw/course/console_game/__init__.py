"""Lesson 07: the console game of KöMaL I.358."""

from collections.abc import Iterator
from random import Random

import numpy as np

from msw.checker import boards
from msw.checker.attempt import Form
from msw.checker.case import Case, Kind
from msw.checker.positions import positions
from msw.checker.spec import Spec
from msw.course.console_game.judge import BoardTextJudge, GuessingJudge, QuestionJudge
from msw.course.console_game.solutions import (
    board_text,
    play_game,
    read_guess,
    read_number,
)
from msw.engine.cells import Cell, Grid, Mask

_QUESTION = (Kind.OTHER, Kind.OTHER, Kind.OTHER)
_GUESS = (Kind.OTHER, Kind.OPENED)
_GAME = (Kind.COUNTS, Kind.OTHER)
_NO_MINES = [[0, 0], [0, 0]]
_GUESS_NUMBERS = [f"Tipp sorszáma: {number}\n" for number in (1, 2, 3)]
_HEADINGS = ["Aktuális állás", "A rejtett aknák", *_GUESS_NUMBERS]


def _answers() -> Iterator[Case]:
    for typed in ("3", "2", "50", "1|2", "51|7", "abc|10", "|4", " 8 ", "2.5|-3|99|x|49"):
        yield Case(("N: ", 2, 50), _QUESTION, tuple(typed.split("|")))
    yield Case(("K: ", 0, 4), _QUESTION, ("5", "0"))


def _guesses() -> Iterator[Case]:
    def on_3x3(opened: set[Cell], typed: str) -> Case:
        return Case((3, opened), _GUESS, tuple(typed.split()))

    yield on_3x3(set(), "1 2 3")
    yield on_3x3(set(), "3 3 3")
    yield on_3x3({(0, 0)}, "1 1 2 1 3")
    yield on_3x3({(1, 2)}, "2 3 4 2 3 0 3 1 3")
    yield on_3x3({(1, 1)}, "1 1 2 2")


def _states() -> list[tuple[Grid, set[Cell]]]:
    return [(game.counts, game.opened) for game in positions()]


def _games() -> Iterator[Case]:
    rng = Random(0)
    for board in boards.scattered(60, 2, 4):
        rows, cols = board.shape
        if rows == cols:
            typed = _every_cell_typed(board.mines, rng)
            teszt = rng.random() < 0.5
            yield Case((board.counts, teszt), _GAME, typed)


def _every_cell_typed(mines: Mask, rng: Random) -> tuple[str, ...]:
    """In a random order in which mines tend to come late, so that some games are won."""

    def lateness(cell: tuple[int, ...]) -> float:
        return rng.random() + (0.5 if mines[cell] else 0)

    typed = []
    for row, col in sorted(np.ndindex(mines.shape), key=lateness):
        typed += [str(row + 1), str(col + 1)]
    return tuple(typed)


SPECS = [
    Spec(QuestionJudge(read_number, Form.VALUE), _QUESTION, _answers),
    Spec(BoardTextJudge(board_text, Form.TEXT), (Kind.COUNTS, Kind.OPENED), _states),
    Spec(GuessingJudge(read_guess, Form.VALUE, one_guess=(3, set())), _GUESS, _guesses),
    Spec(GuessingJudge(play_game, Form.VALUE, _HEADINGS, (_NO_MINES, False)), _GAME, _games),
]
