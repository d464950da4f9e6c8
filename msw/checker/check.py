"""One check, from the function to the verdict."""

from dataclasses import replace
from types import FunctionType
from weakref import WeakKeyDictionary

from msw.checker.attempt import Attempt
from msw.checker.explanation import failed_verdict, gap_example
from msw.checker.helpers import blame_helpers
from msw.checker.rungs import GAP
from msw.checker.search import Search
from msw.checker.spec import Spec
from msw.checker.verdict import Example, Status, Verdict
from msw.common.language import say
from msw.course.catalog import EXERCISES, is_exercise
from msw.engine.arguments import one_of
from msw.running.functions import Function, name_of, namespace, plain
from msw.running.reach import helpers_of, nested_code, with_helpers
from msw.running.source import is_stub
from msw.running.surroundings import seeded

_LAST_SPECS: WeakKeyDictionary[FunctionType, Spec] = WeakKeyDictionary()


def last_checked_as(fn: Function) -> Spec | None:
    """So that what was checked can be watched, whatever it and its parameters are called."""
    inner = plain(fn)
    return _LAST_SPECS.get(inner) if inner else None


def lesson_spec(fn: Function, name: str | None = None) -> Spec:
    """The exercise of this name, or else of the function's, or of a name that it also goes by."""
    if not name:
        aliases = [alias for alias in EXERCISES if namespace(fn).get(alias) is fn]
        name = name_of(fn)
        if not is_exercise(name, fn) and aliases:
            name = aliases[0]
    return EXERCISES[one_of("exercise", name, EXERCISES)]


def verdict_on(fn: Function, spec: Spec) -> Verdict:
    if inner := plain(fn):
        _LAST_SPECS[inner] = spec
    verdict = _verdict_on_the_code(fn, spec)
    return replace(verdict, warnings=[*verdict.warnings, *spec.warnings])


def _verdict_on_the_code(fn: Function, spec: Spec) -> Verdict:
    if spec.judge.is_unwritten(fn):
        return Verdict(fn, spec, Status.TODO)
    with seeded(fn, 0):
        search = Search(fn, spec)
        failure = search.smallest_failure()
        if failure is None:
            status = Status.PASSED if search.is_finished else Status.UNFINISHED
            return Verdict(fn, spec, status, search.warnings, is_fragile=bool(search.fragility))
        if unwritten := _if_unwritten(fn, spec, failure):
            return unwritten
        return failed_verdict(fn, spec, failure, blame_helpers(fn, spec, failure))


def _if_unwritten(fn: Function, spec: Spec, failure: Attempt) -> Verdict | None:
    """Code that is not all there yet is not wrong."""
    for helper in helpers_of(fn):
        if is_exercise(helper.__name__, helper) and is_stub(helper):
            why = say("check.needs_helper", name=name_of(fn), helper=helper.__name__)
            example = Example([why], [], [])
            return Verdict(helper, EXERCISES[helper.__name__], Status.TODO, example=example)
    error = failure.run.error
    if isinstance(error, NotImplementedError):
        return Verdict(fn, spec, Status.TODO)
    if isinstance(error, NameError) and error.name == GAP:
        return Verdict(_with_the_gap(fn), spec, Status.TODO, example=gap_example(spec, failure))
    return None


def _with_the_gap(fn: Function) -> Function:
    """A function that is all written may have come to a gap in its helper."""
    for function in with_helpers(fn):
        if any(GAP in code.co_names for code in nested_code(function.__code__)):
            return fn if function is plain(fn) else function
    return fn
