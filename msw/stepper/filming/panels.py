"""Rows of chips that follow what a container holds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msw.engine.cells import Cell
from msw.stepper.filming.film import ChipPanel, Film
from msw.stepper.filming.variables import short_text
from msw.stepper.finding.history import ContainerHistory
from msw.stepper.finding.search import Visit
from msw.stepper.recording.containers import Container, Write
from msw.stepper.recording.frozen import LEFT_OUT, Frozen, flattened, may_change
from msw.stepper.recording.log import Change, ContainerBinding
from msw.stepper.recording.statements import Edit


@dataclass(frozen=True)
class Speller:
    """How to show an item: as its cell, where that is known, and else as itself."""

    cell: Callable[[Frozen], Cell | None] = lambda item: None
    own_text: Callable[[Frozen], str] = short_text

    def text(self, item: Frozen) -> str:
        cell = self.cell(item)
        return str(cell) if cell else self.own_text(item)


class WaitingLayer:
    """The layer of the cells that are in some worklist. A cell may be there more than once."""

    def __init__(self, film: Film) -> None:
        self._film = film
        self._events: list[tuple[int, Cell, int]] = []

    def note(self, step: int, cell: Cell | None, change: int) -> None:
        if cell:
            self._events.append((step, cell, change))

    def film_all(self) -> None:
        times: Counter[Cell] = Counter()
        for step, cell, change in sorted(self._events, key=lambda event: event[0]):
            was_waiting = times[cell] > 0
            times[cell] += change
            if was_waiting != (times[cell] > 0):
                self._film.mark(step, "waiting", cell, not was_waiting)


class Chips:
    """One panel. Its items stand in the order in which they came."""

    def __init__(
        self, film: Film, panel: ChipPanel, speller: Speller, waiting: WaitingLayer | None = None
    ) -> None:
        self._film = film
        self._panel = film.add_panel(panel)
        self._speller = speller
        self._waiting = waiting
        self._items: list[Frozen] = []

    def add(self, step: int, items: list[Frozen]) -> None:
        if items:
            texts = [self._speller.text(item) for item in items]
            self._film.splice(step, self._panel, len(self._items), 0, texts)
            self._items += items
            self._note(step, items, 1)

    def remove(self, step: int, item: Frozen, *, newest: bool = False) -> None:
        place = _place_of(item, self._items, newest)
        if place is not None:
            self._film.splice(step, self._panel, place, 1, [])
            self._note(step, [self._items.pop(place)], -1)

    def show_value(self, step: int, key: Frozen, value: Frozen) -> None:
        """Spell a dict's key with its value, unless that may change unseen, as a list may."""
        if self._items[-1:] == [key]:  # by far the commonest, and the slowest to search for
            place = len(self._items) - 1
        elif key in self._items:
            place = self._items.index(key)
        else:
            return
        shown = short_text(LEFT_OUT if may_change(value) else value)
        self._film.splice(step, self._panel, place, 1, [f"{self._speller.text(key)}: {shown}"])

    def replace_all(self, step: int, items: list[Frozen]) -> None:
        if self._items:
            self._film.splice(step, self._panel, 0, len(self._items), [])
            self._note(step, self._items, -1)
            self._items = []
        self.add(step, items)

    def _note(self, step: int, items: list[Frozen], change: int) -> None:
        if self._waiting:
            for item in items:
                self._waiting.note(step, self._speller.cell(item), change)


@dataclass(frozen=True)
class _DictWrite:
    """A key of a dict got a value."""

    step: int
    container: Container
    write: Write


def mirror(
    chips: Chips,
    bindings: list[ContainerBinding],
    history: ContainerHistory,
    read_only_turns: Iterable[Visit] = (),
    *,
    newest_leaves: bool = False,
) -> None:
    """Show the container that a name stands for. An item that has been read counts as gone."""
    held = {each.container: _first_items(each.container) for each in bindings}
    changes = [change for container in held for change in history.by_container[container]]
    events: list[ContainerBinding | Change | Visit | _DictWrite] = [
        *bindings,
        *read_only_turns,
        *changes,
    ]
    dicts = [container for container in held if container.has_known_values()]
    events += [_DictWrite(write.step, each, write) for each in dicts for write in each.writes]
    values: dict[Container, dict[Frozen, Frozen]] = defaultdict(dict)
    shown: Container | None = None
    for event in sorted(events, key=lambda event: event.step):
        if isinstance(event, ContainerBinding):
            shown = event.container
            chips.replace_all(event.step, list(held[shown]))
            for key, value in values[shown].items():
                chips.show_value(event.step, key, value)
            continue
        if isinstance(event, _DictWrite):
            values[event.container][event.write.key] = event.write.value
            if event.container is shown:
                chips.show_value(event.step, event.write.key, event.write.value)
            continue
        container = event.source if isinstance(event, Visit) else event.container
        if container not in held:
            continue
        gone, new = _gone_and_new(event)
        for item in gone:
            place = _place_of(item, held[container], newest_leaves)
            if place is not None:
                del held[container][place]
            if container is shown:
                chips.remove(event.step, item, newest=newest_leaves)
        held[container] += new
        if container is shown:
            chips.add(event.step, new)


def _gone_and_new(event: Change | Visit) -> tuple[list[Frozen], list[Frozen]]:
    if isinstance(event, Visit):
        return [event.item], []
    return ([] if event.edit is Edit.ASSIGN else event.gone), event.new


def _first_items(container: Container) -> list[Frozen]:
    """Those of an array that is filled up as it goes are filler, but for one that stands out."""
    if container.writes and not isinstance(container.value, dict):
        times = Counter(container.first)
        return [item for item in container.first if times[item] == 1]
    return list(container.first)


def _place_of(item: Frozen, items: list[Frozen], newest: bool) -> int | None:
    """A `for` loop's variables make (1, 2, 3) of ((1, 2), 3), so items are compared flat."""
    wanted = flattened(item)
    places = range(len(items) - 1, -1, -1) if newest else range(len(items))
    return next((place for place in places if flattened(items[place]) == wanted), None)
