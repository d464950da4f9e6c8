"""`msw.play`: a game on a clickable board."""

import weakref
from typing import Any

from msw.board.dealer import Dealer
from msw.board.limits import MAX_BOARD_SIDE
from msw.board.table import Table
from msw.common.language import say
from msw.common.shell import running_shell
from msw.common.stand_in import still_of
from msw.course.stand_ins import Role, StudentCode
from msw.engine.arguments import valid_shape, wrong_kind
from msw.engine.field import Field
from msw.engine.game import Game, Size, valid_promise
from msw.running.functions import Function

DEFAULT_LEVEL = "easy"
DEFAULT_SIDE = 10
DEFAULT_DENSITY = 0.15  # mines for each cell


def play(
    board: str | Field | Game | None = None,
    *,
    rows: int | None = None,
    cols: int | None = None,
    mines: int | None = None,
    seed: int | None = None,
    first_click: str = "area",
    teszt: bool = False,
    place_mines: Function | None = None,
    count_neighbors: Function | None = None,
    flood_fill: Function | None = None,
) -> "Play":
    """Show a game: a level by name, a Field, a Game, or a size. Your own functions can run it."""
    if not isinstance(board, str | Field | Game | None):
        raise wrong_kind("board", board, "a_board")
    promise = valid_promise(first_click)
    functions = {
        Role.PLACE_MINES: place_mines,
        Role.COUNT_NEIGHBORS: count_neighbors,
        Role.FLOOD_FILL: flood_fill,
    }
    dealer = Dealer(StudentCode(functions), promise)

    if isinstance(board, Field | Game):
        _refuse_with(board, rows=rows, cols=cols, mines=mines, seed=seed, place_mines=place_mines)
        game = board if isinstance(board, Game) else Game.on(board)
        match = dealer.adopt(game)
    elif isinstance(board, str):
        _refuse_with(board, rows=rows, cols=cols, mines=mines)
        match = dealer.deal_level(board, seed)
    elif rows is None and cols is None and mines is None:
        match = dealer.deal_level(DEFAULT_LEVEL, seed)
    else:
        match = dealer.deal_size(_custom_size(rows, cols, mines), seed)

    table = Table(dealer, match, teszt=bool(teszt))
    table.begin()
    ui = Play(table)
    weakref.finalize(ui, _leave_the_game, table)
    if dealer.code.functions:
        _refresh_after_each_cell(ui, table)
    return ui


class Play:
    """A game and its Teszt switch. It displays the board when it ends a notebook cell."""

    def __init__(self, table: Table) -> None:
        self._table = table

    @property
    def game(self) -> Game:
        """The game on the board now. Moves made on it show there."""
        return self._table.game

    @property
    def teszt(self) -> bool:
        """Whether the mines are shown."""
        return self._table.teszt

    @teszt.setter
    def teszt(self, on: bool) -> None:
        self._table.set_teszt(bool(on))

    def __repr__(self) -> str:
        mode = "Teszt" if self.teszt else "Játék"
        return f"<Board, {mode}: {self.game!r}>"

    def _repr_mimebundle_(self, **_: object) -> Any:
        # These load the widget libraries, which are slow, and of no use to a script.
        from msw.board.panel import Panel
        from msw.common.showing import Showing, showing_of

        table = self._table
        showing = showing_of(self)
        if showing is None:
            panel = Panel(table)
            showing = Showing(self, panel.box, panel, on_close=panel.close)
        picture = table.state.picture(table.match.rules, show_mines=table.shows_mines)
        return showing.bundle(still_of(repr(self), picture))


def _refuse_with(board: object, **options: object) -> None:
    """The board settles these options, so none of them may be given."""
    for name, value in options.items():
        if value is not None:
            raise ValueError(say("board.conflict", name=name, board=repr(board)))


def _custom_size(rows: int | None, cols: int | None, mines: int | None) -> Size:
    """Fill in what was left out."""
    if rows is None:
        rows = DEFAULT_SIDE
    if cols is None:
        cols = DEFAULT_SIDE
    rows, cols = valid_shape(rows, cols, MAX_BOARD_SIDE)
    if mines is None:
        mines = int(rows * cols * DEFAULT_DENSITY)
    return Size(rows, cols, mines)


def _leave_the_game(table: Table) -> None:
    """A Game can outlive its boards, and must not keep them."""
    table.state.listeners.remove(table.refresh)


def _refresh_after_each_cell(ui: Play, table: Table) -> None:
    """So that a board in a notebook can say at once that one of its functions was redefined."""
    shell = running_shell()
    if shell is None:
        return

    def refresh(_: object) -> None:
        table.refresh()

    shell.events.register("post_run_cell", refresh)
    weakref.finalize(ui, shell.events.unregister, "post_run_cell", refresh)
