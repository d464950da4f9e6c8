"""A board without its widgets: the game that is on it now, and what a player can do there."""

from collections.abc import Callable

from msw.board.coach import Advice, a_hint, advice, the_odds
from msw.board.match import BoardRules, Match, Obstacle, obstacle_to_a_best_time
from msw.common.language import say
from msw.engine import moves
from msw.engine.cells import Cell, Seed
from msw.engine.game import Game, Size
from msw.engine.odds import TooMuchWork
from msw.engine.placement import Promise
from msw.engine.state import GameStatus, State


class Table:
    """It is empty until `adopt`, `new_level` or `new_size` puts a game on it."""

    match: Match

    def __init__(self, rules: BoardRules, first_click: str, *, teszt: bool) -> None:
        self.teszt = teszt
        self.flag_mode = False
        self.shows_odds = False
        self.remark = ""  # a sentence above the cells, such as why a try did nothing
        self.obstacle: Obstacle | None = None  # to a best time
        self.listeners: list[Callable[[], None]] = []
        self._rules = rules
        self.no_guess = first_click == Promise.NO_GUESS  # for the next game
        self.games = 0  # how many have been on it
        self.hint: Advice | None = None
        self.odds: Advice | None = None
        self._advised_on: object = None  # the position that the hint and the odds are about
        self._other_promise = Promise.AREA if self.no_guess else first_click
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

    @property
    def has_something_to_lose(self) -> bool:
        """Whether a new game would replace more than a random board that nobody has touched."""
        return bool(self.state.moves) or self.state.seed is None

    def refresh(self, remark: str = "") -> None:
        """Catch up with the game, and tell the listeners. A remark lasts until the next refresh.

        The game calls this after each move. Any other change must call it too, or it is not shown.
        """
        self.remark = remark
        is_won = self.state.status is GameStatus.WON
        if not (is_won and self._was_won):  # Teszt after a win does not take its time away
            self.obstacle = obstacle_to_a_best_time(self.game)
        self._was_won = is_won

        position = (self.match, self.state.promise, len(self.state.opened), self.state.is_over)
        if position != self._advised_on:
            self._advised_on = position
            self.hint = self.odds = None
        if self.shows_odds and not self.odds and not self.state.is_over:
            self.odds = advice(the_odds, self.state, self.match.rules)

        under_way = self.state.guesses > 0 and not self.state.is_over
        self.match.clock.update(running=under_way)
        for listener in self.listeners:
            listener()

    # What a player can do in a game.

    def click(self, cell: Cell) -> None:
        if cell in self.state.opened:
            moves.chord(self.state, cell, self.match.rules)
        elif self.flag_mode:
            self.flag(cell)
        elif cell in self.state.flags:
            self.refresh(say("board.flagged"))
        else:
            try:
                moves.reveal(self.state, cell, self.match.rules)
            except TooMuchWork as error:  # in dealing a board that needs no guess
                self.refresh(str(error))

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

    def set_teszt(self, on: bool) -> None:
        self.teszt = on
        if on:
            self.game.show_mines()
        self.refresh()

    def switch_flag_mode(self) -> None:
        self.flag_mode = not self.flag_mode
        self.refresh()

    def give_a_hint(self) -> None:
        if not self.state.is_over:
            self.hint = advice(a_hint, self.state, self.match.rules)
        self.refresh()

    def switch_odds(self) -> None:
        self.shows_odds, self.odds = not self.shows_odds, None
        self.refresh()

    # Putting a game on the table.

    def adopt(self, game: Game) -> None:
        """Take a game that was made elsewhere, and may be under way."""
        level = None if obstacle_to_a_best_time(game) else game.state.random_level
        self.no_guess |= game.state.needs_no_guess
        self._switch_to(Match(game, self._rules, level))

    def new_level(self, level: str, seed: Seed = None) -> None:
        self._deal(Game.level(level, seed=seed, first_click=self._first_click), level)

    def new_size(self, size: Size, seed: Seed = None) -> None:
        self._deal(Game(*size, seed=seed, first_click=self._first_click), level=None)

    def same_board_again(self) -> None:
        rules = self.match.rules.for_next_game(same_mines=True)
        start = self.state.no_guess_from
        self._switch_to(Match(Game.on(self.game.field), rules, self.match.level, is_repeat=True))
        if start:  # from any other cell, it might need a guess
            self.state.no_guess_from = start
            self.click(start)

    def leave_the_game(self) -> None:
        """A Game can outlive its boards, and must not keep them."""
        self.state.listeners.remove(self.refresh)

    @property
    def _first_click(self) -> str:
        return Promise.NO_GUESS if self.no_guess else self._other_promise

    def _deal(self, game: Game, level: str | None) -> None:
        rules = self._rules.for_next_game(same_mines=False)
        rules.place_mines(game)
        self._switch_to(Match(game, rules, level))

    def _switch_to(self, match: Match) -> None:
        if hasattr(self, "match"):
            self.leave_the_game()
        self.match = match
        self.games += 1
        self.flag_mode = self.shows_odds = False
        self.state.listeners.append(self.refresh)
        self.set_teszt(self.teszt)
