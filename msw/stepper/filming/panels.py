"""A row of chips that shows what one variable holds, in its own order."""

from collections.abc import Mapping

from msw.running.expressions import UNKNOWN
from msw.stepper.filming.film import ChipPanel, Film
from msw.stepper.finding.variables import Variable
from msw.stepper.recording.containers import Slot

_MOST_CHIPS = 200_000  # of a variable that is made anew again and again


def film_panel(
    film: Film, panel: ChipPanel, variable: Variable, passed: Mapping[Slot, int] | None = None
) -> None:
    """`passed` has the step at which the code read an item, and went on without removing it."""
    if not all(container.is_sure for container in variable.containers):
        return
    if sum(len(new) for _, _, _, new in variable.edits) > _MOST_CHIPS:
        return
    number = film.add_panel(panel)
    slots: list[Slot] = []
    passes = sorted((passed or {}).items(), key=lambda each: each[1], reverse=True)

    place = -1

    def pass_until(step: float) -> None:
        nonlocal place
        while passes and passes[-1][1] < step:
            slot, moment = passes.pop()
            is_the_next = slots[place + 1 : place + 2] == [slot]
            if is_the_next or slot in slots:
                place = place + 1 if is_the_next else slots.index(slot)
                film.add(moment, ("pass", number, place))

    for step in variable.ends:
        film.add(step, ("end", number))
    for step, at, gone, new in variable.edits:
        pass_until(step)
        texts = [
            film.name(item) if value is UNKNOWN else f"{film.name(item)}: {film.name(value)}"
            for _, item, value in new
        ]
        film.splice(step, number, at, len(gone), texts)
        slots[at : at + len(gone)] = [slot for slot, _, _ in new]
    pass_until(float("inf"))
