"""The lessons that come with msw, and copies of them."""

from msw.classroom.lessons import copy_of, course_in
from msw.course.catalog import EXERCISES


def shipped(lang="en"):
    return course_in(None, lang).notebooks


def without_outputs(lesson):
    return copy_of(lesson, None)


def with_solutions(lesson):
    return copy_of(lesson, EXERCISES)
