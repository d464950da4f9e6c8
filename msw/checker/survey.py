"""Finds out how a teacher's reference gives its answer, and so which judge the exercise needs.

It is decided for all the inputs together: a function that sorts a list in place leaves a sorted
one alone, and a student's must do so too.
"""

from collections.abc import Sequence
from typing import Any

from msw.checker.attempt import Form
from msw.checker.case import Case
from msw.checker.contents import comparable
from msw.checker.in_place import InPlaceJudge
from msw.checker.judge import Judge, run_quietly
from msw.checker.printing import PrintingJudge
from msw.common.language import say
from msw.running.functions import Function, name_of
from msw.running.results import Unreadable
from msw.running.surroundings import MOST_PRINTED, seeded


def judge_for(reference: Function, form: Form, cases: Sequence[Case]) -> Judge:
    """What it returns counts first, then what it changes, and last what it prints."""
    args_afterwards = []
    printed = []
    with seeded(reference, 0):
        for case in cases:
            args = case.fresh_args()
            run = run_quietly(reference, args)
            if run.value is not None:
                return Judge(reference, form)
            args_afterwards.append(args)
            printed.append(run.printed)

    changed: set[int] = set()
    for case, args in zip(cases, args_afterwards, strict=True):
        changed.update(_changed_places(case, args))
    if changed:
        return InPlaceJudge(reference, Form.VALUE, sorted(changed))

    if not any(text.strip() for text in printed):
        raise ValueError(say("teacher.does_nothing", name=name_of(reference)))
    if any(len(text) >= MOST_PRINTED for text in printed):
        raise ValueError(say("teacher.prints_much", name=name_of(reference), most=MOST_PRINTED))
    return PrintingJudge(reference, Form.TEXT if form is Form.TEXT else Form.VALUE)


def _changed_places(case: Case, args_afterwards: list[Any]) -> list[int]:
    places = []
    for place, before in enumerate(case.args):
        if _hold_the_same(before, args_afterwards[place]):
            continue
        if not _hold_the_same(before, case.fresh_args()[place]):
            raise ValueError(say("teacher.incomparable", name=case.names[place]))
        places.append(place)
    return places


def _hold_the_same(one: Any, other: Any) -> bool:
    try:
        return comparable(one) == comparable(other)
    except Unreadable:
        return False
