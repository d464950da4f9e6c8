"""Names a failure's cause from behavior alone. Where nothing fits the evidence, it names none."""

import inspect
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, islice, permutations
from typing import Any

import numpy as np

from msw.checker.attempt import Attempt, Fault, Form
from msw.checker.case import Case, Kind
from msw.checker.mistakes import PROBE_STEPS, Evidence, KnownMistake, Mistakes
from msw.checker.search import shrunk
from msw.checker.spec import Spec
from msw.running.budget import Deadline
from msw.running.copies import copy_of, snapshot
from msw.running.functions import Function, namespace, parameter_names, plain
from msw.running.reach import lasting_values, used_globals
from msw.running.results import Unreadable, as_table, settled, shape_of
from msw.running.run import Reason
from msw.running.surroundings import swapped

_PROBE_SECONDS = 2


@dataclass(frozen=True)
class Diagnosis:
    """What is known about one function's failure."""

    spec: Spec
    evidence: Evidence
    mistake: str | None
    telling: Attempt  # the smallest on which the mistake can be seen


def diagnose(fn: Function, spec: Spec, failure: Attempt) -> Diagnosis:
    evidence = gather_evidence(fn, spec, failure)
    if failure.run.stopped is Reason.MEMORY:  # each experiment would fill the memory again
        return Diagnosis(spec, evidence, None, failure)
    known = Mistakes(*GENERAL, *spec.mistakes, ENDLESS_LOOP)
    with swapped(namespace(fn), dict(namespace(fn))):  # an experiment must not leave its own there
        mistake = known.first_in(evidence)
    return Diagnosis(spec, evidence, mistake, _most_telling(spec, evidence))


def gather_evidence(fn: Function, spec: Spec, failure: Attempt) -> Evidence:
    probes = spec.probes()
    probed = []
    deadline = Deadline(_PROBE_SECONDS)
    for case in probes:
        probed.append(spec.judge.attempt(fn, case, PROBE_STEPS))
        if deadline.has_passed() or probed[-1].run.stopped is Reason.MEMORY:
            break
    return Evidence(fn, spec.judge, failure, probes, probed)


def _most_telling(spec: Spec, evidence: Evidence) -> Attempt:
    """A crash on a tiny board shows little, if a larger one has a wrong result to look at."""

    def wrong_result_on(case: Case) -> Attempt | None:
        attempt = evidence.attempt(case)
        return attempt if attempt.fault is Fault.DIFFERS else None

    failure = evidence.failure
    with_results = [attempt for attempt in evidence.probed if attempt.fault is Fault.DIFFERS]
    if failure.fault is not Fault.CRASH or failure.case.shape is None or not with_results:
        return failure
    best = min(with_results, key=lambda attempt: attempt.case.size)
    deadline = Deadline(_PROBE_SECONDS)
    for case in spec.small_cases:
        if case.size >= best.case.size or deadline.has_passed():
            break
        if attempt := wrong_result_on(case):
            return attempt
    return shrunk(best, wrong_result_on, deadline) if spec.larger else best


# ---- Mistakes that any exercise can have ----
# Most are found by an experiment: what makes the function right?


WRONG_PARAMETERS = "wrong-parameters"
GENERAL = Mistakes()  # tried before an exercise's own

_MOST_ORDERS = 24
_MOST_SUSPECTS = 6


def _with_globals(fn: Function, swaps: dict[str, Any], *args: Any) -> Any:
    with swapped(namespace(fn), swaps):
        return settled(fn(*args))


@GENERAL.add(WRONG_PARAMETERS)
def takes_another_number_of_arguments(evidence: Evidence) -> bool:
    if not _has_a_signature(evidence):
        return False
    try:
        inspect.signature(evidence.fn).bind(*evidence.failure.case.args)
    except TypeError:
        return True
    return False


@GENERAL.add(WRONG_PARAMETERS)
def takes_the_start_alone(evidence: Evidence) -> bool:
    case = evidence.failure.case
    if Kind.START not in case.kinds or not _may_misread_its_arguments(evidence):
        return False
    return evidence.attempt(case, lambda *_: evidence.fn(*case.given(Kind.START))).run.returned


@GENERAL.add(WRONG_PARAMETERS)
def takes_them_in_another_order(evidence: Evidence) -> bool:
    def reordered(order: Sequence[int], *args: Any) -> Any:
        return evidence.fn(*(args[place] for place in order))

    if not _may_misread_its_arguments(evidence):
        return False
    places = range(len(evidence.failure.case.args))
    other_orders = islice(permutations(places), 1, _MOST_ORDERS)
    return any(evidence.is_cured_by(partial(reordered, order)) for order in other_orders)


def _has_a_signature(evidence: Evidence) -> bool:
    """A built-in function, such as max, may have none."""
    return plain(evidence.fn) is not None


def _may_misread_its_arguments(evidence: Evidence) -> bool:
    """It always raises an error, and its first line is not that of the task."""
    if not _has_a_signature(evidence):
        return False
    if parameter_names(evidence.fn) == parameter_names(evidence.judge.reference):
        return False
    return all(attempt.run.error for attempt in evidence.attempts)


@GENERAL.add("state-kept-between-calls")
def answers_differently_with_its_containers_emptied(evidence: Evidence) -> bool:
    if evidence.failure.expected is None:  # many answers are right, so two may well differ
        return False
    case = replace(evidence.failure.case, seed=0)  # so that chance makes no difference
    for containers in evidence.found_by(_containers_that_it_fills):
        with_leftovers = evidence.attempt(case)
        with _emptied(containers):
            without = evidence.attempt(case)
        if without.got != with_leftovers.got:
            return True
    return False


@GENERAL.add("state-kept-between-calls")
def right_when_its_containers_are_emptied(evidence: Evidence) -> bool:
    def afresh(containers: Sequence[Any], *args: Any) -> Any:
        with _emptied(containers):
            return copy_of(settled(evidence.fn(*args)))

    groups = evidence.found_by(_containers_that_it_fills)
    return any(evidence.is_cured_by(partial(afresh, group)) for group in groups)


def _containers_that_it_fills(evidence: Evidence) -> list[Sequence[Any]]:
    """Those that outlive a call, alone and in pairs. A list that it only reads keeps no state."""
    suspects = list(filter(_can_be_emptied, lasting_values(evidence.fn)))[:_MOST_SUSPECTS]
    groups = [*combinations(suspects, 1), *combinations(suspects, 2)]
    return [group for group in groups if _fills_each(evidence, group)]


def _can_be_emptied(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return bool(value.flags.writeable)
    return isinstance(value, list | set | dict | deque)


def _fills_each(evidence: Evidence, containers: Sequence[Any]) -> bool:
    with _emptied(containers):
        before = [snapshot(container) for container in containers]
        evidence.attempt(evidence.failure.case)
        after = [snapshot(container) for container in containers]
    return all(old != new for old, new in zip(before, after, strict=True))


@contextmanager
def _emptied(containers: Sequence[Any]) -> Iterator[None]:
    with ExitStack() as afterwards:
        for container in containers:
            afterwards.callback(_refill, container, copy(container))
            _refill(container, _as_before_any_call(container))
        yield


def _as_before_any_call(container: Any) -> Any:
    if isinstance(container, np.ndarray):
        return 0
    if isinstance(container, list) and all(isinstance(row, list) for row in container):
        return [[False] * len(row) for row in container]
    return ()


def _refill(container: Any, contents: Any) -> None:
    if isinstance(container, np.ndarray):
        container[...] = contents
    elif isinstance(container, set | dict):
        container.clear()
        container.update(contents)
    else:
        container.clear()
        container.extend(contents)


def _returned(evidence: Evidence) -> list[Attempt]:
    return [attempt for attempt in evidence.attempts if attempt.run.returned]


@GENERAL.add("returns-none-sometimes")
def returns_something_elsewhere(evidence: Evidence) -> bool:
    has_results = any(attempt.run.value is not None for attempt in _returned(evidence))
    return returns_nothing(evidence) and has_results


@GENERAL.add("marks-board-returns-nothing")
def changes_its_input_instead(evidence: Evidence) -> bool:
    changes_it = any(attempt.changed_input for attempt in _returned(evidence))
    return returns_nothing(evidence) and changes_it


@GENERAL.add("returns-none")
def returns_nothing(evidence: Evidence) -> bool:
    return evidence.failure.fault is Fault.NOTHING


@GENERAL.add("flat-result")
def returns_bare_numbers(evidence: Evidence) -> bool:
    failure = evidence.failure
    if evidence.judge.form not in (Form.CELLS, Form.GRID) or failure.fault is not Fault.UNREADABLE:
        return False
    results = [attempt.run.value for attempt in _returned(evidence)]
    if not all(isinstance(result, list) for result in results):
        return False
    return {type(item) for result in results for item in result} == {int}


@GENERAL.add("returns-grid")
def returns_the_board_for_its_cells(evidence: Evidence) -> bool:
    if evidence.judge.form not in (Form.CELLS, Form.DICT) or not evidence.failure.run.returned:
        return False
    returned = _returned(evidence)
    if not all(_has_the_boards_shape(attempt) for attempt in returned):
        return False
    return any(attempt.got is None for attempt in returned)  # two columns may be a list of cells


def _has_the_boards_shape(attempt: Attempt) -> bool:
    try:
        shape = shape_of(as_table(attempt.run.value))
    except Unreadable:
        return False
    return shape is not None and shape == attempt.case.shape


@GENERAL.add("global-board")
def right_with_a_global_replaced_by_the_board(evidence: Evidence) -> bool:
    known = used_globals(evidence.fn)

    def on_our_board(name: str, *args: Any) -> Any:
        swaps = {name: args[0]} | _resized(known, known[name], args[0])
        return _with_globals(evidence.fn, swaps, *args)

    def on_no_board(name: str, *args: Any) -> Any:
        swaps: dict[str, Any] = {name: []} | _resized(known, known[name], args[0])
        return _with_globals(evidence.fn, swaps, *args)

    def stands_for_the_board(name: str) -> bool:
        """If an empty list cures it too, then the global was only in the way."""
        if not evidence.is_cured_by(partial(on_our_board, name)):
            return False
        return not evidence.is_cured_by(partial(on_no_board, name))

    case = evidence.failure.case
    if not case.counts or case.kinds[0] not in (Kind.COUNTS, Kind.MINES):
        return False
    suspects = [name for name in known if isinstance(known[name], list | set | np.ndarray)]
    return any(map(stands_for_the_board, suspects))


def _resized(known: dict[str, Any], old_board: Any, new_board: Any) -> dict[str, int]:
    """New values for the globals that hold the old board's number of rows or columns."""
    try:
        old, new = shape_of(as_table(old_board)), shape_of(as_table(new_board))
    except Unreadable:  # a set of mines has no size
        return {}
    if old is None or new is None:
        return {}
    new_side = {old[1]: new[1], old[0]: new[0]}
    numbers = {name: value for name, value in known.items() if type(value) is int}
    return {name: new_side[value] for name, value in numbers.items() if value in new_side}


def _ran_out_of_steps(evidence: Evidence) -> bool:
    return evidence.failure.run.stopped is Reason.STEPS


ENDLESS_LOOP = KnownMistake("endless-loop", _ran_out_of_steps)  # tried last
