"""Works out what to call a function with, when `msw.watch` is given no arguments for it."""

from msw.checker.case import FLOOD, Case, Kind, Kinds, fits_a_board
from msw.checker.check import last_checked_as
from msw.checker.naming import kinds_by_name
from msw.checker.spec import Spec
from msw.course.catalog import EXERCISES, is_exercise
from msw.running.functions import Function, name_of, namespace, parameter_names, plain, takes

_TRIALS = 3


def own_case(fn: Function) -> Case | None:
    """An input of its exercise, if that takes more than a board, as `new_neighbors` does."""
    spec = _known_spec(fn)
    if spec is None or _is_about_a_board_alone(spec):
        return None
    return spec.probes()[-1]


def kinds_on_a_board(fn: Function) -> Kinds:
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
    is_a_lessons = spec.own_advice is None
    return fits_a_board(spec.kinds if is_a_lessons else spec.small_cases[0].kinds)


def _known_spec(fn: Function) -> Spec | None:
    """The exercise that it was last checked as, or else the one that it has the name of."""
    aliases = [name for name in EXERCISES if namespace(fn).get(name) is fn]
    named = [EXERCISES[name] for name in [name_of(fn), *aliases] if is_exercise(name, fn)]
    return last_checked_as(fn) or next(iter(named), None)


def _spec_by_trial(fn: Function) -> Spec | None:
    """The main exercise for which it has the right number of parameters, and gives a result."""
    for spec in EXERCISES.values():
        if spec.larger and takes(fn, len(spec.kinds)):
            attempts = [spec.judge.attempt(fn, case) for case in spec.probes()[:_TRIALS]]
            if any(attempt.got is not None for attempt in attempts):
                return spec
    return None
