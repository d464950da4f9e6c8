"""Known mistakes in distances: those of the numbers, and then all those of a flood."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from numbers import Real
from typing import Any

from msw.checker.attempt import Attempt
from msw.checker.mistakes import Evidence, Mistakes
from msw.course.flooding import mistakes as flood_mistakes
from msw.engine.cells import Cell

_OF_THE_NUMBERS = Mistakes()


@dataclass(frozen=True)
class Entry:
    """One cell of a result."""

    cell: Cell
    start: Cell
    got: Any
    expected: int

    @property
    def offsets(self) -> Cell:
        return abs(self.cell[0] - self.start[0]), abs(self.cell[1] - self.start[1])


def _entries(attempt: Attempt) -> list[Entry]:
    start = attempt.case.cell or (0, 0)
    return [Entry(cell, start, got, attempt.expected[cell]) for cell, got in attempt.got.items()]


def _holds_everywhere(evidence: Evidence, test: Callable[[Entry], bool]) -> bool:
    """Whether the cells are always right, and each has a number that passes the test."""
    if not flood_mistakes.opens_the_right_cells(evidence):
        return False
    entries = [entry for attempt in evidence.attempts for entry in _entries(attempt)]
    return all(isinstance(entry.got, Real) and test(entry) for entry in entries)


@_OF_THE_NUMBERS.add("starts-at-one")
def one_too_large(evidence: Evidence) -> bool:
    return _holds_everywhere(evidence, lambda entry: entry.got == entry.expected + 1)


@_OF_THE_NUMBERS.add("start-overwritten")
def wrong_only_at_the_start(evidence: Evidence) -> bool:
    return _holds_everywhere(
        evidence, lambda entry: entry.got == entry.expected or entry.cell == entry.start
    )


@_OF_THE_NUMBERS.add("straight-line-distance")
def follows_from_the_coordinates(evidence: Evidence) -> bool:
    as_a_king = _holds_everywhere(evidence, lambda entry: entry.got == max(entry.offsets))
    as_a_taxi = _holds_everywhere(evidence, lambda entry: entry.got == sum(entry.offsets))
    return as_a_king or as_a_taxi


def _is_never_too_small(entry: Entry) -> bool:
    if entry.cell == entry.start:
        return bool(entry.got == 0)
    return bool(entry.got >= entry.expected)


@_OF_THE_NUMBERS.add("stack-not-queue")
def takes_detours_with_a_stack(evidence: Evidence) -> bool:
    if not _holds_everywhere(evidence, _is_never_too_small):
        return False
    return flood_mistakes.demo_trace(evidence).worklist in ("stack", "recursion")


@_OF_THE_NUMBERS.add("counts-turns-not-rings")
def too_large_but_in_the_right_order(evidence: Evidence) -> bool:
    if not _holds_everywhere(evidence, _is_never_too_small):
        return False
    for attempt in evidence.attempts:
        nearest_first = sorted(_entries(attempt), key=lambda entry: (entry.expected, entry.got))
        if any(nearer.got > further.got for nearer, further in pairwise(nearest_first)):
            return False
    return any(map(_numbers_a_ring_unevenly, evidence.attempts))


def _numbers_a_ring_unevenly(attempt: Attempt) -> bool:
    rings = set(attempt.expected.values())
    rings_with_their_numbers = {(entry.expected, entry.got) for entry in _entries(attempt)}
    return len(rings_with_their_numbers) > len(rings)


KNOWN = Mistakes(*_OF_THE_NUMBERS, *flood_mistakes.KNOWN)
