"""Turns a Trace into a scene: all that the player needs to show one run.

`stepper/scene.js` describes the format.
"""

from typing import Any

from msw.common.language import say
from msw.engine.cells import Cell
from msw.running.functions import name_of
from msw.running.programs import is_program
from msw.running.run import Reason
from msw.stepper.filming import backdrop
from msw.stepper.filming.backdrop import Cover
from msw.stepper.filming.ending import tell_ending
from msw.stepper.filming.film import NONE, Film
from msw.stepper.filming.listing import Listing
from msw.stepper.filming.plain_story import tell_changes
from msw.stepper.filming.search_story import SearchStory
from msw.stepper.filming.variables import film_printing, film_variables
from msw.stepper.trace import Trace, no_garbage_collection

Scene = dict[str, Any]


@no_garbage_collection()
def scene(trace: Trace, cover: Cover | None = None, *, source: bool = True) -> Scene:
    cover = cover or Cover()
    findings = trace.findings
    film = Film(len(trace.steps))
    story = SearchStory(trace, cover, film) if findings.searches else None
    if source:
        film_variables(trace.log, film)
    film_printing(trace.log, trace.printed, film)
    is_drawn = trace.shape is not None and max(trace.shape) <= backdrop.LARGEST_SIDE
    _tell_beginning(trace, cover if is_drawn else None, film)
    if findings.grid and is_drawn:
        backdrop.film_changes(findings.grid, film)
        backdrop.film_looks(findings.grid, film)
    if story:
        story.tell()
    else:
        tell_changes(trace, film)
    tell_ending(trace, story, film)
    grid = _grid(trace, cover, story.entered if story else set(), film)
    film.notes += _notes(trace)
    listing = Listing(trace.log)
    lines = listing.line_of_each_step(trace.run.place)
    return {
        "title": name_of(trace.fn),
        "grid": grid,
        "graph": story.graph if story else None,
        "source": listing.tokens() if source else [],
        "outcome": trace.outcome,
        "onlyReads": any(search.turns[0].stays_in_source for search in findings.searches),
        "prints": bool(trace.printed),
        **film.data(lines if source else [NONE] * len(lines)),
    }


def _tell_beginning(trace: Trace, cover: Cover | None, film: Film) -> None:
    """There is a cover only where a grid is drawn."""
    film.tell(0, "begin")
    board = trace.setting.board
    if not trace.findings.searches:
        film.tell(1, "running")
    if cover is None or board is None or board.start is None:
        return
    film.point(0, "start", board.start)
    film.explain("start")
    if trace.findings.readings:
        may_be_a_chord = bool(cover.opened)  # whose click is on another cell
        film.tell(0, "called_for" if may_be_a_chord else "start", cell=board.start)
        film.point(trace.findings.searches[0].turns[0].step, "start", None)


def _grid(trace: Trace, cover: Cover, entered: set[Cell | None], film: Film) -> Any:
    findings, board = trace.findings, trace.setting.board
    if trace.shape is None or min(trace.shape) < 1:
        return None
    if max(trace.shape) > backdrop.LARGEST_SIDE:
        rows, cols = trace.shape
        film.notes.append(say("stepper.too_large", rows=rows, cols=cols))
        return None
    grid = findings.grid
    if board and (grid is None or grid.value is board.grid):
        return backdrop.given_board(board, grid, cover, film)
    return backdrop.own_grid(grid, entered, film) if grid else None


def _notes(trace: Trace) -> list[str]:
    findings, board = trace.findings, trace.setting.board
    notes = []
    could_be_a_search = board is None or (board.grid is not None and board.start is not None)
    if trace.run.error or trace.run.stopped is Reason.INPUT:  # it may not have come to its search
        could_be_a_search = False
    if findings.searches and findings.left_out:
        names = ", ".join(dict.fromkeys(search.names[0] for search in findings.left_out))
        notes.append(say("stepper.left_out", names=names))
    elif not findings.searches and could_be_a_search:
        notes.append(say("stepper.unrecognized"))
    if findings.searches and not findings.readings and trace.shape:
        notes.append(say("stepper.unlocated"))
    if not trace.log.has_source:
        notes.append(say("stepper.no_source"))
    if trace.changed and not is_program(trace.fn):  # which begins afresh each time
        notes.append(say("stepper.changed", names=", ".join(trace.changed)))
    return notes
