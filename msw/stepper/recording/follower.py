"""Keeps track of which containers and grids a run uses, and looks at them when asked."""

from collections import defaultdict
from dataclasses import dataclass
from types import BuiltinMethodType, CodeType, FrameType
from typing import Any

from msw.engine.cells import Cell
from msw.running.copies import attributes_of, is_students_object, items_inside
from msw.running.expressions import UNKNOWN, Scope, truth_of
from msw.running.grids import as_pair, shape_if_grid
from msw.running.run import Reason, Stop
from msw.stepper.recording.containers import Container, Slot, real_edit
from msw.stepper.recording.edits import METHODS
from msw.stepper.recording.frozen import may_change
from msw.stepper.recording.grids import Access, FollowedGrid
from msw.stepper.recording.log import Change, ContainerBinding, Lap, Log
from msw.stepper.recording.statements import Edit, Lookup, Path, Touch

_MOST_FOLLOWED_ITEMS = 30_000  # three for each cell of the largest board that is drawn
_NEWEST_GRIDS = 8  # an older one is looked at only where a line names its cell


@dataclass(slots=True)
class Watched:
    """A container that the current line may change."""

    container: Container
    name: str
    touch: Touch
    edit: Edit
    operand: Any


class Follower:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.largest_grid = 0  # in cells
        self._containers: dict[int, Container] = {}  # by the id of what they follow
        self._grids: dict[int, FollowedGrid] = {}
        self._bound: dict[tuple[str, int], Container] = {}  # by a name, and the id of its code
        # By the id of a list or an object: the slots whose items hold it.
        self._holders: dict[int, list[tuple[Container, Slot]]] = defaultdict(list)
        self._object_names: dict[int, str] = {}

    @property
    def step(self) -> int:
        return len(self.log.steps) - 1

    def container(self, name: str, value: Any, code: CodeType) -> Container | None:
        items = items_inside(value)
        if items is None:
            return None
        container = self._containers.get(id(items))
        if container is None:
            if len(items) > _MOST_FOLLOWED_ITEMS:
                return None
            container = self._containers[id(items)] = Container(name, items, self.step)
            self.log.containers.append(container)
            self._note_holders(container, container.slots)
        if self._bound.get((name, id(code))) is not container:
            self._bound[name, id(code)] = container
            self.log.bindings.append(ContainerBinding(self.step, name, code, container))
        return container

    def container_at(self, path: Path, scope: Scope) -> Container | None:
        return self.container(self.name_of(path, scope), path.value(scope), scope.frame.f_code)

    def name_of(self, path: Path, scope: Scope) -> str:
        """`line.people` for `self.people`, inside a method that was called as `line.join()`."""
        if path.owner and (owner := self._object_names.get(id(path.owner(scope)))):
            return f"{owner}.{path.text.rpartition('.')[2]}"
        return path.text

    def watch(self, touch: Touch, scope: Scope) -> Watched | None:
        value = touch.path.value(scope)
        if touch.edit is Edit.CALL:
            return self._watch_method(touch, value)
        if items_inside(value) is None:
            if touch.edit is not Edit.PASS and id(value) not in self._object_names:
                self._name_object(touch.path.text, value)
            return None
        if touch.edit is Edit.ASSIGN and self._is_part_of_a_grid(value):
            return None
        name = self.name_of(touch.path, scope)
        container = self.container(name, value, scope.frame.f_code)
        if container is None:
            return None
        if len(container.value) != len(container.slots):  # as when a defaultdict is read
            container.is_sure = False
        operand = touch.operand(scope) if touch.operand else UNKNOWN
        return Watched(container, name, touch, real_edit(touch.edit, value), operand)

    def _watch_method(self, touch: Touch, method: Any) -> Watched | None:
        if type(method) is not BuiltinMethodType:
            return None
        container = self._containers.get(id(method.__self__))
        if container is None:
            return None
        is_a_plain_pop = method.__name__ == "pop" and touch.operand is None
        edit = Edit.POP_LAST if is_a_plain_pop else METHODS.get(method.__name__, Edit.OTHER)
        return Watched(container, container.name, touch, real_edit(edit, container.value), UNKNOWN)

    def look(self, watched: Watched, frame: FrameType, lap: Lap | None, is_done: bool) -> None:
        container, edit, step = watched.container, watched.edit, self.step
        if edit is Edit.REBIND:
            self._take_over(container, items_inside(watched.touch.path.value(Scope(frame))))
        size = len(container.value)
        if size > _MOST_FOLLOWED_ITEMS and size > 3 * self.largest_grid:
            raise Stop(Reason.MEMORY)
        if difference := container.look(step, edit, watched.operand, is_done):
            container.has_changed = True
            change = Change(step, container, watched.name, watched.touch, edit, lap, *difference)
            self.log.changes.append(change)
            self._note_holders(container, difference.new)
        if edit is not Edit.ASSIGN and (difference or edit is Edit.SHUFFLE):
            self.look_inside(container.value)

    def grid(self, name: str, value: Any, *, is_given: bool = False) -> FollowedGrid | None:
        grid = self._grids.get(id(value))
        if grid is None and (shape := shape_if_grid(value)):
            grid = self._grids[id(value)] = FollowedGrid(name, value, shape, self.step, is_given)
            self.log.grids.append(grid)
            self.largest_grid = max(self.largest_grid, shape[0] * shape[1])
        return grid

    def notice_given_grids(self, name: str, value: Any) -> None:
        """In an argument or a global, or in its attributes."""
        if not self.grid(name, value, is_given=True) and is_students_object(value):
            for attribute, part in attributes_of(value).items():
                self.grid(f"{name}.{attribute}", part, is_given=True)

    def note_access(self, lookup: Lookup, scope: Scope, is_new_statement: bool) -> Cell | None:
        """Returns the cell, if this is a look into a grid."""
        cell = as_pair(lookup.indexes(scope))
        if cell is None:
            return None
        value = lookup.grid.value(scope)
        if isinstance(value, dict) and id(value) in self._containers and not self._is_fixed(value):
            return None
        grid = self.grid(lookup.grid.text, value)
        if grid is None:
            return None
        grid.names.add(lookup.grid.text)
        if lookup.is_evidence:
            is_sure = is_new_statement and _is_reached(lookup, cell, scope)
            grid.accesses.append(Access(self.step, cell, is_sure))
        return cell

    def look_inside(self, changed: Any, written: Cell | None = None) -> None:
        """At the grids and the items of which this list or object may be a part."""
        for container, slot in self._holders.get(id(changed), ()):
            container.refresh(self.step, slot)
        grids = self.log.grids
        if len(grids) > _NEWEST_GRIDS:
            grids = grids[-_NEWEST_GRIDS:] + [g for g in grids[:_NEWEST_GRIDS] if g.is_given]
        for grid in grids:
            if changed is UNKNOWN:
                grid.look_at_all(self.step)
            else:
                grid.look_at_part(self.step, changed, written)

    def _note_holders(self, container: Container, slots: list[Slot]) -> None:
        for slot in slots:
            if slot.item is not slot.original and may_change(slot.item):
                parts = slot.original if isinstance(slot.original, tuple) else ()
                for part in (slot.original, *parts):
                    self._holders[id(part)].append((container, slot))

    def _is_fixed(self, cells: dict[Any, Any]) -> bool:
        """A dict of the cells seen so far can fill a rectangle by chance."""
        return not self._containers[id(cells)].has_changed

    def _is_part_of_a_grid(self, value: Any) -> bool:
        if type(value) not in (list, dict):
            return False
        return any(grid.has_row(value) for grid in self.log.grids[-_NEWEST_GRIDS:])

    def _name_object(self, name: str, value: Any) -> None:
        if "[" not in name and is_students_object(value):
            self._object_names[id(value)] = name

    def _take_over(self, container: Container, successor: Any) -> None:
        if type(successor) is type(container.value) and id(successor) not in self._containers:
            del self._containers[id(container.value)]
            container.value = successor
            self._containers[id(successor)] = container


def _is_reached(lookup: Lookup, cell: Cell, scope: Scope) -> bool:
    """Working out `a and grid[r][c]` is slow. It matters most where an index is negative."""
    if lookup.conditions is None or (lookup.conditions and min(cell) >= 0):
        return False
    return all(truth_of(each.test(scope)) is each.must_be for each in lookup.conditions)
