"""One check, from the function to the verdict: find a failure and its cause, and explain both."""

from collections import deque
from dataclasses import replace

from msw.checker.attempt import Attempt
from msw.checker.diagnosis import WRONG_PARAMETERS, Diagnosis, diagnose
from msw.checker.helpers import Blame, WrongHelper, blame_helpers
from msw.checker.judge import Quote
from msw.checker.rungs import GAP
from msw.checker.search import Hunt
from msw.checker.spec import Catalog, Spec, hints_for, is_exercise
from msw.checker.verdict import Aside, Counterexample, Status, Verdict
from msw.common.language import say
from msw.running.functions import Function, name_of, parameter_names, plain
from msw.running.reach import global_names, helpers_of, used_globals, with_helpers
from msw.running.run import Reason
from msw.running.source import is_stub
from msw.running.surroundings import seeded

BROKEN_HELPER = "broken-helper"

_ORDINARY_CELLS = 16  # a board with fewer may be too bare to make the point
_DATA = (int, tuple, list, set, dict, deque)
_SAFE_TO_MEET = (None, Reason.INPUT, Reason.MORE_INPUT)  # in a call that no guard watches over


def verdict_on(fn: Function, spec: Spec, catalog: Catalog) -> Verdict:
    """A helper that is an exercise of the catalog is checked too, if the function fails."""
    verdict = _verdict_on_the_code(fn, spec, catalog)
    return replace(verdict, warnings=[*verdict.warnings, *spec.warnings])


def _verdict_on_the_code(fn: Function, spec: Spec, catalog: Catalog) -> Verdict:
    if spec.judge.is_unwritten(fn):
        return Verdict(fn, spec, Status.TODO)
    with seeded(fn, 0):
        hunt = Hunt(fn, spec)
        failure = hunt.smallest_failure()
        if failure is None:
            status = Status.PASSED if hunt.is_finished else Status.UNFINISHED
            return Verdict(fn, spec, status, hunt.warnings, is_fragile=bool(hunt.fragility))
        if unwritten := _if_unwritten(fn, spec, failure, catalog):
            return unwritten
        return _failed_verdict(fn, spec, failure, blame_helpers(fn, spec, failure, catalog))


def _if_unwritten(fn: Function, spec: Spec, failure: Attempt, catalog: Catalog) -> Verdict | None:
    """Code that is not all there yet is not wrong."""
    for helper in helpers_of(fn):
        if is_exercise(helper.__name__, helper, catalog) and is_stub(helper):
            why = say("check.needs_helper", name=name_of(fn), helper=helper.__name__)
            example = Counterexample([why], [], [])
            return Verdict(helper, catalog[helper.__name__], Status.TODO, example=example)
    error = failure.run.error
    if isinstance(error, NotImplementedError):
        return Verdict(fn, spec, Status.TODO)
    if isinstance(error, NameError) and error.name == GAP:
        return Verdict(_with_the_gap(fn), spec, Status.TODO, example=_gap_example(spec, failure))
    return None


def _with_the_gap(fn: Function) -> Function:
    """A function that is all written may have come to a gap in its helper."""
    for function in with_helpers(fn):
        if GAP in global_names(function.__code__):
            return fn if function is plain(fn) else function
    return fn


# ---- A failure and its cause, in words ----


def _failed_verdict(fn: Function, spec: Spec, failure: Attempt, blame: Blame | None) -> Verdict:
    if blame and blame.is_the_whole_fault:
        return _about_helpers(fn, spec, failure, blame.helpers)
    diagnosis = diagnose(fn, spec, failure)
    hints = [*_hints(diagnosis), *spec.advice.hints]
    if blame:
        hints.insert(0, _fails_its_own(blame.helpers[0], "helper_too"))
    return Verdict(
        fn,
        spec,
        Status.FAILED,
        case=failure.case,
        mistake=diagnosis.mistake,
        hints=hints,
        example=_example(fn, spec, diagnosis.telling, diagnosis.mistake),
        asides=_asides(diagnosis),
        case_to_watch=None if diagnosis.mistake == WRONG_PARAMETERS else diagnosis.telling.case,
    )


def _gap_example(spec: Spec, failure: Attempt) -> Counterexample:
    """Where a run met a gap of the skeleton that is still unfilled."""
    quotes = [_where(failure), *spec.judge.compare(failure).quotes]
    return Counterexample([say("check.gap")], [], _not_empty(quotes))


def _about_helpers(
    fn: Function, spec: Spec, failure: Attempt, helpers: list[WrongHelper]
) -> Verdict:
    """It leads with the first helper's own failing input, and has that helper's hints."""
    first, *others = helpers
    diagnosis = diagnose(first.fn, first.spec, first.failure)
    example = _example(first.fn, first.spec, diagnosis.telling, diagnosis.mistake)
    names = ", ".join(helper.name for helper in helpers)
    key = "check.helpers" if others else "check.helper"
    lead = say(key, helper=names, first=first.name, exercise=first.spec.name, name=name_of(fn))
    effect = Aside(say("check.effect", name=name_of(fn)), _example(fn, spec, failure, None))
    pointers = [_fails_its_own(helper, "helper_hint") for helper in helpers]
    return Verdict(
        fn,
        spec,
        Status.FAILED,
        case=failure.case,
        mistake=diagnosis.mistake or BROKEN_HELPER,
        hints=[*pointers, *_hints(diagnosis)],
        example=replace(example, sentences=[lead, *example.sentences]),
        asides=[effect],
        case_to_watch=failure.case,
    )


def _fails_its_own(helper: WrongHelper, key: str) -> str:
    check = f"msw.check({helper.name})"
    if not helper.goes_by_its_name:
        check = f'msw.check({helper.name}, exercise="{helper.spec.name}")'
    call = helper.failure.case.as_call(helper.name)
    return say(f"check.{key}", helper=helper.name, call=call, check=check)


def _asides(diagnosis: Diagnosis) -> list[Aside]:
    """The smallest failure, if it does not lead, or else one on a board that is less bare."""
    evidence = diagnosis.evidence
    failure = evidence.failure

    def example(attempt: Attempt) -> Counterexample:
        return _example(evidence.fn, diagnosis.spec, attempt, diagnosis.mistake)

    if diagnosis.telling is not failure:
        return [Aside(say("check.smallest"), example(failure))]
    for attempt in evidence.probed:
        is_less_bare = attempt.case.size >= _ORDINARY_CELLS > failure.case.size
        if attempt.fault is failure.fault and is_less_bare:
            return [Aside(say("check.ordinary"), example(attempt), is_only_an_extra=True)]
    return []


def _example(fn: Function, spec: Spec, attempt: Attempt, mistake: str | None) -> Counterexample:
    comparison = spec.judge.compare(attempt)
    sentence = comparison.sentence
    if mistake == WRONG_PARAMETERS:
        given, wanted = ", ".join(parameter_names(fn)), ", ".join(spec.parameters)
        sentence = say("check.parameters", given=given, wanted=wanted)
    quotes = [_where(attempt), *comparison.quotes, _to_try(fn, attempt)]
    return Counterexample([sentence], comparison.diagrams, _not_empty(quotes))


def _where(attempt: Attempt) -> Quote:
    heading = "check.where_stopped" if attempt.run.stopped else "check.where"
    return Quote(say(heading), attempt.run.where())


def _to_try(fn: Function, attempt: Attempt) -> Quote:
    case = attempt.case
    if attempt.run.stopped in _SAFE_TO_MEET:
        return Quote(say("check.call"), case.as_call(name_of(fn)))
    if case.typed:  # the stepper has nobody to type
        return Quote(say("check.dangerous_call"), case.as_call(name_of(fn)))
    arguments = case.as_call("").removesuffix(")") + ("," if len(case.args) == 1 else "") + ")"
    return Quote(say("check.safe_call"), f"msw.watch({name_of(fn)}, args={arguments})")


def _not_empty(quotes: list[Quote]) -> list[Quote]:
    return [quote for quote in quotes if quote.text]


def _hints(diagnosis: Diagnosis) -> list[str]:
    fn, spec = diagnosis.evidence.fn, diagnosis.spec
    if diagnosis.mistake is None:
        return _hints_for_any_failure(fn, spec, diagnosis.telling)
    return hints_for(diagnosis.mistake, spec, name_of(fn))


def _hints_for_any_failure(fn: Function, spec: Spec, failure: Attempt) -> list[str]:
    hints = [say("check.hint_line" if failure.run.place else "check.hint_hand")]
    if strays := _strays(fn):
        hints.append(_hint_on_strays(fn, strays))
    tip = spec.advice.nudge
    hints.append(say("check.hint_general", tip=tip) if tip else say("check.hint_watch"))
    return hints


def _strays(fn: Function) -> list[str]:
    """The data that it or its helpers take from outside: a lesson's `row`, but no CONSTANT."""
    used = used_globals(fn)
    return [name for name in used if isinstance(used[name], _DATA) and not name.isupper()]


def _hint_on_strays(fn: Function, strays: list[str]) -> str:
    """If one helper takes them all, it is named: the function itself may not mention them."""
    names = ", ".join(strays)
    for helper in reversed(helpers_of(fn)):  # the innermost first
        if set(_strays(helper)) == set(strays):
            key = "check.hint_helpers_globals"
            return say(key, helper=name_of(helper), names=names, name=name_of(fn))
    return say("check.hint_globals", names=names)
