"""`msw.check` and `msw.watch`: where a name is looked up among the lessons' exercises.

The checker knows no one exercise, and the stepper no right answer. Here a function gets its
exercise, a name its solution, and a function that is watched with no `args=` its arguments.
"""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from types import FunctionType
from typing import Any
from weakref import WeakKeyDictionary

from msw.board.match import MAX_BOARD_SIDE
from msw.checker.boards import DEMO, DEMO_START, Board
from msw.checker.case import FLOOD, Case, Kind, Kinds, fits_a_board
from msw.checker.check import verdict_on
from msw.checker.exercise import Exercise, kinds_by_name
from msw.checker.report import Report
from msw.checker.spec import Spec, is_exercise
from msw.common.language import say
from msw.course.catalog import EXERCISES
from msw.course.given_floods import flood_fill, stack_fill
from msw.engine.arguments import one_of, valid_cell, valid_shape, wrong_kind
from msw.engine.cells import Cell
from msw.engine.field import Field
from msw.running.functions import (
    Function,
    name_of,
    namespace,
    parameter_names,
    plain,
    takes,
    valid_function,
)
from msw.stepper.demonstration import Demonstration, OnABoard, good_start
from msw.stepper.setting import Names, Setting
from msw.stepper.stepper import Stepper
from msw.stepper.trace import own_setting, record

MOST_RUNS = 3
_TRIALS = 3
_FLOODS: dict[str, Function] = {"queue": flood_fill, "stack": stack_fill}
_MAIN_EXERCISES = ("place_mines", "neighbors", "count_neighbors", "flood_fill", "distances")
_BUILT_IN = _FLOODS | {name: EXERCISES[name].reference for name in _MAIN_EXERCISES}

Watchable = Function | str

# So that what was checked can be watched, whatever it and its parameters are called.
_LAST_CHECKED_AS: WeakKeyDictionary[FunctionType, Spec] = WeakKeyDictionary()


def check(fn: Function, *, exercise: str | Exercise | None = None) -> Report:
    """Check a function. The exercise is the one with the function's name, unless it is given."""
    valid_function("fn", fn)
    if isinstance(exercise, Exercise):
        spec = exercise.spec
    else:
        name = exercise or _exercise_name(fn) or name_of(fn)
        spec = EXERCISES[one_of("exercise", name, EXERCISES)]
    if inner := plain(fn):
        _LAST_CHECKED_AS[inner] = spec
    return Report(verdict_on(fn, spec, EXERCISES))


def _exercise_name(fn: Function) -> str | None:
    """The function's own name if that is an exercise's, or else one that it also goes by."""
    if is_exercise(name_of(fn), fn, EXERCISES):
        return name_of(fn)
    return next((name for name in EXERCISES if namespace(fn).get(name) is fn), None)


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
    names = Names(queue, opened, grid)
    if args is not None:
        own = own_setting(args, field, start)
        # Side by side, each must begin from the same state. Only the last gets the real arguments.
        copies = [Setting(deepcopy(own.calls)) for _ in functions[:-1]]
        settings = [*copies, own]
    elif field is None and start is None and (case := _own_case(functions[0])):
        settings = [case.setting() for _ in functions]
    else:
        demonstration = _demonstration(functions, field, start)
        return Stepper(demonstration.traces(names), demonstration, source=source, teszt=teszt)
    runs = zip(functions, settings, strict=True)
    traces = [record(each, setting, names) for each, setting in runs]
    return Stepper(traces, source=source, teszt=teszt)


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


def _demonstration(
    functions: list[Function], field: Field | None, start: Cell | None
) -> Demonstration:
    if not isinstance(field, Field | None):
        raise wrong_kind("field", field, "a_field")
    if start is None:
        start = good_start(field) if field else DEMO_START
    field = field or DEMO
    start = valid_cell(start, valid_shape(*field.shape, MAX_BOARD_SIDE))
    kinds = [_kinds_on_a_board(fn) for fn in functions]
    settings: list[OnABoard] = [partial(_setting_on, each) for each in kinds]
    demonstration = Demonstration(functions, settings, field, start, FLOOD in kinds, _FLOODS)
    return demonstration.started_at(start)  # which refuses a flood from a mine


def _setting_on(kinds: Kinds, field: Field, start: Cell) -> Setting:
    return Case.on(Board(field.mines, start), kinds).setting()


def _own_case(fn: Function) -> Case | None:
    """An input of its exercise, if that takes more than a board, as `new_neighbors` does."""
    spec = _known_spec(fn)
    if spec is None or _is_about_a_board_alone(spec):
        return None
    return spec.probes()[-1]


def _kinds_on_a_board(fn: Function) -> Kinds:
    """As its exercise has them, as its parameters say, as it runs, or else as a flood."""
    spec = _known_spec(fn)
    if spec and _is_about_a_board_alone(spec):
        return spec.kinds
    kinds = kinds_by_name(parameter_names(fn)) if plain(fn) else ()
    if Kind.ROWS in kinds and Kind.COLS in kinds and fits_a_board(kinds):
        return kinds
    if not takes(fn, len(FLOOD)) and (spec := _spec_by_trial(fn)):
        return spec.kinds
    return FLOOD


def _is_about_a_board_alone(spec: Spec) -> bool:
    """A teacher's parameter may have a board's name and hold something else: its case tells."""
    is_a_lessons = spec in EXERCISES.values()
    return fits_a_board(spec.kinds if is_a_lessons else spec.small_cases[0].kinds)


def _known_spec(fn: Function) -> Spec | None:
    """The exercise that it was last checked as, or else the one that it has the name of."""
    inner = plain(fn)
    if inner and inner in _LAST_CHECKED_AS:
        return _LAST_CHECKED_AS[inner]
    name = _exercise_name(fn)
    return EXERCISES[name] if name and is_exercise(name, fn, EXERCISES) else None


def _spec_by_trial(fn: Function) -> Spec | None:
    """The main exercise for which it has the right number of parameters, and gives a result."""
    for spec in EXERCISES.values():
        if spec.larger and takes(fn, len(spec.kinds)):
            attempts = [spec.judge.attempt(fn, case) for case in spec.probes()[:_TRIALS]]
            if any(attempt.got is not None for attempt in attempts):
                return spec
    return None
