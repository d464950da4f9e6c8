"""`msw.play`: a game on a clickable board."""

import weakref
from collections.abc import Callable
from typing import Any

import msw.board as handed_in
from msw.board.match import MAX_BOARD_SIDE, BoardRules
from msw.board.table import Table
from msw.common.language import say
from msw.common.shell import running_shell
from msw.engine.arguments import valid_shape, wrong_kind
from msw.engine.field import Field
from msw.engine.game import Game, Size, valid_promise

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
    place_mines: Callable[..., Any] | None = None,
    count_neighbors: Callable[..., Any] | None = None,
    flood_fill: Callable[..., Any] | None = None,
) -> "Play":
    """Show a game: a level by name, a Field, a Game, or a size. Your own functions can run it."""
    if not isinstance(board, str | Field | Game | None):
        raise wrong_kind("board", board, "a_board")
    rules = _rules(place_mines=place_mines, count_neighbors=count_neighbors, flood_fill=flood_fill)
    table = Table(rules, valid_promise(first_click), teszt=bool(teszt))

    if isinstance(board, Field | Game):
        _refuse_with(board, rows=rows, cols=cols, mines=mines, seed=seed, place_mines=place_mines)
        table.adopt(board if isinstance(board, Game) else Game.on(board))
    elif isinstance(board, str):
        _refuse_with(board, rows=rows, cols=cols, mines=mines)
        table.new_level(board, seed)
    elif rows is None and cols is None and mines is None:
        table.new_level(DEFAULT_LEVEL, seed)
    else:
        table.new_size(_custom_size(rows, cols, mines), seed)

    ui = Play(table)
    weakref.finalize(ui, table.leave_the_game)
    if rules.function_names():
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
            showing = Showing(self, panel.box, on_close=panel.close)
        picture = table.state.picture(table.match.rules, show_mines=table.shows_mines)
        return showing.bundle({"text/plain": repr(self), **picture.still()})


def _rules(**by_role: object) -> BoardRules:
    functions = {role: fn for role, fn in by_role.items() if fn is not None}
    rules: BoardRules = handed_in.students_rules(functions) if functions else BoardRules()
    return rules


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


def _refresh_after_each_cell(ui: Play, table: Table) -> None:
    """So that a board in a notebook can say at once that one of its functions was redefined."""
    shell = running_shell()
    if shell is None:
        return

    def refresh(_: object) -> None:
        table.refresh()

    shell.events.register("post_run_cell", refresh)
    weakref.finalize(ui, shell.events.unregister, "post_run_cell", refresh)
