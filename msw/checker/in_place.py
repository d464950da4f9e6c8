"""The judge of an exercise whose reference returns None: its changed arguments are the answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msw.checker import diagrams
from msw.checker.attempt import Attempt, Fault
from msw.checker.contents import comparable, contents
from msw.checker.diagrams import Diagram
from msw.checker.judge import Comparison, Judge
from msw.checker.tiles import are_grids, tiles_of
from msw.common.language import say
from msw.running.display import brief
from msw.running.functions import Function, name_of
from msw.running.results import by_cell, shape_of
from msw.running.run import Run


@dataclass(frozen=True)
class _Argument:
    """One that is to be changed."""

    name: str
    before: Any
    expected: Any
    got: Any

    @property
    def is_right(self) -> bool:
        return comparable(self.got) == comparable(self.expected)


@dataclass(frozen=True)
class InPlaceJudge(Judge):
    places: Sequence[int]  # of the arguments that the reference changes, on any of the inputs

    def is_unwritten(self, fn: Function) -> bool:
        """`lambda grid: None` returns just what it should here, so it is an answer."""
        return super().is_unwritten(fn) and name_of(fn) != "<lambda>"

    def answer_in(self, run: Run, args: list[Any]) -> Any:
        """The changed argument, or a tuple of them. What the function returns does not matter."""
        changed = tuple(args[place] for place in self._places_in(args))
        return changed[0] if len(changed) == 1 else changed

    def read(self, answer: Any) -> Any:
        return comparable(answer)

    def to_be_kept(self, args: Sequence[Any]) -> list[Any]:
        return [value for place, value in enumerate(args) if place not in self.places]

    def draw(self, attempt: Attempt) -> list[Diagram]:
        drawn = diagrams.of_input(attempt.case)
        for argument in self._arguments(attempt):
            if are_grids([argument.expected]) or are_grids([argument.before]):
                drawn += _after_the_call(argument)
        return drawn

    def compare(self, attempt: Attempt) -> Comparison:
        return self.compare_saying(attempt, self._what_is_wrong(attempt))

    def _what_is_wrong(self, attempt: Attempt) -> str:
        if attempt.fault is Fault.CRASH:
            return attempt.run.explanation()
        if attempt.fault is Fault.DIFFERS:
            for argument in self._arguments(attempt):
                if not argument.is_right:
                    return _difference(argument)
        return say("teacher.changed_otherwise")

    def _places_in(self, args: Sequence[Any]) -> list[int]:
        """An input may leave out an argument that has a default."""
        return [place for place in self.places if place < len(args)]

    def _arguments(self, attempt: Attempt) -> list[_Argument]:
        assert attempt.reference_run
        case = attempt.case
        places = self._places_in(case.args)
        arguments = []
        for number, place in enumerate(places):
            expected, got = attempt.reference_run.value, attempt.run.value
            if len(places) > 1:
                expected = expected[number]
                got = got[number] if attempt.run.returned else None
            arguments.append(_Argument(case.names[place], case.args[place], expected, got))
        return arguments


def _after_the_call(argument: _Argument) -> list[Diagram]:
    expected, got = tiles_of(argument.expected), tiles_of(argument.got)
    if not expected:
        return []
    drawn = [diagrams.of_tiles(say("teacher.expected_after", name=argument.name), expected)]
    if got:
        title = say("teacher.got_after", name=argument.name)
        drawn.append(diagrams.of_compared_tiles(title, got, expected))
    return drawn


def _difference(argument: _Argument) -> str:
    if comparable(argument.got) == comparable(argument.before):
        expected = brief(contents(argument.expected))
        return say("teacher.unchanged", name=argument.name, expected=expected)
    got_tiles, right_tiles = tiles_of(argument.got), tiles_of(argument.expected)
    if are_grids([argument.expected]) and shape_of(got_tiles) == shape_of(right_tiles):
        for (row, col), tile in by_cell(got_tiles).items():
            if comparable(tile) != comparable(right_tiles[row][col]):
                return _should_be(f"{argument.name}[{row}][{col}]", tile, right_tiles[row][col])
    return _should_be(argument.name, argument.got, argument.expected)


def _should_be(name: str, got: Any, expected: Any) -> str:
    got, expected = contents(got), contents(expected)
    return say("teacher.differs_after", name=name, got=brief(got), expected=brief(expected))
