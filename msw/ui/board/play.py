"""`msw.play`: a game on a clickable board."""

import weakref
from typing import Any

from msw.engine.arguments import valid_shape, wrong_kind
from msw.engine.field import Field
from msw.engine.game import Game, Size, valid_promise
from msw.messages import say
from msw.running.functions import Function
from msw.ui.board.dealer import Dealer
from msw.ui.board.stand_ins import Role, StudentCode
from msw.ui.board.table import Table
from msw.ui.limits import MAX_BOARD_SIDE
from msw.ui.shell import running_shell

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
    if dealer.code.functions:
        _refresh_after_each_cell(table)
    return Play(table)


class Play:
    """A game and its Teszt switch. It displays the board when it ends a notebook cell."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._box: Any = None  # the outermost widget, once it has been displayed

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

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        # These load the widget libraries, which are slow, and of no use to a script.
        from msw.ui.board.panel import Panel
        from msw.ui.widget import view_of

        table = self._table
        if self._box is None:
            self._box = Panel(table).box
        # A saved notebook has no live widget, and shows the picture instead.
        picture = table.state.picture(table.match.rules, show_mines=table.shows_mines)
        return view_of(self._box) | picture.bundle() | {"text/plain": repr(self)}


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


def _refresh_after_each_cell(table: Table) -> None:
    """So that a board in a notebook can say at once that one of its functions was redefined."""
    shell = running_shell()
    if shell is None:
        return
    reference = weakref.ref(table)  # the shell must not keep every board alive

    def refresh(_: object) -> None:
        alive = reference()
        if alive is not None:
            alive.refresh()

    shell.events.register("post_run_cell", refresh)
