"""Lesson 07: the console game of KöMaL I.358."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import product
from random import Random
from typing import Any

import numpy as np

from msw.checker import boards, diagrams
from msw.checker.attempt import Attempt, Form
from msw.checker.boards import positions
from msw.checker.case import Case, Kind
from msw.checker.judge import STEPS, Comparison, Judge, Quote
from msw.checker.spec import Spec
from msw.common.language import say
from msw.course.given_floods import flood_fill
from msw.engine.cells import Cell, Grid, Mask
from msw.running.copies import copy_of
from msw.running.functions import Function
from msw.running.guard import guarded
from msw.running.run import Run
from msw.running.surroundings import MOST_PRINTED

# ---- References ----


def read_number(question: str, low: int, high: int) -> int:
    while True:
        text = input(question).strip()
        if text.isdecimal() and low <= int(text) <= high:
            return int(text)
        print(f"{low} ... {high}!")


def board_text(counts: Grid, opened: set[Cell]) -> str:
    lines = []
    for row in range(len(counts)):
        marks = []
        for col in range(len(counts[0])):
            marks.append(str(counts[row][col]) if (row, col) in opened else "#")
        lines.append(" ".join(marks))
    return "\n".join(lines)


def read_guess(n: int, opened: set[Cell]) -> Cell:
    while True:
        row = read_number("Sor: ", 1, n) - 1
        col = read_number("Oszlop: ", 1, n) - 1
        if (row, col) not in opened:
            return (row, col)
        print("Ez már nyitva van.")


def play_game(counts: Grid, teszt: bool) -> str:
    n = len(counts)
    mines = sum(line.count(-1) for line in counts)
    opened: set[Cell] = set()
    guess = 1
    while n * n - len(opened) > mines:
        show_state(counts, opened, guess, teszt)
        row, col = read_guess(n, opened)
        if counts[row][col] == -1:
            return "Bumm!"
        opened.update(flood_fill(counts, (row, col)))
        guess += 1
    return "Nyertél!"


def show_state(counts: Grid, opened: set[Cell], guess: int, teszt: bool) -> None:
    print("Aktuális állás")
    print(board_text(counts, opened))
    print("Ismeretlen mezők:", len(counts) ** 2 - len(opened))
    print("Tipp sorszáma:", guess)
    if teszt:
        print("A rejtett aknák")
        for line in counts:
            print(" ".join("*" if count == -1 else "." for count in line))
    print("A következő lépés")


# ---- Inputs ----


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


# ---- Judges, which allow what the lesson's extras ask for ----


class TypingFault(Enum):
    READS = auto()  # more or fewer lines than the reference
    PRINTS = auto()
    NO_QUESTION = auto()


@dataclass(frozen=True)
class BoardTextJudge(Judge):
    """The board may have row and column numbers around it."""

    def fault_in(self, attempt: Attempt) -> Enum | None:
        if is_with_axes(attempt.got, attempt.expected):
            return None
        return super().fault_in(attempt)


@dataclass(frozen=True)
class TypingJudge(Judge):
    """For a function that reads what a player types."""

    phrases: Sequence[str] = ()  # what it must print as often as the reference does

    def run_reference(self, case: Case, args: list[Any]) -> Run:
        return guarded(self.reference, args, STEPS, case.typed)

    def fault_in(self, attempt: Attempt) -> Enum | None:
        run, reference_run = attempt.run, attempt.reference_run
        assert reference_run
        if fault := super().fault_in(attempt):
            return fault
        if run.lines_read != reference_run.lines_read:
            return TypingFault.READS
        for phrase in self.phrases:
            if run.printed.count(phrase) != reference_run.printed.count(phrase):
                return TypingFault.PRINTS
        was_cut_off = len(run.printed) >= MOST_PRINTED
        if was_cut_off or has_the_boards_of(run.printed, reference_run.printed):
            return None
        return TypingFault.PRINTS

    def compare(self, attempt: Attempt) -> Comparison:
        assert attempt.reference_run
        lines = "  ".join(f'"{line}"' for line in attempt.case.typed)
        typed = Quote(say("check.typed"), lines)
        if attempt.fault is TypingFault.PRINTS:
            expected = Quote(say("check.expected"), attempt.reference_run.printed)
            got = Quote(say("check.got"), attempt.run.printed)
            board = diagrams.of_input(attempt.case)
            return Comparison(say("judges.prints"), board, [typed, expected, got])
        if attempt.fault is TypingFault.READS:
            usual = self.compare_saying(attempt, say("judges.unread"))
        elif attempt.fault is TypingFault.NO_QUESTION:
            sentence = say("judges.read_number-unasked", question=attempt.case.args[0])
            usual = self.compare_saying(attempt, sentence)
        else:
            usual = super().compare(attempt)
        return Comparison(usual.sentence, usual.diagrams, [typed, *usual.quotes])


@dataclass(frozen=True)
class QuestionJudge(TypingJudge):
    """The first argument is a question, which the player must see, by input() or by print()."""

    def fault_in(self, attempt: Attempt) -> Enum | None:
        if fault := super().fault_in(attempt):
            return fault
        last_answer = attempt.case.typed[attempt.run.lines_read - 1]
        before_it, _, _ = attempt.run.printed.rpartition(f"{last_answer}\n")
        word = attempt.case.args[0].strip(": ")
        was_cut_off = len(attempt.run.printed) >= MOST_PRINTED
        if was_cut_off or re.search(rf"\b{word}\b", before_it):
            return None
        return TypingFault.NO_QUESTION


@dataclass(frozen=True)
class GuessingJudge(TypingJudge):
    """A function that takes a cell only on one line, as "3,4", has its cells typed so."""

    one_guess: tuple[Any, ...] = ()  # arguments with which a guess of 1, 1 ends the call

    def attempt(self, fn: Function, case: Case, steps: int = STEPS) -> Attempt:
        usual = super().attempt(fn, case, steps)
        if usual.fault and self._needs_one_line(fn):
            return super().attempt(fn, _on_one_line(case), steps)
        return usual

    def run_reference(self, case: Case, args: list[Any]) -> Run:
        if "," not in case.typed[0]:
            return super().run_reference(case, args)
        numbers: list[str] = []
        lines_read = [0]  # by how many numbers the reference has read
        for count, line in enumerate(case.typed, 1):
            row, col = line.split(",")
            if _is_on_the_board(row, case):
                numbers += [row, col]
                lines_read += [count, count]
        run = guarded(self.reference, args, STEPS, numbers)
        run.lines_read = lines_read[run.lines_read]
        return run

    def _needs_one_line(self, fn: Function) -> bool:
        def returns_after(*typed: str) -> bool:
            return guarded(fn, copy_of(self.one_guess), STEPS, typed).returned

        return not returns_after("1", "1") and returns_after("1,1")


def _on_one_line(case: Case) -> Case:
    """The same guesses. A row that is off the board is a guess of its own, as it has no column."""
    numbers = iter(case.typed)
    lines = []
    for row in numbers:
        col = next(numbers, "1") if _is_on_the_board(row, case) else "1"
        lines.append(f"{row},{col}")
    return replace(case, typed=tuple(lines))


def _is_on_the_board(number: str, case: Case) -> bool:
    side = case.shape[0] if case.shape else case.args[0]
    return bool(1 <= int(number) <= side)


# ---- A board in a student's text, where it may have row and column numbers around it ----


_NOT_A_MARK = re.compile(r"[^#\d]")
_FIRST_LABELS = (1, 0)


def is_with_axes(text: str, board: str) -> bool:
    """Whether the text is exactly this board, with its rows or its columns numbered."""
    lines = _marks_of(text)
    rows = _marks_of(board)
    if lines == rows:  # no numbers were added, so it differs in something else
        return False
    for above, below in product((0, 1), repeat=2):
        end = len(lines) - below
        headings = lines[:above] + lines[end:]
        if all(map(_numbers_columns, headings)) and _are_the_rows(lines[above:end], rows):
            return True
    return False


def has_the_boards_of(printed: str, expected: str) -> bool:
    """Whether each row with a hidden cell is printed, in order. It may have axes around it."""
    rows = [row for row in _marks_of(expected) if "#" in row]
    lines = iter(_marks_of(printed))
    return all(any(row in line for line in lines) for row in rows)


def _marks_of(text: str) -> list[str]:
    """The digits and the #s of each line that has any. Spaces and frames are dropped."""
    lines = [_NOT_A_MARK.sub("", line) for line in text.splitlines()]
    return [line for line in lines if line]


def _numbers_columns(line: str) -> bool:
    """Whether it counts 1, 2, 3 and on. A zero may pad a number, and a # may fill the corner."""
    digits = line.removeprefix("#").replace("0", "")
    return "123456789".startswith(digits)


def _are_the_rows(lines: list[str], rows: list[str]) -> bool:
    if len(lines) != len(rows):
        return False
    for first, on_left, on_right in product(_FIRST_LABELS, (True, False), (True, False)):
        patterns = []
        for number, row in enumerate(rows, first):
            left = f"0?{number}" if on_left else ""
            right = f"0?{number}" if on_right else ""
            patterns.append(left + row + right)
        if all(map(re.fullmatch, patterns, lines)):
            return True
    return False


# ---- The exercises ----


SPECS = [
    Spec(QuestionJudge(read_number, Form.VALUE), _QUESTION, _answers),
    Spec(BoardTextJudge(board_text, Form.TEXT), (Kind.COUNTS, Kind.OPENED), _states),
    Spec(GuessingJudge(read_guess, Form.VALUE, one_guess=(3, set())), _GUESS, _guesses),
    Spec(GuessingJudge(play_game, Form.VALUE, _HEADINGS, (_NO_MINES, False)), _GAME, _games),
]
