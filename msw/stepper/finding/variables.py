"""Variable: what one name held at each step, whichever container it stood for."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msw.running.expressions import UNKNOWN
from msw.stepper.recording.containers import Container, Held, Slot
from msw.stepper.recording.frozen import Frozen
from msw.stepper.recording.log import ContainerBinding, Log

Edit = tuple[int, int, list[Held], list[Held]]  # the step, the place, what goes and what comes


class Stay(NamedTuple):
    """From one step to another, something held this item."""

    item: Frozen
    begin: int
    end: int | None = None  # the first step without it
    value: Frozen = None  # in a dict or a grid
    slot: Slot | None = None


@dataclass(eq=False)
class Variable:
    name: str
    bindings: list[ContainerBinding]
    log: Log

    @property
    def ends(self) -> list[int]:
        """The steps at which it gets a value that is no container."""
        codes = {id(binding.code) for binding in self.bindings}
        return [
            step
            for step, names, values in self.log.assignments
            if self.name in names
            and values[names.index(self.name)] is not UNKNOWN
            and id(self.log.steps[step].code) in codes
        ]

    @property
    def containers(self) -> set[Container]:
        return {binding.container for binding in self.bindings}

    def holds(self, value: object) -> bool:
        return any(container.value is value for container in self.containers)

    @cached_property
    def edits(self) -> list[Edit]:
        return list(self._replayed())

    @cached_property
    def stays(self) -> list[Stay]:
        """In the order in which they began. An item that moves or changes begins a new one."""
        stays: list[Stay] = []
        places: dict[Slot, list[int]] = defaultdict(list)  # twice, while a heap moves it
        for step, _, gone, new in self.edits:
            for slot, _, _ in gone:
                place = places[slot].pop(0)
                item, begin, _, value, _ = stays[place]
                stays[place] = Stay(item, begin, step, value, slot)
            for slot, item, value in new:
                places[slot].append(len(stays))
                stays.append(Stay(item, step, None, value, slot))
        return stays

    def _replayed(self) -> Iterator[Edit]:
        held: dict[Container, list[Held]] = defaultdict(list)
        done: dict[Container, int] = defaultdict(int)  # how many of its splices
        shown: list[Held] = []
        ends = [binding.step for binding in self.bindings[1:]]
        for binding, end in zip(self.bindings, [*ends, float("inf")], strict=False):
            container, is_bound = binding.container, False
            items, before = held[container], list(shown)
            for step, at, gone, new in container.splices[done[container] :]:
                if step > end:
                    break
                if step > binding.step and not is_bound:
                    yield binding.step, 0, before, list(items)
                    is_bound = True
                if is_bound:
                    yield step, at, items[at : at + gone], new
                items[at : at + gone] = new
                done[container] += 1
            if not is_bound:
                yield binding.step, 0, before, list(items)
            shown = items


def variable_of(log: Log, name: str, containers: Collection[Container]) -> Variable:
    """The one of this name that holds any of these. Another function may have one too."""
    named = [binding for binding in log.bindings if binding.name == name]
    codes = {id(binding.code) for binding in named if binding.container in containers}
    bindings: list[ContainerBinding] = []
    for binding in named:
        is_new = not bindings or bindings[-1].container is not binding.container
        if is_new and id(binding.code) in codes:
            bindings.append(binding)
    return Variable(name, bindings, log)


def changing_variables(log: Log, among: Collection[Container]) -> list[Variable]:
    """Each under the name that it had first, and those that change most come first."""
    by_name: dict[str, set[Container]] = defaultdict(set)
    grids = {id(grid.value) for grid in log.grids if grid.is_steady and grid.writes}
    for container in among:
        if container.has_changed and "[" not in container.name and id(container.value) not in grids:
            by_name[container.name].add(container)

    def how_busy(name: str) -> int:
        return sum(len(container.splices) for container in by_name[name])

    names = sorted(by_name, key=how_busy, reverse=True)
    return [variable_of(log, name, by_name[name]) for name in names]
