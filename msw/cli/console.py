"""The console game of KöMaL I.358. Unlike the rest of msw, it counts rows and columns from 1."""

import re
import sys
import unicodedata

import numpy as np
from numpy.typing import NDArray

from msw.engine.arguments import one_of, valid_seed
from msw.engine.field import Field
from msw.engine.game import Game
from msw.messages import LANGUAGES, say

SMALLEST, LARGEST = 2, 50
TESZT, JATEK = ("t", "teszt", "test"), ("j", "jatek", "jtk", "g", "game")  # jtk: accents lost


def i358(*, seed: int | None = None, lang: str = "hu") -> None:
    """Play the console game, in a terminal or in a notebook cell."""
    seed, console = valid_seed(seed), Console(one_of("lang", lang, LANGUAGES))
    try:
        [n] = console.numbers("size", SMALLEST, LARGEST)
        [k] = console.numbers("mines", 0, n * n // 2)
        console.play(Game.on(Field.random(n, n, k, seed=seed)), teszt=console.wants_teszt())
    except (EOFError, KeyboardInterrupt):
        print()


def without_accents(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


class Console:
    def __init__(self, lang: str) -> None:
        self.lang = lang

    def text(self, key: str, **values: object) -> str:
        text = say(f"console.{key}", lang=self.lang, **values)
        try:
            text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
        except UnicodeEncodeError:
            return without_accents(text)
        return text

    def tell(self, key: str, **values: object) -> None:
        print(self.text(key, **values))

    def numbers(self, question: str, low: int, high: int, most: int = 1) -> list[int]:
        """Ask until the answer is one valid number, or up to `most` of them on one line."""
        while True:
            answer = input(self.text(question, low=low, high=high)).replace("\ufeff", "")
            parts = re.split(r"\s*[,;]\s*|\s+", answer.strip())
            if len(parts) > most or not all(re.fullmatch(r"[+-]?\d{1,99}", part) for part in parts):
                self.tell("not_number", low=low, high=high)
            elif not all(low <= int(part) <= high for part in parts):
                self.tell("out_of_range", low=low, high=high)
            else:
                return [int(part) for part in parts]

    def wants_teszt(self) -> bool:
        while True:
            answer = without_accents(input(self.text("mode"))).strip().lower()
            if answer in TESZT + JATEK:
                return answer in TESZT
            self.tell("not_mode")

    def play(self, game: Game, *, teszt: bool) -> None:
        while game.status == "playing":
            print()
            self.tell("state")
            print(_table(game._faces()))
            self.tell("unknown", n=game.unknown)
            self.tell("guess", n=game.guess_number)
            if teszt:
                self.tell("hidden_mines")
                print(_table(np.where(game.field.mines, "*", ".")))
            self.tell("next")
            game.reveal(*self.guess(game))
        self.tell(game.status)

    def guess(self, game: Game) -> tuple[int, int]:
        n = game.field.shape[0]
        while True:
            place = self.numbers("row", 1, n, most=2)
            row, col = place if len(place) == 2 else place + self.numbers("col", 1, n)
            if not game.opened[row - 1, col - 1]:
                return row - 1, col - 1
            self.tell("is_open")


def _table(marks: NDArray[np.generic]) -> str:
    labels = [str(number) for number in range(1, len(marks) + 1)]
    lines = [["", *labels], *([n, *row] for n, row in zip(labels, marks.tolist(), strict=True))]
    padded = ([text.rjust(len(labels[-1])) for text in line] for line in lines)
    return "\n".join(f"{label} | {' '.join(cells)}" for label, *cells in padded)
