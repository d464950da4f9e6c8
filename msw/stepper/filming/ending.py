"""The last step of a film: what the run returned, or how it broke off."""

from msw.common.language import say
from msw.running.run import Reason
from msw.stepper.filming.backdrop import is_drawn
from msw.stepper.filming.film import Film
from msw.stepper.filming.search_story import speller_for
from msw.stepper.filming.variables import short_text
from msw.stepper.trace import Trace

_LONGEST_VALUE = 200
_LONGEST_VALUE_ABOVE_A_GRID = 80  # each line of a sentence takes room from the grid


def tell_ending(trace: Trace, film: Film) -> None:
    run = trace.run
    film.point(film.last, "look", None)
    if run.error:
        _tell_crash(trace, film)
        return
    film.point(film.last, "current", None)
    if run.stopped is Reason.STEPS:
        film.tell(film.last, "stopped", n=len(trace.steps))
    elif run.stopped:
        film.say(film.last, run.explanation())
    else:
        film.say(film.last, _what_was_returned(trace))


def _what_was_returned(trace: Trace) -> str:
    is_a_script = bool(trace.steps) and trace.steps[0].code.co_name == "<module>"
    if is_a_script or len(trace.setting.calls) > 1:
        return say("stepper.done_script")
    if trace.value is None:
        return say("stepper.done_nothing")
    board = trace.setting.board
    if board and board.mines_at is None and trace.result is not None:
        return say("stepper.done_cells", n=len(trace.result))
    longest = _LONGEST_VALUE_ABOVE_A_GRID if is_drawn(trace.findings.shape) else _LONGEST_VALUE
    return say("stepper.done", value=short_text(trace.value, longest))


def _tell_crash(trace: Trace, film: Film) -> None:
    run = trace.run
    sentence = say("stepper.crash", error=run.error_in_brief())
    for search in trace.findings.searches:
        if visit := search.visit_at(len(trace.steps) - 1):
            speller = speller_for(search, trace)
            cell = speller.text(visit.item)
            sentence = say("stepper.crash_in_turn", cell=cell, error=run.error_in_brief())
            if speller.cell(visit.item):
                film.point(film.last, "crash", speller.cell(visit.item))
                film.explain("crash")
    if run.place and run.place.values:
        sentence += " " + say("stepper.crash_values", values=", ".join(run.place.values))
    film.say(film.last, sentence)
