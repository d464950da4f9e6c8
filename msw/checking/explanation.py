"""Puts a failure and its cause into words."""

from collections import deque

from msw.checking.causes import Cause
from msw.checking.experiments import WRONG_PARAMETERS
from msw.checking.verdict import Example, Status, Verdict
from msw.exercises.attempt import Attempt
from msw.exercises.judge import Quote
from msw.exercises.mistakes import Evidence
from msw.exercises.spec import Spec
from msw.messages import say, topic
from msw.running.functions import Function, name_of, parameter_names
from msw.running.reach import used_globals

_ORDINARY_CELLS = 16  # a board with fewer may be too bare to make the point
_DATA = (int, tuple, list, set, dict, deque)


def failed_verdict(spec: Spec, evidence: Evidence, cause: Cause) -> Verdict:
    fn, failure = evidence.fn, evidence.failure
    ordinary = _on_an_ordinary_board(evidence)
    if cause.mistake:
        hints = _hints_for_the_cause(fn, spec, cause)
    else:
        hints = _hints_for_any_failure(fn, spec, failure)
    return Verdict(
        fn,
        spec,
        Status.FAILED,
        case=failure.case,
        mistake=cause.mistake,
        hints=[*hints, *spec.advice.hints],
        example=_example(fn, spec, failure, cause),
        ordinary_example=_example(fn, spec, ordinary, cause) if ordinary else None,
        can_be_watched=cause.mistake != WRONG_PARAMETERS,
    )


def gap_example(spec: Spec, failure: Attempt) -> Example:
    """Where a run met a gap of the skeleton that is still unfilled."""
    quotes = [_where(failure), *spec.judge.compare(failure).quotes]
    return Example([say("check.gap")], [], _not_empty(quotes))


def _on_an_ordinary_board(evidence: Evidence) -> Attempt | None:
    if evidence.failure.case.size >= _ORDINARY_CELLS:
        return None
    for attempt in evidence.probed:
        if attempt.fault is evidence.failure.fault and attempt.case.size >= _ORDINARY_CELLS:
            return attempt
    return None


def _example(fn: Function, spec: Spec, attempt: Attempt, cause: Cause) -> Example:
    comparison = spec.judge.compare(attempt)
    if cause.mistake == WRONG_PARAMETERS:
        given, wanted = ", ".join(parameter_names(fn)), ", ".join(spec.parameters)
        sentences = [say("check.parameters", given=given, wanted=wanted)]
    elif cause.helper:
        sentences = [say("check.helper", helper=cause.helper), comparison.sentence]
    else:
        sentences = [comparison.sentence]
    call = Quote(say("check.call"), attempt.case.as_call(name_of(fn)))
    quotes = [_where(attempt), *comparison.quotes, call]
    return Example(sentences, comparison.diagrams, _not_empty(quotes))


def _where(attempt: Attempt) -> Quote:
    return Quote(say("check.where"), attempt.run.where())


def _not_empty(quotes: list[Quote]) -> list[Quote]:
    return [quote for quote in quotes if quote.text]


def _hints_for_the_cause(fn: Function, spec: Spec, cause: Cause) -> list[str]:
    heading = f"{name_of(fn)}({', '.join(spec.parameters)})"
    written = topic("mistakes")[str(cause.mistake)]
    hints = [hint.replace("{wanted}", heading) for hint in written]  # other braces are code
    if cause.helper:
        hints.insert(0, say("check.helper_hint", helper=cause.helper))
    return hints


def _hints_for_any_failure(fn: Function, spec: Spec, failure: Attempt) -> list[str]:
    hints = [say("check.hint_line" if failure.run.place else "check.hint_hand")]
    strays = [  # a lesson's own `row` or `opened`, for example, but no CONSTANT
        name
        for name, value in used_globals(fn).items()
        if isinstance(value, _DATA) and not name.isupper()
    ]
    if strays:
        hints.append(say("check.hint_globals", names=", ".join(strays)))
    hints.append(spec.advice.nudge or say("check.hint_watch"))
    return hints
