"""Names a failure's cause from behavior alone. Where nothing fits the evidence, it names none."""

from dataclasses import dataclass

from msw.checker import experiments
from msw.checker.attempt import Attempt, Fault
from msw.checker.mistakes import PROBE_STEPS, Evidence, Mistakes
from msw.checker.spec import Spec
from msw.running.budget import Deadline
from msw.running.functions import Function, namespace
from msw.running.run import Reason
from msw.running.surroundings import swapped

_PROBE_SECONDS = 2


@dataclass(frozen=True)
class Diagnosis:
    """What is known about one function's failure."""

    spec: Spec
    evidence: Evidence
    mistake: str | None
    telling: Attempt  # the smallest on which the mistake can be seen


def diagnose(fn: Function, spec: Spec, failure: Attempt) -> Diagnosis:
    evidence = gather_evidence(fn, spec, failure)
    if failure.run.stopped is Reason.MEMORY:  # each experiment would fill the memory again
        return Diagnosis(spec, evidence, None, failure)
    general, last = experiments.FIRST, experiments.ENDLESS_LOOP
    known = Mistakes(*general, experiments.GLOBAL_BOARD, *spec.mistakes, last)
    with swapped(namespace(fn), dict(namespace(fn))):  # an experiment must not leave its own there
        mistake = known.first_in(evidence)
    return Diagnosis(spec, evidence, mistake, _most_telling(spec, evidence))


def gather_evidence(fn: Function, spec: Spec, failure: Attempt) -> Evidence:
    probes = spec.probes()
    probed = []
    deadline = Deadline(_PROBE_SECONDS)
    for case in probes:
        probed.append(spec.judge.attempt(fn, case, PROBE_STEPS))
        if deadline.has_passed() or probed[-1].run.stopped is Reason.MEMORY:
            break
    return Evidence(fn, spec.judge, failure, probes, probed)


def _most_telling(spec: Spec, evidence: Evidence) -> Attempt:
    """A crash on a tiny board shows little, if a larger one has a wrong result to look at."""
    failure = evidence.failure
    with_results = [attempt for attempt in evidence.probed if attempt.fault is Fault.DIFFERS]
    if failure.fault is not Fault.CRASH or failure.case.shape is None or not with_results:
        return failure
    best = min(with_results, key=lambda attempt: attempt.case.size)
    deadline = Deadline(_PROBE_SECONDS)
    for case in spec.small_cases:
        if case.size >= best.case.size or deadline.has_passed():
            break
        attempt = evidence.attempt(case)
        if attempt.fault is Fault.DIFFERS:
            return attempt
    return _shrunk(best, evidence, deadline) if spec.larger else best


def _shrunk(attempt: Attempt, evidence: Evidence, deadline: Deadline) -> Attempt:
    for case in attempt.case.smaller():
        if deadline.has_passed():
            break
        smaller = evidence.attempt(case)
        if smaller.fault is Fault.DIFFERS:
            return _shrunk(smaller, evidence, deadline)
    return attempt
