"""A board without its widgets: the game that is on it now, and what a player can do there."""

from collections.abc import Callable

from msw.engine import moves
from msw.engine.cells import Cell
from msw.engine.game import Game, Size
from msw.engine.state import State
from msw.ui.board import ranking
from msw.ui.board.dealer import Dealer, Match


class Table:
    def __init__(self, dealer: Dealer, match: Match, *, teszt: bool) -> None:
        self.dealer = dealer
        self.match = match
        self.teszt = teszt
        self.listeners: list[Callable[[], None]] = []

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def state(self) -> State:
        return self.match.game.state

    @property
    def shows_mines(self) -> bool:
        return self.teszt or self.state.is_over

    def begin(self) -> None:
        """Start to follow the match's game."""
        # Moves from Python go by a game's newest board. Each board's clicks go by its own rules.
        self.state.rules = self.match.rules
        has_untimed_moves = self.state.guesses > 0
        if has_untimed_moves or self.dealer.code.functions:
            ranking.disqualify(self.game)
        self.state.listeners.append(self.refresh)
        self.set_teszt(self.teszt)

    def refresh(self) -> None:
        """Catch up with the game, and tell the listeners."""
        under_way = self.state.guesses > 0 and not self.state.is_over
        self.match.clock.update(running=under_way)
        for listener in self.listeners:
            listener()

    def set_teszt(self, on: bool) -> None:
        self.teszt = on
        if on:
            self.game.show_mines()
        self.refresh()

    def click(self, cell: Cell, *, flag_mode: bool) -> None:
        if cell in self.state.opened:
            moves.chord(self.state, cell, self.match.rules)
        elif flag_mode:
            self.flag(cell)
        else:
            moves.reveal(self.state, cell, self.match.rules)

    def flag(self, cell: Cell) -> None:
        moves.flag(self.state, cell)

    def undo(self) -> None:
        moves.undo(self.state)

    def give_up(self) -> None:
        moves.give_up(self.state)

    def new_level(self, level: str) -> None:
        self._switch_to(self.dealer.deal_level(level))

    def new_size(self, size: Size) -> None:
        self._switch_to(self.dealer.deal_size(size))

    def same_board_again(self) -> None:
        self._switch_to(self.dealer.deal_again(self.match))

    def _switch_to(self, match: Match) -> None:
        self.state.listeners.remove(self.refresh)
        self.match = match
        self.begin()
