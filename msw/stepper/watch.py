"""`msw.watch`: checks its arguments, and decides what to call each function with."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from msw.board.limits import MAX_BOARD_SIDE
from msw.checker.boards import DEMO, DEMO_START
from msw.common.language import say
from msw.course.catalog import EXERCISES
from msw.engine.arguments import one_of, valid_cell, valid_shape, wrong_kind
from msw.engine.cells import Cell
from msw.engine.field import Field
from msw.running.functions import Function, valid_function
from msw.stepper.calling import own_case
from msw.stepper.demonstration import FLOODS, Demonstration, good_start
from msw.stepper.setting import Names, Setting
from msw.stepper.stepper import Options, Stepper
from msw.stepper.trace import own_setting, record

MOST_RUNS = 3
_MAIN_EXERCISES = ("place_mines", "neighbors", "count_neighbors", "flood_fill", "distances")
_BUILT_IN = FLOODS | {name: EXERCISES[name].reference for name in _MAIN_EXERCISES}

Watchable = Function | str


def watch(
    fn: Watchable | Sequence[Watchable] | None = None,
    field: Field | None = None,
    start: Cell | None = None,
    *,
    args: Sequence[Any] | None = None,
    queue: str | None = None,
    opened: str | None = None,
    grid: str | None = None,
    source: bool = True,
    teszt: bool = False,
) -> Stepper:
    """Step through `fn(*args)`, or through a function on a board. A list plays side by side.

    In place of a function, "queue" and "stack" are the built-in floods, and the name of one of
    the five exercises is its solution.
    """
    functions = _functions(fn)
    options = Options(Names(queue, opened, grid), source, teszt)
    if args is not None:
        setting = own_setting(args, field, start)
        # Side by side, each must begin from the same state. Only the last gets the real arguments.
        copies = [Setting(deepcopy(setting.calls)) for _ in functions[:-1]]
        runs = zip(functions, [*copies, setting], strict=True)
        return Stepper([record(each, own, options.names) for each, own in runs], options)
    if field is None and start is None and (case := own_case(functions[0])):
        return Stepper([record(each, case.setting(), options.names) for each in functions], options)
    if not isinstance(field, Field | None):
        raise wrong_kind("field", field, "a_field")
    if start is None:
        start = good_start(field) if field else DEMO_START
    field = field or DEMO
    start = valid_cell(start, valid_shape(*field.shape, MAX_BOARD_SIDE))
    demonstration = Demonstration.of(functions, field, start)
    return Stepper(demonstration.traces(options.names), options, demonstration)


def _functions(given: Watchable | Sequence[Watchable] | None) -> list[Function]:
    if given is None:
        given = "queue"
    several = list(given) if isinstance(given, list | tuple) else [given]
    if not 1 <= len(several) <= MOST_RUNS:
        raise ValueError(say("stepper.how_many", most=MOST_RUNS, value=len(several)))
    return [_function(one) for one in several]


def _function(given: object) -> Function:
    if isinstance(given, str):
        return _BUILT_IN[one_of("fn", given, _BUILT_IN)]
    return valid_function("fn", given)
