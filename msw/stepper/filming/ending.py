"""The last step of a film: what the run returned, or how it broke off."""

from msw.common.language import say
from msw.running.run import Reason
from msw.stepper.filming.film import Film
from msw.stepper.filming.narrator import name_in
from msw.stepper.filming.search_story import SearchStory
from msw.stepper.filming.variables import short_text
from msw.stepper.trace import Trace

_LONGEST_VALUE = 100  # each line of a sentence takes room from the picture


def tell_ending(trace: Trace, story: SearchStory | None, film: Film) -> None:
    run = trace.run
    film.point(film.last, "look", None)
    if run.error:
        _tell_crash(trace, story, film)
        return
    film.point(film.last, "current", None)
    if run.stopped is Reason.STEPS:
        film.tell(film.last, "stopped", n=len(trace.steps))
    elif run.stopped is Reason.INPUT and trace.setting.keeps_changes:
        film.tell(film.last, "no_input_for_a_cell" if trace.is_a_cell else "no_input")
    elif run.stopped:
        film.say(film.last, run.explanation())
    else:
        film.say(film.last, _what_was_returned(trace))


def _what_was_returned(trace: Trace) -> str:
    is_a_program = trace.is_a_script or (
        isinstance(trace.setting.typed, str) and trace.value is None
    )
    if is_a_program or len(trace.setting.calls) > 1:
        return say("stepper.done_script")
    if trace.value is None:
        return say("stepper.done_nothing")
    board = trace.setting.board
    if board and board.mines_at is None and trace.result is not None:
        return say("stepper.done_cells", n=len(trace.result))
    return say("stepper.done", value=short_text(trace.value, _LONGEST_VALUE))


def _tell_crash(trace: Trace, story: SearchStory | None, film: Film) -> None:
    run = trace.run
    sentence = say("stepper.crash", error=run.error_in_brief())
    for search in trace.findings.searches:
        if story and (turn := search.turn_at(len(trace.steps) - 1)):
            item = name_in(search, turn.item, film)
            sentence = say("stepper.crash_in_turn", item=item, error=run.error_in_brief())
            if cell := story.locate(search)(turn.item, turn.step):
                film.point(film.last, "crash", cell)
                film.explain("crash")
    if run.place and run.place.values:
        sentence += " " + say("stepper.crash_values", values=", ".join(run.place.values))
    film.say(film.last, sentence)
