"""Graded hand-ins, with real reports and runs."""

from msw.classroom.feedback.pages import Feedback
from msw.classroom.results import Grade, GradedHandIn, HandIn, Mark

import msw
from msw.checker.check import verdict_on
from msw.checker.report import Report
from msw.course.catalog import EXERCISES
from msw.stepper.scene import scene
from msw.stepper.trace import record
from tests import samples

FOUR_WAYS = samples.BFS.replace("if 0 <= y + a", "if a * b == 0 and 0 <= y + a")


def grade_of(code, lang="en"):
    before = msw.language()
    msw.language(lang)
    exercise, fn = samples.function(code)
    verdict = verdict_on(fn, EXERCISES[exercise], EXERCISES)
    case = verdict.case_to_watch
    grade = Grade(
        Mark(verdict.status.value),
        verdict.mistake or "",
        code=code.removeprefix(samples.HEAD).strip(),
        report=Report(verdict)._repr_html_(),
        scene=scene(record(fn, case.setting())) if case else None,
    )
    msw.language(before)
    return grade


def flood(code=FOUR_WAYS, lang="en"):
    return grade_of(samples.HEAD + code, lang)


def sent(student, language=None, notes=(), **grades):
    return GradedHandIn(HandIn(f"{student}/work.ipynb", student), grades, list(notes), language)


def write_pages(folder, *students):
    feedback = Feedback(folder, [*EXERCISES, "own"])
    for graded in students:
        feedback.add(graded)
    feedback.finish()
    return feedback
