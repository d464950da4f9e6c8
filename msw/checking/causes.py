"""Names a failure's cause from behavior alone. Where nothing fits the evidence, it names none."""

import time
from dataclasses import dataclass
from functools import partial

from msw.checking import experiments
from msw.exercises.attempt import Attempt
from msw.exercises.catalog import EXERCISES
from msw.exercises.mistakes import PROBE_STEPS, Evidence, Mistakes
from msw.exercises.spec import Spec
from msw.running.functions import Function
from msw.running.reach import helpers_of, used_globals

_PROBE_SECONDS = 2


@dataclass(frozen=True)
class Cause:
    mistake: str | None
    helper: str | None = None  # the name of the student's helper, if the fault is there


def gather_evidence(fn: Function, spec: Spec, failure: Attempt) -> Evidence:
    probes = spec.probes()
    probed = []
    deadline = time.process_time() + _PROBE_SECONDS
    for case in probes:
        probed.append(spec.judge.attempt(fn, case, PROBE_STEPS))
        if time.process_time() > deadline:
            break
    return Evidence(fn, spec.judge, failure, probes, probed)


def find_cause(spec: Spec, evidence: Evidence) -> Cause:
    """First what can go wrong in any function, then its helpers, then this exercise's mistakes."""
    if mistake := experiments.FIRST.first_in(evidence):
        return Cause(mistake)
    for helper_spec in EXERCISES.values():
        if helper_spec.is_common_helper and helper_spec is not spec:
            cause = _cause_in_a_helper(helper_spec, evidence)
            if cause:
                return cause
    rest = Mistakes(experiments.GLOBAL_BOARD, *spec.mistakes, experiments.ENDLESS_LOOP)
    return Cause(rest.first_in(evidence))


def _cause_in_a_helper(helper_spec: Spec, evidence: Evidence) -> Cause | None:
    """A helper that fails this other exercise, and whose replacement makes the function right."""
    helpers = helpers_of(evidence.fn)
    for name, helper in used_globals(evidence.fn).items():
        if not any(helper is known for known in helpers):
            continue
        replaced = partial(experiments.with_globals, evidence.fn, {name: helper_spec.reference})
        if not evidence.is_cured_by(replaced):
            continue
        if failure := _first_failure(helper, helper_spec):
            cause = find_cause(helper_spec, gather_evidence(helper, helper_spec, failure))
            return Cause(cause.mistake or "broken-helper", name)
    return None


def _first_failure(fn: Function, spec: Spec) -> Attempt | None:
    for case in spec.small_cases:
        attempt = spec.judge.attempt(fn, case, PROBE_STEPS)
        if attempt.fault:
            return attempt
    return None
