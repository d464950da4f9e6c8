"""A board without its widgets: the game that is on it now, and what a player can do there."""

from collections.abc import Callable

from msw.board import ranking
from msw.board.dealer import Dealer, Match
from msw.board.ranking import Obstacle
from msw.common.language import say
from msw.engine import moves
from msw.engine.cells import Cell
from msw.engine.game import Game, Size
from msw.engine.state import GameStatus, State


class Table:
    def __init__(self, dealer: Dealer, match: Match, *, teszt: bool) -> None:
        self.dealer = dealer
        self.match = match
        self.teszt = teszt
        self.flag_mode = False
        self.remark = ""  # why the player's last try did nothing
        self.obstacle: Obstacle | None = None  # to a best time
        self.listeners: list[Callable[[], None]] = []
        self._was_won = False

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
        if self.dealer.code.functions:
            ranking.disqualify(self.game, Obstacle.STUDENT_CODE)
        elif self.match.is_repeat:
            ranking.disqualify(self.game, Obstacle.SAME_BOARD)
        elif self.state.guesses > 0:
            ranking.disqualify(self.game, Obstacle.UNTIMED_MOVES)
        self.state.listeners.append(self.refresh)
        self.set_teszt(self.teszt)

    def refresh(self, remark: str = "") -> None:
        """Catch up with the game, and tell the listeners. A remark lasts until the next refresh."""
        self.remark = remark
        is_won = self.state.status is GameStatus.WON
        if not (is_won and self._was_won):  # Teszt after a win does not take its time away
            self.obstacle = ranking.obstacle(self.game)
        self._was_won = is_won

        under_way = self.state.guesses > 0 and not self.state.is_over
        self.match.clock.update(running=under_way)
        for listener in self.listeners:
            listener()

    def set_teszt(self, on: bool) -> None:
        self.teszt = on
        if on:
            self.game.show_mines()
        self.refresh()

    def set_flag_mode(self, on: bool) -> None:
        self.flag_mode = on
        self.refresh()

    def click(self, cell: Cell) -> None:
        if cell in self.state.opened:
            moves.chord(self.state, cell, self.match.rules)
        elif self.flag_mode:
            self.flag(cell)
        else:
            moves.reveal(self.state, cell, self.match.rules)

    def flag(self, cell: Cell) -> None:
        state = self.state
        wants_a_flag = not state.is_over and cell not in state.opened and cell not in state.flags
        if wants_a_flag and state.flags_left == 0:
            self.refresh(say("board.no_flags"))
        else:
            moves.flag(state, cell)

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
        self.flag_mode = False
        self.begin()
