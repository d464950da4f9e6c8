"""Finds out whether a function's fault is in one of its helpers.

A helper is blamed only if it fails the check of its own exercise, and the function passes with a
right one in its place.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from types import FunctionType

from msw.checker.attempt import Attempt
from msw.checker.search import Hunt
from msw.checker.spec import Catalog, Spec, is_exercise
from msw.running.functions import Function, takes
from msw.running.reach import closure_of, helpers_by_name, with_helpers
from msw.running.surroundings import swapped


@dataclass(frozen=True)
class WrongHelper:
    name: str
    fn: Function
    spec: Spec  # its own exercise
    failure: Attempt  # of that exercise
    goes_by_its_name: bool  # or else msw only guesses which exercise it is


@dataclass(frozen=True)
class Blame:
    helpers: list[WrongHelper]
    is_the_whole_fault: bool  # with right ones in their places, the function passes


def blame_helpers(fn: Function, spec: Spec, failure: Attempt, catalog: Catalog) -> Blame | None:
    wrong = _wrong_helpers(fn, spec, catalog)
    # One that calls a wrong helper fails too, so those that call the fewest come first.
    suspects = sorted(wrong, key=lambda each: len(with_helpers(each.fn)))
    for suspect in suspects:
        if _passes_with_right([suspect], fn, spec, failure):
            return Blame([suspect], is_the_whole_fault=True)
    named = [each for each in suspects if each.goes_by_its_name]
    if len(named) < 2 or not _passes_with_right(named, fn, spec, failure):
        return Blame(named[:1], is_the_whole_fault=False) if named else None
    for suspect in named[::-1]:  # drop each one that the function passes without mending
        others = [each for each in named if each is not suspect]
        if _passes_with_right(others, fn, spec, failure):
            named = others
    return Blame(named, is_the_whole_fault=True)


def _wrong_helpers(fn: Function, spec: Spec, catalog: Catalog) -> Iterator[WrongHelper]:
    for name, helper in helpers_by_name(fn).items():
        for own_spec in _exercises_of(name, helper, catalog):
            if own_spec is not spec and (failure := Hunt(helper, own_spec).first_small_failure()):
                yield WrongHelper(name, helper, own_spec, failure, name == own_spec.name)


def _exercises_of(name: str, helper: Function, catalog: Catalog) -> list[Spec]:
    """The one of its name. Under another name, a common helper's, if it acts like one at all.

    For example, `around(row, col, rows, cols)` that returns a list of cells is taken for
    `neighbors`, unless it is a right solution of another exercise with the same arguments.
    """
    fitting = [spec for spec in catalog.values() if takes(helper, len(spec.kinds))]
    if is_exercise(name, helper, catalog):
        return [spec for spec in fitting if spec.name == name]
    common = [spec for spec in fitting if spec.is_common_helper and _has_the_form_of(spec, helper)]
    alike = [other for other in fitting if any(other.kinds == spec.kinds for spec in common)]
    is_another_exercise = any(Hunt(helper, spec).first_small_failure() is None for spec in alike)
    return [] if is_another_exercise else common


def _has_the_form_of(spec: Spec, helper: Function) -> bool:
    attempt = spec.judge.attempt(helper, spec.probes()[0])
    return bool(attempt.got) and type(attempt.got) is type(attempt.expected)


def _passes_with_right(
    helpers: list[WrongHelper], fn: Function, spec: Spec, failure: Attempt
) -> bool:
    with ExitStack() as afterwards:
        for helper in helpers:
            afterwards.enter_context(_replaced(helper, with_helpers(fn)))
        if spec.judge.attempt(fn, failure.case).fault:
            return False
        hunt = Hunt(fn, spec)
        return hunt.first_small_failure() is None and hunt.is_finished


@contextmanager
def _replaced(helper: WrongHelper, callers: list[FunctionType]) -> Iterator[None]:
    right = helper.spec.reference
    with ExitStack() as afterwards:
        for caller in callers:
            if caller.__globals__.get(helper.name) is helper.fn:
                afterwards.enter_context(swapped(caller.__globals__, {helper.name: right}))
            if closure_of(caller).get(helper.name) is helper.fn and caller.__closure__:
                cell = caller.__closure__[caller.__code__.co_freevars.index(helper.name)]
                afterwards.callback(setattr, cell, "cell_contents", helper.fn)
                cell.cell_contents = right
        yield
