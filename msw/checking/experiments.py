"""Mistakes that any exercise can have. Most are found by an experiment: what makes it right?"""

import inspect
from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack
from copy import copy, deepcopy
from functools import partial
from itertools import combinations, islice, permutations
from typing import Any

import numpy as np

from msw.exercises.attempt import Attempt, Fault, Form
from msw.exercises.case import Kind
from msw.exercises.mistakes import Evidence, Mistake, Mistakes
from msw.running.functions import Function, namespace, plain
from msw.running.reach import lasting_values, used_globals
from msw.running.results import Unreadable, as_table, settled, shape_of
from msw.running.run import Reason
from msw.running.surroundings import swapped

WRONG_PARAMETERS = "wrong-parameters"
FIRST = Mistakes()  # tried before anything else

_MOST_ORDERS = 24
_MOST_SUSPECTS = 6
_MUTABLE = (list, set, dict, deque, np.ndarray)


def with_globals(fn: Function, swaps: dict[str, Any], *args: Any) -> Any:
    with swapped(namespace(fn), swaps):
        return settled(fn(*args))


@FIRST.add(WRONG_PARAMETERS)
def takes_another_number_of_arguments(evidence: Evidence) -> bool:
    if not _has_a_signature(evidence):
        return False
    try:
        inspect.signature(evidence.fn).bind(*evidence.failure.case.args)
    except TypeError:
        return True
    return False


@FIRST.add(WRONG_PARAMETERS)
def takes_the_start_alone(evidence: Evidence) -> bool:
    case = evidence.failure.case
    if Kind.START not in case.kinds or not _always_raises(evidence):
        return False
    return evidence.attempt(case, lambda *_: evidence.fn(*case.given(Kind.START))).run.returned


@FIRST.add(WRONG_PARAMETERS)
def takes_them_in_another_order(evidence: Evidence) -> bool:
    def reordered(order: Sequence[int], *args: Any) -> Any:
        return evidence.fn(*(args[place] for place in order))

    if not _always_raises(evidence):
        return False
    places = range(len(evidence.failure.case.args))
    other_orders = islice(permutations(places), 1, _MOST_ORDERS)
    return any(evidence.is_cured_by(partial(reordered, order)) for order in other_orders)


def _has_a_signature(evidence: Evidence) -> bool:
    """A built-in function, such as max, may have none."""
    return plain(evidence.fn) is not None


def _always_raises(evidence: Evidence) -> bool:
    return _has_a_signature(evidence) and all(attempt.run.error for attempt in evidence.attempts)


@FIRST.add("state-kept-between-calls")
def answers_differently_the_second_time(evidence: Evidence) -> bool:
    failure = evidence.failure
    if not (_lasting_containers(evidence.fn) and failure.expected):
        return False
    again = evidence.attempt(failure.case).got
    return bool(again and again != failure.got)


@FIRST.add("state-kept-between-calls")
def right_when_its_containers_are_emptied(evidence: Evidence) -> bool:
    def afresh(containers: Sequence[Any], *args: Any) -> Any:
        with ExitStack() as afterwards:
            for container in containers:
                afterwards.callback(_refill, container, copy(container))
                _refill(container, _as_before_any_call(container))
            return deepcopy(settled(evidence.fn(*args)))

    suspects = _lasting_containers(evidence.fn)[:_MOST_SUSPECTS]
    groups = [*combinations(suspects, 1), *combinations(suspects, 2)]
    return any(evidence.is_cured_by(partial(afresh, group)) for group in groups)


def _lasting_containers(fn: Function) -> list[Any]:
    return [value for value in lasting_values(fn) if isinstance(value, _MUTABLE)]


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


@FIRST.add("returns-none-sometimes")
def returns_something_elsewhere(evidence: Evidence) -> bool:
    has_results = any(attempt.run.value is not None for attempt in _returned(evidence))
    return returns_nothing(evidence) and has_results


@FIRST.add("marks-board-returns-nothing")
def changes_its_input_instead(evidence: Evidence) -> bool:
    changes_it = any(attempt.changed_input for attempt in _returned(evidence))
    return returns_nothing(evidence) and changes_it


@FIRST.add("returns-none")
def returns_nothing(evidence: Evidence) -> bool:
    return evidence.failure.fault is Fault.NOTHING


@FIRST.add("flat-result")
def returns_bare_numbers(evidence: Evidence) -> bool:
    if evidence.failure.fault is not Fault.UNREADABLE:
        return False
    results = [attempt.run.value for attempt in _returned(evidence)]
    lists = [result for result in results if isinstance(result, list)]
    return {type(item) for items in lists for item in items} == {int}


@FIRST.add("returns-grid")
def returns_the_board_for_its_cells(evidence: Evidence) -> bool:
    if evidence.judge.form not in (Form.CELLS, Form.DICT) or not evidence.failure.run.returned:
        return False
    return all(_has_the_boards_shape(attempt) for attempt in _returned(evidence))


def _has_the_boards_shape(attempt: Attempt) -> bool:
    try:
        shape = shape_of(as_table(attempt.run.value))
    except Unreadable:
        return False
    return shape is not None and shape == attempt.case.shape


def _right_with_a_global_replaced_by_the_board(evidence: Evidence) -> bool:
    known = used_globals(evidence.fn)

    def on_our_board(name: str, *args: Any) -> Any:
        swaps = {name: args[0]} | _resized(known, known[name], args[0])
        return with_globals(evidence.fn, swaps, *args)

    if not evidence.failure.case.counts:
        return False
    suspects = [name for name in known if isinstance(known[name], list | set | np.ndarray)]
    return any(evidence.is_cured_by(partial(on_our_board, name)) for name in suspects)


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


GLOBAL_BOARD = Mistake("global-board", _right_with_a_global_replaced_by_the_board)
ENDLESS_LOOP = Mistake("endless-loop", _ran_out_of_steps)
