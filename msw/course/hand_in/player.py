"""Plays a packed program, as someone would who has only its file.

The player does not read the board, which may be drawn in any way. It tries the cells in a random
order, and on the smallest board that wins every fourth game.
"""

from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass, field
from enum import Enum
from itertools import product
from random import Random
from tempfile import TemporaryDirectory

from msw.running.functions import Function
from msw.running.guard import guarded
from msw.running.programs import program_of
from msw.running.run import Run
from msw.running.surroundings import seeded

FILE_NAME = "i358.py"

_STEPS = 2_000_000
_MOST_SMALL_GAMES = 60  # a right program loses them all about once in 30 million times
_SETTINGS = 3  # the answers before the first guess: N, K and the mode


class Ending(Enum):
    LOST = "Bumm!"
    WON = "Nyertél!"


@dataclass(frozen=True)
class Setup:
    side: int
    mines: int
    mode: str


_NO_MINES = Setup(2, 0, "Játék")
_VARIED = [Setup(3, 1, "Teszt"), Setup(4, 2, "Játék"), Setup(5, 3, "Teszt"), Setup(12, 72, "Teszt")]
_SMALL = [Setup(2, 1, "Teszt"), Setup(2, 1, "Játék")]


@dataclass
class Played:
    """One game."""

    setup: Setup
    run: Run = field(default_factory=Run)
    typed: list[str] = field(default_factory=list)
    ending: Ending | None = None

    @property
    def went_well(self) -> bool:
        """After its ending, it may also exit, or offer another game."""
        has_failed = self.run.error is not None or self.run.ran_away
        is_impossible = self.ending is Ending.LOST and self.setup.mines == 0
        return self.ending is not None and not has_failed and not is_impossible


def play(program: str) -> list[Played]:
    """Games until both endings are seen on boards with mines. One that goes wrong is the last."""
    games = []
    for game in _games(program_of(program, FILE_NAME)):
        games.append(game)
        has_tried_all_sizes = len(games) > len(_VARIED)
        if not game.went_well or (has_tried_all_sizes and endings_of(games) == set(Ending)):
            break
    return games


def endings_of(games: list[Played]) -> set[Ending]:
    return {game.ending for game in games if game.ending and game.went_well and game.setup.mines}


def _games(program: Function) -> Iterator[Played]:
    first = _play_one(program, _NO_MINES, 0, on_one_line=False)
    on_one_line = False
    if not first.went_well:
        retried = _play_one(program, _NO_MINES, 0, on_one_line=True)
        on_one_line = len(retried.typed) == _SETTINGS + 1 and retried.ending is not None
        first = retried if on_one_line else first
    yield first
    setups = _VARIED + _SMALL * (_MOST_SMALL_GAMES // len(_SMALL))
    for seed, setup in enumerate(setups, 1):
        yield _play_one(program, setup, seed, on_one_line=on_one_line)


def _play_one(program: Function, setup: Setup, seed: int, *, on_one_line: bool) -> Played:
    game = Played(setup)
    player = _Player(game, _answers(setup, seed, on_one_line=on_one_line))
    with _in_an_empty_folder(), seeded(program, seed):
        game.run = guarded(program, (), _STEPS, player.answer)
    player.look_at(game.run.screens[-1])
    return game


@contextmanager
def _in_an_empty_folder() -> Iterator[None]:
    """The student's other files are not in the zip, and a trial game must not change them."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        yield


def _answers(setup: Setup, seed: int, *, on_one_line: bool) -> Iterator[str]:
    yield from (str(setup.side), str(setup.mines), setup.mode)
    cells = list(product(range(1, setup.side + 1), repeat=2))
    Random(f"guesses {seed}").shuffle(cells)  # not the seed itself, which also places the mines
    for row, col in cells:
        if on_one_line:
            yield f"{row},{col}"
        else:
            yield from (str(row), str(col))


class _Player:
    """Types the answers of one game, and notes how it ends."""

    def __init__(self, game: Played, answers: Iterator[str]) -> None:
        self._game = game
        self._answers = answers
        self._rules: set[str] = set()  # the lines that were shown before the first guess

    def answer(self, screen: str) -> str | None:
        self.look_at(screen)
        line = None if self._game.ending else next(self._answers, None)
        if line is not None:
            self._game.typed.append(line)
        return line

    def look_at(self, screen: str) -> None:
        """A word that stands beside the other one, or in a line of the rules, is no ending."""
        lines = set(screen.splitlines())
        if len(self._game.typed) <= _SETTINGS:
            self._rules |= lines
        news = "\n".join(lines - self._rules)
        endings = [ending for ending in Ending if ending.value in news]
        if len(endings) == 1:
            self._game.ending = endings[0]
