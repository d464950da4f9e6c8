"""One check, from the function to the verdict."""

from dataclasses import replace

from msw.checker.attempt import Attempt
from msw.checker.explanation import failed_verdict, gap_example
from msw.checker.helpers import blame_helpers
from msw.checker.rungs import GAP
from msw.checker.search import Search
from msw.checker.spec import Catalog, Spec, is_exercise
from msw.checker.verdict import Example, Status, Verdict
from msw.common.language import say
from msw.running.functions import Function, name_of, plain
from msw.running.reach import helpers_of, nested_code, with_helpers
from msw.running.source import is_stub
from msw.running.surroundings import seeded


def verdict_on(fn: Function, spec: Spec, catalog: Catalog) -> Verdict:
    """A helper that is an exercise of the catalog is checked too, if the function fails."""
    verdict = _verdict_on_the_code(fn, spec, catalog)
    return replace(verdict, warnings=[*verdict.warnings, *spec.warnings])


def _verdict_on_the_code(fn: Function, spec: Spec, catalog: Catalog) -> Verdict:
    if spec.judge.is_unwritten(fn):
        return Verdict(fn, spec, Status.TODO)
    with seeded(fn, 0):
        search = Search(fn, spec)
        failure = search.smallest_failure()
        if failure is None:
            status = Status.PASSED if search.is_finished else Status.UNFINISHED
            return Verdict(fn, spec, status, search.warnings, is_fragile=bool(search.fragility))
        if unwritten := _if_unwritten(fn, spec, failure, catalog):
            return unwritten
        return failed_verdict(fn, spec, failure, blame_helpers(fn, spec, failure, catalog))


def _if_unwritten(fn: Function, spec: Spec, failure: Attempt, catalog: Catalog) -> Verdict | None:
    """Code that is not all there yet is not wrong."""
    for helper in helpers_of(fn):
        if is_exercise(helper.__name__, helper, catalog) and is_stub(helper):
            why = say("check.needs_helper", name=name_of(fn), helper=helper.__name__)
            example = Example([why], [], [])
            return Verdict(helper, catalog[helper.__name__], Status.TODO, example=example)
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
