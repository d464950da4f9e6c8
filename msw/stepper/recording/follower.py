"""Keeps track of which containers and grids a run uses, and looks at them when asked."""

from dataclasses import dataclass
from types import CodeType
from typing import Any

from msw.engine.cells import Cell
from msw.running.copies import attributes_of, is_students_object, items_inside
from msw.running.expressions import UNKNOWN, Scope, truth_of
from msw.running.grids import as_pair, shape_if_grid
from msw.running.run import Reason, Stop
from msw.stepper.recording.containers import Container, real_edit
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
        self._bound: dict[str, Container] = {}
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
        if self._bound.get(name) is not container:
            self._bound[name] = container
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
        operand = touch.operand(scope) if touch.operand else UNKNOWN
        return Watched(container, name, touch, real_edit(touch.edit, value), operand)

    def look(self, watched: Watched, scope: Scope, lap: Lap | None, is_done: bool) -> None:
        container, edit = watched.container, watched.edit
        if edit is Edit.REBIND:
            self._take_over(container, items_inside(watched.touch.path.value(scope)))
        if len(container.value) > max(_MOST_FOLLOWED_ITEMS, 3 * self.largest_grid):
            raise Stop(Reason.MEMORY)
        if difference := container.look(self.step, edit, watched.operand, is_done):
            gone, new = difference
            change = Change(self.step, container, watched.name, watched.touch, edit, gone, new, lap)
            self.log.changes.append(change)
        if edit is not Edit.ASSIGN and (difference or edit is Edit.SHUFFLE):
            self.look_at_grids(container.value)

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

    def look_at_grids(self, changed: Any, written: Cell | None = None) -> None:
        for grid in self.log.grids[-_NEWEST_GRIDS:] + self._older_given_grids():
            if changed is UNKNOWN:
                grid.look_at_all(self.step)
            else:
                grid.look_at_part(self.step, changed, written)

    def _older_given_grids(self) -> list[FollowedGrid]:
        return [grid for grid in self.log.grids[:_NEWEST_GRIDS] if grid.is_given]

    def _is_fixed(self, cells: dict[Any, Any]) -> bool:
        """A dict of the cells seen so far can fill a rectangle by chance."""
        return len(self._containers[id(cells)].first) == len(cells)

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
