"""The judges of results that hold a graph's nodes, which need not be cells."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any

from msw.checker.attempt import Attempt, Fault
from msw.checker.judge import Comparison, Judge, Quote, beginning
from msw.common.language import say
from msw.course.graphs.inputs import Neighbors
from msw.engine.arguments import is_whole
from msw.running.display import brief
from msw.running.results import Unreadable


@dataclass(frozen=True)
class StepsJudge(Judge):
    """For `bfs(start, neighbors)`, which returns a dict from nodes to their distances."""

    def read(self, answer: Any) -> Any:
        if not isinstance(answer, Mapping) or not all(map(is_whole, answer.values())):
            raise Unreadable
        return dict(answer)

    def compare(self, attempt: Attempt) -> Comparison:
        start, neighbors = attempt.case.args
        calls = [f"neighbors({node!r}) == {near!r}" for node, near in neighbors.graph.items()]
        quotes = [
            Quote(say("searches.graph_from", start=repr(start)), beginning("\n".join(calls))),
            Quote(say("check.expected"), brief(attempt.expected)),
        ]
        if attempt.fault is Fault.DIFFERS:
            quotes.append(Quote(say("check.got"), brief(attempt.got)))
            comparison = self.compare_saying(attempt, _difference(attempt.got, attempt.expected))
        elif attempt.fault is Fault.UNREADABLE:
            sentence = say("searches.no_steps", got=brief(attempt.run.value))
            comparison = self.compare_saying(attempt, sentence)
        elif _uses_neighbors_as_data(attempt):
            comparison = self.compare_saying(attempt, say("searches.not_called"))
        else:
            comparison = super().compare(attempt)
        return replace(comparison, quotes=[*quotes, *comparison.quotes])


@dataclass(frozen=True)
class NamesJudge(Judge):
    """For a function of a dict of friends and a name. It returns names, in any order."""

    def read(self, answer: Any) -> Any:
        is_a_collection = isinstance(answer, Sequence | Set) and not isinstance(answer, str)
        if not is_a_collection or not all(isinstance(name, str) for name in answer):
            raise Unreadable
        return sorted(answer)

    def compare(self, attempt: Attempt) -> Comparison:
        friends, name = attempt.case.args
        lines = [f"{person!r}: {near!r}" for person, near in friends.items()]
        graph = Quote(say("searches.graph_from", start=repr(name)), beginning("\n".join(lines)))
        comparison = super().compare(attempt)
        return replace(comparison, quotes=[graph, *comparison.quotes])


def _uses_neighbors_as_data(attempt: Attempt) -> bool:
    """Python's own words for that would name a class of ours, which the student has never met."""
    error = attempt.run.error
    return isinstance(error, TypeError | AttributeError) and f"'{Neighbors.__name__}'" in str(error)


def _difference(got: dict[Any, int], expected: dict[Any, int]) -> str:
    for node in expected:
        if node not in got:
            return say("searches.node_missing", node=brief(node), expected=expected[node])
    for node in got:
        if node not in expected:
            return say("searches.node_extra", node=brief(node))
    node = next(node for node in expected if got[node] != expected[node])
    return say("searches.node_differs", node=brief(node), got=got[node], expected=expected[node])
