"""What the source says that each line may do.

Comparing every variable after every line would be far too slow. So the recorder looks only where
these records point. They say where to look: what happened there is always read from the run.
"""

from dataclasses import dataclass, field
from enum import Enum, auto

from msw.running.expressions import Getter


class Edit(Enum):
    """How a line may change a container."""

    APPEND = auto()
    PREPEND = auto()
    ADD = auto()  # to a set or a dict
    POP_FIRST = auto()
    POP_LAST = auto()
    POP_OTHER = auto()  # by a heap's order, or by an index
    GET = auto()  # from a queue.Queue, a LifoQueue or a PriorityQueue
    ASSIGN = auto()  # container[key] = value
    REBIND = auto()  # as in `todo = todo[1:]`: the new container takes the old one's place
    SHUFFLE = auto()  # or sort
    CLEAR = auto()
    OTHER = auto()
    PASS = auto()  # it is an argument of a call, which most often leaves it alone
    CALL = auto()  # it is called, and may be a method, as after `push = queue.append`
    UNSEEN = auto()  # there is no source to ask


@dataclass(frozen=True)
class Path:
    """A way to name a value, such as `queue`, `self.todo` or `levels[-1]`."""

    text: str
    value: Getter
    owner: Getter | None = None  # of an attribute


@dataclass(frozen=True)
class Touch:
    path: Path
    edit: Edit
    operand: Getter | None = None  # the item that is added, or the key that is assigned
    variables: tuple[str, ...] = ()  # those that make up an added item, as in append((r, c))


@dataclass(frozen=True)
class Condition:
    test: Getter
    must_be: bool


@dataclass(frozen=True)
class Lookup:
    """`grid[a][b]`, `grid[a, b]` or `grid[pair]`."""

    grid: Path
    indexes: Getter
    variables: tuple[str, ...]  # those that make up the indexes
    is_written: bool
    is_evidence: bool  # of how the code spells a cell, as both of its indexes vary
    conditions: tuple[Condition, ...] | None  # for the line to get this far; None if unknown


@dataclass(frozen=True)
class Peek:
    """`items[index]`, which may be how the code takes its next item."""

    path: Path
    index: Getter
    is_constant: bool


@dataclass(frozen=True, eq=False)
class Loop:
    outer: "Loop | None"
    is_for: bool = False  # whose head is worked out only once, before the first round
    source: Path | None = None  # what a `for` loop goes through
    targets: tuple[str, ...] = ()  # its variables for one item


@dataclass(eq=False)
class Statement:
    """One statement, or the head of a compound one. Statements that share a line are merged."""

    loop: Loop | None = None  # the innermost. A loop's head belongs to it
    heads_loop: bool = False
    stores: tuple[str, ...] = ()
    searched_for: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by `in`, in each name
    touches: list[Touch] = field(default_factory=list)
    lookups: list[Lookup] = field(default_factory=list)
    inner_lookups: list[Lookup] = field(default_factory=list)  # in a comprehension or a lambda
    peeks: list[Peek] = field(default_factory=list)
    written_owners: list[Getter] = field(default_factory=list)  # whose item or attribute it sets
    needs_a_look_first: bool = False  # whether it has any of the last five
