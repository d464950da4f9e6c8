"""A student's solution, made from an exercise's reference."""

import msw
from msw.course.catalog import reference_of
from msw.running.source import source_of
from tests.mutants import in_place_of


def changed(name, *pairs):
    """The reference with some text replaced (old, new, old, new, ...), and with right helpers."""
    code = source_of(reference_of(name))
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in code, old
        code = code.replace(old, new)
    return in_place_of(reference_of(name), code)


def report_on(name, *pairs):
    return msw.check(changed(name, *pairs))
