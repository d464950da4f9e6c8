"""Questions about what the containers of a run held, and when."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from operator import attrgetter

from msw.stepper.recording.containers import Container
from msw.stepper.recording.frozen import Frozen
from msw.stepper.recording.log import Change, Log
from msw.stepper.recording.statements import Edit

_STEP = attrgetter("step")


def between(changes: list[Change], first_step: int, last_step: int) -> list[Change]:
    begin = bisect_left(changes, first_step, key=_STEP)
    return changes[begin : bisect_right(changes, last_step, key=_STEP)]


class ContainerHistory:
    def __init__(self, log: Log) -> None:
        self.crashed_at = log.crashed_at
        self.by_container: dict[Container, list[Change]] = defaultdict(list)
        self.additions_by_name: dict[str, list[Change]] = defaultdict(list)
        for change in log.changes:
            self.by_container[change.container].append(change)
            if change.new:
                self.additions_by_name[change.name].append(change)
        self._replays: dict[Container, tuple[int, list[Frozen]]] = {}

    def items_before(self, container: Container, step: int) -> list[Frozen]:
        """In the order in which they came. It is quickest if asked about later and later steps."""
        changes = self.by_container[container]
        wanted = bisect_left(changes, step, key=_STEP)
        done, items = self._replays.get(container, (0, list(container.first)))
        if done > wanted:
            done, items = 0, list(container.first)
        for change in changes[done:wanted]:
            _apply(change, items)
        self._replays[container] = wanted, items
        return list(items)

    def items_at_the_end(self, container: Container) -> list[Frozen]:
        changes = self.by_container[container]
        return self.items_before(container, changes[-1].step + 1 if changes else 0)


def _apply(change: Change, items: list[Frozen]) -> None:
    if change.edit is Edit.ASSIGN and change.gone and change.gone[0] in items:
        items[items.index(change.gone[0])] = change.new[0]
        return
    for item in change.gone:
        if change.edit is Edit.POP_LAST and items and items[-1] == item:
            items.pop()
        elif item in items:
            items.remove(item)
    items += change.new
