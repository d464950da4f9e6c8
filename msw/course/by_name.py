"""`msw.check` and `msw.watch`: where a name is looked up among the lessons' exercises.

The checker knows no one exercise, and the stepper no right answer. Here a function gets its
exercise, a name its solution, and a function that is watched with no `args=` its arguments.
"""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from os import PathLike
from types import FunctionType
from typing import Any
from weakref import WeakKeyDictionary

from msw.board.match import MAX_BOARD_SIDE
from msw.checker.attempt import attempt_at
from msw.checker.case import BOARD_NAMES, FLOOD, Board, Case
from msw.checker.check import verdict_on
from msw.checker.exercise import Exercise
from msw.checker.report import Report
from msw.common.language import say
from msw.course.boards import DEMO, DEMO_START
from msw.course.catalog import EXERCISES, exercise_named, reference_of
from msw.course.given_floods import flood_fill, stack_fill
from msw.engine.arguments import one_of, valid_cell, valid_shape, wrong_kind
from msw.engine.cells import Cell
from msw.engine.field import Field
from msw.running.display import brief
from msw.running.functions import (
    Function,
    name_of,
    namespace,
    parameter_names,
    plain,
    takes,
)
from msw.running.programs import function_or_program, is_a_file, is_program
from msw.stepper.demonstration import Demonstration, OnABoard, good_start
from msw.stepper.setting import Names, Setting
from msw.stepper.stepper import Stepper
from msw.stepper.trace import own_setting, record

MOST_RUNS = 3
_TRIALS = 3
_FLOODS: dict[str, Function] = {"queue": flood_fill, "stack": stack_fill}
_MAIN_EXERCISES = ("place_mines", "neighbors", "count_neighbors", "flood_fill", "distances")
_BUILT_IN = _FLOODS | {name: reference_of(name) for name in _MAIN_EXERCISES}

Watchable = Function | str | PathLike[str]

# So that what was checked can be watched, whatever it and its parameters are called.
_LAST_CHECKED_AS: WeakKeyDictionary[FunctionType, Exercise] = WeakKeyDictionary()


def check(fn: Function | str | PathLike[str], *, exercise: str | Exercise | None = None) -> Report:
    """Check a function, or a program's file. By default, the exercise is that of its name."""
    named = EXERCISES.get(exercise) if isinstance(exercise, str) else exercise
    if is_a_file(fn) and not (isinstance(named, Exercise) and named.stdin):
        raise ValueError(say("teacher.file_needs_stdin", value=brief(exercise)))
    fn = function_or_program(fn)
    if exercise is None:
        exercise = _exercise_of(fn) or name_of(fn)
        if isinstance(exercise, str) and exercise not in EXERCISES:
            names = ", ".join(EXERCISES)
            raise ValueError(say("teacher.which_exercise", name=exercise, names=names))
    if not isinstance(exercise, Exercise):
        exercise = EXERCISES[one_of("exercise", exercise, EXERCISES)]
    if inner := plain(fn):
        _LAST_CHECKED_AS[inner] = exercise
    return Report(verdict_on(fn, exercise, exercise_named))


def _exercise_of(fn: Function) -> Exercise | None:
    """That of the function's own name, or else of a name that it also goes by."""
    aliases = [name for name in EXERCISES if namespace(fn).get(name) is fn]
    named = (exercise_named(name, fn) for name in [name_of(fn), *aliases])
    return next((exercise for exercise in named if exercise), None)


def watch(
    fn: Watchable | Sequence[Watchable] | None = None,
    field: Field | None = None,
    start: Cell | None = None,
    *,
    args: Sequence[Any] | None = None,
    stdin: str | None = None,
    queue: str | None = None,
    opened: str | None = None,
    grid: str | None = None,
    source: bool = True,
    teszt: bool = False,
) -> Stepper:
    """Step through `fn(*args)`, or through a function on a board. A list plays side by side.

    In place of a function, "queue" and "stack" are the built-in floods, and the name of one of
    the five exercises is its solution. A program's file will do too. `stdin` is a text to read.
    """
    functions = _functions(fn)
    names = Names(queue, opened, grid)
    reads_by_itself = is_program(functions[0]) or _takes_nothing(functions[0])
    if args is not None or stdin is not None or reads_by_itself:
        own = own_setting(args, stdin, field, start)
        # Side by side, each must begin from the same state. Only the last gets the real arguments.
        copies = [Setting(deepcopy(own.calls), typed=own.typed) for _ in functions[:-1]]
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
    several: list[Any] = list(given) if isinstance(given, list | tuple) else [given]
    if not 1 <= len(several) <= MOST_RUNS:
        raise ValueError(say("stepper.how_many", most=MOST_RUNS, value=len(several)))
    return [_function(one) for one in several]


def _function(given: Watchable) -> Function:
    if isinstance(given, str) and not is_a_file(given):
        return _BUILT_IN[one_of("fn", given, _BUILT_IN)]
    return function_or_program(given)


def _takes_nothing(fn: Function) -> bool:
    """As a `main` does. One that was checked is watched on an input of its exercise."""
    return takes(fn, 0) and not takes(fn, 1) and not _known_exercise(fn)


def _demonstration(
    functions: list[Function], field: Field | None, start: Cell | None
) -> Demonstration:
    if not isinstance(field, Field | None):
        raise wrong_kind("field", field, "a_field")
    if start is None:
        start = good_start(field) if field else DEMO_START
    field = field or DEMO
    start = valid_cell(start, valid_shape(*field.shape, MAX_BOARD_SIDE))
    names = [_names_on_a_board(fn) for fn in functions]
    settings: list[OnABoard] = [partial(_setting_on, each) for each in names]
    demonstration = Demonstration(functions, settings, field, start, FLOOD in names, _FLOODS)
    return demonstration.started_at(start)  # which refuses a flood from a mine


def _setting_on(names: Sequence[str], field: Field, start: Cell) -> Setting:
    return Case(Board(field.mines, start).arguments(names), names).setting()


def _own_case(fn: Function) -> Case | None:
    """An input of its exercise, if that takes more than a board, as `new_neighbors` does."""
    exercise = _known_exercise(fn)
    if exercise is None or exercise.cases[0].is_only_a_board:
        return None
    return exercise.probes[-1]


def _names_on_a_board(fn: Function) -> tuple[str, ...]:
    """What its arguments are: by its exercise, by its parameters, by a trial, or else a flood's."""
    exercise = _known_exercise(fn)
    if exercise and exercise.cases[0].is_only_a_board:
        return tuple(exercise.parameters)
    names = parameter_names(fn)
    if {"rows", "cols"} <= set(names) <= BOARD_NAMES:
        return tuple(names)
    if not takes(fn, len(FLOOD)) and (exercise := _exercise_by_trial(fn)):
        return tuple(exercise.parameters)
    return FLOOD


def _known_exercise(fn: Function) -> Exercise | None:
    """The one that it was last checked as, or else the one that it has the name of."""
    inner = plain(fn)
    if inner and inner in _LAST_CHECKED_AS:
        return _LAST_CHECKED_AS[inner]
    return _exercise_of(fn)


def _exercise_by_trial(fn: Function) -> Exercise | None:
    """The main exercise for which it has the right number of parameters, and gives a result."""
    for exercise in map(EXERCISES.__getitem__, _MAIN_EXERCISES):
        if takes(fn, len(exercise.parameters)):
            attempts = [attempt_at(exercise, fn, case) for case in exercise.probes[:_TRIALS]]
            if any(attempt.got is not None for attempt in attempts):
                return exercise
    return None
