"""The console game of KöMaL I.358. Unlike the rest of msw, it counts rows and columns from 1."""

import codecs
import io
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import numpy as np

from msw.common.language import LANGUAGES, say, without_accents
from msw.engine.arguments import one_of, valid_seed
from msw.engine.cells import Cell
from msw.engine.field import Field
from msw.engine.game import Game

SMALLEST_SIDE = 2
LARGEST_SIDE = 50
TESZT_ANSWERS = ("t", "teszt", "test")
JATEK_ANSWERS = ("j", "jatek", "jtk", "g", "game")  # jtk is játék from a console with no accents
DROP_ACCENTS = "msw-drop-accents"  # the name by which a stream knows our error handler

_BETWEEN_NUMBERS = re.compile(r"\s*[,;]\s*|\s+")
_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,99}")  # int() refuses thousands of digits


def i358(*, seed: int | None = None, lang: str = "hu") -> None:
    """Play the console game, in a terminal or in a notebook cell."""
    seed = valid_seed(seed)
    console = _Console(one_of("lang", lang, LANGUAGES))
    with forgiving_output():
        try:
            console.play(seed)
        except (EOFError, KeyboardInterrupt):
            print()


class _Console:
    """The game's dialogue with the player, in one language."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def play(self, seed: int | None) -> None:
        side = self.ask_number("size", SMALLEST_SIDE, LARGEST_SIDE)
        mine_count = self.ask_number("mines", 0, side * side // 2)
        teszt = self.ask_if_teszt()
        game = Game.on(Field.random(side, side, mine_count, seed=seed))
        while game.status == "playing":
            self.show_state(game)
            if teszt:
                self.show_mines(game.field)
            self.tell("next")
            row, col = self.ask_hidden_cell(game)
            game.reveal(row, col)
        self.tell(game.status)

    def show_state(self, game: Game) -> None:
        print()
        self.tell("state")
        _print_board(game.state.faces().tolist())
        self.tell("unknown", n=game.unknown)
        self.tell("guess", n=game.guess_number)

    def show_mines(self, field: Field) -> None:
        self.tell("hidden_mines")
        _print_board(np.where(field.mines, "*", ".").tolist())

    def ask_if_teszt(self) -> bool:
        while True:
            plain = without_accents(self.ask("mode"))
            answer = plain.encode("ascii", "ignore").decode().strip().lower()
            if answer in TESZT_ANSWERS:
                return True
            if answer in JATEK_ANSWERS:
                return False
            self.tell("not_mode")

    def ask_hidden_cell(self, game: Game) -> Cell:
        side, _ = game.field.shape
        while True:
            numbers = self.ask_numbers("row", 1, side, at_most=2)  # the column may come with it
            if len(numbers) == 1:
                numbers.append(self.ask_number("col", 1, side))
            row, col = numbers
            cell = (row - 1, col - 1)
            if not game.opened[cell]:
                return cell
            self.tell("is_open")

    def ask_number(self, question: str, low: int, high: int) -> int:
        return self.ask_numbers(question, low, high, at_most=1)[0]

    def ask_numbers(self, question: str, low: int, high: int, *, at_most: int) -> list[int]:
        """Ask until the answer is a line of numbers from `low` to `high`."""
        while True:
            numbers = _numbers_in(self.ask(question, low=low, high=high))
            if not numbers or len(numbers) > at_most:
                self.tell("not_number", low=low, high=high)
            elif min(numbers) < low or max(numbers) > high:
                self.tell("out_of_range", low=low, high=high)
            else:
                return numbers

    def ask(self, key: str, **values: object) -> str:
        return input(say(f"console.{key}", lang=self.lang, **values))

    def tell(self, key: str, **values: object) -> None:
        print(say(f"console.{key}", lang=self.lang, **values))


def _numbers_in(answer: str) -> list[int]:
    """The numbers that were typed, or none if anything else was typed too."""
    answer = answer.replace("\N{BYTE ORDER MARK}", "")  # answers piped from a file may have one
    words = _BETWEEN_NUMBERS.split(answer.strip())
    if all(_WHOLE_NUMBER.fullmatch(word) for word in words):
        return [int(word) for word in words]
    return []


def _print_board(board: list[list[str]]) -> None:
    """Print a square board, with its rows and columns numbered."""
    labels = [str(number) for number in range(1, len(board) + 1)]
    width = len(labels[-1])
    _print_row("", labels, width)
    for label, row in zip(labels, board, strict=True):
        _print_row(label, row, width)


def _print_row(label: str, cells: list[str], width: int) -> None:
    padded = [cell.rjust(width) for cell in cells]
    print(label.rjust(width), "|", " ".join(padded))


# A console may lack some accents, or all of them. The `msw` command uses these too.


def _drop_accents(error: UnicodeError) -> tuple[str, int]:
    """What to print for a character that the console lacks, and where to go on from."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    plain = without_accents(error.object[error.start])
    return plain if plain.isascii() else "?", error.start + 1


codecs.register_error(DROP_ACCENTS, _drop_accents)


@contextmanager
def forgiving_output() -> Iterator[None]:
    """Meanwhile, a letter that the console cannot show is printed without its accent."""
    with ExitStack() as afterwards:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # a notebook's is not, and shows anything
                afterwards.callback(stream.reconfigure, errors=stream.errors)
                stream.reconfigure(errors=DROP_ACCENTS)
        yield


def forgive_input() -> None:
    """From now on, a typed letter that Python cannot read is no error."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
