"""Lesson 07: the console game of KöMaL I.358. Its checks allow what its extras ask for."""

import re
from collections.abc import Iterator
from itertools import permutations, product
from random import Random
from typing import Any

from msw.checker.case import Board
from msw.checker.differences import other_value
from msw.checker.exercise import Exercise
from msw.checker.forms import Dialogue
from msw.common.language import Phrase
from msw.course import boards
from msw.course.advice import advice, refuse_for, require
from msw.course.given_floods import flood_fill
from msw.engine.cells import Cell, Grid, cells_of
from msw.engine.field import Field
from msw.running.display import brief
from msw.running.grids import as_pair
from msw.running.results import as_text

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


# ---- Inputs. Each ends with the text that is typed ----


_EXAMPLE = Board(Field.random(4, 4, 2, seed=12).mines)
_NO_NUMBERS = ["abc", "", "2.5", "-3", " ", "3 4", "3,4", "?", "3x"]


def _lines(*answers: object) -> str:
    return "".join(f"{answer}\n" for answer in answers)


def _answers() -> Iterator[tuple[str, int, int, str]]:
    for question, low, high in [("N: ", 2, 50), ("K: ", 0, 4), ("Sor: ", 1, 1), ("N: ", 9, 120)]:
        for good in (min(low + 1, high), low, high, f" {high} "):
            yield question, low, high, _lines(good)
        for bad in (low - 1, high + 1, 10 * high + 1, *_NO_NUMBERS):
            yield question, low, high, _lines(bad, high)
        yield question, low, high, _lines(high + 1, "x", low - 1, "", high + 2, "y", low)


def _guesses() -> Iterator[tuple[int, set[Cell], str]]:
    """Two free cells come last, so that any right function ends, however it asks again."""
    for n in (3, 2, 5, 12):
        free = [n, 1, n, 1, n]  # (n, 1) and (1, n)
        on_a_new_board: list[list[object]] = [[*cell] for cell in product((1, 2, n), repeat=2)]
        for bad in (0, n + 1, "x", ""):
            on_a_new_board += [[bad], [1, bad]]
        for both in ("1,2", f"{n},{n}", f"{n + 1},1", f"1,{n + 1}", "0,1"):
            on_a_new_board.append([both])
        tries: list[tuple[set[Cell], list[object]]] = [
            ({(0, 0)}, [1, 1]),
            ({(1, 1)}, [1, 1]),
            ({(1, 1)}, [2, 2]),
            ({(0, 0), (n - 1, n - 1)}, [n, n, 1, 1, n, n]),
            ({(0, 0)}, ["1,1"]),
        ]
        if n > 2:
            tries += [({(0, 1)}, [1, 2]), ({(0, 1)}, [2, 1]), ({(0, 1)}, ["1,2"])]
        for typed in on_a_new_board:
            tries.append((set(), typed))
        for opened, typed in tries:
            yield n, opened, _lines(*typed, *free)


def _states() -> Iterator[tuple[Grid, set[Cell]]]:
    for mines in boards.layouts(4, 4):
        for opened in boards.subsets(cells_of(~mines)):
            yield Board(mines).counts, set(opened)
    rng = Random(0)
    wide = [*boards.scattered(2, 10, 12), boards.empty(2, 11), boards.empty(11, 2)]
    for board in [*boards.every_count(), *boards.scattered(40, 2, 6), *wide, _EXAMPLE]:
        for share in (0.5, 1):
            yield board.counts, {cell for cell in cells_of(~board.mines) if rng.random() < share}


def _games() -> Iterator[tuple[Grid, bool, str]]:
    """Every cell is typed. On larger boards the mines tend to come late, so some are won."""
    rng = Random(0)
    for mines in boards.layouts(4, 2):
        if mines.shape == (2, 2) and mines.sum() <= 2:
            for order in list(permutations(cells_of(mines | ~mines)))[::3]:
                yield Board(mines).counts, rng.random() < 0.5, _typed(order)
    for board in [*boards.scattered(70, 3, 6), *[_EXAMPLE] * 4]:
        if board.shape[0] == board.shape[1]:
            cells = cells_of(board.mines | ~board.mines)
            lateness = {cell: rng.random() + 0.6 * board.mines[cell] for cell in cells}
            yield board.counts, rng.random() < 0.5, _typed(sorted(cells, key=lateness.__getitem__))


def _typed(cells: Any) -> str:
    return _lines(*(number + 1 for cell in cells for number in cell))


# ---- What is right ----


def _require_the_same_end(got: Dialogue, expected: Dialogue) -> None:
    if got.value != expected.value or type(got.value) is not type(expected.value):
        refuse_for(other_value(got.value, expected.value))
    if got.typed != expected.typed:
        refuse_for(Phrase("check.lines_read", got=len(got.typed), expected=len(expected.typed)))


def _asks_well(got: Dialogue, expected: Dialogue, question: str, low: int, high: int) -> bool:
    _require_the_same_end(got, expected)
    word = question.strip(": ")
    require(re.search(rf"\b{word}\b", got.screens[0]), "read_number-unasked", question=question)
    for bad, screen in zip(got.typed[:-1], got.screens[1:], strict=False):
        require(screen.replace(question.strip(), "", 1).strip(), "no_message", typed=brief(bad))
    return True


def _reads_a_guess(got: Dialogue, expected: Dialogue, n: int, opened: set[Cell]) -> bool:
    """It may take "3,4" or refuse it. After a bad column, it may ask for the row again."""
    ways = product((False, True), repeat=2)
    guesses = [_guess_in(got.typed, n, opened, *way) for way in ways]
    require(
        as_pair(got.value) is not None and got.value in guesses,
        "other_guess",
        typed=", ".join(map(brief, got.typed)) or "-",
        got=brief(got.value),
        right_typed=", ".join(map(brief, expected.typed)),
        expected=expected.value,
    )
    return True


def _guess_in(
    typed: list[str], n: int, opened: set[Cell], takes_commas: bool, starts_again: bool
) -> Cell | None:
    """The first free cell that is typed, if the last line completes it."""
    numbers: list[int] = []
    for count, line in enumerate(typed, start=1):
        parts = line.split(",") if takes_commas and not numbers else [line]
        if all(part.isdecimal() and 1 <= int(part) <= n for part in parts):
            numbers += [int(part) - 1 for part in parts]
        elif starts_again:
            numbers = []
        if len(numbers) == 2:
            cell, numbers = (numbers[0], numbers[1]), []
            if cell not in opened:
                return cell if count == len(typed) else None
    return None


def _plays_well(got: Dialogue, expected: Dialogue, counts: Grid, teszt: bool) -> bool:
    """Before each guess it must show the state. It may show more, as the board at the end."""
    _require_the_same_end(got, expected)
    for screen, right in zip(got.screens[:-1], expected.screens[:-1], strict=True):
        headings = re.findall(r"Aktuális állás|Tipp sorszáma: \d+\n|A rejtett aknák", right)
        shows_mines = "A rejtett aknák" in screen
        is_right = all(heading in screen for heading in headings) and (teszt or not shows_mines)
        lines = iter(_marks_of(screen))
        rows = [row for row in _marks_of(right) if "#" in row]
        has_the_board = all(any(row in line for line in lines) for row in rows)
        require(is_right and has_the_board, "prints", expected=right, got=screen)
    return True


def _is_the_board(got: str, expected: str, counts: Grid, opened: set[Cell]) -> bool:
    """It may have row and column numbers around it, from 0 or from 1."""
    if as_text(got) == as_text(expected):
        return True
    lines, rows = _marks_of(got), _marks_of(expected)
    for above, below in product((0, 1), repeat=2):
        end = len(lines) - below
        headings = lines[:above] + lines[end:]
        are_headings = all(_numbers_the_columns(line, len(counts[0])) for line in headings)
        if lines != rows and are_headings and _are_the_rows(lines[above:end], rows):
            return True
    refuse_for(Phrase("check.text_differs"))
    return False


def _marks_of(text: str) -> list[str]:
    """The digits and the #s of each line that has any. Spaces and frames are dropped."""
    lines = [re.sub(r"[^#\d]", "", line) for line in text.splitlines()]
    return [line for line in lines if line]


def _numbers_the_columns(line: str, cols: int) -> bool:
    """A zero may pad a number, and a # may fill the corner."""
    digits = line.removeprefix("#").replace("0", "")
    countings = ["".join(map(str, range(first, first + cols))) for first in (0, 1)]
    return digits in [counting.replace("0", "") for counting in countings]


def _are_the_rows(lines: list[str], rows: list[str]) -> bool:
    if len(lines) != len(rows):
        return False
    for first, on_left, on_right in product((1, 0), (True, False), (True, False)):
        patterns = []
        for number, row in enumerate(rows, first):
            left = f"0?{number}" if on_left else ""
            right = f"0?{number}" if on_right else ""
            patterns.append(left + row + right)
        if all(map(re.fullmatch, patterns, lines)):
            return True
    return False


# ---- The exercises ----


_ASKING: dict[str, Any] = {"stdin": True, "returns": "dialogue"}

EXERCISES = [
    Exercise(read_number, _answers, accepts=_asks_well, **_ASKING, **advice("read_number")),
    Exercise(read_guess, _guesses, accepts=_reads_a_guess, **_ASKING, **advice("read_guess")),
    Exercise(board_text, _states, returns="text", accepts=_is_the_board, **advice("board_text")),
    Exercise(play_game, _games, accepts=_plays_well, **_ASKING, **advice("play_game")),
]
