"""Known mistakes of any search for the fewest steps."""

from typing import Any

from msw.checker.mistakes import Evidence, Mistakes
from msw.course.graphs.solutions import bfs
from msw.engine.arguments import is_whole

NO_WAY = -1

OF_BFS = Mistakes()
OF_FEWEST_STEPS = Mistakes()  # for a function that returns their number, or NO_WAY


def takes_the_newest(evidence: Evidence) -> bool:
    return evidence.trace(evidence.failure.case).worklist in ("stack", "recursion")


@OF_BFS.add("never-finishes")
def runs_away(evidence: Evidence) -> bool:
    return evidence.failure.run.ran_away


@OF_BFS.add("start-in-pieces")
def looks_up_a_letter_of_the_start(evidence: Evidence) -> bool:
    error, start = evidence.failure.run.error, evidence.failure.case.args[0]
    if not isinstance(error, KeyError) or not isinstance(start, str):
        return False
    return error.args in [(letter,) for letter in start]


@OF_BFS.lookalike("starts-at-one")
def counted_from_one(start: Any, neighbors: Any) -> dict[Any, int]:
    return {node: steps + 1 for node, steps in bfs(start, neighbors).items()}


@OF_BFS.add("detour-by-stack")
def some_nodes_too_far(evidence: Evidence) -> bool:
    got, expected = evidence.failure.got, evidence.failure.expected
    if got is None or got.keys() != expected.keys():
        return False
    start = evidence.failure.case.args[0]
    is_never_too_small = all(got[node] >= expected[node] for node in got)
    return got[start] == 0 and is_never_too_small and takes_the_newest(evidence)


@OF_FEWEST_STEPS.add("no-way-forgotten")
def wrong_only_with_no_way(evidence: Evidence) -> bool:
    """A number of steps is no forgotten answer: that search has found a way that is not there."""
    for attempt in evidence.wrong:
        found_a_way = is_whole(attempt.got) and attempt.got > 0
        if attempt.expected != NO_WAY or found_a_way:
            return False
    return True


@OF_FEWEST_STEPS.add("starts-at-one")
def one_too_many(evidence: Evidence) -> bool:
    with_a_way = [attempt for attempt in evidence.attempts if attempt.expected != NO_WAY]
    return bool(with_a_way) and all(each.got == each.expected + 1 for each in with_a_way)


@OF_FEWEST_STEPS.add("detour-by-stack")
def too_many_steps(evidence: Evidence) -> bool:
    got, expected = evidence.failure.got, evidence.failure.expected
    return is_whole(got) and got > expected > 0 and takes_the_newest(evidence)
